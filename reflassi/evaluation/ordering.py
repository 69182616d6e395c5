"""Cluster trees as ordered trees, which is what an edit distance compares.

The order of a cluster's children means nothing, but the distance between unordered trees is
NP-hard. Any order of the children gives a distance that bounds it from above. To make the bound
tight the order is chosen for the two trees together, from their shapes and ids alone.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import inf
from statistics import median_low
from typing import Any, Callable, NamedTuple

from ..hierarchy import Cluster, Hierarchy

Tree = tuple[Hashable, Sequence[Any]]
"""(label, [children]), each child of the same form."""

_ROUNDS = 3


class Shape(NamedTuple):
    """The nodes of a cluster tree, each before its children: ids, or "" for a cluster."""

    labels: list[str]
    children: list[list[int]]


def ordered(tree: Hierarchy, depth: int | None = None) -> Tree:
    """One tree as (label, [children]): the largest child first, then the one with the least id.

    A document's label is its id, and a cluster's is "", as a title is no part of the shape.
    Clusters below `depth` are replaced by their documents.
    """
    return _nested(_shape(tree, depth))


def ordered_alike(a: Hierarchy, b: Hierarchy, depth: int | None = None) -> tuple[Tree, Tree]:
    """Both trees as `ordered` gives them, then each in turn sorted to follow the other.

    A child goes where its middle document stands in the other tree, so a stray document does not
    drag its cluster along. Which tree leads depends on the trees, not on which is `a`.

    >>> from .reference import reference_tree
    >>> _, moved = ordered_alike(reference_tree("xxxyy"), reference_tree("yxxyy"))
    >>> [[name for name, _ in documents] for _, documents in moved[1]]
    [['1', '2'], ['0', '3', '4']]
    """
    shapes = _shape(a, depth), _shape(b, depth)
    leader, follower = sorted(shapes, key=lambda shape: (len(shape.labels), _outline(shape)))
    for _ in range(_ROUNDS):
        _follow(follower, leader)
        _follow(leader, follower)
    return _nested(shapes[0]), _nested(shapes[1])


def _shape(tree: Hierarchy, depth: int | None) -> Shape:
    shape = Shape([], [])
    path: list[int] = []  # the clusters above the node
    top = 1 if tree.root.level else 0  # as in `Hierarchy.clusters`
    for below, node in tree.root.walk():
        del path[below:]
        if path and isinstance(node, Cluster) and depth is not None and top + below > depth:
            continue
        if path:
            shape.children[path[-1]].append(len(shape.labels))
        if isinstance(node, Cluster):
            path.append(len(shape.labels))
        shape.labels.append("" if isinstance(node, Cluster) else node.id)
        shape.children.append([])
    _sort(shape, lambda ids: (-len(ids), min(ids, default="")))
    return shape


def _follow(shape: Shape, other: Shape) -> None:
    place = {label: n for n, (label, _) in enumerate(_outline(other))}

    def middle(ids: list[str]) -> float:
        return median_low([place[name] for name in ids if name in place] or [inf])

    _sort(shape, middle)


def _sort(shape: Shape, key: Callable[[list[str]], Any]) -> None:
    """Sort every node's children by the ids of the documents below them."""
    ids: dict[int, list[str]] = {}
    for node in reversed(range(len(shape.labels))):
        label, children = shape.labels[node], shape.children[node]
        children.sort(key=lambda child: key(ids[child]))
        ids[node] = [label] if label else [name for child in children for name in ids.pop(child)]


def _outline(shape: Shape) -> list[tuple[str, int]]:
    """Each node's label and number of children, in preorder."""
    outline, stack = [], [0]
    while stack:
        node = stack.pop()
        outline.append((shape.labels[node], len(shape.children[node])))
        stack += reversed(shape.children[node])
    return outline


def _nested(shape: Shape) -> Tree:
    trees: list[tuple[str, list[Tree]]] = [(label, []) for label in shape.labels]
    for (_, below), children in zip(trees, shape.children):
        below += map(trees.__getitem__, children)
    return trees[0]
