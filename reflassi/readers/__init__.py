"""Files to documents. The manual is `spec/guide/input.md`.

`files` gets the bytes, and `formats` hands them to the module that reads their format: one of
`records/` for JSON, tables and workbooks, `feeds/`, `pages/` or `plain`. Each adds what it finds to
the file's `Contents`, which picks the text, title, id, URL and score from every record.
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
from .files import AnyPath, Skipped, read_text
from .formats import FORMATS, read_file, read_records
from .records import Contents, Record, Request, distinct
from .records.fields import Fields
from .records.json_text import read_json

__all__ = [
    "FORMATS", "Reading", "Record", "Skipped",
    "load", "read", "read_json", "read_records", "read_text",
]  # fmt: skip


class Reading(NamedTuple):
    """All that some inputs hold. `saved` is set when the only input is a saved hierarchy."""

    documents: list[Document]
    query: str | None
    skipped: list[Skipped]
    saved: Hierarchy | None
    warnings: list[str]
    choices: list[str]
    """Which fields are clustered, for each kind of file that left a choice."""
    files: list[str]
    """Those read or skipped, but for reflassi's own results in a folder."""
    separator: str | None
    """Of the first CSV or TSV."""
    table: list[tuple[tuple[str, ...], tuple[Any, ...], int | None]]
    """`rows`, each as names and values. Rows share their names, so this takes little room."""

    @property
    def rows(self) -> list[tuple[dict[str, Any], int | None]]:
        """Each row of the input: its own columns, and which of `documents` it is, if any."""
        return [(dict(zip(names, values)), index) for names, values, index in self.table]


def read(path: AnyPath, **options: Any) -> list[Document]:
    """The documents of a file, of a folder, or of standard input ("-").

    The keywords are those of `load`. A skipped file or a partial reply gets a warning.
    """
    reading = load([path], **options)
    skipped = [f"skipped {name!r}: {reason}" for name, reason in reading.skipped]
    for message in skipped + reading.warnings:
        warnings.warn(message, stacklevel=2)
    return reading.documents


def load(
    paths: AnyPath | Iterable[AnyPath],
    *,
    encoding: str | None = None,
    input_format: str | None = None,
    records: str | None = None,
    sheet: str | None = None,
    text_field: str | Sequence[str] | None = None,
    title_field: str | None = None,
    id_field: str | None = None,
    url_field: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Reading:
    """Read files, folders and standard input ("-"), and give each document an id of its own.

    `input_format`, one of `FORMATS`, overrides what the files' names and first lines suggest.
    A field that is not named goes by the usual names. In it and in `records`, "a.b" is nested.
    """
    if input_format is not None:
        check_choice("input_format", input_format, FORMATS)
    names = list(map(os.fsdecode, [paths] if isinstance(paths, (str, os.PathLike)) else paths))
    given = text_field, title_field, id_field, url_field
    fields = Fields(*((name,) if isinstance(name, str) else tuple(name or ()) for name in given))
    request = Request(encoding, input_format, limits, fields, records, sheet, len(names) == 1)
    whole = Reading([], None, [], None, [], [], [], None, [])
    queries: list[str] = []
    saved = separator = None
    for name in names:
        if name != "-" and os.path.isdir(name):
            folders = import_module(".folders", __package__)
            files: Iterable[Contents] = folders.read(name, request, whole.skipped, whole.files)
        else:
            files = [read_file(name, request)]
            whole.files.extend({name} - {"-"})
        for contents in files:
            first = len(whole.documents)
            whole.table.extend((a, b, n if n is None else first + n) for a, b, n in contents.table)
            whole.documents.extend(contents.documents)
            limits.check("documents", len(whole.documents), name)
            whole.warnings.extend(f"{contents.place}: {each}" for each in contents.warnings)
            whole.choices.extend({contents.choice} - {"", *whole.choices})
            queries += contents.queries
            saved = contents.saved if request.is_alone else None
            separator = separator or contents.separator
    ids = distinct([document.id or None for document in whole.documents])
    whole.documents[:] = [each._replace(id=name) for each, name in zip(whole.documents, ids)]
    query = " ".join(dict.fromkeys(queries)) or None
    return whole._replace(query=query, saved=saved, separator=separator)
