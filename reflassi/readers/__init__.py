"""Files to documents. The manual is `spec/guide/input.md`.

`files` gets the bytes, and `formats` hands them to the module for their format: one of `records/`,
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
from .files import AnyPath, Skipped, read_text
from .formats import FORMATS, read_file, read_records
from .records import PackedRow, Record, Request, distinct
from .records.json_text import read_json

__all__ = ["FORMATS", "Reading", "Record", "Skipped", "load", "read"]
__all__ += ["read_json", "read_records", "read_text"]


class Reading(NamedTuple):
    """All that some inputs hold."""

    documents: list[Document]
    query: str | None
    skipped: list[Skipped]
    saved: Hierarchy | None  # when that is the only input
    warnings: list[str]
    choices: list[str]  # which fields are clustered, where there was a choice
    files: list[str]  # read or skipped, but for reflassi's own results in a folder
    packed_rows: list[PackedRow]

    @property
    def rows(self) -> list[tuple[dict[str, Any], int | None]]:
        """Each row of the input: its own columns, and which of `documents` it is, if any."""
        return [(dict(zip(names, values)), index) for names, values, index in self.packed_rows]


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
    documents, rows, queries, saved = whole.documents, whole.packed_rows, [], None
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
            rows += [(a, b, n if n is None else first + n) for a, b, n in contents.rows]
            whole.warnings.extend(f"{contents.place}: {each}" for each in contents.warnings)
            whole.choices.extend({contents.choice} - {"", *whole.choices})
            queries += contents.queries
            saved = contents.saved if request.is_alone else None
    ids = distinct([document.id or None for document in documents])
    documents[:] = [d if d.id == name else d._replace(id=name) for d, name in zip(documents, ids)]
    return whole._replace(query=" ".join(dict.fromkeys(queries)) or None, saved=saved)
