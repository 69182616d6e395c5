"""A hierarchy as a table: each document's own columns, and then where it belongs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..document import Document
from .clusters import Cluster, paths, top_clusters

COLUMNS = ("cluster", "cluster_title", "cluster_path")

Place = tuple[int, Sequence[Cluster]]
"""A document's number in `labels()`, and the clusters that it is in, from the top down."""


def places_of(root: Cluster) -> dict[str, Place]:
    """The place of each document of a tree, by its id."""
    number = {id(cluster): n for n, cluster in enumerate(top_clusters(root))}
    return {name: (number[id(path[0])] if path else -1, path) for name, path in paths(root).items()}


def own_columns(documents: Sequence[Document]) -> list[dict[str, Any]]:
    """For each document: its id and its text, any of the rest that some have, and its fields."""
    roles = ["id", "title", "text", "url", "score"]
    used = [
        r for r in roles if r == "text" or any(getattr(d, r) not in (None, "") for d in documents)
    ]
    rows = []
    for document in documents:
        fields = {_free(name, used, document.fields): v for name, v in document.fields.items()}
        rows.append({**{role: getattr(document, role) for role in used}, **fields})
    return rows


def with_places(
    rows: Sequence[Mapping[str, Any]], places: Iterable[Place | None]
) -> list[dict[str, Any]]:
    """Rows that all have the same columns, and `COLUMNS` last. A blank row has no place."""
    names = dict.fromkeys(name for row in rows for name in row)
    renamed = {name: _free(name, COLUMNS, names) for name in names}
    table = []
    for row, place in zip(rows, places):
        number, path = place or (None, ())
        titles = [cluster.title for cluster in path]
        added = number, "".join(titles[:1]), " > ".join(titles)
        own = {new: row.get(name) for name, new in renamed.items()}
        table.append({**own, **dict(zip(COLUMNS, added))})
    return table


def _free(name: str, reserved: Sequence[str], others: Mapping[str, Any]) -> str:
    """An own column gives way to ours, as when a table is clustered a second time."""
    if name not in reserved:
        return name
    while name in reserved or name in others:
        name = f"previous_{name}"
    return name
