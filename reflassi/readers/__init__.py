"""Files to documents. The manual is `spec/guide/input.md`.

`files` gets the bytes, and `read_file` hands them to the module for their format: in `records/`,
`feeds/`, `pages/` or `plain`. That adds records to the file's `Contents`, which makes documents.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from ..document import Document
from ..hierarchy import Hierarchy
from ..limits import DEFAULT_LIMITS, Limits
from ..settings import check_choice
from .files import AnyPath, Skipped, read_bytes, read_text
from .records import Contents, Record, Request, distinct
from .records.json_text import read_json

__all__ = ["FORMATS", "Reading", "Record", "Skipped", "load", "read"]
__all__ += ["read_json", "read_records", "read_text"]

# Each format: its module, which has `read(data, contents)` and loads on first use; its endings;
# and the marks that take a byte or two in a file, but a hundred once they are parsed.
_FORMATS = {
    "json": (".records.json_text", "json jsonl ndjson jsonlines", ["{", "["]),
    "csv": (".records.tables", "csv tsv tab", ["\n", "\r", '""']),
    "xlsx": (".records.workbooks", "xlsx xlsm", []),
    "xml": (".feeds", "xml rss atom rdf", ["<", "&lt;"]),
    "html": (".pages", "html htm xhtml", ["<"]),
    "text": (".plain", "text md markdown rst", []),
    "lines": (".plain", "", ["\n", "\r"]),
}
FORMATS = tuple(_FORMATS)
FORMAT_OF_ENDING = {end: kind for kind, (_, ends, _) in _FORMATS.items() for end in ends.split()}


class Reading(NamedTuple):
    """All that some inputs hold."""

    documents: list[Document]
    query: str | None
    skipped: list[Skipped]
    saved: Hierarchy | None  # when that is the only input
    warnings: list[str]
    choices: list[str]  # which fields are clustered, where there was a choice
    files: list[str]  # read or skipped, but for reflassi's own results in a folder
    rows: list[tuple[dict[str, Any], int | None]]  # each row's columns, and its document's index


def read(path: AnyPath, **options: Any) -> list[Document]:
    """The documents that `load` finds. A skipped file or a partial reply gets a warning."""
    reading = load([path], **options)
    for message in [f"skipped {name!r}: {why}" for name, why in reading.skipped] + reading.warnings:
        warnings.warn(message, stacklevel=2)
    return reading.documents


def load(
    paths: AnyPath | Iterable[AnyPath], *, encoding: str | None = None,
    input_format: str | None = None, records: str | None = None, sheet: str | None = None,
    text_field: str | Sequence[str] | None = None, title_field: str | None = None,
    id_field: str | None = None, url_field: str | None = None, limits: Limits = DEFAULT_LIMITS,
) -> Reading:  # fmt: skip
    """Read files, folders and standard input ("-"), and give each document an id of its own.

    `input_format`, one of `FORMATS`, overrides what the files' names and first lines suggest.
    A field that is not named goes by the usual names. In it and in `records`, "a.b" is nested.
    """
    if input_format is not None:
        check_choice("input_format", input_format, FORMATS)
    names = list(map(os.fsdecode, [paths] if isinstance(paths, (str, os.PathLike)) else paths))
    given = {"text": text_field, "title": title_field, "id": id_field, "url": url_field}
    named = {role: [n] if isinstance(n, str) else [*n] for role, n in given.items() if n}
    request = Request(encoding, limits, named, input_format, records, sheet, len(names) == 1)
    whole = Reading([], None, [], None, [], [], [], [])
    documents, rows, queries, saved = whole.documents, whole.rows, [], None
    for name in names:
        if name != "-" and os.path.isdir(name):
            folders = import_module(".folders", __package__)
            files = folders.read(name, request, whole.skipped, whole.files)
        else:
            files = [read_file(name, request)]
            whole.files.extend({name} - {"-"})
        for contents in files:
            first = len(documents)
            documents += contents.documents
            limits.check("documents", len(documents), name)
            rows += [(row, n if n is None else first + n) for row, n in contents.rows]
            whole.warnings.extend(f"{contents.place}: {each}" for each in contents.warnings)
            whole.choices.extend({contents.choice} - {"", *whole.choices})
            queries += contents.queries
            saved = contents.saved if request.is_alone else None
    ids = distinct([document.id or None for document in documents])
    documents[:] = [d if d.id == name else d._replace(id=name) for d, name in zip(documents, ids)]
    return whole._replace(query=" ".join(dict.fromkeys(queries)) or None, saved=saved)


def read_records(
    path: AnyPath, *, encoding: str | None = None, limits: Limits = DEFAULT_LIMITS
) -> list[Record]:
    """The values of JSON Lines or a JSON array, or a table's rows as dicts, with their places."""
    contents = read_file(os.fsdecode(path), Request(encoding, limits, {}, is_raw=True))
    return [Record(place, value) for place, value, *_ in contents.records]


def read_file(path: str, request: Request) -> Contents:
    """Hand a file to the module for its format."""
    contents, data = Contents(path, request), read_bytes(path, request.limits)
    kind = request.input_format or FORMAT_OF_ENDING.get(ending := ending_of(path))
    kind = kind or import_module(".plain", __package__).guess_format(data, contents, ending)
    module, _, marks = _FORMATS["csv" if request.is_raw and kind not in ("json", "xlsx") else kind]
    for mark in marks:
        contents.check_count(data.count(mark.encode()), repr(mark))
    import_module(module, __package__).read(data, contents)
    return contents if request.is_raw else contents.finish()


def ending_of(path: AnyPath) -> str:
    """The end of a file's name that tells its format: "jsonl" for May.JSONL.gz."""
    return os.path.splitext(os.fsdecode(path).lower().removesuffix(".gz"))[1][1:]
