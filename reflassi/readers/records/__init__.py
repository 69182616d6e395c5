"""What one file holds: first the records that its format's module finds, then their documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from itertools import chain
from typing import Any, NamedTuple

from ...document import Document, as_document
from ...errors import ReflassiError, shown
from ...hierarchy import Hierarchy
from ...limits import DEFAULT_LIMITS, Limits
from ..files import decode, place_of
from .fields import Fields, as_score, as_string, choose, folded, matching, missing, with_nested


class Request(NamedTuple):
    """How the caller wants every file read. `is_alone`: there is no other."""

    encoding: str | None
    input_format: str | None
    limits: Limits
    fields: Fields = Fields()
    records: str | None = None
    sheet: str | None = None
    is_alone: bool = True


class Record(NamedTuple):
    """A JSON value or a row, and where it stands."""

    place: str
    value: Any


class Contents:
    def __init__(self, path: str, request: Request) -> None:
        self.path, self.place, self.request = path, place_of(path), request
        self.fields = request.fields
        self.is_plain = self.is_result = False
        """Whether its fields hold no markup, and whether reflassi wrote it."""
        self.origin = self.choice = ""
        """Which list or sheet its records are from, and which of their fields are clustered."""
        self.separator: str | None = None
        self.saved: Hierarchy | None = None
        self.queries: list[str] = []
        self.troubles: list[str] = []
        """What a search engine says went wrong."""
        self.warnings: list[str] = []
        self.documents: list[Document] = []
        """One that brings no id of its own has none yet."""
        self.table: list[tuple[tuple[str, ...], tuple[Any, ...], int | None]] = []
        self._records: list[tuple[str, Any, bool]] = []
        self._names: dict[tuple[str, ...], tuple[str, ...]] = {}

    def text_of(self, data: bytes) -> str:
        text = decode(data, self.request.encoding, self.place)
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def check_count(self, count: int, what: str, bytes_each: int = 50) -> None:
        """Refuse too many of something that is small in a file and large in memory."""
        most = max(self.request.limits.file_bytes, DEFAULT_LIMITS.file_bytes) // bytes_each
        if count > most:
            message = f"holds {what} over {most:,} times; raise that with --max-file-bytes"
            raise ReflassiError("limit-exceeded", message, self.place)

    def add(self, place: str, record: Any, row: Any = None, *, is_found: bool = False) -> None:
        """Add a user's own record, or one that a search found and may lack a text or repeat an id.

        `row` is the record as the file has it, where that differs.
        """
        self.request.limits.check("documents", len(self._records) + 1, place)
        if not isinstance(record, (str, dict, Document)):
            message = f"expected an object or a string, not {shown(record)}"
            raise ReflassiError("bad-document", message, place)
        self._add_row(
            row or ({"text": record} if isinstance(record, str) else record), len(self._records)
        )
        if isinstance(record, dict):
            record = with_nested(record, chain(*self.fields))
        self._records.append((place, record, is_found))

    def add_whole(self, row: dict[str, Any]) -> None:
        """Add the document that the whole file is, whatever fields the caller named."""
        self.add(self.place, Document(**row), row)

    def add_gap(self, row: dict[str, Any]) -> None:
        """Keep the place of a row that is no document."""
        self._add_row(row, None)

    def _add_row(self, row: dict[str, Any], index: int | None) -> None:
        names = tuple(row)
        self.table.append((self._names.setdefault(names, names), tuple(row.values()), index))

    def finish(self) -> None:
        """Make the documents."""
        if self.troubles:
            said = "; ".join(
                repr(trouble[:200]) for trouble in list(dict.fromkeys(self.troubles))[:3]
            )
            if not self._records:
                message = f"is the reply to a search that failed: {said}"
                raise ReflassiError("failed-search", message, self.place)
            self.warnings.append(f"the results are partial: {said}")
        keys = self._choose([each for each in self._records if isinstance(each[1], dict)])
        places: dict[str, str] = {}
        for place, record, is_found in self._records:
            item = (
                self._roles(record, keys, is_found, place) if isinstance(record, dict) else record
            )
            document = as_document(item, "", place, self.request.limits)
            if document.id and not is_found and isinstance(record, dict):
                if (first := places.setdefault(document.id, place)) is not place:
                    message = f"the id {shown(document.id)} is already that of {first}; change one"
                    raise ReflassiError(
                        "repeated-id", f"{message}, or give another --id-field", place
                    )
            self.documents.append(document)
        self._records.clear()

    def _choose(self, records: list[tuple[str, Any, bool]]) -> dict[str, list[str]]:
        if not records:
            return {}
        place, _, is_found = records[0]
        keys = choose([record for _, record, _ in records], self.fields, is_found)
        names = dict.fromkeys(name for _, record, _ in records for name in record)
        for role, given in self.fields._asdict().items():
            absent = [name for name in given if not matching(names, [name])]
            if absent or (role == "text" and not keys[role]):
                raise missing(role, absent, _with_parts(records[0][1]) | names, place)
        clustered = keys["title"] + keys["text"]
        is_obvious = {*map(folded, clustered)} <= {"title", "text"}
        if self.origin or not (
            self.request.fields.text
            or self.is_plain
            or (is_obvious and (keys["title"] or not matching(names, ["name"])))
        ):
            joined = (" and " if self.fields.text else " or else ").join(map(shown, keys["text"]))
            title = f"{shown(keys['title'][0])} as the title and " if keys["title"] else ""
            self.choice = f"{title}{joined} as the text{self.origin}"
        if self.fields.text:  # all are taken, each in its best spelling
            keys["text"] = [*dict.fromkeys(matching(names, [name])[0] for name in self.fields.text)]
        return keys

    def _roles(
        self, record: dict[str, Any], keys: dict[str, list[str]], is_found: bool, place: str
    ) -> dict[str, Any]:
        """Each role takes the first of its fields that holds anything. The rest is kept."""
        texts = [key for key in keys["text"] if key in record]
        if not (texts or is_found):
            raise missing("text", self.fields.text, _with_parts(record), place)
        has_markup = not self.is_plain and (is_found or folded(texts[0]) != "text")
        others = dict(record)
        roles: dict[str, Any] = {"text": "", "fields": others}
        for role, candidates in keys.items():
            for key in filter(record.__contains__, candidates):
                value = record[key]
                if role == "score":
                    value = as_score(value)
                elif not isinstance(value, str):
                    value = as_string(value, role, key, place)
                if has_markup and role in ("text", "title") and ("<" in value or "&" in value):
                    value = import_module(".snippets", __package__).without_markup(value)
                if value is not None or record[key] in (None, ""):
                    others.pop(key, None)
                if value not in (None, ""):
                    roles[role] = f"{roles[role]}\n\n{value}" if roles.get(role) else value
                    if not (role == "text" and self.fields.text):
                        break
        return roles


def _with_parts(record: dict[str, Any]) -> dict[str, None]:
    """A record's names, and as "a.b" those one object down."""
    parts = [
        f"{a[:60]}.{b}" for a, inner in record.items() if isinstance(inner, dict) for b in inner
    ]
    return dict.fromkeys([*record, *parts])


def distinct(names: Sequence[str | None]) -> list[str]:
    """The first to bring a name keeps it. Others get their position, or a number after the name.

    >>> distinct([None, "a", "a", "0"])
    ['0#2', 'a', 'a#2', '0']
    """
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
