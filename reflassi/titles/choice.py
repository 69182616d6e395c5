"""Which phrases make one cluster's title (PHRASE-27 to PHRASE-32, and PHRASE-34).

A word has *merit* if the cluster's items say it often and others do not. The best word grows into
a phrase. Then the items that say the phrase count for less, so that the next word speaks for the
rest; and so on, until the title is enough or full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..text import Text
from ..text.tokens import NO_SPACE
from .growth import bare, grow
from .phrasebook import Index
from .spans import Phrase, words_of
from .words import Folded, is_unspaced, shared_run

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
FEW = 12
"""A further word would distract if the title covers over so many times as many as hold it."""
NARROW = 6
"""If only one item in so many holds the best word, three such would not cover half."""
STRAY = 6
"""A further word that the parent has over so many times as often leads readers to a sibling."""
FEWEST_FOR_ONE = 4
"""Fewer items may share one rare word that is not what they are about."""

_SEPARATOR = len(", ")

Ranked = tuple[int, int, str, int]
"""A word's merit, its length and the word, which sort it; and then its worth for each holder."""
ToPhrase = Callable[[str, Sequence[int], Sequence[Text], Folded], "Phrase | None"]


class Family(NamedTuple):
    """What a cluster has to be told from."""

    size: int
    holders: Mapping[str, int]
    """The parent's number of items, and how many of them hold each word."""
    known: frozenset[str]
    """The words of the phrases that most of an ancestor says."""
    taken: set[frozenset[str]]
    """The titles of the parent and of the earlier siblings, as `Choice.title` has them."""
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
        self.title: frozenset[str] = frozenset()
        """The parts of its keys, but for links and the query's words, which tell none apart."""
        self.length = -_SEPARATOR
        self._said: set[str] = set()  # the title's words, but for the query's

    def make(self) -> None:
        """Lesser words get their turn while there is no title, or it is a relative's."""
        for shortlist, to_phrase in self._classes():
            self._choose(shortlist, to_phrase)
            if self.sayers and self.title not in self.family.taken:
                return

    def add(self, phrase: Phrase, sayers: Sequence[int]) -> None:
        self.sayers[phrase] = sayers
        self.uncovered.difference_update(sayers)
        self.title = self._with(phrase)
        self.length += _SEPARATOR + len(phrase.spelling)
        self._said |= set(words_of(phrase.key)) - self.index.query

    def _with(self, phrase: Phrase) -> frozenset[str]:
        return self.title.union(phrase.key) - self.index.idle

    def _classes(self) -> Iterator[tuple[list[Ranked], ToPhrase]]:
        """PHRASE-27. To repeat an ancestor is better than to say what is vague or true of few."""
        holders, poor, size = self.holders, self.index.poor, len(self.items)
        shared = {word for word, count in holders.items() if count > 1}
        known = (shared & self.family.known) - poor
        fresh = self._shortlist(shared - poor - known)
        is_narrow = fresh and NARROW * holders[fresh[-1][2]] < size
        if is_narrow and any(2 * holders[word] >= size for word in known):
            yield self._shortlist(known), grow
            known = set()
        yield fresh, grow
        yield self._shortlist(known), grow
        yield self._shortlist(shared & poor), grow
        if self.sayers:
            return

        # PHRASE-34. What only one item says is no title, unless the items share nothing at all.
        formless = {word for word, _, phrase, _ in self.trials if not phrase and len(word) > 1}
        yield self._shortlist(formless), bare
        texts = [self.index.book.texts[item] for item in self.items]
        terms = [set(text.stems()) for text in texts]
        if sum(map(len, terms)) == len(set().union(*terms)):
            yield self._shortlist(holders.keys() - poor), grow
            yield self._shortlist(holders.keys() & poor), grow
        elif (run := shared_run(texts)) and run not in shared:
            yield [(0, len(run), run, 0)], lambda *_: Phrase((run,), run.replace(NO_SPACE, ""))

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

    def _choose(self, ranked: list[Ranked], to_phrase: ToPhrase) -> None:
        """PHRASE-29."""
        index = self.index
        while ranked:
            merit, _, word, _ = ranked.pop()
            is_taken = self.title in self.family.taken
            if self.sayers and (self._has(word) or (not is_taken and self._distracts(word))):
                continue
            holding = index.holding(word, self.items)
            phrase = to_phrase(word, holding, index.texts, index.folded)
            if phrase and is_taken and not self._said.isdisjoint(phrase.key):
                phrase = bare(word, holding, index.texts, index.folded)
            refusal = self._refusal(word, phrase) if phrase else "has no usual form"
            self.trials.append(Trial(word, merit, phrase, refusal))
            if phrase and not refusal:
                self.add(phrase, index.sayers(phrase, word, self.items, holding))
                if len(self.sayers) == MOST_PHRASES or self._is_enough(word):
                    return
                ranked = sorted(map(self._reranked, ranked))

    def _distracts(self, word: str) -> bool:
        """A stray word still helps if most of the cluster holds it, and most of the parent not."""
        inside, in_parent, size = self.holders[word], self.family.holders[word], len(self.items)
        helps = 3 * inside >= 2 * size and 2 * in_parent <= self.family.size
        is_stray = STRAY * inside < in_parent and not helps
        return is_stray or FEW * inside < size - len(self.uncovered)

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
        if len(phrase.spelling) == 1 and (self.sayers or self.holders[word] == 2):
            return "is one character"  # two items may share one by chance
        if not self.sayers:
            return ""
        if not self._said.isdisjoint(phrase.key):
            return "repeats a word"
        if self.length + _SEPARATOR + len(phrase.spelling) > LONGEST:
            return "makes the title too long"
        if self._with(phrase) in self.family.taken:
            return "makes the title of a relative"
        return ""

    def _is_enough(self, word: str) -> bool:
        """PHRASE-32. One phrase is, if nearly all the items hold its word and hardly any other."""
        if self.title in self.family.taken:
            return False
        is_ample = self.length >= self.family.ample and not self.uncovered
        if is_ample or word in self.family.known or word in self.index.poor:
            return True
        inside = self.holders[word]
        if len(self.sayers) > 1 or inside < FEWEST_FOR_ONE:
            return False
        return 10 * inside >= 9 * max(len(self.items), self.index.everywhere[word])
