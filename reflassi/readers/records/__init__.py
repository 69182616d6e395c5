"""What one file holds: first the records that its format's module finds, then their documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from ...document import Document, as_document
from ...errors import ReflassiError, shown
from ...hierarchy import Hierarchy
from ...limits import DEFAULT_LIMITS, Limits
from ..files import decode, place_of
from .fields import Names, Object, as_score, as_string, choose, folded, missing, with_nested

_COLUMNS = "id", "title", "text", "url", "score"
OWN_RESULT = "that reflassi wrote"


class Request(NamedTuple):  # how the caller wants every file read
    encoding: str | None
    limits: Limits
    named: Names
    input_format: str | None = None
    records: str | None = None
    sheet: str | None = None
    is_alone: bool = True  # there is no other file
    is_in_folder: bool = False
    is_raw: bool = False  # records are wanted as they stand, and no documents


class Record(NamedTuple):  # a JSON value or a row, and where it stands
    place: str
    value: Any


class Contents:
    def __init__(self, path: str, request: Request) -> None:
        self.path, self.place = path, place_of(path)
        self.request, self.named, self.limits = request, request.named, request.limits
        self.is_feed = False  # whose fields are settled, and hold no markup by now
        self.origin = self.choice = ""  # the list or sheet that is read; the fields that are taken
        self.saved: Hierarchy | None = None
        self.queries: list[str] = []
        self.troubles: list[str] = []  # that a search engine reports
        self.warnings: list[str] = []
        self.records: list[tuple[str, Any, bool, Object]] = []
        self.documents: list[Document] = []  # one that brings no id of its own has none yet
        self.rows: list[tuple[Object, int | None]] = []  # each with its document, if it is one

    def text_of(self, data: bytes) -> str:
        text = decode(data, self.request.encoding, self.place)
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def check_count(self, count: int, what: str, bytes_each: int = 50) -> None:
        """Refuse too many of something that is small in a file and large in memory."""
        if count > (most := max(self.limits.file_bytes, DEFAULT_LIMITS.file_bytes) // bytes_each):
            message = f"holds {what} over {most:,} times; raise that with --max-file-bytes"
            raise ReflassiError("limit-exceeded", message, self.place)

    def check_not_in_folder(self, result: str) -> None:
        """There, one of reflassi's results is most likely that of a run on this very folder."""
        if self.request.is_in_folder:
            raise ReflassiError("own-result", f"is a {result} {OWN_RESULT}", self.place)

    def add(self, place: str, record: Any, row: Any = None, *, is_found: bool = False) -> None:
        """`row`: as the file has it. `is_found`: by a search; it may lack a text, repeat an id."""
        self.limits.check("documents", len(self.records) + 1, place)
        row = row or (record if isinstance(record, dict) else {"text": record})
        row = {} if self.is_feed or isinstance(record, Document) else row  # `finish` fills it in
        record = with_nested(record, self.named) if isinstance(record, dict) else record
        self.rows.append((row, len(self.records)))
        self.records.append((place, record, is_found, row))

    def finish(self) -> Contents:
        """Make the documents."""
        said = "; ".join([repr(trouble[:200]) for trouble in dict.fromkeys(self.troubles)][:3])
        if said and not self.records:
            advice = "; if these are your own records, give --text-field" if self.rows[1:] else ""
            message = f"is the reply to a search that failed: {said}{advice}"
            raise ReflassiError("failed-search", message, self.place)
        self.warnings += [f"the results are partial: {said}"] if said else []
        keys: Names = {}
        places: dict[str, str] = {}
        for place, item, is_found, row in self.records:
            if is_object := isinstance(item, dict):
                keys = keys or self._choose(place, is_found)
                item = self._by_role(item, keys, is_found, place)
            elif not isinstance(item, (str, Document)):
                message = f"expected an object or a string, not {shown(item)}"
                raise ReflassiError("bad-document", message, place)
            self.documents.append(document := as_document(item, "", place, self.limits))
            if self.is_feed or isinstance(item, Document):  # whose own columns are its roles
                row.update({r: v for r in _COLUMNS if (v := getattr(document, r)) or r == "text"})
                row.update({**document.fields, **row})
            first = places.setdefault(document.id, place) if is_object and not is_found else place
            if document.id and first is not place:
                message = f"the id {shown(document.id)} is already that of {first}; change one, "
                raise ReflassiError("repeated-id", message + "or give another --id-field", place)
        self.records = []
        return self

    def _choose(self, place: str, is_found: bool) -> Names:
        objects = [record for _, record, *_ in self.records if isinstance(record, dict)]
        keys = choose(objects, self.named, is_found, place)
        seen = {*keys["title"], *keys["text"], *(k for k in objects[0] if folded(k) == "name")}
        is_settled = self.is_feed or "text" in self.named
        if self.origin or not (is_settled or {*map(folded, seen)} <= {"title", "text"}):
            texts = (" and " if "text" in self.named else " or ").join(map(shown, keys["text"]))
            title = "".join(f"{shown(key)} as the title and " for key in keys["title"][:1])
            self.choice = f"{title}{texts} as the text{self.origin}"
        return keys

    def _by_role(self, record: Object, keys: Names, is_found: bool, place: str) -> Object:
        """Each role takes the first of its fields that holds anything. The rest is kept."""
        texts = [key for key in keys["text"] if key in record]
        if not (texts or is_found):
            raise missing("text", self.named.get("text", ()), record, place)
        has_markup = not self.is_feed and (is_found or texts[0].strip().lower() != "text")
        roles: Object = {"text": "", "fields": dict(record)}
        for role, candidates in keys.items():
            for key in filter(record.__contains__, candidates):
                value = record[key]
                if role == "score":
                    value = as_score(value)
                elif not isinstance(value, str):
                    value = as_string(value, role, key, place)
                if has_markup and role in ("text", "title") and ("<" in value or "&" in value):
                    value = import_module("..markup", __package__).without_markup(value)
                if value is not None:
                    roles["fields"].pop(key, None)
                if value not in (None, ""):
                    roles[role] = f"{roles[role]}\n\n{value}" if roles.get(role) else value
                    if role != "text" or role not in self.named:  # named texts are all taken
                        break
        return roles


def distinct(names: Sequence[str | None]) -> list[str]:
    """The first to bring a name keeps it. Others get their position, or "#2" after the name."""
    owners = {name: position for position, name in reversed(list(enumerate(names)))}
    repeats: Counter[str] = Counter()
    found = []
    for position, given in enumerate(names):
        name = wanted = str(position) if given is None else given
        while owners.setdefault(name, position) != position:
            repeats[wanted] += 1
            name = f"{wanted}#{repeats[wanted] + 1}"
        found.append(name)
    return found
