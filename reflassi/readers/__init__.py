"""Files to documents. The manual is `spec/guide/input.md`.

`files` gets the bytes and `formats` says what they are. JSON, `tables`, `replies` and `feeds` give
records, in which `records` finds the text, title, id, URL and score. A text file, or one of the
`pages`, is one document. A module that only some inputs need is loaded when one of them comes.
"""

from __future__ import annotations

import os
import warnings
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..document import Document
from ..hierarchy import Hierarchy
from ..limits import DEFAULT_LIMITS, Limits
from ..settings import check_choice
from .files import AnyPath, Skipped, read_text
from .formats import FORMATS, Contents, Request, read_file, read_records
from .json_text import read_json
from .records import Fields, Record

__all__ = [
    "FORMATS",
    "Reading",
    "Record",
    "Skipped",
    "load",
    "read",
    "read_json",
    "read_records",
    "read_text",
]


class Reading(NamedTuple):
    """All that some inputs hold. `saved` is set when the only input is a saved hierarchy."""

    documents: list[Document]
    query: str | None
    skipped: list[Skipped]
    saved: Hierarchy | None


def read(
    path: AnyPath,
    *,
    encoding: str = "utf-8",
    input_format: str | None = None,
    text_field: str | None = None,
    title_field: str | None = None,
    id_field: str | None = None,
    url_field: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> list[Document]:
    """The documents of a file, of a folder, or of standard input ("-").

    The keywords are those of `load`. Each file that is skipped in a folder gets a warning.
    """
    reading = load(
        [path], encoding=encoding, input_format=input_format, text_field=text_field,
        title_field=title_field, id_field=id_field, url_field=url_field, limits=limits,
    )  # fmt: skip
    for name, reason in reading.skipped:
        warnings.warn(f"skipped {name!r}: {reason}", stacklevel=2)
    return reading.documents


def load(
    paths: AnyPath | Iterable[AnyPath],
    *,
    encoding: str = "utf-8",
    input_format: str | None = None,
    text_field: str | None = None,
    title_field: str | None = None,
    id_field: str | None = None,
    url_field: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Reading:
    """Read files, folders and standard input ("-"), and give each document an id of its own.

    `input_format`, one of `FORMATS`, overrides what the files' names and first lines suggest.
    A field that is not named goes by the usual names; "a.b" names a nested one.
    """
    if input_format is not None:
        check_choice("input_format", input_format, FORMATS)
    fields = Fields(text_field, title_field, id_field, url_field)
    request = Request(encoding, input_format, fields, limits)
    names = list(map(os.fsdecode, [paths] if isinstance(paths, (str, os.PathLike)) else paths))
    documents: list[Document] = []
    queries: list[str] = []
    skipped: list[Skipped] = []
    saved = None
    for name in names:
        if name != "-" and os.path.isdir(name):
            from .folders import read_folder

            files: Iterable[Contents] = read_folder(name, request, skipped)
        else:
            files = [read_file(name, request)]
        for contents in files:
            documents += contents.documents
            limits.check("documents", len(documents), name)
            queries += contents.queries
            saved = contents.saved if len(names) == 1 else None
    query = " ".join(dict.fromkeys(queries)) or None
    return Reading(_with_distinct_ids(documents), query, skipped, saved)


def _with_distinct_ids(documents: list[Document]) -> list[Document]:
    """The first to bring an id keeps it. Others get their position, or a number after the id.

    >>> [d.id for d in _with_distinct_ids([Document("", name) for name in ("", "a", "a", "0")])]
    ['0#2', 'a', 'a#2', '0']
    """
    owners = {document.id: n for n, document in reversed(list(enumerate(documents)))}
    repeats: Counter[str] = Counter()
    for position, document in enumerate(documents):
        name = wanted = document.id or str(position)
        while owners.setdefault(name, position) != position:
            repeats[wanted] += 1
            name = f"{wanted}#{repeats[wanted] + 1}"
        if name != document.id:
            documents[position] = document._replace(id=name)
    return documents
