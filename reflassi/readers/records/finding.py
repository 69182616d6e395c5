"""Find the records in any JSON, however they are wrapped.

1. Every list in the value, at any depth, is a candidate. Lists at the same path are one.
2. The best has a usual name such as "results"; then records with a text field, in them or one
   object down; then the most prose.
3. It is read, unless the value is itself a record. A doubt is an error that `--records` settles.
"""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ...errors import ReflassiError, shown
from ...hierarchy import Hierarchy
from . import Contents, fields
from .fields import WHOLE_TEXTS, Names, Object, folded, keys_for, matching, values_at, with_nested
from .replies import ERRORS, QUERIES, found_nothing, query_words, troubles_of, with_solr_results

_USUAL = re.compile(r"([rR]esults|\b(hits|docs|documents|items|articles|records|data|value))$")
_MAIN = re.compile("(web.results|webPages.value|organic(_results)?|query.search)$")
_ASIDE = re.compile("facet|related.|(aggregations|highlighting|suggest|debug|trace)$")
_NO_BODY = "user", "author", "query", "request", "status", "meta"  # whose text is not the record's
_Parts = list[tuple[str, Object]]  # the objects around the records, each with its path


class _List(NamedTuple):
    is_clear: bool  # it has both a usual name and a text field
    usual: int  # 0 for any name, 1 for a usual one, and 2 for a web search's, beside its news
    has_text: bool
    prose: int  # characters
    depth: int
    path: str
    items: list[Any]


def add_records(place: str, value: Object, contents: Contents, is_lone: bool) -> None:
    """Add the records that `value` holds, or else itself. `is_lone`: the file has no other."""
    named, path = contents.named, contents.request.records
    if path is None and _is_hierarchy(value, named):
        _add_saved(place, value, contents, is_lone)
        return
    record = _opened(value, named)
    parts, lists = _survey(with_solr_results(value), named, is_lone)
    best = _choose(place, record, lists, contents, is_lone) if lists and path is None else None
    if path and path != "." and (found := values_at(value, path)):
        members = [item for each in found for item in _members(each, named) or [each] if each != []]
        best = _weighed(path, members, named)._replace(usual=1)
    around = [p for at, p in parts if not (best and at and f"{at}.".startswith(f"{best.path}."))]
    troubles, texts = list(troubles_of(around)), keys_for("text", record, named)
    is_empty = (is_lone or contents.origin) and found_nothing(around, bool(lists))
    # An error may have a description, and so pass for a record; but not as the only input.
    is_error = troubles and texts == ["description"] and is_lone and contents.request.is_alone
    is_record = path == "." or (texts and not is_error) or ("id" in record and not is_lone)
    if best and (best.has_text or best.usual or not (troubles or is_empty)):
        _add_results(place, best, value, contents)
        contents.queries += query_words((p[k] for p in around for k in matching(p, QUERIES)), named)
        contents.troubles += troubles
    elif (troubles or is_empty) and not is_record:
        contents.troubles += troubles
        contents.warnings += [] if troubles else ["holds a reply with no results"]
        contents.rows += [(value, None)] if troubles and not contents.origin else []
    elif path in (None, "."):
        contents.add(place, record, None if _is_hit(value) else value, is_found=_is_hit(value))
    else:
        listed = ", ".join(shown(each.path) for each in lists[:10]) or "none"
        message = f"nothing at {shown(path)}; --records takes one of its lists: {listed}"
        raise ReflassiError("missing-text", message, place)


