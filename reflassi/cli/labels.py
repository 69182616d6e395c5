"""A file of labels to the truth for a tree: which label is which document's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..errors import ReflassiError, shown
from ..evaluation.reference import Truth, has_positions_as_ids, labels_by_id
from ..hierarchy import Hierarchy
from ..readers import Record
from ..readers.records.fields import USUAL_NAMES, as_string, matching, missing, with_nested
from .output import tell

LABEL_NAMES = "label labels class category categories topic topics".split()
_BY_POSITION = (
    "name the field with its ids with --id-field, or give --id-field '' to go by position"
)


def truth_of(
    records: Sequence[Record], tree: Hierarchy, label_field: str | None, id_field: str | None
) -> Truth:
    """By id or by text, and by position only if the records have no ids or `id_field` is ""."""
    if not any(isinstance(value, dict) for _, value in records):
        return [value for _, value in records]
    for place, value in records:
        if not isinstance(value, dict):
            raise ReflassiError("bad-labels", f"expected an object, not {shown(value)}", place)
    named = {role: [name] for role, name in (("label", label_field), ("id", id_field)) if name}
    place, first = records[0]
    if len(records) == 1 and _maps_ids(first, tree, named.get("label", []), place):
        return dict(first)

    rows = [with_nested(value, named) for _, value in records]
    names = dict.fromkeys(name for row in rows for name in row)
    keys = {"label": matching(names, named.get("label", LABEL_NAMES))}
    keys["id"] = matching(names, named.get("id", USUAL_NAMES["id"]))
    for role in "label", *named:
        if not keys[role]:
            raise missing(role, named.get(role, ()), names, place)
    labels = _column(rows, matching(names, keys["label"][:1]))
    if id_field == "":
        return labels
    columns = {name: _strings(_column(rows, [name])) for name in names if name not in keys["label"]}
    given = _strings(_column(rows, matching(names, keys["id"][:1])))
    ids = given if id_field else _ids(given, columns, tree, place)
    if ids is None:
        return labels
    # A record without an id goes by its position, as it does in `reflassi cluster`.
    ids = [name or str(n) for n, name in enumerate(ids)]
    known = {document.id for document in tree.documents}  # pandas may write 7 as "7.0"
    pairs = zip([name if name in known else name.removesuffix(".0") for name in ids], labels)
    return labels_by_id(pairs, tree, [place for place, _ in records], _BY_POSITION)


def _maps_ids(value: dict[str, Any], tree: Hierarchy, named: list[str], place: str) -> bool:
    """Whether a lone object gives each id its label, and is not one record."""
    if isinstance(value.get("root"), dict) or isinstance(value.get("children"), list):
        raise ReflassiError("bad-labels", "is a tree; give it with --reference", place)
    is_record = matching(value, [*USUAL_NAMES["id"], *LABEL_NAMES, *named])
    has_ids = any(document.id in value for document in tree.documents) or not is_record
    return has_ids and len(value) >= min(2, len(tree.documents))  # else a column without a header


def _ids(
    usual: list[str], columns: dict[str, list[str]], tree: Hierarchy, place: str
) -> list[str] | None:
    """Each record's id in the tree, or None if nothing in the records tells them apart."""
    known, is_numbered = {d.id for d in tree.documents}, has_positions_as_ids(tree)
    if known.intersection(usual) and not is_numbered:
        return usual
    # Numbers may be those of another order, or meet by chance. The texts are surer.
    for cells in columns.values():
        if by_text := _ids_by_text(cells, tree):
            return by_text
    if any(usual):
        return usual
    return _ids_by_column(columns, tree, place)


def _ids_by_column(columns: dict[str, list[str]], tree: Hierarchy, place: str) -> list[str] | None:
    """The column that holds most of the tree's ids. One that only counts the rows comes last."""
    known = {document.id for document in tree.documents}

    def fits(cells: list[str]) -> bool:
        return 2 * len(known.intersection(cells)) > min(len(known), len(cells))

    # A few ids may be repeated, as when a document was labelled twice.
    varied = {name: c for name, c in columns.items() if 4 * len({*c}) >= 3 * len(c) and c[1:]}
    counter = next((c for c in varied.values() if c == [*map(str, range(len(c)))]), [])
    others = {name: cells for name, cells in varied.items() if cells != counter}
    best = max(others.values(), key=lambda cells: len(known.intersection(cells)), default=[])
    if fits(best):
        return best
    if others:
        name, cells = next(iter(others.items()))
        if has_positions_as_ids(tree):
            tell(
                f"the tree's ids are positions, so the labels go by position, not by {shown(name)}"
            )
        elif not fits(counter):
            example = shown(tree.documents[0].id)
            message = f"{shown(name)} has ids like {shown(cells[0])}, but the tree like {example}"
            raise ReflassiError("bad-labels", f"{message}; {_BY_POSITION}", place)
    return counter if fits(counter) else None


def _ids_by_text(cells: list[str], tree: Hierarchy) -> list[str] | None:
    """If the cells hold the text of every document. Equal texts are paired in their order."""
    waiting: dict[str, list[str]] = {}
    for document in reversed(tree.documents):
        waiting.setdefault(_bare(document.text), []).append(document.id)
    ids = [(waiting.get(_bare(cell)) or [f"\0{n}"]).pop() for n, cell in enumerate(cells)]
    return ids if len(waiting) > 1 and not any(waiting.values()) else None


def _bare(text: str) -> str:
    """A table that reflassi wrote has an apostrophe before a text that starts like a formula."""
    return text.lstrip("'").strip()


def _column(rows: list[dict[str, Any]], keys: list[str]) -> list[Any]:
    """What each row has under the first of these spellings that is not blank."""
    return [next((row[k] for k in keys if row.get(k) not in (None, "")), None) for row in rows]


def _strings(values: list[Any]) -> list[str]:
    return [as_string(value, "id", "_id", "") for value in values]
