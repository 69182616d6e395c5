"""Indexing units: lexical affinities (Section 3), or single words to compare them with."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import chain, count

from ..text.terms import NOT_STEMS, STOPPED, Text
from ..text.tokens import SENTENCE_END


class Vocabulary:
    """Names every unit by one integer, which is far quicker to count than a pair of strings.

    The stems are given codes as they come, and no result depends on which gets which. Whatever is
    not a stem has 0. An affinity is two digits in a `base` above all codes, the greater first.

    >>> vocabulary = Vocabulary(["salsa", "bean"])
    >>> vocabulary.codes["salsa"], vocabulary.codes["bean"], vocabulary.base
    (1, 2, 3)
    >>> vocabulary.stems(2), vocabulary.stems(2 * 3 + 1)
    (('bean',), ('bean', 'salsa'))
    """

    def __init__(self, terms: Iterable[str]) -> None:
        self._stems = ["", *dict.fromkeys(terms)]
        self.base = len(self._stems) | 1  # odd, so that both digits reach a hash's low bits
        self.codes = dict(zip(self._stems, count()))
        self.codes.update(dict.fromkeys(NOT_STEMS, 0))

    def stems(self, unit: int) -> tuple[str, ...]:
        """The one stem of a word, or the two of an affinity in the order of their code points."""
        high, low = divmod(unit, self.base)
        if not high:
            return (self._stems[low],)
        one, other = self._stems[high], self._stems[low]
        return (one, other) if one < other else (other, one)


def vocabulary_of(texts: Sequence[Text]) -> Vocabulary:
    """Of texts that were analyzed together or apart."""
    return Vocabulary(chain.from_iterable(text.terms for text in texts))


def count_units(text: Text, vocabulary: Vocabulary, units: str, window: int) -> dict[int, int]:
    """How often each of a text's "affinities" or "words" occurs."""
    if units == "words":
        return count_words(text, vocabulary)
    return count_affinities(text, vocabulary, window)


def count_words(text: Text, vocabulary: Vocabulary) -> dict[int, int]:
    """How often each stem occurs, in order of first appearance."""
    return Counter(filter(None, map(vocabulary.codes.__getitem__, text.terms)))


def count_affinities(text: Text, vocabulary: Vocabulary, window: int = 5) -> dict[int, int]:
    """How often two different stems stand within `window` words of each other in a sentence.

    A stop word takes up a place (AFF-3). Affinities are listed as the window meets them (AFF-7).
    """
    codes, base = vocabulary.codes, vocabulary.base
    found = []
    recent: deque[int] = deque(maxlen=window)
    for term in text.terms:
        if code := codes[term]:
            for earlier in recent:
                if code < earlier:
                    found.append(earlier * base + code)
                elif code > earlier > 0:
                    found.append(code * base + earlier)
            recent.appendleft(code)
        elif term == STOPPED:
            recent.appendleft(0)
        elif term == SENTENCE_END:
            recent.clear()
    return Counter(found)
