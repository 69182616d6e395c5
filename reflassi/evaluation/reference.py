"""The truth that a tree is measured against: a reference tree, which labels can make."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, Union

from ..document import Document, is_number
from ..errors import ReflassiError, shown
from ..hierarchy import MAX_DEPTH, Cluster, Hierarchy, Node
from .partitions import has_value

Truth = Union[Hierarchy, Mapping[Any, object], Iterable[object]]
"""A reference tree, or labels by id, or a label for each document in order."""


def reference_tree(
    labels: Mapping[Any, object] | Iterable[object], separator: str = "/"
) -> Hierarchy:
    """The tree that labels make: "sport/tennis" is a cluster "tennis" in a cluster "sport".

    `labels` maps ids to labels, or lists them for the ids "0", "1", … A document whose label is
    None or blank is left out. With an empty `separator` no label is a path.

    >>> tree = reference_tree({"a": "sport/tennis", "b": "sport", "c": "food", "d": None})
    >>> [(cluster.title, len(cluster.documents)) for cluster in tree.clusters]
    [('food', 1), ('sport', 2)]
    """
    if not isinstance(separator, str):
        raise ReflassiError("bad-setting", f"must be a string, not {shown(separator)}", "separator")
    items = _with_ids(labels) or enumerate(_listed(labels))
    paths = {str(key): _path(label, separator, f"label of {shown(key)}") for key, label in items}
    paths = {name: path for name, path in paths.items() if path}
    documents = {name: Document("", name) for name in paths}
    return Hierarchy(_class("", documents.values(), paths, 0), tuple(documents.values()), {})


def _class(
    title: str, documents: Iterable[Document], paths: Mapping[str, tuple[str, ...]], depth: int
) -> Cluster:
    own: list[Node] = []
    below: dict[str, list[Document]] = {}
    for document in documents:
        if len(paths[document.id]) == depth:
            own.append(document)
        else:
            below.setdefault(paths[document.id][depth], []).append(document)
    clusters = [_class(step, below[step], paths, depth + 1) for step in sorted(below)]
    return Cluster((*clusters, *own), title=title)


def as_reference(truth: Truth, tree: Hierarchy, separator: str = "/") -> Hierarchy:
    """`truth` as a tree that names the documents by their ids in `tree`."""
    if isinstance(truth, Hierarchy):
        return truth
    if isinstance(truth, Mapping):
        return reference_tree(truth, separator)
    pairs = _with_ids(truth)
    if [key for key, _ in pairs] != list(range(len(pairs))):  # else pandas only counted the rows
        advice = "give the documents these ids, or pass list(labels) to go by position"
        truth = labels_by_id(pairs, tree, ["labels"] * len(pairs), advice)
        if [document.id for document in tree.documents] == list(map(str, range(len(pairs)))):
            message = "the labels go by their index; if it was shuffled with the texts, "
            warnings.warn(message + advice, stacklevel=3)
    elif not (pairs and has_positions_as_ids(tree) and len(pairs) == len(tree.documents)):
        labels = _listed(truth)
        if len(labels) != len(tree.documents):
            message = f"there are {len(labels)} for {len(tree.documents)} documents; give one each"
            raise ReflassiError("bad-labels", f"{message}, or give them by id", "labels")
        truth = dict(zip(_ids_in_input_order(tree), labels))
    return reference_tree(truth, separator)


def labels_by_id(
    pairs: Iterable[tuple[object, object]], tree: Hierarchy, places: Sequence[str], advice: str
) -> dict[str, object]:
    """Each id's label. An id may be repeated with the same one."""
    ids = {document.id for document in tree.documents}
    found: dict[str, object] = {}
    for place, (key, label) in zip(places, pairs):
        name = str(key).removesuffix(".0") if is_number(key) else str(key)
        label = label if has_value(label) else None
        if name not in ids:  # it is only counted, so it may have any label, or several
            found[name] = None if label in (None, []) else "absent"
        elif found.setdefault(name, label) != label:
            raise ReflassiError("bad-labels", f"the id {shown(name)} has two labels", place)
    # Such as 1 to n beside 0 to n - 1, which would pair every label with the wrong document.
    is_shifted = (len(found) == len(ids) or "0" not in found) and found.keys() - ids
    if is_shifted and has_positions_as_ids(tree):
        message = f"the tree's ids are positions from 0, and those of the labels are not; {advice}"
        raise ReflassiError("bad-labels", message, places[0])
    return found


def _with_ids(labels: Any) -> list[tuple[object, object]]:
    """Those of a mapping, or of a pandas Series with its index. A list has none."""
    return list(labels.items()) if hasattr(labels, "items") else []


def _path(label: object, separator: str, place: str) -> tuple[str, ...]:
    """The steps of a label. 7, 7.0, "7" and ["7"] are one label, as formats differ in that."""
    if isinstance(label, (list, tuple)) and len(label) < 2:
        label = label[0] if label else None
    if isinstance(label, (list, tuple, Mapping, Set)):
        message = "a document has one label; choose one, or write a path as in 'sport/tennis'"
        raise ReflassiError("bad-labels", message, place)
    if not has_value(label):
        return ()
    text = str(label).removesuffix(".0") if is_number(label) else str(label)
    path = tuple(filter(None, map(str.strip, text.split(separator) if separator else [text])))
    if len(path) > MAX_DEPTH:
        raise ReflassiError("limit-exceeded", f"a path has more than {MAX_DEPTH} steps", place)
    return path


def has_positions_as_ids(tree: Hierarchy) -> bool:
    return {d.id for d in tree.documents} == set(map(str, range(len(tree.documents))))


def _ids_in_input_order(tree: Hierarchy) -> list[str]:
    """A tree that was saved as a bare node lists its documents as they hang, not as they came."""
    ids = [document.id for document in tree.documents]
    if any(document != Document("", document.id) for document in tree.documents):
        return ids
    if has_positions_as_ids(tree):
        return sorted(ids, key=int)
    message = "the tree does not record the order of its documents; give the labels by id"
    raise ReflassiError("bad-labels", message, "labels")


def _listed(labels: Iterable[object]) -> list[object]:
    if isinstance(labels, Set) or not isinstance(labels, Iterable):
        raise ReflassiError("bad-labels", f"expected a list, not {shown(labels)}", "labels")
    return list(labels)
