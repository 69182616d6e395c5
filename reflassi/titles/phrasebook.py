"""What titles are drawn from, and what they must not be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..text import Language, Text
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import NO_SPACE, SENTENCE_END
from .spans import Key, Phrase, is_number, key_of, says, words_of
from .words import Folded, in_words, is_unspaced, stems_of, without_even_words

OPENING = 30
"""Tokens, or a sentence or two, in which a text tends to say what it is about."""


class Phrasebook(NamedTuple):
    """All that the titles of one call depend on, but for its tree."""

    texts: Sequence[Text]
    copies: Sequence[int]
    """How many documents each item stands for."""
    language: Language
    query: frozenset[str]
    """Its stems."""
    stop_labels: Iterable[Text]
    wordings: Sequence[str]
    """Each item as it was typed."""


class Index:
    """The items in words, and which of them hold a word or say a phrase."""

    def __init__(self, book: Phrasebook, groups: Iterable[Sequence[int]]) -> None:
        self.book, self.query = book, book.query
        self.folded = Folded(book.language)
        self.texts = in_words(book.texts, self.folded)
        if book.language.code != "en":
            self.texts = without_even_words(self.texts, groups, book.query, book.language.listed)
        self.words = [set(text.terms) for text in self.texts]
        for words in self.words:
            words -= NOT_STEMS
        self.everywhere = Counter(chain.from_iterable(self.words))
        self.poor = book.language.vague.union(book.query, _unsure(self.everywhere))
        """Words that make a poor title by themselves."""
        self.idle = book.query.union([STOPPED + link for link in book.language.links])
        """Parts that do not tell two titles apart."""
        self._banned = {self._gist(self.whole_key(label)) for label in book.stop_labels}

    def holding(self, word: str, items: Iterable[int]) -> list[int]:
        words = self.words
        return [item for item in items if word in words[item]]

    def mentions(self, words: set[str], items: Iterable[int]) -> Counter[str]:
        """How often the items say each of the words, and again in their openings and titles."""
        said: list[str] = []
        for item in items:
            terms = self.texts[item].terms
            said += terms
            said += terms[:OPENING]
            said += terms[: terms.index(SENTENCE_END)]
        return Counter(filter(words.__contains__, said))

    def sayers(
        self, phrase: Phrase, word: str, items: Sequence[int], holding: Sequence[int]
    ) -> Sequence[int]:
        """The items that say a phrase, given those that hold one of its words (PHRASE-17)."""
        if len(phrase.key) > 1:
            holding = [i for i in holding if says(self.texts[i], phrase.key, word, self.folded)]
        if is_unspaced(word):  # where words end is a guess, so the characters alone decide too
            verbatim = [item for item in items if phrase.spelling in self.book.wordings[item]]
            return sorted({*holding, *verbatim})
        return holding

    def whole_key(self, text: Text) -> Key:
        return key_of((*text, 0, len(text.terms) - 1), self.folded)

    def ban(self, key: Key, word: str) -> str:
        """Why a phrase with this word in it may not be in any title, if it may not (PHRASE-25)."""
        if not key or (not self._banned and not self.query.issuperset(stems_of(word))):
            return ""
        if not (gist := self._gist(key)):
            return "is the query"
        return "is a stop label" if gist in self._banned else ""

    def _gist(self, key: Key) -> frozenset[str]:
        """With numbers and negations, so that the label "Windows 10" spares "Windows 11"."""
        stems = {stem for word in words_of(key) for stem in stems_of(word)}
        stopped = [part for part in key if part[0] == STOPPED]
        if stems:
            negations = self.book.language.negations
            stopped = [part for part in stopped if is_number(part[1:]) or part[1:] in negations]
        return frozenset(stems - self.query).union(stopped)


def _unsure(holders: Mapping[str, int]) -> list[str]:
    """One character may be part of a word, and a join that only one item has may be no word."""
    return [w for w, count in holders.items() if len(w) == 1 or (count == 1 and NO_SPACE in w)]
