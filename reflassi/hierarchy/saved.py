"""Open the JSON form of a hierarchy, trusting nothing in it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..document import Document, as_documents, is_number
from ..errors import ReflassiError, shown
from ..limits import Limits
from ..settings import Settings
from .values import FORMAT, MAX_DEPTH, Cluster, Hierarchy, Node

# What was saved under raised limits must still open.
_UNLIMITED = Limits(documents=2**62, document_bytes=2**62)


def open_saved(data: object) -> Hierarchy:
    """`Hierarchy.from_dict`. Without a list of documents, each leaf stands for an empty one."""
    version = data.get("format", FORMAT) if isinstance(data, Mapping) else FORMAT
    if type(version) is not int or version != FORMAT:
        message = f"this release reads format {FORMAT}, not {shown(version)}"
        raise ReflassiError("unknown-format", message, "format")
    if isinstance(data, Mapping) and "children" in data:
        data = {"root": data}
    if not isinstance(data, Mapping) or "root" not in data:
        raise _bad('expected an object with a "root" or with "children"', "hierarchy")
    settings = data.get("settings", {})
    if not isinstance(settings, Mapping):
        raise _bad(f"expected an object, not {shown(settings)}", "settings")

    listed = None
    if "documents" in data:
        listed = {d.id: d for d in as_documents(data["documents"], _UNLIMITED)}
    leaves: dict[str, Document] = {}
    root = _node(data["root"], "root", 0, listed, leaves)
    if not isinstance(root, Cluster):
        raise _bad("the root must be a cluster", "root")
    documents = leaves if listed is None else listed
    for name in documents:
        if name not in leaves:
            raise _bad(f"the document {shown(name)} is not in the tree", "root")
    return Hierarchy(
        root,
        tuple(documents.values()),
        {name: tuple(v) if isinstance(v, list) else v for name, v in settings.items()},
    )


def saved_settings(saved: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a hierarchy's settings that are keywords of `cluster()`."""
    known = {name: value for name, value in saved.items() if name in Settings._fields}
    if known.get("method") == "matrix":  # `complete_link` cannot tell how its matrix was made
        del known["method"]
    return known


def _node(
    data: object,
    place: str,
    depth: int,
    listed: Mapping[str, Document] | None,
    leaves: dict[str, Document],
    floor: float = 0.0,
) -> Node:
    """Open one node, whose parent has cohesion `floor`, and add its documents to `leaves`."""
    if not isinstance(data, Mapping) or ("document" in data) == ("children" in data):
        raise _bad('expected an object with either "children" or "document"', place)
    if "document" in data:
        return _leaf(data["document"], place, listed, leaves)
    if depth > MAX_DEPTH:
        raise ReflassiError("limit-exceeded", f"clusters nest more than {MAX_DEPTH} deep", "root")

    children, level, cohesion = data["children"], data.get("level"), data.get("cohesion")
    title = "" if data.get("title") is None else data["title"]
    units = [] if data.get("pseudo_title") is None else data["pseudo_title"]
    if not isinstance(children, list) or (depth and not children):
        raise _bad('"children" must be a list of nodes', place)
    if not (level is None or (type(level) is int and 0 <= level < 2**31)):
        raise _bad(f'"level" must be a whole number or null, not {shown(level)}', place)
    if not (cohesion is None or (is_number(cohesion) and floor <= cohesion <= 1)):
        raise _bad(f'"cohesion" must be from {floor} to 1, or null, not {shown(cohesion)}', place)
    if not isinstance(title, str):
        raise _bad(f'"title" must be a string, not {shown(title)}', place)
    if not (isinstance(units, list) and all(map(_is_unit, units))):
        raise _bad('"pseudo_title" must be a list of lists of stems', place)
    nodes = [
        _node(child, f"{place}.children[{n}]", depth + 1, listed, leaves, cohesion or floor)
        for n, child in enumerate(children)
    ]
    return Cluster(tuple(nodes), level, cohesion, title, tuple(map(tuple, units)))


def _leaf(
    name: object, place: str, listed: Mapping[str, Document] | None, leaves: dict[str, Document]
) -> Document:
    if type(name) is int and is_number(name):
        name = str(name)
    if not isinstance(name, str) or not name:
        raise _bad(f'"document" must be an id, not {shown(name)}', place)
    if name in leaves:
        raise _bad(f"the document {shown(name)} is in the tree twice", place)
    if listed is not None and name not in listed:
        raise _bad(f'the document {shown(name)} is not among the "documents"', place)
    leaves[name] = Document("", name) if listed is None else listed[name]
    return leaves[name]


def _is_unit(unit: Any) -> bool:
    return isinstance(unit, list) and all(isinstance(stem, str) for stem in unit)


def _bad(message: str, place: str) -> ReflassiError:
    return ReflassiError("bad-hierarchy", message, place)
