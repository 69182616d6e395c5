"""Indexing units: lexical affinities (Section 3), or single words to compare them with."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import count
from math import isqrt

from ..text.terms import NOT_STEMS, STOPPED, Text
from ..text.tokens import SENTENCE_END


class Vocabulary:
    """Names every unit by one integer, which is far quicker to count than a pair of strings.

    Stem number i has the code M + i, and an affinity is the product of its two codes, which is
    the same in either order. M is so large that (M + i)(M + j) = M² + (i + j)M + ij gives back
    the sum and the product of i and j. Whatever is not a stem has the code 0.

    >>> vocabulary = Vocabulary(["salsa", "bean"])
    >>> vocabulary.stems(vocabulary.codes["salsa"] * vocabulary.codes["bean"])
    ('bean', 'salsa')
    """

    def __init__(self, terms: Iterable[str]) -> None:
        self._stems = sorted({*terms} - NOT_STEMS)
        self._base = len(self._stems) ** 2 + 1
        self.codes = dict(zip(self._stems, count(self._base)))
        self.codes.update(dict.fromkeys(NOT_STEMS, 0))

    def stems(self, unit: int) -> tuple[str, ...]:
        """The one stem of a word, or the two of an affinity in the order of their code points."""
        if unit < 2 * self._base:
            return (self._stems[unit - self._base],)
        total, product = divmod(unit - self._base**2, self._base)
        low = (total - isqrt(total * total - 4 * product)) // 2
        return self._stems[low], self._stems[total - low]


def vocabulary_of(texts: Sequence[Text]) -> Vocabulary:
    """Of texts that were analyzed together or apart."""
    return Vocabulary(set[str]().union(*[text.terms for text in texts]))


def count_words(text: Text, vocabulary: Vocabulary) -> Counter[int]:
    """How often each stem occurs, in order of first appearance."""
    return Counter(filter(None, map(vocabulary.codes.__getitem__, text.terms)))


def count_affinities(text: Text, vocabulary: Vocabulary, window: int = 5) -> Counter[int]:
    """How often two different stems stand within `window` words of each other in a sentence.

    A stop word takes up a place (AFF-3). Affinities are listed as the window meets them (AFF-7).
    """
    codes = vocabulary.codes
    affinities = []
    recent: deque[int] = deque(maxlen=window)
    for term in text.terms:
        if code := codes[term]:
            for earlier in recent:
                if earlier and earlier != code:
                    affinities.append(earlier * code)
            recent.appendleft(code)
        elif term == STOPPED:
            recent.appendleft(0)
        elif term == SENTENCE_END:
            recent.clear()
    return Counter(affinities)
