"""A record of one run of `link`. Nothing is worked out again here: it is read from the tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..linkage import Branch, Merge, link
from ..linkage.buckets import Buckets, Pair
from ..linkage.complete_link import Tables

Key = tuple[int, int]
"""A pair, as the numbers of its clusters, the higher first. No two pairs of a run have one key."""

LEGIBLE = 30
"""So many documents have a matrix that fits on a screen, and 435 pairs."""


class State(NamedTuple):
    """The paper's data structures at one moment. The matrices follow the order of `unmarked`."""

    unmarked: list[int]
    similarity: list[list[int]]
    pointer: list[list[Key | None]]
    buckets: dict[int, list[Key]]
    """Those that are not empty, from the highest down, and each from its top down."""
    operations: int
    """Pushes and removals so far."""

    @property
    def pairs(self) -> dict[Key, int]:
        """Each pair in the buckets with its level, in ascending order."""
        return dict(sorted((key, level) for level, keys in self.buckets.items() for key in keys))


class Trace(NamedTuple):
    """`states` has the start, and then two for each merge: before and after its parts go."""

    size: int
    levels: int
    root: Branch
    merges: list[Merge]
    clusters: list[Branch]
    """By number: the documents, and then what each merge made."""
    numbers: dict[int, int]
    """The number of each of `clusters`, by its `id`. Hashing a tree would walk all of it."""
    states: list[State]
    operations: int

    def number(self, cluster: Branch) -> int:
        return self.numbers[id(cluster)]

    def scanned(self, searches: int) -> int:
        """The pairs that the naive method looks at, to find the best one so many times."""
        return sum(m * (m - 1) // 2 for m in range(self.size, self.size - searches, -1))


def trace(rows: Sequence[Mapping[int, int]], levels: int, with_states: bool) -> Trace:
    """Run `link`. The states take cubic space, so they are for small runs."""
    merges: list[Merge] = []
    tables = _Recorder(levels, with_states)
    root = link(rows, levels, merges.append, tables)
    tables.record()
    numbers = {id(cluster): number for number, cluster in enumerate(tables.clusters)}
    operations = tables.buckets.operations
    return Trace(
        len(rows), levels, root, merges, tables.clusters, numbers, tables.states, operations
    )


class _CountingBuckets(Buckets):
    operations = 0

    def push(self, level: int, first: int, second: int) -> Pair:
        self.operations += 1
        return super().push(level, first, second)

    def remove(self, pair: Pair) -> None:
        self.operations += 1
        super().remove(pair)


class _Recorder(Tables):
    buckets: _CountingBuckets

    def __init__(self, levels: int, with_states: bool) -> None:
        super().__init__(levels)
        self.buckets = _CountingBuckets(levels)
        self.with_states = with_states
        self.clusters: list[Branch] = []
        self.states: list[State] = []

    def add(self, cluster: Branch, row: Mapping[int, int]) -> None:
        self.clusters.append(cluster)
        if cluster.children:
            self.record()
        super().add(cluster, row)
        if cluster.children:
            self.record()

    def record(self) -> None:
        if not self.with_states:
            return
        unmarked = list(self.unmarked)
        similarity = [
            [cluster.level if a == b else self.similarity[a].get(b, 0) for b in unmarked]
            for a, cluster in self.unmarked.items()
        ]
        pointer = [[_key(self.pointer[a].get(b)) for b in unmarked] for a in unmarked]
        heads = reversed(list(enumerate(self.buckets.heads)))
        buckets = {level: list(_keys_below(head)) for level, head in heads if head.below}
        self.states.append(State(unmarked, similarity, pointer, buckets, self.buckets.operations))


def _key(pair: Pair | None) -> Key | None:
    return (pair.first, pair.second) if pair else None


def _keys_below(pair: Pair) -> Iterator[Key]:
    while pair.below:
        pair = pair.below
        yield pair.first, pair.second
