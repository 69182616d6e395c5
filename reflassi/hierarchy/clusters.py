"""A cluster, and the top of a tree of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Union

from ..document import Document


@dataclass(frozen=True, repr=False)
class Cluster:
    """A node of the tree. `len`, `in` and iteration are about all the documents below it."""

    children: tuple[Node, ...]
    level: int | None = None
    cohesion: float | None = None
    """Any two of its documents are at least so similar. None where a method promises nothing."""
    title: str = ""
    pseudo_title: tuple[tuple[str, ...], ...] = ()
    """Its key units, each a pair of stems or one stem."""
    coverage: float | None = None
    """The share of its documents that say one of its phrases, where that is known."""

    @property
    def phrases(self) -> tuple[str, ...]:
        """The one to three phrases of its title."""
        return tuple(self.title.split(", ")) if self.title else ()

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """All the documents below this cluster, in display order."""
        return tuple(node for _, node in self.walk() if isinstance(node, Document))

    def walk(self) -> Iterator[tuple[int, Node]]:
        """This cluster, at depth 0, then everything below it with its depth, in display order."""
        stack: list[tuple[int, Node]] = [(0, self)]
        while stack:
            depth, node = stack.pop()
            yield depth, node
            if isinstance(node, Cluster):
                stack += [(depth + 1, child) for child in reversed(node.children)]

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    def __contains__(self, document: object) -> bool:
        return document in self.documents

    def __repr__(self) -> str:
        return f"<Cluster {self.title!r}: {len(self)} documents, level {self.level}>"


Node = Union[Cluster, Document]


def inner_clusters(cluster: Cluster) -> tuple[Cluster, ...]:
    """Those of its children that are clusters."""
    return tuple(child for child in cluster.children if isinstance(child, Cluster))


def top_clusters(root: Cluster) -> tuple[Cluster, ...]:
    """The root's clusters. When all documents are similar, that is the root alone."""
    return (root,) if root.level else inner_clusters(root)


def outliers_of(root: Cluster) -> tuple[Document, ...]:
    """The documents that are in no cluster."""
    if root.level:
        return ()
    return tuple(child for child in root.children if isinstance(child, Document))


def paths(root: Cluster) -> dict[str, tuple[Cluster, ...]]:
    """For each document's id, in display order, the clusters that it is in, from the top down."""
    found: dict[str, tuple[Cluster, ...]] = {}
    for top in top_clusters(root):
        path: tuple[Cluster, ...] = ()
        for depth, node in top.walk():
            if isinstance(node, Cluster):
                path = (*path[:depth], node)
            else:
                found[node.id] = path[:depth]
    return {**found, **dict.fromkeys((document.id for document in outliers_of(root)), ())}
