"""Measures of a partition against the true classes.

Each takes two lists with an entry for each document. A document whose class is None is left out.
A cluster number of -1 or None marks an outlier, which counts as a cluster of its own: outliers
have nothing in common. Floats are added with `fsum`, which no order or version of Python affects.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Set
from math import comb, fsum, log2
from typing import Any, NamedTuple

from ..document import is_gap
from ..errors import ReflassiError, shown

Labels = Iterable[Hashable]


class Contingency(NamedTuple):
    """How many documents each (class, cluster), each class and each cluster has."""

    cells: Counter[tuple[Hashable, Hashable]]
    classes: Counter[Hashable]
    clusters: Counter[Hashable]
    documents: int


def contingency(classes: Labels, clusters: Labels) -> Contingency:
    truth, found = _listed("classes", classes), _listed("clusters", clusters)
    if len(truth) != len(found):
        message = f"{len(truth)} classes for {len(found)} cluster numbers; give one for each"
        raise ReflassiError("bad-labels", message, "classes")
    pairs = [
        (label, object() if cluster in (-1, None) else cluster)
        for label, cluster in zip(truth, found)
        if has_value(label)
    ]
    if not pairs:
        raise ReflassiError("no-labels", "no document has a class to measure against", "classes")
    of_classes, of_clusters = map(Counter, zip(*pairs))
    return Contingency(Counter(pairs), of_classes, of_clusters, len(pairs))


def dom_quality(classes: Labels, clusters: Labels) -> float:
    """Dom's measure (Section 3.1): the bits per document that it takes to send the classes.

    That is the entropy, plus the cost of sending each cluster's count of each of the C classes,
    log₂ binomial(size + C − 1, C − 1). Lower is better.

    >>> classes = [n // 10 for n in range(430)]
    >>> [round(dom_quality(classes, c), 6) for c in (classes, [-1] * 430, [0] * 430)]
    [3.388103, 5.426265, 5.892427]
    """
    table = contingency(classes, clusters)
    sizes, others = Counter(table.clusters.values()), len(table.classes) - 1
    model = fsum(many * log2(comb(size + others, others)) for size, many in sizes.items())
    return (_class_bits(table) + model) / table.documents


def entropy(classes: Labels, clusters: Labels) -> float:
    """H(class | cluster): the bits per document that its cluster leaves unsaid about its class.

    >>> entropy("aabb", [0, 0, 1, 1]), entropy("aabb", [0, 1, 0, 1])
    (0.0, 1.0)
    """
    table = contingency(classes, clusters)
    return _class_bits(table) / table.documents


def purity(classes: Labels, clusters: Labels) -> float:
    """The share of documents that are of the commonest class in their cluster.

    >>> purity("aabb", [0, 0, 0, 1])
    0.75
    """
    table = contingency(classes, clusters)
    commonest = {cluster: count for (_, cluster), count in reversed(table.cells.most_common())}
    return sum(commonest.values()) / table.documents


def adjusted_rand_index(classes: Labels, clusters: Labels) -> float:
    """Agreement on which pairs belong together: 1 if complete, about 0 by chance.

    >>> adjusted_rand_index("aabb", [1, 1, 0, 0]), adjusted_rand_index("aabb", [-1] * 4)
    (1.0, 0.0)
    """
    table = contingency(classes, clusters)
    both = pairs_within(table.cells)
    true, found = pairs_within(table.classes), pairs_within(table.clusters)
    every = comb(table.documents, 2)
    most = every * (true + found) - 2 * true * found
    return 2 * (every * both - true * found) / most if most else 1.0


def pair_precision(classes: Labels, clusters: Labels) -> float | None:
    """Of the pairs that share a cluster, the part that share a class. None without such pairs.

    >>> pair_precision("aaabc", [0, 0, 0, 0, 1])
    0.5
    """
    table = contingency(classes, clusters)
    return ratio(pairs_within(table.cells), pairs_within(table.clusters))


def pair_recall(classes: Labels, clusters: Labels) -> float | None:
    """Of the pairs that share a class, the part that share a cluster. None without such pairs."""
    table = contingency(classes, clusters)
    return ratio(pairs_within(table.cells), pairs_within(table.classes))


def pairs_within(sizes: Counter[Any]) -> int:
    return sum(comb(size, 2) for size in sizes.values())


def ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None


def has_value(label: object) -> bool:
    """NaN and `pd.NA` are how a data frame says None."""
    return label is not None and not is_gap(label)


def _class_bits(table: Contingency) -> float:
    return fsum(n * log2(table.clusters[cluster] / n) for (_, cluster), n in table.cells.items())


def _listed(name: str, labels: Labels) -> list[Hashable]:
    if isinstance(labels, (Mapping, Set)) or not isinstance(labels, Iterable):
        raise ReflassiError("bad-labels", f"expected a list, not {shown(labels)}", name)
    listed = list(labels)
    try:
        set(listed)
    except TypeError:
        raise ReflassiError("bad-labels", "each must be one string or number", name) from None
    return listed
