"""Section 5.1's "step further": a cluster is titled by one to three phrases of its documents.

A word has *merit* if the cluster's documents say it often and others do not. The best word grows
into a phrase (growth.py). Then the documents that say the phrase count for less, so that the next
word speaks for the rest. The rules are chapter 13 of spec/.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from ..text import Language, Text
from ..text.terms import NOT_STEMS, STOPPED
from .growth import Grower, Key, Phrase, is_number
from .pseudo_titles import by_size
from .words import Folded, in_words, stems_of, without_even_words

MOST_PHRASES = 3
LONGEST = 40
"""Characters to which further phrases may bring a title: what a reader takes in at a glance."""
SHORTLIST = 10
"""Words that are tried for one title."""
MOST_REPEATS = 4
"""Mentions that count for each holder, so that one document cannot name a cluster."""
STRANGERS = 5
"""Added to a word's holders in the collection: that two share a rare word may be chance."""
UNCOVERED = 6
"""A holder that the title does not cover yet counts as so many that it does."""
FAINT = 30
"""A word with so many times less merit than the first would only distract."""


class Phrasebook(NamedTuple):
    """All that phrases are drawn from, and what they must not be."""

    texts: Sequence[Text]
    copies: Sequence[int]
    """How many documents each item stands for."""
    language: Language
    query: frozenset[str]
    """Its stems."""
    stop_labels: Iterable[Text]
    wordings: Sequence[str]
    """Each item as it was typed."""


class Title(NamedTuple):
    phrases: tuple[str, ...]
    covered: int
    """The documents, copies included, that say one of the phrases."""


class Trial(NamedTuple):
    """A word that was tried for a title, and what came of it."""

    word: str
    merit: int
    phrase: Phrase | None
    sayers: Sequence[int]
    refusal: str
    """Empty if the phrase is in the title."""


class Setting(NamedTuple):
    """What a cluster has to be told from."""

    size: int
    holders: Mapping[str, int]
    """The parent's number of items, and how many of them hold each word."""
    known: frozenset[str]
    """What is in the phrases that most of an ancestor says."""
    taken: set[frozenset[Key]]
    """The titles of the ancestors and of the earlier siblings."""


def titles(root: Branch, book: Phrasebook) -> dict[Members, Title]:
    """The title of each cluster. A root at level 0 has none."""
    found = {}
    for members, trials in Titler(root, book).trials():
        chosen = [trial for trial in trials if not trial.refusal]
        covered = set[int]().union(*[trial.sayers for trial in chosen])
        phrases = tuple([trial.phrase.spelling for trial in chosen if trial.phrase])
        found[members] = Title(phrases, sum(map(book.copies.__getitem__, covered)))
    return found


