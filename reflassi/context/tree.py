"""Subjects, their subtopics, and so on down to the paper's tight clusters.

Only those last have a level: two documents of a subject need not be similar at all.
"""

from __future__ import annotations

from collections.abc import Sequence, Set
from functools import partial
from heapq import heapify, heappush, heapreplace
from itertools import accumulate, chain, filterfalse
from typing import NamedTuple

from ..linkage import Branch, link
from ..settings import Progress, no_progress
from .communities import Groups
from .division import Evidence, divided, seated
from .subjects import subjects, subtopics

BRANCHES = 15
"""The most clusters in a cluster: a screenful of titles."""
LOOSE = 2 * BRANCHES
"""The most items that hang loose in a cluster. Linked, so many make `BRANCHES` pairs at most."""
SAMPLED = 8
"""Subtopics are few, so they are found from one item in so many: up to the size of the sample for
subjects, and down to that part of it."""
LOPSIDED = 8
"""One item in so many must be outside the largest part, or the depth could grow with the size."""


def subject_tree(
    evidence: Evidence,
    copied: Set[int],
    levels: int,
    count: int | None = None,
    progress: Progress = no_progress,
) -> Branch:
    """With a `count`, so many clusters are at the top. A `copied` item is shown as a cluster."""
    grower, items = _Grower(evidence, copied, levels), range(evidence.size)
    groups = grower.exactly(count) if count else grower.subjects()
    children, done = [], 0
    for group in groups:
        progress("grouping", done, len(items))
        children.append(grower.branch(group))
        done += len(group)
    children += [grower.branch([item]) for item in _others(items, groups)]
    if len(children) == 1 and children[0].children and children[0].level:
        return children[0]  # as from `link` (CTX-48)
    return Branch(0, tuple(items), tuple(children))


class _Grower(NamedTuple):
    evidence: Evidence
    copied: Set[int]
    levels: int

    def subjects(self, count: int | None = None) -> Groups:
        """Under a `count`, a stray with copies would be one cluster too many (CTX-45)."""
        items, evidence = range(self.evidence.size), self.evidence
        seats = divided(items, evidence.broad, evidence.sample, partial(subjects, count=count))
        if count:
            return seated(items, seats, self.copied)
        return list(filterfalse(self._is_intrusion, seated(items, seats)))

    def _is_intrusion(self, group: Sequence[int]) -> bool:
        """A thread of "Office move" is a cluster already. One word adds no "Office party" to it."""
        return len(group) == 2 < self._load(group) and self.evidence.is_slight(*group)

    def subtopics(self, items: Sequence[int], most: int) -> Groups:
        """None strays from its subject, so any fit will do (CTX-45)."""
        sample = self.evidence.sample
        size = min(sample, max(sample, len(items)) // SAMPLED)
        seats = divided(items, self.evidence.fine, size, partial(subtopics, most=most))
        return seated(items, seats, set(items))

    def branch(self, items: Sequence[int]) -> Branch:
        """The tree of some items, with no cluster in it too wide to browse (CTX-46, CTX-47)."""
        if len(items) == 1:
            return Branch(self.levels, tuple(items))
        if (load := self._load(items)) <= LOOSE:
            return _renumbered(link(self.evidence.rows(items, self.levels), self.levels), items)

        parts = self.subtopics(items, BRANCHES - 1)
        rest = _others(items, parts)
        if LOPSIDED * (len(items) - max(map(len, [*parts, rest]))) < len(items):
            parts = _runs(items, min(BRANCHES, -(-load // LOOSE)))
        elif len(rest) > LOOSE or len(parts) + len(self.copied & set(rest)) > BRANCHES:
            parts.append(rest)
        else:
            parts += [[item] for item in rest]
        return Branch(0, tuple(items), tuple(map(self.branch, parts)))

    def exactly(self, count: int) -> Groups:
        """`count` groups, if there is enough to divide. No copies are outside them (CTX-49)."""
        tops = self._with_lone_copies(count)
        if len(tops) > count > 1:
            tops = self._with_lone_copies(count - 1)  # which leaves a place for them to share
        if len(tops) > count:
            tops[count - 1 :] = [sorted(chain(*tops[count - 1 :]))]

        heap = [(-self._load(top), top) for top in tops]
        heapify(heap)
        while 0 < len(heap) < count and -heap[0][0] >= 4:  # enough for two clusters
            first, second = self._halves(heap[0][1])
            heapreplace(heap, (-self._load(first), first))
            heappush(heap, (-self._load(second), second))
        return [group for _, group in heap]

    def _with_lone_copies(self, count: int) -> Groups:
        groups = self.subjects(count)
        return groups + [[item] for item in _others(sorted(self.copied), groups)]

    def _halves(self, items: Sequence[int]) -> Groups:
        """Two clusters: by subtopic or, failing that, by likeness to the first item (CTX-50)."""
        first, *second = self.subtopics(items, 2) or [[]]
        if not second:
            # Copies come first, so that neither half is one document.
            seats = dict(zip(items, self.evidence.fine.seats(items, [[items[0]]])))
            order = sorted(items, key=lambda item: (item not in self.copied, -seats[item].fit))
            before = accumulate([self._load([item]) for item in order], initial=0)
            half = self._load(items) // 2
            first = sorted([item for item, load in zip(order, before) if load < half])
        return [first, _others(items, [first])]

    def _load(self, items: Sequence[int]) -> int:
        """An item with copies is a cluster by itself, as it takes two other items to be."""
        return len(items) + len(self.copied & set(items))


def _others(items: Sequence[int], groups: Groups) -> list[int]:
    taken = set(chain.from_iterable(groups))
    return [item for item in items if item not in taken]


def _runs(items: Sequence[int], count: int) -> Groups:
    """For items that nothing tells apart: `count` runs of about one length."""
    size = len(items)
    return [list(items[k * size // count : (k + 1) * size // count]) for k in range(count)]


def _renumbered(branch: Branch, items: Sequence[int]) -> Branch:
    children = tuple([_renumbered(child, items) for child in branch.children])
    return Branch(branch.level, tuple(map(items.__getitem__, branch.members)), children)