def _survey(value: Object, named: Names, is_lone: bool) -> tuple[_Parts, list[_List]]:
    """Step 1. The best list comes first. One that has no usual name must hold objects or prose."""
    parts, own = [("", value)], _members(value, named) if is_lone and not _is_hit(value) else []
    found = {"": own} if own else {}
    for path, part in parts:  # which grows
        for key, inner in part.items():
            if not isinstance(inner, (dict, list)) or folded(key) in ERRORS or _ASIDE.match(key):
                continue
            here, members = f"{path}.{key}".lstrip(".")[-200:], _members(inner, named)
            if isinstance(inner, dict) and not members:
                parts.append((here, inner))
                continue
            found.setdefault(here, []).extend(members)
            # A record's own lists, such as its comments, are no rivals.
            if not any(_is_record(member, here, named) for member in _objects(members)):
                parts += [(here, member) for member in _objects(members)]
    lists = [_weighed(path, items, named) for path, items in found.items()]
    lists = [each for each in lists if each.usual or each.prose or _objects(each.items)]
    return parts, sorted(lists, key=lambda each: (*each[:4], len(each.items)), reverse=True)


def _members(value: object, named: Names) -> list[Any]:
    """Those of a list, of rows under a header, of an object of columns, or of records by id."""
    if not isinstance(value, dict):
        items = value if isinstance(value, list) else []
        is_table = {*map(type, items)} == {list} and items[1:] and {*map(type, items[0])} == {str}
        return [dict(zip(items[0], row)) for row in items[1:]] if is_table else items
    if keys_for("text", value, named):
        columns = [[*c.values()] if isinstance(c, dict) and "0" in c else c for c in value.values()]
        sizes = {len(cells) if isinstance(cells, list) else 0 for cells in columns}
        is_table = len(sizes) == 1 and min(sizes) > 1 and len(value) > 1
        return [dict(zip(value, row)) for row in zip(*columns)] if is_table else []
    if "columns" in value and isinstance(rows := value.get("data"), list):  # as pandas splits them
        return _objects(_members([value["columns"], *rows], named))
    if all(re.search("[0-9.]", key) for key in value) and fields.prose_in(value.values()):
        value = {key: {"text": each} for key, each in value.items()}
    records = [{"id": key, **each} for key, each in value.items() if isinstance(each, dict)]
    is_many = len(records) > max(1, len(value) // 2) or "".join(value).isdigit()
    texts = {"".join(keys_for("text", record, named)[:1]) for record in records}
    are_alike = (len(texts) == 1 and all(texts)) or all("title" in record for record in records)
    return records if is_many and are_alike else []


def _weighed(path: str, items: list[Any], named: Names) -> _List:
    """Step 2. A null among objects is a result that is withheld, as in GraphQL."""
    usual = 2 if _MAIN.match(path) else int(bool(_USUAL.search(path) or not path))
    if _objects(items):
        items = [_opened(i, named) if isinstance(i, dict) else i for i in items if i is not None]
    records = _objects(items)
    has_strings = usual > 0 and str in map(type, items)
    has_text = has_strings or bool(keys_for("text", set().union(*records), named))
    prose = fields.prose_in(items) + sum(fields.prose_in(record.values()) for record in records)
    return _List(usual > 0 and has_text, usual, has_text, prose, path.count("."), path, items)


def _choose(
    place: str, record: Object, lists: list[_List], contents: Contents, is_lone: bool
) -> _List | None:
    """Step 3: the list to read, or None if `record` is one itself."""
    best, is_alone = lists[0], contents.request.is_alone
    # A single item is no rival to another, and a column is none to the table that it is part of.
    others = [e for e in lists if len(e.items) > bool(best.items) and (best.path or e.depth)]
    if is_taken := _is_wrapper(record, best, contents.named, is_lone):
        least = float("inf") if best.is_clear else best.prose  # more may be texts by another name
        rivals = [e for e in others if e is not best and (e.has_text or e.prose > least)]
        is_doubt = any((best.items and e.has_text) or e.depth < best.depth for e in rivals)
        is_doubt = is_doubt and not best.is_clear
    else:
        rivals = [each for each in others if is_lone and (each.has_text or is_alone)]
        is_doubt = is_alone and any(each.has_text for each in rivals)
    if rivals:
        taken = f"{len(best.items)} at {shown(best.path or '.')}" if is_taken else "itself, '.'"
        listed = ", ".join(f"{len(each.items)} at {shown(each.path)}" for each in rivals[:5])
        message = f"holds records in several places: {taken}, and {listed}; choose with --records"
        if is_doubt:
            raise ReflassiError("ambiguous-records", message, place)
        contents.warnings.append(f"{message}, or the first is read")
    return best if is_taken else None


def _is_wrapper(record: Object, best: _List, named: Names, is_lone: bool) -> bool:
    """Whether an object only holds the list, and is not a record with a list as one field."""
    if best.path and (texts := keys_for("text", record, named)):  # with no path they are columns
        # A collection may have a description, but seldom a whole text or an id.
        is_blurb = texts == matching(texts, ["title", "description", "summary"])
        signs = (best.usual > 0) + (is_lone and len(best.items) > 1) - ("id" in record)
        return best.has_text and is_blurb and signs > 0
    if keys_for("title", record, named):
        return is_lone or best.is_clear
    return is_lone or best.has_text or (best.usual > 0 and "id" not in record)


def _add_results(place: str, found: _List, reply: Object, contents: Contents) -> None:
    contents.origin = f", from {shown(found.path)}" if found.path else ""
    if {"algorithm", "language", "documents"} <= {*reply}:  # Carrot2 clusters every field
        names = {k: 0 for r in _objects(found.items) for k in r if type(r[k]) in (str, list)}
        texts = [name for name in names if folded(name) not in ("title", "id", "url")]
        contents.named = {"text": texts or ["title"], **contents.named}
    for number, record in enumerate(found.items, 1):
        contents.add(f"{place}, result {number}", record, is_found=bool(found.path))


def _opened(record: Object, named: Names) -> Object:
    """The record, with the fields of the object inside it if that is where its text is."""
    record = with_nested(record, named)
    inner = {k: v for k, v in record.items() if isinstance(v, dict) and k not in _NO_BODY}
    if _is_hit(record):
        keys: list[str] = [key for key in ("highlight", "fields", "_source") if key in inner]
    elif not inner or _has_text(record, named):
        return record
    else:  # beside a title, a description further down is something else's
        wanted = {"text": WHOLE_TEXTS, **named} if keys_for("title", record, named) else named
        fullest = sorted(inner, key=lambda key: -len(inner[key]))
        keys = [key for key in fullest if _has_text(inner[key], wanted)][:1]
    merged = {key: each for key, each in record.items() if key not in keys}
    return merged | {name: each for key in keys for name, each in inner[key].items()}


def _objects(items: list[Any]) -> list[Object]:
    return [item for item in items if isinstance(item, dict)]


def _is_record(member: Object, path: str, named: Names) -> bool:
    """With no id and under no usual name, what has only a description may be a group of records."""
    texts = named if "id" in member or _USUAL.search(path) else {"text": WHOLE_TEXTS, **named}
    return _is_hit(member) or bool(keys_for("text", _opened(member, named), texts))


def _has_text(record: Object, named: Names) -> bool:
    return any(not isinstance(record[key], dict) for key in keys_for("text", record, named))


def _is_hit(record: Object) -> bool:
    return "_source" in record or "_index" in record  # Elasticsearch's


def _is_hierarchy(value: Object, named: Names) -> bool:
    """Vespa's reply has a root and children too, but with a relevance."""
    node = value.get("root", value)
    if not isinstance(node, dict) or type(node.get("children")) is not list or "relevance" in node:
        return False
    objects = _objects([value, *node["children"]])
    return "format" in value or not any(_has_text(_opened(each, named), named) for each in objects)


def _add_saved(place: str, value: Object, contents: Contents, is_lone: bool) -> None:
    contents.check_not_in_folder("saved hierarchy")
    try:
        saved = Hierarchy.from_dict(value)
    except ReflassiError as error:
        raise error.within(place) from None
    for each in saved.documents:
        contents.add(place, each)
    contents.queries += [q for q in [saved.settings.get("query")] if q and isinstance(q, str)]
    contents.saved = saved if is_lone else None
