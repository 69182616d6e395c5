"""Find the records in any JSON, however they are wrapped.

1. Every list in the value, at any depth, is a candidate. Lists at the same path are one.
2. The best has records with a text field, in them or one object down; then a usual name such as
   "results"; then the most text.
3. It is read, unless the value is itself a record. A doubt is an error that `--records` settles.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from ...errors import ReflassiError, shown
from ...hierarchy import Hierarchy
from . import Contents
from .fields import ALL_TEXTS, WHOLE_TEXTS, Fields, folded, matching, values_at, with_nested
from .replies import ERRORS, query_of, troubles_of, with_solr_results

_USUAL_LIST = re.compile(
    r"(?i)(?:results|hits|docs|documents|items|articles|records|\b(?:data|value|search))$"
)
_MAIN_RESULTS = re.compile("web|organic")  # beside which an engine lists news, videos and so on
_NO_RESULTS = re.compile("facet|agg|highlighting|suggest|related|debug|trace")
_HIT_PARTS = "highlight", "fields", "_source"  # Elasticsearch's, the best last
_BLURBS = "description", "summary", "title", "name"
_PEOPLE = "user", "author", "owner"


class _List(NamedTuple):
    """The fields are in the order of their weight."""

    has_text: bool
    is_usual: bool
    is_main: bool
    size: int
    path: str
    items: list[Any]


def add_records(place: str, value: Any, contents: Contents, *, is_lone: bool) -> None:
    """Add the records that `value` holds, or else itself. `is_lone`: the file has no other."""
    fields, named = contents.fields, contents.request.records
    if not isinstance(value, dict):
        raise ReflassiError("bad-document", f"--records needs an object, not {shown(value)}", place)
    if named is None and _is_hierarchy(value, fields):
        _add_saved(place, value, contents, is_lone)
        return
    if named is None and is_lone and (rows := _rows_of_columns(value, fields)):
        for number, row in enumerate(rows, 1):
            contents.add(f"{place}, record {number}", row)
        return
    record = _opened(value, fields)
    parts, lists = _survey(with_solr_results(value), fields, is_lone)
    if named is None:
        best = _choose(place, record, lists, contents, is_lone)
    else:
        found = values_at(value, named) if named != "." else []
        items = [item for each in found for item in _members(each, fields, [each])]
        best = _List(True, True, True, 0, named, items) if found else None
    outside = [
        part
        for path, part in parts
        if not (best and path and f"{path}.".startswith(f"{best.path}."))
    ]
    troubles = [trouble for part in outside for trouble in troubles_of(part, part is outside[0])]
    is_own = fields.keys("text", record) or (not is_lone and fields.keys("id", record))
    if best and (best.has_text or best.is_usual or not troubles):
        _add_results(place, best, value, contents)
        contents.queries += query_of(outside, fields)
    elif is_own or not troubles:
        if named not in (None, "."):
            listed = ", ".join(shown(each.path) for each in lists[:10]) or "none"
            message = f"nothing at {shown(named)}; --records takes one of its lists: {listed}"
            raise ReflassiError("missing-text", message, place)
        contents.add(place, record, None if _is_hit(value) else value, is_found=_is_hit(value))
        return
    contents.troubles += troubles


def _survey(
    value: dict[str, Any], fields: Fields, is_lone: bool
) -> tuple[list[tuple[str, dict[str, Any]]], list[_List]]:
    """Step 1: the objects around the records, each with its path, and the lists, the best first."""
    parts = [("", value)]
    found: dict[str, list[Any]] = {}
    if is_lone and not _is_hit(value) and (members := _members(value, fields, [])):
        found[""] = members
    for path, part in parts:  # which grows
        for key, inner in part.items():
            if (
                not isinstance(inner, (dict, list))
                or folded(key) in ERRORS
                or _NO_RESULTS.match(key)
            ):
                continue
            here = f"{path}.{key}".lstrip(".")[-200:]
            members = _members(inner, fields, [])
            if isinstance(inner, dict) and not members:
                parts.append((here, inner))
                continue
            found.setdefault(here, []).extend(members)
            # A record's own lists, such as its comments, are no rivals.
            names = [*fields.text] or (ALL_TEXTS if _USUAL_LIST.search(here) else WHOLE_TEXTS)
            objects = [member for member in members if isinstance(member, dict)]
            parts += [
                (here, each) for each in objects if not matching(_opened(each, fields), names)
            ]
    lists = [_weighed(path, items, fields) for path, items in found.items()]
    return parts, sorted(filter(None, lists), key=lambda each: each[:4], reverse=True)


def _members(value: object, fields: Fields, otherwise: list[Any]) -> list[Any]:
    """Those of a list, or of an object that has its records under their ids."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else otherwise
    records = {key: each for key, each in value.items() if isinstance(each, dict)}
    is_many = len(records) > max(1, len(value) // 2) or "".join(records).isdigit()
    if is_many and all(
        fields.keys("text", each) or fields.keys("title", each) for each in records.values()
    ):
        return [{"id": key, **each} for key, each in records.items()]
    return otherwise


def _weighed(path: str, items: list[Any], fields: Fields) -> _List | None:
    """Step 2. A list that has no usual name must hold objects or sentences."""
    is_usual = bool(_USUAL_LIST.search(path))
    records = [
        with_nested(_opened(item, fields), fields.text) for item in items if isinstance(item, dict)
    ]
    texts = [record[key] for record in records for key in fields.keys("text", record)[:1]]
    strings = [item for item in items if isinstance(item, str)]
    if not (is_usual or records or " " in "".join(strings)):
        return None
    size = len(str(texts + strings)) + len(items)
    is_main = is_usual and bool(_MAIN_RESULTS.search(path))
    return _List(bool(texts or (is_usual and strings)), is_usual, is_main, size, path, items)


def _choose(
    place: str, record: dict[str, Any], lists: list[_List], contents: Contents, is_lone: bool
) -> _List | None:
    """Step 3: the list to read, or None if `record` is one itself."""
    if not lists:
        return None
    best, fields = lists[0], contents.fields
    texts = fields.keys("text", record)
    is_wrapper = is_lone or best.is_usual  # as far as its list tells
    if texts:  # a collection may have a description, but seldom a whole text or an id
        is_whole = any(folded(key) not in _BLURBS for key in texts)
        is_wrapper &= (
            best.has_text and not is_whole and (best.is_usual or not fields.keys("id", record))
        )
    elif fields.keys("title", record):
        is_wrapper &= is_lone or best.has_text
    else:
        is_wrapper |= best.has_text
    rivals = [each for each in lists[is_wrapper:] if each.has_text or not is_wrapper]
    rivals = [each for each in rivals if len(each.items) > 1 and (is_lone or is_wrapper)][:5]
    if rivals:
        others = ", ".join(f"{len(each.items)} at {shown(each.path)}" for each in rivals)
        taken = f"{len(best.items)} at {shown(best.path)}" if is_wrapper else "1 at '.', the whole"
        message = f"holds records in several places: {taken}, and {others}; choose with --records"
        if rivals[0].has_text and (not best.is_usual if is_wrapper else contents.request.is_alone):
            raise ReflassiError("ambiguous-records", message, place)
        if rivals[0].has_text or contents.request.is_alone:
            contents.warnings.append(f"{message}, or the first is read")
    return best if is_wrapper else None


def _add_results(place: str, found: _List, reply: dict[str, Any], contents: Contents) -> None:
    contents.origin = f", from {shown(found.path or '.')}"
    if (
        found.path == "documents"
        and {"algorithm", "language"} <= {*reply}
        and not contents.fields.text
    ):
        # A request to Carrot2, which clusters every field.
        objects = [item for item in found.items if isinstance(item, dict)]
        names = dict.fromkeys(
            k for item in objects for k in item if isinstance(item[k], (str, list))
        )
        others = matching(names, ["title", "id", "url", *chain(*contents.fields)])
        contents.fields = contents.fields._replace(text=tuple(n for n in names if n not in others))
    for number, item in enumerate(found.items, 1):
        record = _opened(item, contents.fields) if isinstance(item, dict) else item
        contents.add(f"{place}, result {number}", record, is_found=True)


def _opened(record: dict[str, Any], fields: Fields) -> dict[str, Any]:
    """The record, with the fields of the object inside it if that is where its text is."""
    record = with_nested(record, chain(*fields))
    inner = {
        key: each for key, each in record.items() if isinstance(each, dict) and key not in _PEOPLE
    }
    if _is_hit(record):
        keys = [key for key in _HIT_PARTS if key in inner]
    elif not inner or _has(record, fields.text or ALL_TEXTS):
        return record
    else:
        wanted = fields.text or (WHOLE_TEXTS if fields.keys("title", record) else ALL_TEXTS)
        keys = [key for key in inner if _has(inner[key], wanted)]
        keys = sorted(keys, key=lambda key: -len(inner[key]))[:1]
    merged = {key: each for key, each in record.items() if key not in keys}
    return merged | {name: each for key in keys for name, each in inner[key].items()}


def _has(record: dict[str, Any], names: Sequence[str]) -> bool:
    return any(not isinstance(record[key], dict) for key in matching(record, names))


def _is_hit(record: dict[str, Any]) -> bool:
    return "_source" in record or "_index" in record


def _rows_of_columns(value: dict[str, Any], fields: Fields) -> list[dict[str, Any]]:
    """The records of a data frame that was saved by columns, if `value` is one; else none."""
    columns = [
        [*each.values()] if isinstance(each, dict) and "0" in each else each
        for each in value.values()
    ]
    sizes = {len(cells) if isinstance(cells, list) else 0 for cells in columns}
    is_table = len(sizes) == 1 and min(sizes) > 1 and fields.keys("text", value)
    is_one_text = is_table and len(value) == 1 and columns == [*value.values()]
    return [dict(zip(value, row)) for row in zip(*columns)] if is_table and not is_one_text else []


def _is_hierarchy(value: dict[str, Any], fields: Fields) -> bool:
    """Vespa's reply has a root and children too, but with a relevance."""
    node = value.get("root", value)
    if (
        not (isinstance(node, dict) and isinstance(node.get("children"), list))
        or "relevance" in node
    ):
        return False
    objects = [each for each in [value, *node["children"]] if isinstance(each, dict)]
    return "format" in value or not any(
        fields.keys("text", _opened(each, fields)) for each in objects
    )


def _add_saved(place: str, value: dict[str, Any], contents: Contents, is_lone: bool) -> None:
    try:
        saved = Hierarchy.from_dict(value)
    except ReflassiError as error:
        raise ReflassiError(error.code, error.message, f"{place}, {error.location}") from None
    for each in saved.documents:
        row = {name: getattr(each, name) for name in ("id", "title", "text", "url", "score")}
        contents.add(place, each, {**row, **each.fields, **row})
    query = saved.settings.get("query")
    contents.queries += [query] if query and isinstance(query, str) else []
    if is_lone:
        contents.saved, contents.is_result = saved, True
