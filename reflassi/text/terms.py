"""Tokens to terms: stop words and numbers drop out, and the other words become their stems."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from .english import CLITICS, ENGLISH, STOP_WORDS
from .language import Language, fold_letters
from .languages import language_of
from .tokens import BREAK, HYPHEN, NO_SPACE, SENTENCE_END, tokenize

STOPPED = "_"
"""The term of a stop word or a number: it is not indexed, but it takes up a place."""
NOT_STEMS = frozenset(["", STOPPED, SENTENCE_END])

_MARKS = {SENTENCE_END: SENTENCE_END, HYPHEN: "", NO_SPACE: "", BREAK: ""}


class Text(NamedTuple):
    """One text, twice: as it was spelt, for titles, and as it is indexed."""

    tokens: tuple[str, ...]
    terms: tuple[str, ...]
    """For each token: its stem, STOPPED, SENTENCE_END, or "" for any other mark."""

    def first_tokens(self, count: int) -> tuple[str, ...]:
        return self.tokens

    def sentences(self) -> list[list[str]]:
        """The stems of each sentence that has any."""
        stems = (term for term in self.terms if term and term != STOPPED)
        return [list(run) for is_end, run in groupby(stems, SENTENCE_END.__eq__) if not is_end]

    def stems(self) -> list[str]:
        """All the stems, in order."""
        return [term for term in self.terms if term not in NOT_STEMS]


def analyze(
    texts: Iterable[str], stop_words: Iterable[str] | None = None, language: str = "en"
) -> list[Text]:
    """Tokenize and stem each text. `stop_words` takes the place of the language's list.

    >>> analyze(["The dancers' steps"])
    [Text(tokens=('The', 'dancers', ';', 'steps', '!'), terms=('_', 'dancer', '', 'step', '!'))]
    """
    return Lexicon(stop_words, language).analyze(texts)


def sentences(
    text: str, stop_words: Iterable[str] | None = None, language: str = "en"
) -> list[list[str]]:
    """The stems of each sentence of one text.

    >>> sentences("Salsa is a dance. It isn't only a sauce!")
    [['salsa', 'danc'], ['sauc']]
    """
    return analyze([text], stop_words, language)[0].sentences()


def fold(word: str, language: Language = ENGLISH) -> str:
    """The form in which two spellings of one word are equal (TEXT-11).

    >>> fold("Rice’s"), fold("Straße"), fold("Inc.")
    ('rice', 'strasse', 'inc')
    """
    word = fold_letters(word, language.variants) if language.variants else word.casefold()
    if word.isalpha():
        return word
    word = word.replace("’", "'")
    if word.endswith(CLITICS):
        word = word.rpartition("'")[0]
    return word.removesuffix(".")


class Lexicon(dict[str, str]):
    """The term of each token. It is worked out when the token is first looked up."""

    def __init__(self, stop_words: Iterable[str] | None = None, language: str = "en") -> None:
        super().__init__(_MARKS)
        self._language = language_of(language)
        self._stop_list = _stop_list(stop_words, self._language)
        self._spellings: dict[str, str] = {}
        self.terms = self

    def analyze(self, texts: Iterable[str]) -> list[Text]:
        """Equal tokens share one string, so a text costs two pointers for each."""
        shared, term = self._spellings.setdefault, self.__getitem__
        analyzed = []
        for text in texts:
            tokens = _tokens(text, self._language)
            spellings = tuple(map(shared, tokens, tokens))
            analyzed.append(Text(spellings, tuple(map(term, spellings))))
        return analyzed

    def __missing__(self, token: str) -> str:
        """TEXT-12 and TEXT-14."""
        word = fold(token, self._language)
        if (
            word in self._stop_list
            or word == "s"
            or not (word.isalpha() or any(map(str.isalpha, word)))
        ):
            term = STOPPED
        elif "." in word:
            term = word  # the s of "U.S" is no plural
        else:
            term = self._language.stem(word) or STOPPED
        self[token] = term = self._spellings.setdefault(term, term)
        return term


def _tokens(text: str, language: Language) -> list[str]:
    tokens = tokenize(text)
    return language.mend(tokens) if language.mend else tokens


def _stop_list(stop_words: Iterable[str] | None, language: Language) -> frozenset[str]:
    """The caller's words (TEXT-13). "The English list and more" means more in any language."""
    if stop_words is None:
        return language.function_words
    given = frozenset(fold(token, language) for token in _tokens(" ".join(stop_words), language))
    return language.function_words | (given - STOP_WORDS) if given >= STOP_WORDS else given
