"""What titles are drawn from, and what they must not be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from ..text import Language, Text
from ..text.terms import NOT_STEMS, STOPPED
from .growth import Key, Phrase, is_number, says
from .words import Folded, in_words, is_unspaced, stems_of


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
    """The items in words, and which items hold each word."""

    def __init__(self, book: Phrasebook, groups: Iterable[Sequence[int]]) -> None:
        self.book, self.query = book, book.query
        self.folded = Folded(book.language)
        self.texts = in_words(book.texts, self.folded, groups)
        self.words = [frozenset(text.terms) for text in self.texts]
        self.everywhere = Counter(chain.from_iterable(self.words))
        self.unfit = NOT_STEMS | book.query | book.language.vague
        self.banned = {self.gist(*l) if isinstance(l, Text) else l - book.query for l in book.stop_labels}

    def sayers(self, phrase, word, holding, items):
        key = phrase.key
        if is_unspaced(word):
            return [i for i in items if phrase.spelling in self.book.wordings[i] or says(self.texts[i], key, word, self.folded)]
        if len(key) == 1:
            return holding
        return [item for item in holding if says(self.texts[item], key, word, self.folded)]

    def gist(self, tokens, terms):
        stems = {stem for term in terms if term not in NOT_STEMS for stem in stems_of(term)}
        rest = {self.folded[token] for token, term in zip(tokens, terms) if term == STOPPED}
        if stems:
            rest = {w for w in rest if is_number(w) or w in self.folded.language.negations}
        return frozenset(stems | rest) - self.query

    def ban(self, key):
        if not self.banned and key[0].isascii() and key[0] not in self.query and " " not in key[0]:
            return ""
        terms = [part if part in self.everywhere else STOPPED for part in key]
        gist = self.gist(key, terms)
        return "is the query" if not gist else "is a stop label" if gist in self.banned else ""
