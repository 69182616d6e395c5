"""Subjects, their subtopics, and so on down to the paper's tight clusters.

Ties take quadratic time, so they are worked out for a thousand items at most. Of more, a sample is
grouped and the others are seated by its groups, as in Scatter/Gather's Buckshot. Each group is
then a smaller collection, and is divided in the same way.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple, Protocol

from ..linkage import Branch, link
from ..settings import Progress, no_progress
from .communities import Groups, Ties
from .seats import Seat, seated
from .subjects import Rung, subjects, subtopics

SAMPLE = 500
"""Items: ten for each of fifty subjects. Up to twice as many are all compared."""
BRANCHES = 15
"""The most clusters in a cluster: a screenful of titles."""
LOOSE = 2 * BRANCHES
"""The most documents that hang loose in a cluster. Linked, so many make `BRANCHES` pairs."""
LOPSIDED = 8
"""A division must take one item in so many from its largest part, or the tree would be a ladder."""


class Space(Protocol):
    """What is known about items: their words, or what the caller supplied."""

    def ties(self, items: Sequence[int]) -> Ties:
        """What they are grouped by, which may depend on who they are."""

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        """For each of them, by the groups of a sample."""

    def levels(self, items: Sequence[int], levels: int) -> Sequence[Mapping[int, int]]:
        """Their true similarities, as `link` takes them."""


class Part(NamedTuple):
    """Some items, and the ties of them all or of a sample."""

    items: Sequence[int]
    sample: Sequence[int]
    ties: Ties


class Grower(NamedTuple):
    """One tree's worth of settings. An item that is `copied` will be shown as a cluster."""

    space: Space
    copied: Container[int]
    levels: int
    progress: Progress = no_progress
    sample: int = SAMPLE

    def tree(self, size: int, count: int | None = None) -> Branch:
        """Of the items from 0 to `size` − 1, with `count` clusters at the top if that is given."""
        self.progress("comparing", 0, size)
        whole = self._part(range(size))
        if count is None:
            groups = self._groups(whole, subjects(whole.ties))
        else:
            groups = self._exactly(whole, count)
        children, done = [], 0
        for group in groups:
            self.progress("grouping", done, size)
            children.append(self._branch(group, whole))
            done += len(group)
        children += map(self._leaf, _others(whole.items, groups))
        if len(children) == 1 and children[0].children and children[0].level:
            return children[0]
        return Branch(0, tuple(whole.items), tuple(children))

    def _exactly(self, whole: Part, count: int) -> Groups:
        """The groups that, with the copies outside them, make `count` clusters (CTX-45)."""
        groups = self._groups(whole, subjects(whole.ties, count), self.copied)
        lone = self._copied(_others(whole.items, groups))
        if len(groups) + len(lone) > count == 1:
            return [sorted(chain(lone, *groups))]
        if len(groups) + len(lone) > count:
            groups = self._groups(whole, subjects(whole.ties, count - 1), self.copied)
            lone = self._copied(_others(whole.items, groups))
            if pooled := lone[count - len(groups) - 1 :]:
                return [*groups, pooled]

        while len(groups) + len(lone) < count:
            largest = max(groups, key=lambda group: (self._load(group), -group[0]), default=[])
            if self._load(largest) < 4 or len(largest) < 2:
                break
            groups.remove(largest)
            groups += self._halves(largest, whole)
        return groups

    def _halves(self, items: Sequence[int], whole: Part) -> Groups:
        part = self._part(items, whole)
        groups = self._groups(part, subtopics(part.ties, 2), items)
        if len(groups) == 2:
            return [groups[0], _others(items, groups[:1])]
        return _runs(sorted(items, key=self.copied.__contains__), 2)

    def _branch(self, items: Sequence[int], parent: Part) -> Branch:
        """The cluster of some items, with nothing in it too wide to browse (CTX-46 to CTX-48)."""
        if self._load(items) <= LOOSE:
            return _renumbered(link(self.space.levels(items, self.levels), self.levels), items)
        part = self._part(items, parent)
        groups = self._groups(part, subtopics(part.ties, BRANCHES - 1), set(items))
        rest = _others(items, groups)
        if LOPSIDED * (len(items) - max(map(len, [*groups, rest]))) < len(items):
            groups, rest = _runs(items, min(BRANCHES, -(-self._load(items) // LOOSE))), []
        elif len(rest) > LOOSE or len(groups) + len(self._copied(rest)) > BRANCHES:
            groups, rest = [*groups, rest], []
        children = [self._branch(group, part) for group in groups]
        return Branch(0, tuple(items), (*children, *map(self._leaf, rest)))

    def _part(self, items: Sequence[int], parent: Part | None = None) -> Part:
        """Ties that a parent has worked out for all its items are not worked out again (CTX-42)."""
        if parent and parent.sample is parent.items:
            places = dict(zip(parent.items, range(len(parent.items))))
            pick = itemgetter(*map(places.__getitem__, items))
            return Part(items, items, list(map(pick, pick(parent.ties))))
        sample = items
        if len(items) > 2 * self.sample:
            sample = [items[k * len(items) // self.sample] for k in range(self.sample)]
        return Part(items, sample, self.space.ties(sample))

    def _groups(self, part: Part, rung: Rung, kept: Container[int] = ()) -> Groups:
        """All the items of a part in the groups of a rung, strays apart."""
        if part.sample is part.items:
            seats = [Seat(0, 0)] * len(part.items)
            for number, group in enumerate(rung.groups):
                for place in group:
                    seats[place] = Seat(number, rung.fits[place].own)
        else:
            groups = [[part.sample[place] for place in group] for group in rung.groups]
            seats = self.space.seats(part.items, groups)
        return seated(part.items, seats, kept)

    def _load(self, items: Sequence[int]) -> int:
        """An item with copies is a cluster by itself, as it takes two other items to be."""
        return len(items) + len(self._copied(items))

    def _copied(self, items: Sequence[int]) -> list[int]:
        return list(filter(self.copied.__contains__, items))

    def _leaf(self, item: int) -> Branch:
        return Branch(self.levels, (item,))


def _others(items: Sequence[int], groups: Groups) -> list[int]:
    taken = set(chain.from_iterable(groups))
    return [item for item in items if item not in taken]


def _runs(items: Sequence[int], count: int) -> Groups:
    """For items that nothing tells apart: `count` runs of about one length."""
    size = len(items)
    return [sorted(items[k * size // count : (k + 1) * size // count]) for k in range(count)]


def _renumbered(branch: Branch, items: Sequence[int]) -> Branch:
    children = tuple([_renumbered(child, items) for child in branch.children])
    return Branch(branch.level, tuple(map(items.__getitem__, branch.members)), children)
