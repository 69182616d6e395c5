"""Tokens to terms: stop words and numbers drop out, and the other words become their stems."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import filterfalse, groupby
from typing import NamedTuple

from .porter import stem
from .stop_words import STOP_WORDS
from .tokens import SENTENCE_END, fold, tokenize

STOPPED = "_"
"""The term of a stop word or a number: it is not indexed, but it takes up a place."""


class Text(NamedTuple):
    """One text, twice: as it was spelt, for titles, and as it is indexed."""

    tokens: list[str]
    terms: list[str]
    """For each token: its stem, STOPPED, SENTENCE_END, or "" for any other mark."""

    def sentences(self) -> list[list[str]]:
        """The stems of each sentence that has any."""
        stems = (term for term in self.terms if term and term != STOPPED)
        return [list(run) for is_end, run in groupby(stems, SENTENCE_END.__eq__) if not is_end]

    def stems(self) -> list[str]:
        """All the stems, in order."""
        return list(filterfalse(NOT_STEMS.__contains__, self.terms))


NOT_STEMS = frozenset(["", STOPPED, SENTENCE_END])


def analyze(texts: Iterable[str], stop_words: Iterable[str] | None = None) -> list[Text]:
    """Tokenize and stem many texts at once, so that each distinct word is stemmed only once."""
    stopped = STOP_WORDS if stop_words is None else _folded(stop_words)
    distinct: dict[str, str] = {}
    tokenized = [list(map(distinct.setdefault, each, each)) for each in map(tokenize, texts)]

    words = list(map(fold, distinct))
    terms = {word: _term(word, stopped) for word in set(words)}
    term_of = dict(zip(distinct, map(terms.__getitem__, words))).__getitem__
    return [Text(tokens, list(map(term_of, tokens))) for tokens in tokenized]


def sentences(text: str, stop_words: Iterable[str] | None = None) -> list[list[str]]:
    """The stems of each sentence of one text.

    >>> sentences("Salsa is a dance. It isn't only a sauce!")
    [['salsa', 'danc'], ['sauc']]
    """
    return analyze([text], stop_words)[0].sentences()


def _folded(words: Iterable[str]) -> frozenset[str]:
    return frozenset(fold(token) for word in words for token in tokenize(word))


def _term(word: str, stop_words: frozenset[str]) -> str:
    if word.isalpha() or any(map(str.isalpha, word)):
        return STOPPED if word in stop_words else stem(word) or STOPPED
    if word == SENTENCE_END:
        return SENTENCE_END
    return STOPPED if word[0].isalnum() else ""
