"""Fields that lie inside others, and fields that are lists, objects or numbers."""

from __future__ import annotations

from typing import Any

from ..errors import ReflassiError, shown
from ..limits import Limits
from .records import USUAL_NAMES, Fields, folded


def with_nested(record: dict[str, Any], path: str) -> dict[str, Any]:
    """The record with what lies at a dotted `path`, if anything does, as a field of that name.

    >>> with_nested({"a": [{"b": "x"}, {"B": "y"}]}, "a.b")["a.b"]
    ['x', 'y']
    """
    values: list[Any] = [record]
    for step in map(folded, path.split(".")):
        parents = [item for value in values for item in _items(value) if isinstance(item, dict)]
        values = [parent[key] for parent in parents for key in parent if folded(key) == step]
    return {**record, path: values} if values else record


def rows_of_columns(
    place: str, value: object, fields: Fields, limits: Limits
) -> list[tuple[str, object]]:
    """The records of a data frame that was saved by columns, if `value` is one; else none.

    >>> rows_of_columns("a", {"id": [1, 2], "text": ["x", "y"]}, Fields(), Limits())
    [('a, record 1', {'id': 1, 'text': 'x'}), ('a, record 2', {'id': 2, 'text': 'y'})]
    """
    if not isinstance(value, dict) or set(fields.names("text")).isdisjoint(map(folded, value)):
        return []
    size, *others = {len(cells) if isinstance(cells, list) else 0 for cells in value.values()}
    if others or size < 2 or len(value) < 2:
        return []
    limits.check("documents", size, place)
    rows = enumerate(zip(*value.values()), 1)
    return [(f"{place}, record {number}", dict(zip(value, row))) for number, row in rows]


def as_string(value: object, role: str, key: str, place: str) -> str | None:
    """What the field `key` says, in a role other than the score's.

    >>> as_string(["a", ["b", None]], "text", "body", ""), as_string(7.0, "id", "id", "")
    ('a\\n\\nb', '7')
    """
    parts = []
    for item in _items(value):
        if isinstance(item, dict):  # such as {"$oid": "..."}, or {"rendered": "...", "raw": null}
            strings = [inner for inner in item.values() if isinstance(inner, str)]
            item = strings[0] if len(strings) == 1 else item
        if item is None or item != item:  # NaN is how a data frame says null
            continue
        if type(item) in (int, float) and role in ("id", "title"):
            item = str(item).removesuffix(".0")
        if isinstance(item, str):
            parts.append(item)
        elif key == role or role == "text" or folded(key) not in USUAL_NAMES[role]:
            message = f"{shown(key)} must be a string, not {shown(item)}"
            if isinstance(item, dict) and item:
                message += f"; name a part, as in --{role}-field {shown(f'{key}.{min(item)}')}"
            raise ReflassiError("bad-document", message, place)
    if role in ("id", "url"):
        return parts[0] if parts else None
    return ("\n\n" if role == "text" else " ").join(filter(None, parts))


def _items(value: object) -> list[Any]:
    """The value itself, or all that is in it if it is a list or lists of lists."""
    items, stack = [], [value]
    while stack:
        item = stack.pop()
        if isinstance(item, list):
            stack += reversed(item)
        else:
            items.append(item)
    return items
