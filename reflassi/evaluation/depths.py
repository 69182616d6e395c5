"""Section 3.1's ways to make a tree measurable: flatten it at a depth, and clean it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace

from ..document import Document
from ..hierarchy import Cluster, Hierarchy, Node
from ..settings import check_range


def nodes_by_depth(tree: Hierarchy) -> Iterator[tuple[Node, ...]]:
    """The partition at each depth, from one cluster at depth 0 to single documents at the last.

    Depth 1 has `tree.clusters` and `tree.outliers`. A document that hangs above a depth stands
    alone in it, as each node is a member of the paper's partition.
    """
    if not tree.documents:
        return
    yield (tree.root,)
    nodes: tuple[Node, ...] = tree.clusters + tree.outliers
    yield nodes
    while any(isinstance(node, Cluster) for node in nodes):
        nodes = tuple(
            child
            for node in nodes
            for child in (node.children if isinstance(node, Cluster) else [node])
        )
        yield nodes


def flatten(tree: Hierarchy, depth: int) -> list[int]:
    """The number of each of `tree.documents` in the partition at `depth`; never -1.

    `tree.labels` differs: there a document that hangs above the depth stays in its last cluster.

    >>> from .. import complete_link
    >>> tree = complete_link([[1, .9, .5, 0], [.9, 1, .5, 0], [.5, .5, 1, 0], [0, 0, 0, 1]])
    >>> [flatten(tree, depth) for depth in range(4)]
    [[0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 2], [0, 1, 2, 3]]
    """
    check_range("depth", depth, 0, 2**31)
    partitions = [nodes for _, nodes in zip(range(depth + 1), nodes_by_depth(tree))] or [()]
    number = {name: n for n, node in enumerate(partitions[-1]) for name in ids_in(node)}
    return [number[document.id] for document in tree.documents]


def clean(tree: Hierarchy) -> Hierarchy:
    """The tree without its outliers: the paper's "cleaned", where the whole tree is its "raw"."""
    return restrict(tree, {name for cluster in tree.clusters for name in ids_in(cluster)})


def restrict(tree: Hierarchy, ids: Container[str]) -> Hierarchy:
    """The tree of just those documents. Each stays at its depth, and an emptied cluster goes."""
    documents = tuple(document for document in tree.documents if document.id in ids)
    return Hierarchy(_kept(tree.root, ids), documents, tree.settings)


def _kept(cluster: Cluster, ids: Container[str]) -> Cluster:
    nodes = [_kept(node, ids) if isinstance(node, Cluster) else node for node in cluster.children]
    left = [n for n in nodes if (n.children if isinstance(n, Cluster) else n.id in ids)]
    return replace(cluster, children=tuple(left))


def ids_in(node: Node) -> list[str]:
    return [node.id] if isinstance(node, Document) else [d.id for d in node.documents]
