"""The result of every method: a tree of titled clusters whose leaves are the documents."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Union

from ..document import Document
from ..errors import ReflassiError
from ..settings import check_range

FORMAT = 1
"""The version of the JSON form that `to_dict` writes."""

MAX_DEPTH = 200
"""Of clusters in clusters: twice what 100 levels can give, and safe for `==` and `json`."""


class Cluster(NamedTuple):
    """A node of the tree. `level` and `cohesion` are None in a concept hierarchy.

    Any two of its documents are at least `cohesion` similar. `pseudo_title` holds its key units,
    each a pair of stems or one stem, and `title` is a phrase from its documents.
    """

    children: tuple[Node, ...]
    level: int | None = None
    cohesion: float | None = None
    title: str = ""
    pseudo_title: tuple[tuple[str, ...], ...] = ()

    def walk(self) -> Iterator[tuple[int, Node]]:
        """This cluster, at depth 0, then everything below it with its depth, in display order."""
        stack: list[tuple[int, Node]] = [(0, self)]
        while stack:
            depth, node = stack.pop()
            yield depth, node
            if isinstance(node, Cluster):
                stack += [(depth + 1, child) for child in reversed(node.children)]

    @property
    def documents(self) -> tuple[Document, ...]:
        """All the documents below this cluster, in display order."""
        return tuple(node for _, node in self.walk() if isinstance(node, Document))

    def __repr__(self) -> str:
        return f"<Cluster {self.title!r}: {len(self.documents)} documents, level {self.level}>"


Node = Union[Cluster, Document]


class Hierarchy(NamedTuple):
    """The tree, the documents in the order given, and the settings as JSON values."""

    root: Cluster
    documents: tuple[Document, ...]
    settings: Mapping[str, Any]

    @property
    def clusters(self) -> tuple[Cluster, ...]:
        """The top-level clusters. When all documents are similar, that is the root alone."""
        if self.root.level:
            return (self.root,)
        return tuple(child for child in self.root.children if isinstance(child, Cluster))

    @property
    def outliers(self) -> tuple[Document, ...]:
        """The documents that are in no cluster."""
        if self.root.level:
            return ()
        return tuple(child for child in self.root.children if isinstance(child, Document))

    def labels(self, depth: int = 1) -> list[int]:
        """A cluster number for each document, in the order given; -1 for an outlier.

        Depth 1 means the top-level clusters, and a document takes the number of its smallest
        cluster that is no deeper than `depth`. Numbers count from 0 in display order.
        """
        check_range("depth", depth, 1, 2**31)
        smallest: dict[str, int] = {}
        for top in self.clusters:
            for below, node in top.walk():
                if below < depth and isinstance(node, Cluster):
                    smallest.update((document.id, id(node)) for document in node.documents)
        number = {cluster: n for n, cluster in enumerate(dict.fromkeys(smallest.values()))}
        return [number[smallest[d.id]] if d.id in smallest else -1 for d in self.documents]

    def to_linkage(self) -> list[list[float]]:
        """Rows for `scipy.cluster.hierarchy`, with 1 − cohesion as the heights.

        A cluster of k children becomes k − 1 rows at one height.
        """
        if len(self.documents) < 2:
            raise ReflassiError("no-linkage", "a linkage needs at least two documents")
        merges: list[tuple[float, int, int, Cluster]] = []
        for depth, node in self.root.walk():
            if isinstance(node, Cluster):
                if node.cohesion is None:
                    raise ReflassiError("no-linkage", "a concept hierarchy has no heights")
                merges.append((1 - node.cohesion, -depth, len(merges), node))
        rows: list[list[float]] = []
        position = {document.id: n for n, document in enumerate(self.documents)}
        made: dict[int, tuple[int, int]] = {}  # each cluster's number for SciPy, and its size
        for height, _, _, cluster in sorted(merges):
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

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, from which `from_dict` makes an equal hierarchy."""
        return {
            "format": FORMAT,
            "settings": {
                name: list(value) if isinstance(value, tuple) else value
                for name, value in self.settings.items()
            },
            "documents": [
                {"id": name, "title": title, "text": text, "url": url, "score": score}
                for text, name, title, url, score in self.documents
            ],
            "root": _node_to_dict(self.root),
        }

    @staticmethod
    def from_dict(data: object) -> Hierarchy:
        """Open the JSON form. A bare node, or another tool's tree of such nodes, will do too."""
        from .saved import open_saved

        return open_saved(data)

    def __str__(self) -> str:
        from .outline import outline

        return "\n".join(line.branches + line.label + line.note for line in outline(self))

    def __repr__(self) -> str:
        return (
            f"<Hierarchy: {len(self.documents)} documents, {len(self.clusters)} clusters, "
            f"{len(self.outliers)} outliers>"
        )

    def _repr_html_(self) -> str | None:
        """What a notebook shows. None in a copy of the package that has no `render/`."""
        try:
            from ..render.page import notebook_view
        except ImportError:
            return None
        return notebook_view(self)


def _node_to_dict(cluster: Cluster) -> dict[str, Any]:
    return {
        "level": cluster.level,
        "cohesion": cluster.cohesion,
        "title": cluster.title,
        "pseudo_title": list(map(list, cluster.pseudo_title)),
        "children": [
            _node_to_dict(child) if isinstance(child, Cluster) else {"document": child.id}
            for child in cluster.children
        ],
    }
