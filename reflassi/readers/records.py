"""Records to documents: which field is the text, the title, the id, the URL and the score."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from ..document import Document, as_document, is_number
from ..errors import ReflassiError, shown
from ..limits import Limits

USUAL_NAMES = {  # the best first: a whole text before a part of it
    "text": "text content body fulltext abstract description summary snippet".split(),
    "title": ["title", "headline", "name"],
    "id": ["id", "_id", "docid", "guid"],
    "url": ["url", "link"],
    "score": ["score", "_score"],
}
ALL_USUAL = {name for names in USUAL_NAMES.values() for name in names}


class Fields(NamedTuple):
    """The names that the caller gave. One that is None goes by `USUAL_NAMES`."""

    text: str | None = None
    title: str | None = None
    id: str | None = None
    url: str | None = None

    def names(self, role: str) -> list[str]:
        given = getattr(self, role, None)
        return USUAL_NAMES[role] if given is None else [folded(given)]


class Record(NamedTuple):
    """A JSON value or a row, and where it stands."""

    place: str
    value: Any


def folded(name: str) -> str:
    """A field's name without what people vary.

    >>> folded(" Full_Text"), folded("fullText"), folded("_id")
    ('fulltext', 'fulltext', '_id')
    """
    name = name.strip().lower()
    return name[:1] + name[1:].replace("_", "").replace("-", "").replace(" ", "")


class Documents:
    """The documents of one file, which its records are added to one by one."""

    def __init__(self, fields: Fields, limits: Limits) -> None:
        self.fields = fields
        self.limits = limits
        self._documents: list[Document] = []
        self._places: dict[str, str] = {}
        self._keys: dict[tuple[str, ...], dict[str, list[str]]] = {}
        self._first_place = ""

    def add(self, place: str, record: Any, *, found: bool = False, plain: bool = False) -> None:
        """Add a user's own record, or one that was `found` by a search or in a feed.

        Those that were found are beyond the user's control, so they may lack a text or repeat an
        id. Tags and entities go, unless the record is `plain` or the user's own with a "text".
        """
        self.limits.check("documents", len(self._documents) + 1, place)
        if isinstance(record, (str, Document)):
            self._documents.append(as_document(record, "", place, self.limits))
            return
        if not isinstance(record, dict):
            message = f"expected an object or a string, not {shown(record)}"
            raise ReflassiError("bad-document", message, place)
        self._first_place = self._first_place or place
        for path in self.fields:
            if path and "." in path and path not in record:
                from .nested import with_nested

                record = with_nested(record, path)
        names = tuple(record)
        if names not in self._keys:
            self._keys[names] = _keys_by_role(names, self.fields)
        keys = self._keys[names]
        if not (keys["text"] or found):
            raise missing("text", self.fields, record, place)
        values = {r: _first_value(record, keys[r], r, place) for r in keys if keys[r]}
        values["text"] = values.get("text") or ""
        document = as_document(values, "", place, self.limits)
        if not plain and (found or folded(keys["text"][0]) != "text"):
            from .snippets import without_markup

            title, text = map(without_markup, (document.title, document.text))
            document = document._replace(title=title, text=text)
        if document.id and not found:
            if document.id in self._places:
                first = self._places[document.id]
                message = f"the id {shown(document.id)} is already that of {first}; change one, "
                raise ReflassiError("repeated-id", message + "or give another --id-field", place)
            self._places[document.id] = place
        self._documents.append(document)

    def finish(self) -> list[Document]:
        """The documents, if some record had a text and each field that the caller named."""
        for role, given in self.fields._asdict().items():
            needed = self._keys and (given is not None or role == "text")
            if needed and not any(keys[role] for keys in self._keys.values()):
                names = dict.fromkeys(name for names in self._keys for name in names)
                raise missing(role, self.fields, names, self._first_place)
        return self._documents


def missing(
    role: str, fields: Fields, names: Iterable[str], place: str, noun: str = "field"
) -> ReflassiError:
    """The error for a record or a header that has nothing in this role."""
    given = getattr(fields, role)
    wanted = f"{role} {noun}" if given is None else f"{noun} {shown(given)}"
    listed = ", ".join(map(shown, islice(names, 60))) or "none"
    message = f"no {wanted} among {listed}; name one with --{role}-field"
    return ReflassiError("missing-text" if role == "text" else "missing-field", message, place)


def _keys_by_role(names: tuple[str, ...], fields: Fields) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: (name not in fields, name not in USUAL_NAMES)):
        spellings.setdefault(folded(name), []).append(name)
    keys = {
        role: [key for name in fields.names(role) for key in spellings.get(name, ())]
        for role in USUAL_NAMES
    }
    if fields.title is None:  # a title that serves as the text must not count twice
        keys["title"] = [key for key in keys["title"] if key not in keys["text"]]
    return keys


def _first_value(record: dict[str, Any], keys: list[str], role: str, place: str) -> object:
    """The first of these fields that holds anything."""
    for key in keys:
        value = record[key]
        if role == "score":
            value = _score(value)
        elif not (value is None or isinstance(value, str)):
            from .nested import as_string

            value = as_string(value, role, key, place)
        if value is not None and value != "":
            return value
    return None


def _score(value: object) -> object:
    """A score only shades a document, so one that is no number is none, and no reason to stop."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
    return value if is_number(value) else None
