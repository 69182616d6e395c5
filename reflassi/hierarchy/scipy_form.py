"""A hierarchy as the rows of a linkage, for `scipy.cluster.hierarchy`."""

from __future__ import annotations

from collections.abc import Sequence

from ..document import Document
from ..errors import ReflassiError
from .clusters import Cluster


def to_linkage(root: Cluster, documents: Sequence[Document], levels: object) -> list[list[float]]:
    """A cluster of k children becomes k − 1 rows at one height."""
    if len(documents) < 2:
        raise ReflassiError("no-linkage", "a linkage needs at least two documents")
    if root.cohesion is None:
        raise ReflassiError("no-linkage", "a tree without levels, as of concepts, has no heights")
    clusters = [(depth, node) for depth, node in root.walk() if isinstance(node, Cluster)]
    heights = _heights(clusters, levels)
    merges = sorted((heights[n], -depth, n) for n, (depth, _) in enumerate(clusters))

    rows: list[list[float]] = []
    position = {document.id: n for n, document in enumerate(documents)}
    made: dict[int, tuple[int, int]] = {}  # each cluster's number for SciPy, and its size
    for height, _, n in merges:
        cluster = clusters[n][1]
        (number, size), *others = (
            made[id(child)] if isinstance(child, Cluster) else (position[child.id], 1)
            for child in cluster.children
        )
        for other, other_size in others:
            size += other_size
            rows.append([*map(float, (*sorted((number, other)), height, size))])
            number = len(position) + len(rows) - 1
        made[id(cluster)] = number, size
    return rows


def _heights(clusters: Sequence[tuple[int, Cluster]], levels: object) -> list[float]:
    """1 − cohesion. A cluster with none is below its parent, and above all that have more than 0.

    The height of a level is one division, since 1 − 0.7 is 0.30000000000000004.
    """
    steps = levels if isinstance(levels, int) and levels > 0 else 10
    heights: list[float] = []
    above: list[float] = []
    lowest = min([1 / steps, *(c.cohesion for _, c in clusters if c.cohesion)])
    for depth, cluster in clusters:
        if cluster.cohesion is None:
            height = 1 - lowest * depth / (depth + 1)
        elif cluster.level is not None and cluster.level / steps == cluster.cohesion:
            height = (steps - cluster.level) / steps
        else:
            height = 1 - cluster.cohesion
        above[depth:] = [min([height, *above[:depth]])]
        heights.append(above[depth])
    return heights
