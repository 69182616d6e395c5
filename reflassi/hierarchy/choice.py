"""The "gather" of Scatter/Gather: the documents of some chosen clusters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Union

from ..document import Document
from ..errors import ReflassiError, shown
from ..settings import check_range
from .clusters import Cluster, outliers_of, top_clusters

Choice = Union[Cluster, int, str]
"""A cluster; its number in `labels()`, with -1 for the outliers; or its title."""


def chosen_positions(
    root: Cluster, documents: Sequence[Document], choices: Choice | Iterable[Choice]
) -> list[int]:
    """Where in `documents` those of one or more clusters stand, in ascending order."""
    is_one = isinstance(choices, (Cluster, str)) or not isinstance(choices, Iterable)
    position = {document.id: n for n, document in enumerate(documents)}
    found = set()
    for choice in [choices] if is_one else choices:  # type: ignore[union-attr]
        for document in _documents(root, choice):
            if document.id not in position or documents[position[document.id]] != document:
                raise ReflassiError("unknown-cluster", "is of another tree", shown(choice))
            found.add(position[document.id])
    return sorted(found)


def _documents(root: Cluster, choice: object) -> Sequence[Document]:
    if isinstance(choice, Cluster):
        return choice.documents
    if isinstance(choice, str):
        return _titled(root, choice).documents
    tops = top_clusters(root)
    number = check_range("cluster", choice, -1, len(tops) - 1)
    return outliers_of(root) if number < 0 else tops[number].documents


def _titled(root: Cluster, title: str) -> Cluster:
    """The highest cluster with that title or, if none has it, with that phrase. Case is ignored."""
    wanted = title.strip().casefold()
    matches = [
        ((node.title.casefold() != wanted, depth), node)
        for depth, node in root.walk()
        if isinstance(node, Cluster) and wanted in map(str.casefold, (node.title, *node.phrases))
        if node.title
    ]
    best = min((rank for rank, _ in matches), default=None)
    found = [cluster for rank, cluster in matches if rank == best]
    if len(found) != 1:
        who = f"{len(found)} clusters have" if found else "no cluster has"
        message = f"{who} the title {shown(title)}; give a whole title, or a cluster's number"
        raise ReflassiError("unknown-cluster", message)
    return found[0]
