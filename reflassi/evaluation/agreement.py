"""Measures of clusters and of whole trees against a reference (second paper, 2.2 and 3.2)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from math import comb, fsum
from typing import NamedTuple

from ..hierarchy import Cluster, Hierarchy, Node
from ..text import analyze
from .depths import ids_in
from .partitions import has_value, pairs_within, ratio


class Match(NamedTuple):
    """A cluster, or a document that stands alone, and the true class that is nearest to it."""

    title: str
    """The cluster's; empty for a document."""
    documents: int
    nearest: tuple[str, ...]
    """The titles from the top of the reference down to that class."""
    precision: float
    recall: float
    title_agreement: float | None
    """None for a document, and for a class whose title has no stem."""
    ids: tuple[str, ...]


class TrueClass(NamedTuple):
    path: tuple[str, ...]
    size: int


class Matcher:
    """Every cluster of the reference is a class, at whatever depth, and so is each outlier."""

    def __init__(self, reference: Hierarchy) -> None:
        self.classes: list[TrueClass] = []
        self.classes_of: defaultdict[str, list[int]] = defaultdict(list)
        for outlier in reference.outliers:
            self._add((), outlier)
        for top in reference.clusters:
            path: tuple[str, ...] = ()
            for depth, node in top.walk():
                if isinstance(node, Cluster):
                    path = (*path[:depth], node.title)
                    self._add(path, node)

    def _add(self, path: tuple[str, ...], node: Node) -> None:
        ids = ids_in(node)
        for name in ids:
            self.classes_of[name].append(len(self.classes))
        self.classes.append(TrueClass(path, len(ids)))

    def match(self, node: Node) -> Match:
        """The nearest class has the best F₁, the harmonic mean of precision and recall.

        Of equals it is the one with the most documents in common, then the first by its path.
        """
        ids = tuple(sorted(ids_in(node)))
        common = Counter(number for name in ids for number in self.classes_of[name])

        def farness(number: int) -> tuple[float, int, tuple[str, ...]]:
            path, size = self.classes[number]
            return -common[number] / (len(ids) + size), -common[number], path

        nearest = min(common, key=farness)
        (path, size), shared = self.classes[nearest], common[nearest]
        title, agreement = "", None
        if isinstance(node, Cluster):
            title, agreement = node.title, title_agreement(node.title, "".join(path[-1:]))
        return Match(title, len(ids), path, shared / len(ids), shared / size, agreement, ids)


def title_agreement(title: str, true_title: str) -> float | None:
    """The F₁ of their stems, without stop words. None if the true title has no stem.

    >>> title_agreement("Black bean salsa", "Salsas"), title_agreement("Salsa", "")
    (0.5, None)
    """
    found, true = (set(text.stems()) for text in analyze([title, true_title], None))
    return 2 * len(found & true) / (len(found) + len(true)) if true else None


def dendrogram_purity(tree: Hierarchy, classes: Mapping[str, Hashable]) -> float | None:
    """One figure for a whole tree: 1 just when each class is a cluster, at whatever depth.

    Take two documents of one class, and the smallest cluster that holds both. This is the share
    of that cluster that is of their class, averaged over all such pairs; None if there is none.
    `classes` is by id, and a document without one is left out.

    >>> from .reference import reference_tree
    >>> dendrogram_purity(reference_tree("xxyz"), {"0": "a", "1": "a", "2": "b", "3": "b"})
    0.75
    """

    def counted(node: Node) -> Counter[Hashable]:
        return Counter(label for label in map(classes.get, ids_in(node)) if has_value(label))

    purities = []
    for _, node in tree.root.walk():
        if isinstance(node, Cluster):
            counts = counted(node)
            meeting = {label: comb(count, 2) for label, count in counts.items()}
            for child in node.children:
                if isinstance(child, Cluster):
                    for label, count in counted(child).items():
                        meeting[label] -= comb(count, 2)
            size = sum(counts.values())
            purities += [pairs * counts[label] / size for label, pairs in meeting.items()]
    return ratio(fsum(purities), pairs_within(counted(tree.root)))
