"""Find the records in any JSON, however they are wrapped.

1. Every list in the value, at any depth, is a candidate. Lists at the same path are one.
2. The best has records with a text field, in them or one object down; then a usual name such as
   "results"; then the most text.
3. It is read, unless the value is itself a record. A doubt is an error that `--records` settles.
"""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ...errors import ReflassiError, shown
from ...hierarchy import Hierarchy
from . import Contents
from .fields import WHOLE_TEXTS, Names, Object, folded, keys_for, matching, values_at, with_nested
from .replies import ERRORS, QUERIES, query_words, troubles_of, with_solr_results

_USUAL = re.compile(r"([rR]esults|\b(hits|docs|documents|items|articles|records|data|value))$")
_MAIN = re.compile("(web.results|webPages.value|organic(_results)?|query.search)$")
_ASIDE = re.compile("facet|related.|(aggregations|highlighting|suggest|debug|trace)$")
_NO_BODY = "user", "author", "query", "request", "status", "meta"  # whose text is not the record's
_Parts = list[tuple[str, Object]]  # the objects around the records, each with its path


class _List(NamedTuple):
    has_text: bool
    usual: int  # 0 for any name, 1 for a usual one, and 2 for a web search's, beside its news
    size: int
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
    if path not in (None, ".") and (found := values_at(value, str(path))):
        members = [item for each in found for item in _members(each, named) or [each] if each != []]
        best = _List(True, 1, 0, str(path), members)
    around = [p for at, p in parts if not (best and at and f"{at}.".startswith(f"{best.path}."))]
    troubles = list(troubles_of(around))
    is_record = keys_for("text", record, named) or ("id" in record and not is_lone)
    if best and (best.has_text or best.usual or not troubles):
        _add_results(place, best, value, contents)
        contents.queries += query_words((p[k] for p in around for k in matching(p, QUERIES)), named)
        contents.troubles += troubles
    elif troubles and not is_record:
        contents.troubles += troubles
    elif path in (None, "."):
        contents.add(place, record, None if _is_hit(value) else value, is_found=_is_hit(value))
    else:
        listed = ", ".join(shown(each.path) for each in lists[:10]) or "none"
        message = f"nothing at {shown(path)}; --records takes one of its lists: {listed}"
        raise ReflassiError("missing-text", message, place)


def _survey(value: Object, named: Names, is_lone: bool) -> tuple[_Parts, list[_List]]:
    """Step 1. The best list comes first."""
    parts = [("", value)]
    found = {"": _members(value, named) if is_lone and not _is_hit(value) else []}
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
            texts = named if _USUAL.search(here) else {"text": WHOLE_TEXTS, **named}
            for member in _objects(members):
                is_record = _is_hit(member) or keys_for("text", _opened(member, named), texts)
                parts += [] if is_record else [(here, member)]
    lists = filter(None, (_weighed(path, items, named) for path, items in found.items()))
    return parts, sorted(lists, key=lambda each: each[:3], reverse=True)


def _members(value: object, named: Names) -> list[Any]:
    """Those of a list, of an object of records under their ids, or of an object of columns."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else []
    if keys_for("text", value, named):
        columns = [[*c.values()] if isinstance(c, dict) and "0" in c else c for c in value.values()]
        sizes = {len(cells) if isinstance(cells, list) else 0 for cells in columns}
        is_table = len(sizes) == 1 and min(sizes) > 1 and len(value) > 1
        return [dict(zip(value, row)) for row in zip(*columns)] if is_table else []
    records = [{"id": key, **each} for key, each in value.items() if isinstance(each, dict)]
    is_many = len(records) > max(1, len(value) // 2) or "".join(value).isdigit()
    texts = {"".join(keys_for("text", record, named)[:1]) for record in records}
    are_alike = (len(texts) == 1 and all(texts)) or all("title" in record for record in records)
    return records if is_many and are_alike else []


def _weighed(path: str, items: list[Any], named: Names) -> _List | None:
    """Step 2. A list that has no usual name must hold objects or sentences."""
    usual = 2 if _MAIN.match(path) else int(bool(_USUAL.search(path) or (items and not path)))
    records = [with_nested(_opened(item, named), named) for item in _objects(items)]
    texts = [record[key] for record in records for key in keys_for("text", record, named)[:1]]
    strings = [item for item in items if isinstance(item, str)]
    size, has_text = len(str(texts + strings)) + len(items), bool(texts or (usual and strings))
    is_candidate = usual or records or " " in "".join(strings)
    return _List(has_text, usual, size, path, items) if is_candidate else None


def _choose(
    place: str, record: Object, lists: list[_List], contents: Contents, is_lone: bool
) -> _List | None:
    """Step 3: the list to read, or None if `record` is one itself."""
    best, named, is_alone = lists[0], contents.named, contents.request.is_alone
    texts = [key for key in keys_for("text", record, named) if best.path]  # else they are columns
    if texts:  # a collection may have a description, but seldom a whole text or an id
        is_blurb = texts == matching(texts, ["title", "description", "summary"])
        signs = bool(best.usual) + (is_lone and len(best.items) > 1) - ("id" in record)
        is_taken = best.has_text and is_blurb and signs > 0
    elif keys_for("title", record, named):
        is_taken = is_lone or (best.usual > 0 and best.has_text)
    else:
        is_taken = is_lone or best.has_text or (best.usual > 0 and "id" not in record)
    rivals = [each for each in lists[1:] if each.has_text] if is_taken else lists * is_lone
    rivals = [each for each in rivals if len(each.items) > 1][:5]
    if rivals and (rivals[0].has_text or is_alone):
        taken = f"{len(best.items)} at {shown(best.path or '.')}" if is_taken else "itself, '.'"
        others = ", ".join(f"{len(each.items)} at {shown(each.path)}" for each in rivals)
        message = f"holds records in several places: {taken}, and {others}; choose with --records"
        if rivals[0].has_text and (not best.usual if is_taken else is_alone):
            raise ReflassiError("ambiguous-records", message, place)
        contents.warnings.append(f"{message}, or the first is read")
    return best if is_taken else None


def _add_results(place: str, found: _List, reply: Object, contents: Contents) -> None:
    contents.origin = f", from {shown(found.path)}" if found.path else ""
    records = [_opened(i, contents.named) if isinstance(i, dict) else i for i in found.items]
    if {"algorithm", "language", "documents"} <= {*reply}:  # Carrot2 clusters every field
        names = {k: 0 for each in _objects(records) for k in each if type(each[k]) in (str, list)}
        texts = [name for name in names if folded(name) not in ("title", "id", "url")]
        contents.named = {"text": texts or ["title"], **contents.named}
    for number, record in enumerate(records, 1):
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
        raise ReflassiError(error.code, error.message, f"{place}, {error.location}") from None
    for each in saved.documents:
        contents.add(place, each)
    contents.queries += [q for q in [saved.settings.get("query")] if q and isinstance(q, str)]
    contents.saved = saved if is_lone else None
