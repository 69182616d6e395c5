"""Complete-link clustering in O(n²) time: Section 4 of the paper, step by step.

Agglomerative clustering merges the two most similar clusters until one is left. Under complete
link, two clusters are as similar as the *least* similar two documents in their union. Finding the
best pair would take a sort or a heap, and with it a factor log n. But a reader wants only a few
levels of similarity, so each pair is dropped into the bucket of its level, and the best pair is
simply on top of the highest bucket. A merge touches one pair for each other cluster, and finds
it through a table of pointers: n − 1 merges, of O(n) each.

Few levels also mean many ties. Clusters that merge at one level become one node with many
children, so the tree comes out compact in a single pass.

Two things here go beyond the paper; spec/05-linkage.md proves both.

- Bucket 0 is not stored: a pair that is missing from the tables is at level 0. What is left when
  the other buckets are empty hangs under one root.
- Documents are numbered 0 to n − 1 and each new cluster next. Every row is filled in ascending
  order, so the top of a bucket is its pair with the greatest (higher number, lower number).
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .buckets import Buckets, Pair


class Branch(NamedTuple):
    """A cluster as the algorithm sees it. A single document has no children."""

    level: int
    members: tuple[int, ...]
    """Its documents, in no particular order."""
    children: tuple[Branch, ...] = ()


class Merge(NamedTuple):
    """One iteration: which two clusters became which, and by which of the paper's three cases."""

    first: Branch
    second: Branch
    merged: Branch
    case: int


def link(
    rows: Sequence[Mapping[int, int]],
    levels: int,
    watch: Callable[[Merge], None] | None = None,
    tables: Tables | None = None,
) -> Branch:
    """The tree of the documents.

    `rows[i]` is {j: level} for each j < i, in ascending order, that is above level 0 with i. To
    follow the run, give a `watch`, which is told of each merge above level 0, or empty `tables`.

    >>> root = link([{}, {0: 7}, {}], levels=10)
    >>> root.level, [(child.level, child.members) for child in root.children]
    (0, [(10, (2,)), (7, (1, 0))])
    """
    # Step 1: each document is a cluster, above every bucket, and each pair is in its bucket.
    tables = tables or Tables(levels)
    for document, row in enumerate(rows):
        tables.add(Branch(levels, (document,)), row)

    # Step 2: take the pair on top of the highest bucket, and merge it.
    while (pair := tables.buckets.top()) is not None:
        c1, c2 = pair.first, pair.second
        level = tables.similarity[c1][c2]
        merge = _merge(tables.unmarked[c1], tables.unmarked[c2], level)

        # Step 3(a): the union is as similar to each c as the less similar of its two parts. The
        # paper takes the minimum with `level` too, which changes nothing: no pair is above it.
        to_c1, to_c2 = tables.similarity[c1], tables.similarity[c2]
        row = {c: min(to_c1[c], to_c2[c]) for c in to_c1 if c in to_c2}

        # Step 3(b): its pairs enter the buckets, and those of its two parts leave.
        tables.add(merge.merged, row)
        tables.mark(c1)
        tables.mark(c2)
        if watch:
            watch(merge)

    # Step 4: stop at one cluster. The merges out of bucket 0 would all build this one root.
    left = tuple(tables.unmarked.values())
    if len(left) == 1 and left[0].children:
        return left[0]
    return Branch(0, tuple(range(len(rows))), left)


def _merge(first: Branch, second: Branch, level: int) -> Merge:
    """A cluster that is no tighter than the union gives way to it, and hands over its children.

    Case 1 is here for other orders of ties; with stacks it never arises. A new cluster's pairs go
    on top, so it keeps growing until it has none left at its own level, and later merges can only
    lower its pairs. So it never meets another cluster of its level in that level's bucket.
    """
    loose, tight = (first, second) if first.level <= second.level else (second, first)
    if level == tight.level:  # Case 1: neither is tighter than the union.
        case, children = 1, loose.children + tight.children
    elif level < loose.level:  # Case 2: both are tighter.
        case, children = 2, (loose, tight)
    else:  # Case 3: one is.
        case, children = 3, (*loose.children, tight)
    return Merge(first, second, Branch(level, first.members + second.members, children), case)


class Tables:
    """The paper's data structures. Both matrices are symmetric, with a row for each cluster."""

    def __init__(self, levels: int) -> None:
        self.unmarked: dict[int, Branch] = {}
        self.similarity: dict[int, dict[int, int]] = {}  # the "current similarity matrix"
        self.pointer: dict[int, dict[int, Pair]] = {}  # the "current pointer matrix"
        self.buckets = Buckets(levels)
        self.next_number = 0

    def add(self, cluster: Branch, row: Mapping[int, int]) -> None:
        """Give a new cluster its row and column, and put each of its pairs in a bucket."""
        similarity, pointer, push = self.similarity, self.pointer, self.buckets.push
        new = self.next_number
        self.next_number += 1
        self.unmarked[new] = cluster
        similarity[new] = dict(row)
        pointers = pointer[new] = {}
        for c, level in row.items():
            similarity[c][new] = level
            pointers[c] = pointer[c][new] = push(level, new, c)

    def mark(self, old: int) -> None:
        """Remove a cluster's row and column, and take each of its pairs out of its bucket."""
        similarity, pointer, remove = self.similarity, self.pointer, self.buckets.remove
        del self.unmarked[old], similarity[old]
        for c, pair in pointer.pop(old).items():
            remove(pair)
            del similarity[c][old], pointer[c][old]
