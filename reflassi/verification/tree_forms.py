"""The forms in which a tree may come to be judged, read into the plain form of `legality.py`.

Only what is no tree at all is refused. A document that is missing or repeated, and a level that is
wrong, are kept as they are: they are for the judge to find.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..document import Document, as_documents, is_number
from ..errors import ReflassiError, shown
from ..hierarchy import Cluster, Hierarchy
from ..hierarchy.json_form import node_to_json
from ..limits import Limits
from ..supplied.matrix import SLACK, float_level
from .legality import Tree

_Growing = tuple[int, list[Any]]
_LONGEST_PLACE = 200  # characters; the whole path of each node of a deep tree would be quadratic


class Given(NamedTuple):
    """A root node or the rows of a linkage, and what was saved with it."""

    body: object
    ids: list[str] | None
    settings: Mapping[str, Any]


def unwrap(tree: Any) -> Given:
    """Tell a `Hierarchy`, its JSON form, a bare node and a SciPy linkage apart."""
    if isinstance(tree, Hierarchy):
        return Given(tree.root, [document.id for document in tree.documents], tree.settings)
    if isinstance(tree, Mapping) and "root" in tree and "children" not in tree:
        # Opening the whole would refuse an illegal tree, so an empty one stands in for the root.
        listed = tree.get("documents")
        saved = Hierarchy.from_dict({**tree, "documents": [], "root": {"children": []}})
        return Given(tree["root"], None if listed is None else _ids(listed), saved.settings)
    return Given(tree.tolist() if hasattr(tree, "tolist") else tree, None, {})


def plain_tree(given: Given, ids: Sequence[str], levels: int) -> Tree:
    """The tree, with each document as its position in `ids`."""
    if isinstance(given.body, (list, tuple)) and not isinstance(given.body, Cluster):
        return _from_linkage(given.body, len(ids), levels)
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


def _ids(listed: object) -> list[str]:
    """The ids of saved documents. Another tool's tree need not carry their texts."""
    if not isinstance(listed, (list, tuple)):
        raise _bad(f"expected a list, not {shown(listed)}", "documents")
    named = [{"id": d.get("id"), "text": ""} if isinstance(d, Mapping) else d for d in listed]
    return [document.id for document in as_documents(named, Limits(documents=len(named)))]


def _from_nodes(root: object) -> tuple[Tree, list[tuple[list[Any], int, str]]]:
    """The tree with ids as leaves, and for each leaf its list, its index there and its place."""
    top: list[Any] = []
    leaves = []
    made: dict[int, _Growing] = {}  # an object that occurs twice, or in itself, is read once
    stack = [(root, top, "root")]
    while stack:
        node, siblings, place = stack.pop()
        fields = _fields(node, place)
        if "document" in fields:
            if siblings is top:
                raise _bad("the root must be a cluster", place)
            leaves.append((siblings, len(siblings), place))
            siblings.append(_leaf(fields["document"], place))
            continue
        if id(node) not in made:
            children = fields["children"]
            if not isinstance(children, (list, tuple)):
                raise _bad('"children" must be a list of nodes', place)
            _, own = made[id(node)] = _level(fields.get("level"), place), []
            path = place if len(place) < _LONGEST_PLACE else "..." + place[-_LONGEST_PLACE // 2 :]
            stack += reversed([(c, own, f"{path}.children[{n}]") for n, c in enumerate(children)])
        siblings.append(made[id(node)])
    return top[0], leaves


def _fields(node: object, place: str) -> Mapping[str, object]:
    if isinstance(node, Cluster):
        return node_to_json(node)
    if isinstance(node, Document):
        return {"document": node.id}
    if not isinstance(node, Mapping) or ("document" in node) == ("children" in node):
        raise _bad('expected an object with either "children" or "document"', place)
    return node


def _leaf(name: Any, place: str) -> str:
    if isinstance(name, str):
        return name
    if not _is_whole(name):
        raise _bad(f'"document" must be an id or a position, not {shown(name)}', place)
    return str(int(name))


def _level(level: Any, place: str) -> int:
    if not _is_whole(level):
        hint = "; a concept hierarchy has no levels to verify" if level is None else ""
        raise _bad(f'"level" must be a whole number, not {shown(level)}{hint}', place)
    return int(level)


def _from_linkage(rows: Sequence[Any], size: int, levels: int) -> Tree:
    """LEGAL-5: heights are floored to levels, and a cluster at its parent's level gives way."""
    joins = [_join(row, r, len(rows) + 1, levels) for r, row in enumerate(rows)]
    if len(rows) + 1 != size:
        message = f"a linkage of {len(rows)} rows joins {len(rows) + 1} documents, not {size}"
        raise ReflassiError("tree-mismatch", message, "linkage")
    if not rows:
        return 0, [0]
    a_leaf_of = list(range(size))
    for _, (first, _) in joins:
        a_leaf_of.append(a_leaf_of[first])

    root: _Growing = (joins[-1][0], [])
    stack, met = [(part, root) for part in joins[-1][1]], set()
    while stack:
        number, parent = stack.pop()
        if number < size or number in met:  # one repeated leaf shows a cluster that is used twice
            parent[1].append(a_leaf_of[number])
            continue
        met.add(number)
        level, parts = joins[number - size]
        cluster = parent if level == parent[0] else (level, [])
        if cluster is not parent:
            parent[1].append(cluster)
        stack += [(part, cluster) for part in parts]
    return root


def _join(row: Any, r: int, size: int, levels: int) -> tuple[int, tuple[int, int]]:
    """One row of a linkage, as its level and its two parts."""
    place = f"linkage[{r}]"
    row = row.tolist() if hasattr(row, "tolist") else row
    if not (isinstance(row, (list, tuple)) and len(row) == 4 and all(map(is_number, row))):
        raise _bad("a row of a linkage is four numbers: two parts, a height and a size", place)
    first, second, height, _ = row
    for part in (first, second):
        if not (_is_whole(part) and 0 <= part < size + r):
            message = f"a part must be a whole number from 0 to {size + r - 1}, not {shown(part)}"
            raise _bad(message, place)
    if not -SLACK <= height <= 1 + SLACK:
        raise _bad(f"a height is 1 - similarity, from 0 to 1, not {shown(height)}", place)
    return float_level(1 - float(height), levels), (int(first), int(second))


def _is_whole(value: Any) -> bool:
    """SciPy, and many a JSON writer, gives 3 as 3.0."""
    return is_number(value) and value == int(value)


def _bad(message: str, place: str) -> ReflassiError:
    return ReflassiError("bad-hierarchy", message, place)
