"""Which of a record's fields are its text, title, id, URL and score, and what they say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ...document import is_number
from ...errors import ReflassiError, shown

WHOLE_TEXTS = "text content body fulltext selftext abstract".split()
ALL_TEXTS = WHOLE_TEXTS + "description summary snippet extract excerpt".split()
USUAL_NAMES = {  # the best first
    "text": ALL_TEXTS,
    "title": ["title", "headline"],
    "id": ["id", "_id", "docid", "guid"],
    "url": ["htmlurl", "weburl", "url", "link"],  # beside the first two, "url" is an API's
    "score": ["score", "_score"],
}
_ENGINES_NAMES = {
    "id": ["_id", "id", "objectid", "pageid"],
    "score": ["_score", "score", "relevance"],
}
# Solr's "title_txt_en" and JSON Feed's "content_html" put a type or a use after the name.
_TYPE = re.compile(r"_(?:display|ss?|t|te?xt|(?:txt_)?en|txt_\w\w|tesim|html|markdown)$")


class Fields(NamedTuple):
    """The names that the caller gave. A role with none goes by `USUAL_NAMES`."""

    text: tuple[str, ...] = ()
    title: tuple[str, ...] = ()
    id: tuple[str, ...] = ()
    url: tuple[str, ...] = ()

    def keys(self, role: str, names: Iterable[str]) -> list[str]:
        """Those of a record's `names` that may play a role, the best first."""
        return matching(names, getattr(self, role, ()) or USUAL_NAMES[role])


def folded(name: str) -> str:
    """A field's name without what people vary.

    >>> folded(" Full_Text"), folded("fullText"), folded("_id")
    ('fulltext', 'fulltext', '_id')
    """
    name = name.strip().lower()
    return name[:1] + name[1:].replace("_", "").replace("-", "").replace(" ", "")


def matching(names: Iterable[str], wanted: Sequence[str]) -> list[str]:
    """The `names` that are among the `wanted`, in the order of those. An exact one comes first.

    >>> matching(["body_html", "Body", "content_type", "TEXT"], ["text", "content", "body"])
    ['TEXT', 'Body', 'body_html']
    """
    ranks = {folded(name): rank for rank, name in enumerate(wanted)}
    found = []
    for name in names:
        is_typed = (key := folded(name)) not in ranks
        if not is_typed or ("_" in name and (key := folded(_TYPE.sub("", name))) in ranks):
            found.append(((ranks[key], is_typed, name not in wanted), name))
    return [name for _, name in sorted(found, key=lambda each: each[0])]


def choose(
    records: Sequence[Mapping[str, Any]], fields: Fields, is_found: bool
) -> dict[str, list[str]]:
    """The fields of each role, for all the records of a file. `is_found`: by a search."""
    names = dict.fromkeys(name for record in records for name in record)
    keys = {role: fields.keys(role, names) for role in USUAL_NAMES}
    for role, wanted in _ENGINES_NAMES.items():
        if is_found and not getattr(fields, role, ()):
            keys[role] = matching(names, wanted + USUAL_NAMES[role][2:])
    if fields.text:  # a title that serves as the text must not count twice
        plain = [key for key in matching(names, ["title"]) if key not in keys["text"]]
        keys["title"] = keys["title"] if fields.title else plain
        return keys
    if not (fields.title or keys["title"]):
        for key in matching(names, ["subject", "summary", "name"]):
            is_link = is_found and keys["url"]
            is_person = folded(key) == "name" and not (is_link or _reads_as_titles(records, key))
            if not is_person and key not in keys["text"][:1]:
                keys["title"] = [key]
                break
    keys["text"] = [key for key in keys["text"] if key not in keys["title"]] or keys["text"]
    return keys


def _reads_as_titles(records: Sequence[Mapping[str, Any]], key: str) -> bool:
    """People's names are up to three words, all or none of them with a capital."""
    names = [name.split() for record in records if isinstance(name := record.get(key), str)]
    titles = [len(words) > 3 or len({word[0].isupper() for word in words}) > 1 for words in names]
    return 2 * sum(titles) > len(titles)


def missing(
    role: str, given: Sequence[str], names: Iterable[str], place: str, noun: str = "field"
) -> ReflassiError:
    """The error for a record or a header that has nothing in this role."""
    wanted = f"{noun} {shown(given[0])}" if given else f"{role} {noun}"
    listed = ", ".join(map(shown, islice(names, 60))) or "none"
    message = f"no {wanted} among {listed}; name one with --{role}-field"
    return ReflassiError("missing-text" if role == "text" else "missing-field", message, place)


def with_nested(record: dict[str, Any], paths: Iterable[str]) -> dict[str, Any]:
    """The record with what lies at each dotted path, if anything does, as a field of that name.

    >>> with_nested({"a": [{"b": "x"}, {"B": "y"}]}, ["a.b"])["a.b"]
    ['x', 'y']
    """
    for path in paths:
        if "." in path and path not in record and (values := values_at(record, path)):
            record = {**record, path: values}
    return record


def values_at(value: object, path: str) -> list[Any]:
    values = [value]
    for step in map(folded, filter(None, path.split("."))):
        parents = [item for item in items_of(values) if isinstance(item, dict)]
        values = [parent[key] for parent in parents for key in parent if folded(key) == step]
    return values


def items_of(value: object) -> list[Any]:
    """The value itself, or all that is in it if it is a list or lists of lists."""
    items, stack = [], [value]
    while stack:
        item = stack.pop()
        if isinstance(item, list):
            stack += reversed(item)
        else:
            items.append(item)
    return items


def as_string(value: object, role: str, key: str, place: str) -> str:
    """What the field `key` says, in a role other than the score's.

    >>> as_string(["a", ["b", None]], "text", "body", ""), as_string(7.0, "id", "id", "")
    ('a\\n\\nb', '7')
    """
    parts = []
    for item in items_of(value):
        if isinstance(item, dict):  # such as {"$oid": "..."}, or {"rendered": "...", "raw": null}
            strings = [inner for inner in item.values() if isinstance(inner, str)]
            item = strings[0] if len(strings) == 1 else item
        if item is None or item != item:  # NaN is how a data frame says null
            continue
        if type(item) in (int, float) and role in ("id", "title"):
            item = str(item).removesuffix(".0")
        if isinstance(item, str):
            parts.append(item)
        elif key == role or role == "text" or not matching([key], USUAL_NAMES[role]):
            message = f"{shown(key)} must be a string, not {shown(item)}"
            if isinstance(item, dict) and item:
                message += f"; name a part, as in --{role}-field {shown(f'{key}.{min(item)}')}"
            raise ReflassiError("bad-document", message, place)
    parts = parts[:1] if role in ("id", "url") else parts
    return ("\n\n" if role == "text" else " ").join(filter(None, parts))


def as_score(value: Any) -> float | None:
    """A score only shades a document, so one that is no number is none, and no reason to stop."""
    value = value[0] if isinstance(value, list) and len(value) == 1 else value
    try:
        value = float(value) if isinstance(value, str) else value
    except ValueError:
        return None
    return float(value) if is_number(value) else None
