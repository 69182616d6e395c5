"""Tokens to terms: stop words and numbers drop out, and the other words become their stems."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import filterfalse, groupby
from operator import itemgetter
from typing import NamedTuple

from .porter import stem_all
from .stop_words import STOP_WORDS
from .tokens import BREAK, HYPHEN, NO_SPACE, SENTENCE_END, fold, spaced, tokenize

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

    def first_tokens(self, count: int) -> list[str]:
        """The first `count` tokens, then the rest in one piece, so that no seam comes last."""
        return self.spelling.split(None, count)

    def sentences(self) -> list[list[str]]:
        """The stems of each sentence that has any."""
        stems = (term for term in self.terms if term and term != STOPPED)
        return [list(run) for is_end, run in groupby(stems, SENTENCE_END.__eq__) if not is_end]

    def stems(self) -> list[str]:
        """All the stems, in order."""
        return list(filterfalse(NOT_STEMS.__contains__, self.terms))


class Lexicon:
    """The term of every folded token met so far, so that each word is stemmed only once."""

    def __init__(self, stop_words: Iterable[str] | None = None) -> None:
        if stop_words is not None:
            stop_words = [fold(word).removesuffix(".") for word in tokenize(" ".join(stop_words))]
        self.terms = dict.fromkeys(STOP_WORDS if stop_words is None else stop_words, STOPPED)
        self.terms.update({SENTENCE_END: SENTENCE_END, HYPHEN: "", NO_SPACE: "", BREAK: ""})

    def analyze(self, texts: Iterable[str]) -> list[Text]:
        spellings = spaced(texts)
        folded = [fold(spelling).split() for spelling in spellings]
        self._learn(set[str]().union(*folded))
        # For an empty text `itemgetter` gives "!" and not ("!",), but both make the same list.
        terms = [list(itemgetter(*tokens)(self.terms)) for tokens in folded]
        return list(map(Text, spellings, terms))

    def _learn(self, met: set[str]) -> None:
        """Give each new token its term (TEXT-12, TEXT-14)."""
        terms, abbreviations = self.terms, []
        tokens = list(filterfalse(terms.__contains__, met))
        words = list(filter(str.isalpha, tokens))
        for token in filterfalse(str.isalpha, tokens):
            if token.endswith("."):
                abbreviations.append(token)
            elif not any(map(str.isalpha, token)):
                terms[token] = STOPPED
            elif "." in token:
                terms[token] = token  # the s of "U.S" is no plural
            else:
                words.append(token)
        terms.update(zip(words, stem_all(words)))
        terms["s"] = STOPPED  # the one word whose stem is empty
        if abbreviations:  # "Inc." is "Inc"
            self._learn({token[:-1] for token in abbreviations})
            terms.update({token: terms[token[:-1]] for token in abbreviations})


def analyze(texts: Iterable[str], stop_words: Iterable[str] | None = None) -> list[Text]:
    """Tokenize and stem each text. `stop_words` takes the place of the built-in list."""
    return Lexicon(stop_words).analyze(texts)


def sentences(text: str, stop_words: Iterable[str] | None = None) -> list[list[str]]:
    """The stems of each sentence of one text.

    >>> sentences("Salsa is a dance. It isn't only a sauce!")
    [['salsa', 'danc'], ['sauc']]
    """
    return analyze([text], stop_words)[0].sentences()
