"""Whether some order of ties yields a tree: the four conditions of spec/05-linkage.md.

With ten levels most matrices have several right trees, so another implementation cannot be judged
by equality. Nor is there time to try every order. But a tree is the result of some order exactly
when it is well formed (1), its levels are true (2), it is compact (3), and no merge was passed
over (4).

This file is the judge of the clustering, so it shares no code with it. Time and memory are linear
in the pairs above level 0, and nothing recurses, however deep the tree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple, Union

from ..errors import shown

Tree = tuple[int, Sequence[Union[int, "Tree"]]]
"""A cluster as (level, children). A child is a cluster, or the number of a document."""

_MOST_NAMED = 12  # documents of one cluster in a witness; `Verdict.documents` has them all


class Verdict(NamedTuple):
    """True for a legal tree. Otherwise it holds the first condition that fails, and why."""

    condition: int | None = None
    witness: str = ""
    documents: tuple[tuple[str, ...], ...] = ()
    """The ids in each cluster, or other group of documents, that the witness speaks of."""

    @property
    def legal(self) -> bool:
        return self.condition is None

    @property
    def rule(self) -> str | None:
        """The id of the broken rule in the specification."""
        return None if self.legal else f"LEGAL-{self.condition}"

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        if self.legal:
            return "legal: some order of ties yields this tree"
        return f"illegal by condition {self.condition} ({self.rule}): {self.witness}"


def check(
    tree: Tree, rows: Sequence[Mapping[int, int]], levels: int, ids: Sequence[str] | None = None
) -> Verdict:
    """Judge a tree. `rows[i]` is {j: level} for each j < i that is above level 0 with i.

    The witness calls the documents by their `ids`, or else by their numbers.

    >>> rows = [{}, {0: 7}, {1: 7}]
    >>> bool(check((0, [(7, [0, 1]), 2]), rows, 10)), bool(check((0, [0, (7, [1, 2])]), rows, 10))
    (True, True)
    >>> check((0, [0, 1, 2]), rows, 10).witness
    'clusters {0} and {1} are 0.7 similar and should have merged at level 7'
    """
    judge = _Judge(rows, levels, ids or [str(number) for number in range(len(rows))])
    # Each condition is looked at only once those before it hold.
    faults = chain(judge.shape(tree), judge.true_levels(), judge.rising(), judge.passed_over())
    return next(faults, Verdict())


class _Subtree:
    """A cluster or a single document. It holds the leaves from `start` up to `stop`."""

    def __init__(self, level: int, start: int) -> None:
        self.level = level
        self.start = self.stop = start
        self.children: list[_Subtree] = []
        self.weakest: dict[int, int] = {}
        """For any document, its lowest level with one of these leaves, unless that is 0."""


class _Judge:
    """A method for each condition, which yields the faults that it finds."""

    def __init__(self, rows: Sequence[Mapping[int, int]], levels: int, ids: Sequence[str]) -> None:
        self.levels = levels
        self.ids = ids
        self.table = [{**row, i: levels} for i, row in enumerate(rows)]
        for i, row in enumerate(rows):
            for j, level in row.items():
                self.table[j][i] = level
        self.leaves: list[int] = []  # from left to right
        self.singles: dict[int, _Subtree] = {}
        self.clusters: list[_Subtree] = []  # each after all those below it

    def shape(self, tree: Tree) -> Iterator[Verdict]:
        """LEGAL-1: each document is a leaf once, and each cluster has two children or more."""
        root = _Subtree(tree[0], 0)
        path, met = [(root, iter(tree[1]))], {id(tree)}
        while path:
            cluster, children = path[-1]
            child = next(children, None)
            if child is None:
                path.pop()
                cluster.stop = len(self.leaves)
                self.clusters.append(cluster)
                if len(cluster.children) < 2 and (cluster is not root or len(self.table) > 1):
                    few = "only one child" if cluster.children else "no children"
                    yield self.fault(1, f"cluster %s has {few}", self.members(cluster))
            elif isinstance(child, int):
                if not 0 <= child < len(self.table):
                    yield Verdict(1, f"the leaf {shown(child)} is not one of the documents")
                if child in self.singles:
                    yield self.fault(1, "document %s is a leaf more than once", child)
                cluster.children.append(self.single(child))
            else:
                if id(child) in met:  # Python's objects can even hold themselves
                    yield Verdict(1, f"a cluster of level {shown(child[0])} is in the tree twice")
                met.add(id(child))
                cluster.children.append(_Subtree(child[0], len(self.leaves)))
                path.append((cluster.children[-1], iter(child[1])))
        for document in range(len(self.table)):
            if document not in self.singles:
                yield self.fault(1, "document %s is not in the tree", document)

    def true_levels(self) -> Iterator[Verdict]:
        """LEGAL-2: a cluster's level is the lowest among the pairs of its documents."""
        if len(self.leaves) < 2:
            if self.clusters[0].level:
                yield Verdict(2, "the root of fewer than two documents must have level 0")
            return
        for cluster in self.clusters:
            weakest = cluster.children[0].weakest
            for child in cluster.children[1:]:
                other = child.weakest
                weakest = {d: min(k, other[d]) for d, k in weakest.items() if d in other}
            cluster.weakest = weakest
            # With fewer entries than leaves, a leaf is missing. That keeps a deep tree linear.
            whole = len(weakest) >= cluster.stop - cluster.start
            level = _lowest(weakest, self.members(cluster))[0] if whole else 0
            if level != cluster.level:
                members = self.members(cluster)
                _, one = _lowest(weakest, members)
                _, another = _lowest(self.table[one], members)
                witness = (
                    f"cluster %s has level {shown(cluster.level)}, but its least similar "
                    f"documents, %s and %s, are at level {level}"
                )
                yield self.fault(2, witness, members, one, another)

    def rising(self) -> Iterator[Verdict]:
        """LEGAL-3: levels rise strictly from parent to child."""
        for cluster in self.clusters:
            for child in cluster.children:
                if child.level <= cluster.level:
                    witness = (
                        f"cluster %s has level {child.level} like its parent %s, "
                        "and should have handed its children to it"
                    )
                    yield self.fault(3, witness, self.members(child), self.members(cluster))

    def passed_over(self) -> Iterator[Verdict]:
        """LEGAL-4: no two of the largest subtrees of level t or more could merge at t or more.

        The lower t, the easier to merge. So it is enough to try each subtree once, at the last t
        before it joins its parent: one above the parent's level.
        """
        largest = dict(self.singles)  # of each document, among the subtrees above `level`
        downwards = sorted(self.clusters, key=lambda cluster: -cluster.level)
        for level, group in groupby(downwards, key=lambda cluster: cluster.level):
            parents = list(group)
            for child in chain.from_iterable(parent.children for parent in parents):
                near = Counter([largest[d] for d, k in child.weakest.items() if k > level])
                for other, count in near.items():
                    if other is not child and count == other.stop - other.start:
                        yield self.missed_merge(child, other)
            for parent in parents:
                largest.update(dict.fromkeys(self.members(parent), parent))

    def missed_merge(self, one: _Subtree, other: _Subtree) -> Verdict:
        level = min(one.level, other.level, _lowest(one.weakest, self.members(other))[0])
        witness = (
            f"clusters %s and %s are {level / self.levels:.3g} similar "
            f"and should have merged at level {level}"
        )
        return self.fault(4, witness, *sorted([self.members(one), self.members(other)]))

    def single(self, document: int) -> _Subtree:
        """Add the next leaf. It stands above every level."""
        single = self.singles[document] = _Subtree(self.levels, len(self.leaves))
        self.leaves.append(document)
        single.stop, single.weakest = len(self.leaves), self.table[document]
        return single

    def members(self, subtree: _Subtree) -> list[int]:
        return sorted(self.leaves[subtree.start : subtree.stop])

    def fault(self, condition: int, witness: str, *subjects: int | list[int]) -> Verdict:
        """Put the name of a document, or of a cluster, in place of each %s."""
        groups = [[self.ids[d] for d in ([s] if isinstance(s, int) else s)] for s in subjects]
        names = [
            _listed(ids) if isinstance(subject, int) else "{" + _listed(ids) + "}"
            for subject, ids in zip(subjects, groups)
        ]
        return Verdict(condition, witness % tuple(names), tuple(map(tuple, groups)))


def _lowest(row: Mapping[int, int], documents: Iterable[int]) -> tuple[int, int]:
    """The lowest level in a row among some documents, and the first that has it."""
    return min((row.get(document, 0), document) for document in documents)


def _listed(ids: Sequence[str]) -> str:
    names = [name if name.isalnum() and len(name) < 60 else shown(name) for name in ids]
    more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
