"""Which phrases make one cluster's title (NAME-1 to NAME-9).

A word has *merit* if the cluster's items say it often and others do not. The best word grows into
a phrase. Then the items that say the phrase count for less, so that the next word speaks for the
rest; and so on, until the title is enough or full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..text.terms import NOT_STEMS
from .growth import Key, Phrase, grow, is_number
from .phrasebook import Index

MOST_PHRASES = 3
LONGEST = 40
"""Characters to which further phrases may bring a title: what a reader takes in at a glance."""
SHORTLIST = 8
"""Words that are tried for one title."""
MOST_REPEATS = 4
"""Mentions that count for each holder, so that one document cannot name a cluster."""
STRANGERS = 5
"""Added to a word's holders in the collection: that two share a rare word may be chance."""
UNCOVERED = 6
"""A holder that the title does not cover yet counts as so many that it does."""
FAINT = 30
"""A word with so many times less merit than the first would only distract."""

NOTHING_NEW = "does not set the cluster apart"


class Family(NamedTuple):
    """What a cluster has to be told from."""

    size: int
    holders: Mapping[str, int]
    """The parent's number of items, and how many of them hold each word."""
    known: frozenset[str]
    """All that is in the phrases that most of an ancestor says."""
    taken: set[frozenset[Key]]
    """The titles of the ancestors and of the earlier siblings."""


class Trial(NamedTuple):
    """A word that was tried for a title, and what came of it."""

    word: str
    merit: int
    phrase: Phrase | None
    refusal: str


class Choice:
    """The title of one cluster, as it is put together."""

    def __init__(self, items: Sequence[int], family: Family, index: Index) -> None:
        self.items, self.family, self.index = items, family, index
        self.holders = Counter(chain.from_iterable([index.words[item] for item in items]))
        self.sayers: dict[Phrase, list[int]] = {}
        """The title's phrases, each with the items that say it."""
        self.trials: list[Trial] = []

    def title(self) -> frozenset[Key]:
        return frozenset([phrase.key for phrase in self.sayers])

    def make(self) -> None:
        texts = self.index.texts
        mentions = Counter(chain.from_iterable([texts[item].terms for item in self.items]))
        for words in self._candidates():
            self._choose(words, mentions)
            if self.sayers or self._repeat():
                break

    def _candidates(self) -> Iterator[list[str]]:
        """Lesser words are tried only if the better ones gave nothing: any title beats none."""
        holders, index = self.holders, self.index
        for is_shared in True, False:
            words = [word for word, count in holders.items() if (count > 1) is is_shared]
            yield [word for word in words if word not in index.unfit and len(word) > 1]
            yield [word for word in words if word not in NOT_STEMS and (word in index.unfit or len(word) == 1)]

    def _choose(self, words: list[str], mentions: Mapping[str, int]) -> None:
        index, holders, taken = self.index, self.holders, self.family.taken
        everywhere = index.everywhere
        ranked = sorted(
            [
                (
                    (worth := 1000 * min(mentions[word], MOST_REPEATS * holders[word]) // (everywhere[word] + STRANGERS)) * UNCOVERED * holders[word],
                    len(word), word, worth,
                )
                for word in words
            ]
        )[-SHORTLIST:]
        uncovered = set(self.items)
        said: set[str] = set()
        best = 0
        length = -2
        while ranked:
            merit, _, word, _ = ranked.pop()
            if FAINT * merit < best and self.title() not in taken:
                break
            if word in said:
                continue
            holding = [item for item in self.items if word in index.words[item]]
            phrase = grow(word, [index.texts[item] for item in holding], index.folded)
            refusal = self._refusal(word, phrase, said, length)
            self.trials.append(Trial(word, merit, phrase, refusal))
            if refusal or not phrase:
                continue
            sayers = self.sayers[phrase] = index.sayers(phrase, word, holding, self.items)
            if len(self.sayers) == MOST_PHRASES or (not best and self._is_enough(word)):
                break
            best = best or merit
            length += len(phrase.spelling) + 2
            said.update([part for part in phrase.key if part in holders and part not in index.query])
            if uncovered:
                uncovered.difference_update(sayers)
                fresh = [index.words[item] for item in uncovered]
                ranked = sorted([
                    (worth * (holders[w] + (UNCOVERED - 1) * sum([w in own for own in fresh]) if fresh else holders[w]), size, w, worth)
                    for _, size, w, worth in ranked
                ])

    def _refusal(self, word: str, phrase: Phrase | None, said: set[str], length: int) -> str:
        if phrase is None:
            return "has no usual form"
        if ban := self.index.ban(phrase.key):
            return ban
        if said:
            if not said.isdisjoint(phrase.key) or any([_akin(word, other) for other in said]):
                return "repeats a word"
            if length + 2 + len(phrase.spelling) > LONGEST:
                return "makes the title too long"
            if len(self.sayers) + 1 == MOST_PHRASES and self.title() | {phrase.key} in self.family.taken:
                return "makes another cluster's title"
        if self._is_worn(word):
            negations = self.index.folded.language.negations
            if self.family.known.issuperset([p for p in phrase.key if is_number(p) or p in negations]):
                return NOTHING_NEW
        return ""

    def _is_worn(self, word: str) -> bool:
        """An ancestor's title has it, or the rest of the parent says it about as much."""
        family, size, inside = self.family, len(self.items), self.holders[word]
        outside = family.holders[word] - inside
        is_common = outside >= inside and 3 * outside * size >= 2 * inside * (family.size - size)
        return is_common or word in family.known

    def _is_enough(self, word: str) -> bool:
        """Nearly all the items hold the word, and hardly any other does."""
        inside = self.holders[word]
        is_own = 5 * inside >= 4 * (self.index.everywhere[word] + 1)
        return is_own and 10 * inside >= 9 * len(self.items) and self.title() not in self.family.taken

    def _repeat(self) -> bool:
        """What is true of the relatives too is better than what is hardly true at all."""
        worn = [(t.word, t.phrase) for t in self.trials if t.phrase and t.refusal == NOTHING_NEW]
        if worn:
            word, phrase = min(worn, key=lambda each: frozenset([each[1].key]) in self.family.taken)
            holding = [item for item in self.items if word in self.index.words[item]]
            self.sayers[phrase] = self.index.sayers(phrase, word, holding, self.items)
        return bool(worn)


def _akin(one: str, other: str) -> bool:
    """Like "Canada" and "Canadian": alike but for the last letter of the shorter."""
    shared = min(len(one), len(other)) - 1
    return shared >= 4 and one[:shared] == other[:shared]
