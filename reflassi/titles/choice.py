"""Which phrases make one cluster's title (NAME-2 to NAME-9).

A word has *merit* if the cluster's items say it often and others do not. The best word grows into
a phrase. Then the items that say the phrase count for less, so that the next word speaks for the
rest; and so on, until the title is enough or full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from .growth import grow
from .phrasebook import Index
from .spans import Key, Phrase

MOST_PHRASES = 3
LONGEST = 40
"""Characters to which further phrases may bring a title: what a reader takes in at a glance."""
AMPLE = 24
"""Characters from which a title that covers every item needs no more."""
SHORTLIST = 8
"""Words that are tried for one title."""
MOST_REPEATS = 4
"""Mentions that count for each holder, so that one document cannot name a cluster."""
STRANGERS = 5
"""Added to a count of items before dividing by it: a small count may be chance."""
UNCOVERED = 6
"""A holder that the title does not cover yet counts as so many that it does."""
FAINT = 100
"""A word with so many times less merit than the first would only distract."""
FEWEST_FOR_ONE = 4
"""Fewer items may share a rare word that is not what they are about."""

NOTHING_NEW = "is said by a title above"

Ranked = tuple[int, int, str, int]
"""A word's merit, its length and the word, which sort it; and its worth for each holder."""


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
    """Words to follow "it". Empty if nothing speaks against the phrase."""


class Choice:
    """The title of one cluster, as it is put together."""

    def __init__(self, items: Sequence[int], family: Family, index: Index) -> None:
        self.items, self.family, self.index = items, family, index
        self.holders = Counter(chain.from_iterable(map(index.words.__getitem__, items)))
        self.sayers: dict[Phrase, Sequence[int]] = {}
        """The title's phrases, each with the items that say it."""
        self.title: frozenset[Key] = frozenset()
        self.said: set[str] = set()
        """Its words, but for the query's."""
        self.length = 0
        self.trials: list[Trial] = []

    def make(self) -> None:
        """NAME-9: lesser words get their turn only if the better ones gave nothing."""
        for words in self._classes():
            self._choose(self._shortlist(words))
            if not self.sayers:
                self._repeat()
            if self.sayers:
                return

    def add(self, phrase: Phrase, sayers: Sequence[int]) -> None:
        self.length += len(phrase.spelling) + (len(", ") if self.sayers else 0)
        self.sayers[phrase] = sayers
        self.title |= {phrase.key}
        self.said |= (self.holders.keys() & phrase.key) - self.index.query

    def _classes(self) -> Iterator[list[str]]:
        """NAME-2."""
        unfit = self.index.unfit
        shared = [word for word, count in self.holders.items() if count > 1]
        yield [word for word in shared if word not in unfit]
        yield [word for word in shared if word in unfit]
        lone = [word for word, count in self.holders.items() if count == 1]
        yield [word for word in lone if word not in unfit]
        yield [word for word in lone if word in unfit]

    def _shortlist(self, words: Sequence[str]) -> list[Ranked]:
        """NAME-3 and NAME-4. The best comes last."""
        holders, family, everywhere = self.holders, self.family, self.index.everywhere
        mentions = self.index.mentions(self.items, words)
        size = len(self.items)
        others = family.size - size + STRANGERS
        ranked = []
        for word in words:
            inside = holders[word]
            # So many would hold it here if it were half as common again as in the parent's rest.
            expected = 3 * (family.holders[word] - inside) * size // (2 * others)
            excess = inside - expected if inside > expected else 1
            often = min(mentions[word], MOST_REPEATS * inside)
            worth = 1_000_000 * often * excess // (inside * (everywhere[word] + STRANGERS))
            ranked.append((worth * UNCOVERED * inside, len(word), word, worth))
        ranked.sort()
        return ranked[-SHORTLIST:]

    def _choose(self, ranked: list[Ranked]) -> None:
        """NAME-5, NAME-7 and NAME-8."""
        index, taken = self.index, self.family.taken
        uncovered = set(self.items)
        first_merit = 0
        while ranked:
            merit, _, word, _ = ranked.pop()
            if FAINT * merit < first_merit and self.title not in taken:
                return
            if word in self.said:
                continue
            holding = index.holding(word, self.items)
            phrase = grow(word, [index.texts[item] for item in holding], index.folded)
            refusal = self._refusal(word, phrase) if phrase else "has no usual form"
            self.trials.append(Trial(word, merit, phrase, refusal))
            if phrase and not refusal:
                self.add(phrase, sayers := index.sayers(phrase, word, self.items, holding))
                first_merit = first_merit or merit
                was_uncovered = len(uncovered)
                uncovered.difference_update(sayers)
                if len(self.sayers) == MOST_PHRASES or self._is_enough(word, uncovered):
                    return
                if len(uncovered) < was_uncovered:
                    ranked = self._reranked(ranked, uncovered)

    def _reranked(self, ranked: list[Ranked], uncovered: set[int]) -> list[Ranked]:
        words = [self.index.words[item] for item in uncovered]
        for at, (_, length, word, worth) in enumerate(ranked):
            fresh = sum([word in own for own in words]) if words else 0
            ranked[at] = worth * (self.holders[word] + (UNCOVERED - 1) * fresh), length, word, worth
        return sorted(ranked)

    def _refusal(self, word: str, phrase: Phrase) -> str:
        """NAME-6."""
        known, taken = self.family.known, self.family.taken
        if ban := self.index.ban(phrase.key):
            return ban
        if word in known and known.issuperset(self.index.qualifiers(phrase.key)):
            return NOTHING_NEW
        if not self.sayers:
            return ""
        if not self.said.isdisjoint(phrase.key) or any(_akin(word, each) for each in self.said):
            return "repeats a word"
        if self.length + len(", ") + len(phrase.spelling) > LONGEST:
            return "makes the title too long"
        if len(self.sayers) + 1 == MOST_PHRASES and self.title | {phrase.key} in taken:
            return "makes the title of a relative"
        return ""

    def _is_enough(self, word: str, uncovered: set[int]) -> bool:
        """One phrase is if its word is in nine in ten of the items, and in hardly any other."""
        if self.title in self.family.taken:
            return False
        if self.length >= AMPLE and not uncovered:
            return True
        inside = self.holders[word]
        if len(self.sayers) > 1 or inside < FEWEST_FOR_ONE:
            return False
        return 10 * inside >= 9 * max(len(self.items), self.index.everywhere[word])

    def _repeat(self) -> None:
        """To say again what a title above says is better than to say what hardly matters."""
        stale = [(w, phrase) for w, _, phrase, why in self.trials if phrase and why == NOTHING_NEW]
        different = [each for each in stale if frozenset([each[1].key]) not in self.family.taken]
        for word, phrase in (different or stale)[:1]:
            holding = self.index.holding(word, self.items)
            self.add(phrase, self.index.sayers(phrase, word, self.items, holding))


def _akin(one: str, other: str) -> bool:
    """Like "canada" and "canadian": five letters or more, alike but for the shorter's last."""
    return one[:4] == other[:4] and (
        (shared := min(len(one), len(other)) - 1) >= 4 and one[:shared] == other[:shared]
    )
