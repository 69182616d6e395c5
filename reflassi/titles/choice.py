"""Which phrases make one cluster's title (PHRASE-27 to PHRASE-32).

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
from .spans import Key, Phrase, words_of
from .words import is_unspaced

MOST_PHRASES = 3
LONGEST = 40
"""Characters to which further phrases may bring a title: what a reader takes in at a glance."""
SHORTLIST = 8
"""Words that are tried for one title. More have not been found to help."""
MOST_REPEATS = 4
"""Mentions that count for each holder, so that one document cannot name a cluster."""
STRANGERS = 5
"""Added to a count of items before dividing by it, since a small count may be chance."""
UNCOVERED = 6
"""A holder that the title does not cover yet counts as so many that it does."""
FAINT = 100
"""A word with so many times less merit than the first would only distract."""
NARROW = 6
"""If only one item in so many holds the best word, three such would not cover half."""
FEWEST_FOR_ONE = 4
"""Fewer items may share one rare word that is not what they are about."""

_SEPARATOR = len(", ")

Ranked = tuple[int, int, str, int]
"""A word's merit, its length and the word, which sort it; and then its worth for each holder."""


class Family(NamedTuple):
    """What a cluster has to be told from."""

    size: int
    holders: Mapping[str, int]
    """The parent's number of items, and how many of them hold each word."""
    known: frozenset[str]
    """The words of the phrases that most of an ancestor says."""
    taken: set[frozenset[Key]]
    """The titles of the ancestors and of the earlier siblings."""
    ample: int
    """The length from which a title that covers every item needs no more."""


class Trial(NamedTuple):
    """A word that was tried for a title, and what came of it."""

    word: str
    merit: int
    phrase: Phrase | None
    refusal: str
    """Words to follow "it". Empty if the phrase is in the title."""


class Choice:
    """The title of one cluster, as it is put together."""

    def __init__(self, items: Sequence[int], family: Family, index: Index) -> None:
        self.items, self.family, self.index = items, family, index
        self.holders = Counter(chain.from_iterable([index.words[item] for item in items]))
        self.trials: list[Trial] = []
        self.sayers: dict[Phrase, Sequence[int]] = {}
        """The title's phrases, each with the items that say it."""
        self.uncovered = set(items)
        self.title: frozenset[Key] = frozenset()
        self.length = -_SEPARATOR
        self._said: list[str] = []  # the title's words, but for the query's

    def make(self) -> None:
        """Lesser words get their turn only if the better ones gave nothing."""
        for shortlist in self._shortlists():
            self._choose(shortlist)
            if self.sayers:
                return

    def add(self, phrase: Phrase, sayers: Sequence[int]) -> None:
        self.sayers[phrase] = sayers
        self.uncovered.difference_update(sayers)
        self.title |= {phrase.key}
        self.length += _SEPARATOR + len(phrase.spelling)
        self._said += [word for word in words_of(phrase.key) if word not in self.index.query]

    def _shortlists(self) -> Iterator[list[Ranked]]:
        """PHRASE-27. To repeat an ancestor is better than to say what is vague or true of few."""
        holders, poor, size = self.holders, self.index.poor, len(self.items)
        shared = {word for word, count in holders.items() if count > 1}
        known = (shared & self.family.known) - poor
        fresh = self._shortlist(shared - poor - known)
        is_narrow = fresh and NARROW * holders[fresh[-1][2]] < size
        if is_narrow and any(2 * holders[word] >= size for word in known):
            yield self._shortlist(known)
            known = set()
        yield fresh
        lone = holders.keys() - shared
        yield from map(self._shortlist, [known, shared & poor, lone - poor, lone & poor])

    def _shortlist(self, words: set[str]) -> list[Ranked]:
        """PHRASE-28. The best comes last."""
        if not words:
            return []
        in_parent, everywhere = self.family.holders, self.index.everywhere
        size = len(self.items)
        others = self.family.size - size + STRANGERS
        ranked = []
        for word, mentions in self.index.mentions(words, self.items).items():
            inside = self.holders[word]
            # So many would hold it if it were twice as common here as among the others.
            expected = 2 * (in_parent[word] - inside) * size // others
            excess = inside - expected if inside > expected else 1
            often = mentions if mentions < MOST_REPEATS * inside else MOST_REPEATS * inside
            worth = 1_000_000 * often * excess // (inside * (everywhere[word] + STRANGERS))
            ranked.append((worth * UNCOVERED * inside, len(word), word, worth))
        ranked.sort()
        return ranked[-SHORTLIST:]

    def _choose(self, ranked: list[Ranked]) -> None:
        """PHRASE-29."""
        index = self.index
        first_merit = 0
        while ranked:
            merit, _, word, _ = ranked.pop()
            if FAINT * merit < first_merit and self.title not in self.family.taken:
                return
            if self._has(word):
                continue
            holding = index.holding(word, self.items)
            phrase = grow(word, holding, index.texts, index.folded)
            refusal = self._refusal(word, phrase) if phrase else "has no usual form"
            self.trials.append(Trial(word, merit, phrase, refusal))
            if phrase and not refusal:
                self.add(phrase, index.sayers(phrase, word, self.items, holding))
                if len(self.sayers) == MOST_PHRASES or self._is_enough(word):
                    return
                first_merit = first_merit or merit
                ranked = sorted(map(self._reranked, ranked))

    def _reranked(self, entry: Ranked) -> Ranked:
        _, length, word, worth = entry
        fresh = len(self.index.holding(word, self.uncovered)) if self.uncovered else 0
        return worth * (self.holders[word] + (UNCOVERED - 1) * fresh), length, word, worth

    def _has(self, word: str) -> bool:
        """Whether the title has the word or its like, as "iran" is to "iranian" (PHRASE-30)."""
        if is_unspaced(word):
            return any(word in said or said in word for said in self._said)
        for said in self._said:
            if word[:4] == said[:4]:
                shorter, longer = sorted([word, said], key=len)
                if longer.startswith(shorter[:-1]):
                    return True
        return False

    def _refusal(self, word: str, phrase: Phrase) -> str:
        """PHRASE-31."""
        if ban := self.index.ban(phrase.key, word):
            return ban
        if not self.sayers:
            return ""
        if not set(self._said).isdisjoint(phrase.key):
            return "repeats a word"
        if self.length + _SEPARATOR + len(phrase.spelling) > LONGEST:
            return "makes the title too long"
        if self.title | {phrase.key} in self.family.taken:
            return "makes the title of a relative"
        return ""

    def _is_enough(self, word: str) -> bool:
        """PHRASE-32. One phrase is, if nearly all the items hold its word and hardly any other."""
        if self.title in self.family.taken:
            return False
        if word in self.family.known or (self.length >= self.family.ample and not self.uncovered):
            return True
        inside = self.holders[word]
        if len(self.sayers) > 1 or inside < FEWEST_FOR_ONE:
            return False
        return 10 * inside >= 9 * max(len(self.items), self.index.everywhere[word])
