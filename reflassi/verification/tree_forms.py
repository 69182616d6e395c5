"""The forms in which a tree may come to be judged, read into the plain form of `legality.py`.

Only what is no tree at all is refused. A document that is missing or repeated, and a level that is
wrong, are kept as they are: they are for the judge to find.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..document import as_documents
from ..errors import ReflassiError, shown
from ..hierarchy import Cluster, Hierarchy
from ..hierarchy.json_form import bad_tree, node_fields, node_to_json
from ..limits import Limits
from .legality import Tree
from .linkages import Growing, hclust_rows, is_whole, linkage_tree, listed

_LONGEST_PLACE = 200  # characters; the whole path of each node of a deep tree would be quadratic


class Given(NamedTuple):
    """A root node or the rows of a linkage, and what was saved with it."""

    body: object
    ids: list[str] | None
    settings: Mapping[str, Any]


def unwrap(tree: Any) -> Given:
    """Tell a `Hierarchy`, its JSON form, a bare node and a list of merges apart."""
    if isinstance(tree, Hierarchy):
        ids = [document.id for document in tree.documents]
        return Given(node_to_json(tree.root), ids, _own_settings(tree))
    if isinstance(tree, Cluster):
        return Given(node_to_json(tree), None, {})
    if not isinstance(tree, Mapping) or "children" in tree:
        return Given(listed(tree), None, {})
    if "root" not in tree:
        return Given(hclust_rows(tree) if "merge" in tree else tree, None, {})
    # Opening the whole would refuse an illegal tree, so an empty one stands in for the root.
    saved = Hierarchy.from_dict({**tree, "documents": [], "root": {"children": []}})
    documents = tree.get("documents")
    return Given(tree["root"], None if documents is None else _ids(documents), _own_settings(saved))


def _own_settings(tree: Hierarchy) -> Mapping[str, Any]:
    """A tree that does not say whether it was cleaned is of specification 1.0."""
    older = {} if "clean" in tree.settings else {"clean": False, "language": "en"}
    return {**older, **tree.settings}


def plain_tree(given: Given, ids: Sequence[str], levels: int, lift: float = 0.0) -> Tree:
    """The tree, with each document as its position in `ids`. `lift` is as for a matrix."""
    if isinstance(given.body, list):
        return linkage_tree(given.body, len(ids), levels, lift)
    root, leaves = _from_nodes(given.body)
    number = {name: position for position, name in enumerate(ids)}
    if given.ids is None and any(siblings[n] not in number for siblings, n, _ in leaves):
        positions = {str(position): position for position in range(len(ids))}
        if all(siblings[n] in positions for siblings, n, _ in leaves):
            number = positions
    for siblings, n, place in leaves:
        if siblings[n] not in number:
            known = f", which run from {shown(ids[0])} to {shown(ids[-1])}" if ids else ""
            message = f"{shown(siblings[n])} is not among the {len(ids)} documents{known}"
            raise ReflassiError("tree-mismatch", message, place)
        siblings[n] = number[siblings[n]]
    return root


def _ids(saved: object) -> list[str]:
    """The ids of saved documents. Another tool's tree need not carry their texts."""
    if not isinstance(saved, (list, tuple)):
        raise bad_tree(f"expected a list, not {shown(saved)}", "documents")
    named = [{"id": d.get("id"), "text": ""} if isinstance(d, Mapping) else d for d in saved]
    return [document.id for document in as_documents(named, Limits(documents=len(named)))]


def _from_nodes(root: object) -> tuple[Tree, list[tuple[list[Any], int, str]]]:
    """The tree with ids as leaves, and for each leaf its list, its index there and its place."""
    top: list[Any] = []
    leaves = []
    made: dict[int, Growing] = {}  # an object that occurs twice, or in itself, is read once
    stack = [(root, top, "root")]
    while stack:
        node, siblings, place = stack.pop()
        fields = node_fields(node, place)
        if "document" in fields:
            if siblings is top:
                raise bad_tree("the root must be a cluster", place)
            leaves.append((siblings, len(siblings), place))
            siblings.append(_leaf(fields["document"], place))
            continue
        if id(node) not in made:
            children = fields["children"]
            _, own = made[id(node)] = _level(fields.get("level"), place), []
            path = place if len(place) < _LONGEST_PLACE else "..." + place[-_LONGEST_PLACE // 2 :]
            stack += reversed([(c, own, f"{path}.children[{n}]") for n, c in enumerate(children)])
        siblings.append(made[id(node)])
    return top[0], leaves


def _leaf(name: Any, place: str) -> str:
    if isinstance(name, str):
        return name
    if not is_whole(name):
        raise bad_tree(f'"document" must be an id or a position, not {shown(name)}', place)
    return str(int(name))


def _level(level: Any, place: str) -> int:
    if not is_whole(level):
        hint = "; only a tree of complete link can be verified" if level is None else ""
        raise bad_tree(f'"level" must be a whole number, not {shown(level)}{hint}', place)
    return int(level)
