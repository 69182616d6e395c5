"""Tokens to terms: stop words and numbers drop out, and the other words become their stems."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import filterfalse, groupby
from typing import NamedTuple

from .porter import stem
from .stop_words import STOP_WORDS
from .tokens import BREAK, HYPHEN, NO_SPACE, SENTENCE_END, fold, spaced

STOPPED = "_"
"""The term of a stop word or a number: it is not indexed, but it takes up a place."""
NOT_STEMS = frozenset(["", STOPPED, SENTENCE_END])


class Text(NamedTuple):
    """One text, twice: as it was spelt, for titles, and as it is indexed."""

    spelling: str
    """The tokens, with white space between them."""
    terms: list[str]
    """For each token: its stem, STOPPED, SENTENCE_END, or "" for any other mark."""

    @property
    def tokens(self) -> list[str]:
        return self.spelling.split()

    def sentences(self) -> list[list[str]]:
        """The stems of each sentence that has any."""
        stems = (term for term in self.terms if term and term != STOPPED)
        return [list(run) for is_end, run in groupby(stems, SENTENCE_END.__eq__) if not is_end]

    def stems(self) -> list[str]:
        """All the stems, in order."""
        return list(filterfalse(NOT_STEMS.__contains__, self.terms))


def analyze(texts: Iterable[str], stop_words: Iterable[str] | None = None) -> list[Text]:
    """Tokenize and stem many texts at once, so that each distinct word is stemmed only once."""
    terms = _Terms(dict.fromkeys(STOP_WORDS if stop_words is None else _words(stop_words), STOPPED))
    terms.update({SENTENCE_END: SENTENCE_END, HYPHEN: "", NO_SPACE: "", BREAK: ""})
    return [
        Text(spelling, list(map(terms.__getitem__, fold(spelling).split())))
        for spelling in map(spaced, texts)
    ]


def sentences(text: str, stop_words: Iterable[str] | None = None) -> list[list[str]]:
    """The stems of each sentence of one text.

    >>> sentences("Salsa is a dance. It isn't only a sauce!")
    [['salsa', 'danc'], ['sauc']]
    """
    return analyze([text], stop_words)[0].sentences()


def _words(entries: Iterable[str]) -> list[str]:
    return [word.removesuffix(".") for word in fold(spaced(" ".join(entries))).split()]


class _Terms(dict[str, str]):
    """The term of each folded token, worked out when it is first met."""

    def __missing__(self, word: str) -> str:
        if word.isalpha():
            term = stem(word)
        elif word.endswith("."):  # "Inc." is "Inc"
            term = self[word[:-1]]
        elif not any(map(str.isalpha, word)):
            term = STOPPED
        else:
            term = word if "." in word else stem(word)  # the s of "U.S" is no plural
        term = self[word] = term or STOPPED
        return term