class Titler:
    """The words of one collection, and the tree whose clusters they are to title."""

    def __init__(self, root: Branch, book: Phrasebook) -> None:
        self.book, self.folded = book, Folded(book.language)
        self.tops = [root] if root.level else root.children
        self.texts = in_words(book.texts, self.folded)
        if not book.language.listed:
            self.texts = without_even_words(self.texts, [top.members for top in self.tops])
        self.grower = Grower(self.texts, self.folded)
        self.words = [frozenset(text.terms) for text in self.texts]
        self.everywhere = Counter(chain.from_iterable(self.words))
        self.banned = {
            self._gist(*label) if isinstance(label, Text) else label - book.query
            for label in book.stop_labels
        }
        self.unfit = NOT_STEMS | book.query | getattr(book.language, "vague", frozenset())

    def trials(self) -> Iterator[tuple[Members, list[Trial]]]:
        """Each cluster's, from the top down, and among siblings for the largest first."""
        waiting = [(self.tops, Setting(len(self.texts), self.everywhere, frozenset(), set()))]
        while waiting:
            siblings, setting = waiting.pop()
            above = frozenset(setting.taken)
            for cluster in by_size([sibling for sibling in siblings if sibling.children]):
                items = sorted(cluster.members)
                holders = Counter(chain.from_iterable(map(self.words.__getitem__, items)))
                trials = self._answer(items) or self._search(items, holders, setting)
                yield cluster.members, trials

                said = {t.phrase.key: t.sayers for t in trials if t.phrase and not t.refusal}
                setting.taken.add(frozenset(said))
                if any(child.children for child in cluster.children):
                    by_most = [key for key in said if 3 * len(said[key]) >= 2 * len(items)]
                    known, taken = setting.known.union(*by_most), {*above, frozenset(said)}
                    waiting.append((cluster.children, Setting(len(items), holders, known, taken)))

    def _answer(self, items: Sequence[int]) -> list[Trial]:
        """A short text that three in four of the documents are is their title, whole."""
        copies, wordings = self.book.copies, self.book.wordings
        first = max(items, key=copies.__getitem__)
        if len(wordings[first].strip()) > LONGEST:
            return []
        same = [item for item in items if wordings[item] == wordings[first]]
        if 4 * sum(map(copies.__getitem__, same)) < 3 * sum(map(copies.__getitem__, items)):
            return []
        spelling = " ".join(wordings[first].split()).replace(", ", " ").rstrip(".,!。") 
        tokens, terms = self.texts[first]
        words = [at for at, term in enumerate(terms) if term == STOPPED or term not in NOT_STEMS]
        key = self.grower.key(first, words[0], words[-1]) if words else ()
        if not spelling or self._ban(tokens, terms):
            return []
        word = next((term for term in terms if term not in NOT_STEMS), "")
        if word:
            same = self.grower.sayers(key, word, self._holding(word, items))
        return [Trial(word, 0, Phrase(key, spelling), same, "")]

    def _search(self, items: Sequence[int], holders: Counter[str], setting: Setting) -> list[Trial]:
        """Ask less of a title each time that none is found, for any is better than none."""
        mentions = Counter(chain.from_iterable([self.texts[item].terms for item in items]))
        trials: list[Trial] = []
        for fewest, is_strict in (2, True), (2, False), (1, True), (1, False):
            unfit = self.unfit if is_strict else NOT_STEMS | self.book.query
            ranked = sorted(
                [
                    (self._merit(word, mentions[word], count, count), len(word), word)
                    for word, count in holders.items()
                    if count >= fewest and word not in unfit and len(word) > is_strict
                ],
                reverse=True,
            )
            merits = {word: merit for merit, _, word in ranked[:SHORTLIST]}
            trials += self._choose(items, merits, mentions, holders, setting, is_strict)
            if not all([trial.refusal for trial in trials]):
                break
        return trials

    def _merit(self, word: str, mentions: int, holders: int, uncovered: int) -> int:
        weight = holders + (UNCOVERED - 1) * uncovered
        often = min(mentions, MOST_REPEATS * holders)
        return 1000 * often * weight // (self.everywhere[word] + STRANGERS)

    def _choose(self, items, merits, mentions, holders, setting, is_strict):
        trials = []
        chosen = []
        said = set()
        uncovered = set(items)
        length, best = -2, 0
        while merits and len(chosen) < MOST_PHRASES:
            word = max(merits, key=merits.__getitem__)
            merit = merits.pop(word)
            if FAINT * merit < best and frozenset(chosen) not in setting.taken:
                break
            if word in said or any(_akin(word, other) for other in said):
                continue
            holding = self._holding(word, items)
            phrase = self.grower.phrase(word, holding)
            if phrase is None:
                trials.append(Trial(word, merit, None, (), "no usual form"))
                continue
            key = phrase.key
            words = {part for part in key if part in holders} - NOT_STEMS - self.book.query
            refusal = self._ban_key(key, holders)
            if not refusal:
                if not said.isdisjoint(words):
                    refusal = "repeats"
                elif chosen and length + 2 + len(phrase.spelling) > LONGEST:
                    refusal = "too long"
                elif is_strict and all(
                    part in setting.known or (part in words and self._is_common(part, holders, len(items), setting))
                    for part in key if part in words or is_number(part) or part in self.grower.negations
                ):
                    refusal = "not new"
                elif len(chosen) == 2 and frozenset([*chosen, key]) in setting.taken:
                    refusal = "taken"
            if refusal:
                trials.append(Trial(word, merit, phrase, (), refusal))
                continue
            sayers = self.grower.sayers(key, word, holding)
            trials.append(Trial(word, merit, phrase, sayers, ""))
            chosen.append(key)
            said |= words
            length += 2 + len(phrase.spelling)
            best = best or merit
            if (
                len(chosen) == 1
                and 10 * len(sayers) >= 9 * len(items)
                and 5 * len(holding) >= 4 * (self.everywhere[word] + 1)
                and frozenset(chosen) not in setting.taken
            ):
                break
            if uncovered and len(chosen) < MOST_PHRASES:
                uncovered.difference_update(sayers)
                for other in merits:
                    left = len(self._holding(other, uncovered)) if uncovered else 0
                    merits[other] = self._merit(other, mentions[other], holders[other], left)
        return trials

    def _is_common(self, word, holders, size, setting):
        inside = holders[word]
        outside = setting.holders[word] - inside
        return outside >= inside and 3 * outside * size >= 2 * inside * (setting.size - size)

    def _holding(self, word: str, items: Iterable[int]) -> list[int]:
        words = self.words
        return [item for item in items if word in words[item]]

    def _gist(self, tokens, terms):
        stems = {stem for term in terms if term not in NOT_STEMS for stem in stems_of(term)}
        rest = {self.folded[token] for token, term in zip(tokens, terms) if term == STOPPED}
        if stems:
            rest = {word for word in rest if is_number(word) or word in self.grower.negations}
        return frozenset(stems | rest) - self.book.query

    def _ban(self, tokens, terms):
        gist = self._gist(tokens, terms)
        if not gist and not NOT_STEMS.issuperset(terms):
            return "query"
        return "stop label" if gist and gist in self.banned else ""

    def _ban_key(self, key, holders):
        if not self.banned and key[0].isascii():
            return ""
        return self._ban(key, [part if part in holders else STOPPED for part in key])


def _akin(one, other):
    shared = min(len(one), len(other)) - 1
    return shared >= 4 and one[:shared] == other[:shared]
