"""The JSON form of a hierarchy (spec/07-format.md): written, and opened trusting nothing in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from ..document import Document, as_documents, is_number
from ..errors import ReflassiError, shown
from ..limits import MAX_DEPTH, Limits
from ..settings import Settings
from .clusters import Cluster, Node

FORMAT = 1
"""The version of the JSON form. Added keys need no new one: a reader ignores what it lacks."""

# What was saved under raised limits must still open.
_UNLIMITED = Limits(documents=2**62, document_bytes=2**62)


def to_json(
    root: Cluster, documents: Sequence[Document], settings: Mapping[str, Any]
) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "settings": {name: list(v) if isinstance(v, tuple) else v for name, v in settings.items()},
        "documents": list(map(_document_to_json, documents)),
        "root": node_to_json(root),
    }


def node_to_json(node: Node) -> dict[str, Any]:
    if isinstance(node, Document):
        return {"document": node.id}
    return {
        "level": node.level,
        "cohesion": node.cohesion,
        "title": node.title,
        "phrases": list(node.phrases),
        "coverage": node.coverage,
        "pseudo_title": list(map(list, node.pseudo_title)),
        "children": list(map(node_to_json, node.children)),
    }


def _document_to_json(document: Document) -> dict[str, Any]:
    text, name, title, url, score, fields = document
    own = {"fields": deepcopy(dict(fields))} if fields else {}
    return {"id": name, "title": title, "text": text, "url": url, "score": score, **own}


def from_json(data: object) -> tuple[Cluster, tuple[Document, ...], Mapping[str, Any]]:
    """The root, the documents and the settings. Without documents, a leaf is an empty one."""
    version = data.get("format", FORMAT) if isinstance(data, Mapping) else FORMAT
    if type(version) is not int or version != FORMAT:
        message = f"this release reads format {FORMAT}, not {shown(version)}"
        raise ReflassiError("unknown-format", message, "format")
    if isinstance(data, Mapping) and "children" in data:
        data = {"root": data}
    if not isinstance(data, Mapping) or "root" not in data:
        raise bad_tree('expected an object with a "root" or with "children"', "hierarchy")
    settings = data.get("settings", {})
    if not isinstance(settings, Mapping):
        raise bad_tree(f"expected an object, not {shown(settings)}", "settings")

    listed = None
    if "documents" in data:
        listed = {d.id: d for d in as_documents(_known_keys(data["documents"]), _UNLIMITED)}
    leaves: dict[str, Document] = {}
    root = _node(data["root"], "root", 0, listed, leaves)
    if not isinstance(root, Cluster):
        raise bad_tree("the root must be a cluster", "root")
    documents = leaves if listed is None else listed
    for name in documents:
        if name not in leaves:
            raise bad_tree(f"the document {shown(name)} is not in the tree", "root")
    return root, tuple(documents.values()), settings


def saved_settings(saved: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a hierarchy's settings that are keywords of `cluster()`."""
    known = {name: value for name, value in saved.items() if name in Settings._fields}
    if known.get("method") in ("matrix", "given"):  # `complete_link`, `describe`: no method
        del known["method"]
    elif "method" in known and "clean" not in known:  # specification 1.0 had no other way
        known = {"clean": False, "language": "en", **known}
    return known


def _known_keys(documents: Any) -> Any:
    """In input any other key is a field, but here it is a later release's, and is passed over."""
    if not isinstance(documents, list):
        return documents
    return [
        {key: each[key] for key in Document._fields if key in each}
        if isinstance(each, Mapping)
        else each
        for each in documents
    ]


def node_fields(data: object, place: str) -> Mapping[str, Any]:
    """A node of ours or of another tool, if it is either a leaf or a cluster with a list."""
    if not isinstance(data, Mapping) or ("document" in data) == ("children" in data):
        raise bad_tree('expected an object with either "children" or "document"', place)
    if not isinstance(data.get("children", []), (list, tuple)):
        raise bad_tree('"children" must be a list of nodes', place)
    return data


def _node(
    data: object,
    place: str,
    depth: int,
    listed: Mapping[str, Document] | None,
    leaves: dict[str, Document],
    floor: float = 0.0,
) -> Node:
    """Open one node, whose parent has cohesion `floor`, and add its documents to `leaves`."""
    data = node_fields(data, place)
    if "document" in data:
        return _leaf(data["document"], place, listed, leaves)
    if depth > MAX_DEPTH:
        raise ReflassiError("limit-exceeded", f"clusters nest more than {MAX_DEPTH} deep", "root")

    children, level, cohesion = data["children"], data.get("level"), data.get("cohesion")
    title = "" if data.get("title") is None else data["title"]
    units = [] if data.get("pseudo_title") is None else data["pseudo_title"]
    if depth and not children:
        raise bad_tree('"children" must be a list of nodes', place)
    if not (level is None or (type(level) is int and 0 <= level < 2**31)):
        raise bad_tree(f'"level" must be a whole number or null, not {shown(level)}', place)
    if not (cohesion is None or (is_number(cohesion) and floor <= cohesion <= 1)):
        raise bad_tree(
            f'"cohesion" must be from {floor} to 1, or null, not {shown(cohesion)}', place
        )
    coverage = data.get("coverage")
    if not (coverage is None or (is_number(coverage) and 0 <= coverage <= 1)):
        raise bad_tree(f'"coverage" must be from 0 to 1, or null, not {shown(coverage)}', place)
    if not isinstance(title, str):
        raise bad_tree(f'"title" must be a string, not {shown(title)}', place)
    if not (isinstance(units, list) and all(map(_is_unit, units))):
        raise bad_tree('"pseudo_title" must be a list of lists of stems', place)
    nodes = [
        _node(child, f"{place}.children[{n}]", depth + 1, listed, leaves, cohesion or floor)
        for n, child in enumerate(children)
    ]
    return Cluster(tuple(nodes), level, cohesion, title, tuple(map(tuple, units)), coverage)


def _leaf(
    name: object, place: str, listed: Mapping[str, Document] | None, leaves: dict[str, Document]
) -> Document:
    if type(name) is int and is_number(name):
        name = str(name)
    if not isinstance(name, str) or not name:
        raise bad_tree(f'"document" must be an id, not {shown(name)}', place)
    if name in leaves:
        raise bad_tree(f"the document {shown(name)} is in the tree twice", place)
    if listed is not None and name not in listed:
        raise bad_tree(f'the document {shown(name)} is not among the "documents"', place)
    leaves[name] = Document("", name) if listed is None else listed[name]
    return leaves[name]


def _is_unit(unit: Any) -> bool:
    return isinstance(unit, list) and all(isinstance(stem, str) for stem in unit)


def bad_tree(message: str, place: str) -> ReflassiError:
    return ReflassiError("bad-hierarchy", message, place)
