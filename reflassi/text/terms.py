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
    """Tokenize and stem each text. `language` is a code, as `choose_language` gives it.

    `stop_words` takes the place of the language's list; but if it holds all of STOP_WORDS, its
    other words are added to that list.

    >>> analyze(["The dancers' steps"])
    [Text(tokens=('The', 'dancers', ';', 'steps', '!'), terms=('_', 'dancer', '', 'step', '!'))]
    """
    rules = language_of(language)
    spellings: dict[str, str] = {}  # equal tokens share one string, and each is looked at once
    tokenized = []
    for text in texts:
        tokens = rules.mend(tokenize(text))
        tokenized.append(tuple(map(spellings.setdefault, tokens, tokens)))
    term_of = _terms(spellings, _stop_list(stop_words, rules), rules)
    return [Text(tokens, tuple(map(term_of.__getitem__, tokens))) for tokens in tokenized]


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


def _terms(tokens: Iterable[str], stop_list: frozenset[str], language: Language) -> dict[str, str]:
    """The term of each token (TEXT-12, TEXT-14)."""
    stem = language.stem
    of_word = dict.fromkeys([*stop_list, "s"], STOPPED)
    of_token = {}
    for token in tokens:
        word = fold(token, language)
        if word in of_word:
            term = of_word[word]
        elif word.isalpha() or ("." not in word and _has_letter(word)):
            term = of_word[word] = stem(word) or STOPPED
        else:
            term = word if _has_letter(word) else STOPPED  # the s of "U.S" is no plural
        of_token[token] = term
    return of_token | _MARKS


def _has_letter(word: str) -> bool:
    return any(map(str.isalpha, word))


def _stop_list(stop_words: Iterable[str] | None, language: Language) -> frozenset[str]:
    """The caller's words (TEXT-13). "The English list and more" means more in any language."""
    if stop_words is None:
        return language.function_words
    tokens, kept = tokenize(" ".join(stop_words)), frozenset[str]()
    if STOP_WORDS.issubset(map(fold, tokens)):  # LANG-8
        tokens = [token for token in tokens if fold(token) not in STOP_WORDS]
        kept = language.function_words
    return kept.union([fold(token, language) for token in language.mend(tokens)])
