"""Which of a record's fields are its text, title, id, URL and score, and what they say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...document import is_number
from ...errors import ReflassiError, shown

Object = dict[str, Any]
Names = Mapping[str, Sequence[str]]  # of the fields in each role

WHOLE_TEXTS = "text content body fulltext selftext abstract".split()
USUAL_NAMES = {  # the best first
    "text": WHOLE_TEXTS + "description summary snippet extract excerpt".split(),
    "title": ["title", "headline"],
    "id": ["id", "_id", "docid", "guid"],
    "url": ["htmlurl", "weburl", "url", "link"],  # beside the first two, "url" is an API's
    "score": ["score", "_score"],
}
_FOUND = {"id": ["_id", "id", "docid", "guid"], "score": ["_score", "score", "relevance"]}
# Solr's "title_txt_en" and JSON Feed's "content_html" put a type or a use after the name.
_TYPE = r"(?:_|(?<=[a-z])(?=[A-Z]))(?i:display|ss?|t|te?xt|txt_\w\w|en|tesim|html|markdown)$"
_PARTS = "text content value rendered main children".split()  # what an object stands for
_PARTICLES = frozenset("al bin da de del der di dos du la le van von".split())  # of people's names


def folded(name: str) -> str:
    """A field's name without what people vary: "Full_Text" and "fullText" are "fulltext"."""
    name = name.strip().lower()
    return name[:1] + name[1:].replace("_", "").replace("-", "").replace(" ", "")


def matching(names: Iterable[str], wanted: Sequence[str]) -> list[str]:
    """The `names` that are among the `wanted`, in the order of those. An exact one comes first."""
    ranks = {folded(name): rank for rank, name in enumerate(wanted)}
    found = {}
    for name in names:
        is_typed = (key := folded(name)) not in ranks
        if not is_typed or (key != name and (key := folded(re.sub(_TYPE, "", name))) in ranks):
            found[name] = ranks[key], is_typed, name not in wanted
    return sorted(found, key=found.__getitem__)


def keys_for(role: str, names: Iterable[str], named: Names) -> list[str]:
    """Those of a record's `names` that the caller `named` for a role, or else that are usual."""
    return matching(names, named.get(role) or USUAL_NAMES[role])


def choose(records: Sequence[Object], named: Names, is_found: bool, place: str) -> Names:
    """The fields in each role, for all the records of a file. `is_found`: by a search."""
    names = dict.fromkeys(name for record in records for name in record)
    keys = {r: keys_for(r, names, {**_FOUND, **named} if is_found else named) for r in USUAL_NAMES}
    for role, given in {"text": (), **named}.items():
        absent = [name for name in given if not matching(names, [name])]
        if absent or not keys[role]:
            raise missing(role, absent, {**names, **records[0]}, place)
    titles = keys["title"]
    if "text" in named:  # all are taken, each in its best spelling
        keys["text"] = [*dict.fromkeys(matching(names, [name])[0] for name in named["text"])]
        titles = [key for key in matching(names, ["title"]) if key not in keys["text"]]
    elif not titles:
        titles = [key for key in matching(names, ["subject", "summary"]) if key != keys["text"][0]]
        is_link = is_found and keys["url"]
        titles += [key for key in matching(names, ["name"]) if is_link or _are_titles(records, key)]
        del titles[1:]
    keys["title"] = keys["title"] if "title" in named else titles
    keys["text"][1:] = [key for key in keys["text"][1:] if key not in keys["title"]]
    return keys


def _are_titles(records: Sequence[Object], key: str) -> bool:
    """Not people's names, which are up to three words, all or none of them with a capital."""
    names = [{*n.split()} - _PARTICLES for r in records if isinstance(n := r.get(key), str)]
    titles = [len(words) > 3 or len({word[0].isupper() for word in words}) > 1 for words in names]
    return 2 * sum(titles) > len(titles)


def missing(role: str, given: Sequence[str], record: Object, place: str) -> ReflassiError:
    """The error for a record or a header that has nothing in this role."""
    names = [*filter(None, record)]
    names += [f"{a[:60]}.{b}" for a in names if isinstance(record[a], dict) for b in record[a]]
    wanted = f"field {shown(given[0])}" if given else f"{role} field"
    message = f"no {wanted} among {', '.join(map(shown, names[:60])) or 'none'}; "
    code = "missing-text" if role == "text" else "missing-field"
    return ReflassiError(code, f"{message}name one with --{role}-field", place)


def with_nested(record: Object, named: Names) -> Object:
    """The record with what lies at each dotted name, if anything does, as a field of that name."""
    for path in (name for names in named.values() for name in names if "." in name):
        if path not in record and (values := values_at(record, path)):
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
        if isinstance(item := stack.pop(), list):
            stack += reversed(item)
        else:
            items.append(item)
    return items


def as_string(value: object, role: str, key: str, place: str) -> str:
    """What the field `key` says, in a role other than the score's."""
    parts = []
    for item in _leaves(value, role):
        if item is None or item != item:  # NaN is how a data frame says null
            continue
        if isinstance(item, str) or (type(item) in (int, float) and role in ("id", "title")):
            parts.append(item if isinstance(item, str) else str(item).removesuffix(".0"))
        elif key == role or role == "text" or not matching([key], [*USUAL_NAMES[role], "subject"]):
            message = f"{shown(key)} must be a string, not {shown(item)}"
            if isinstance(item, dict) and item:
                fullest = max(item, key=lambda name: len(str(item[name])) * (name != "type"))
                message += f"; name a part, as in --{role}-field {shown(f'{key}.{fullest}')}"
            raise ReflassiError("bad-document", message, place)
    parts = parts[:1] if role in ("id", "url") else parts
    return ("\n\n" if role == "text" else " ").join(filter(None, parts))


def _leaves(value: object, role: str) -> Iterator[Any]:
    """An object stands for its part with a usual name, at any depth, or for its only string."""
    stack = items_of(value)[::-1]
    while stack:
        if not isinstance(item := stack.pop(), dict):
            yield item
        elif keys := matching(item, _PARTS) or [k for k in item if role == "id" and "Id" in k]:
            stack += items_of(item[keys[0]])[::-1]
        elif item is value or "type" not in item or prose_in(item.values()):  # else a picture
            rest = [each for each in item.values() if isinstance(each, (str, list, dict))]
            yield rest[0] if [*map(type, rest)] == [str] else item


def prose_in(values: Iterable[object]) -> int:
    return sum(len(each) for each in values if isinstance(each, str) and " " in each)


def as_score(value: Any) -> float | None:
    """A score only shades a document, so one that is no number is none, and no reason to stop."""
    value = value[0] if isinstance(value, list) and len(value) == 1 else value
    if isinstance(value, str) and re.fullmatch(r" *[-+]?(\d+\.?|\d*\.\d+)([eE][-+]?\d+)? *", value):
        value = float(value)
    return float(value) if is_number(value) else None
