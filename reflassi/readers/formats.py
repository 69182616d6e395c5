"""Tell what format a file is in, and hand it to the reader of that format."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ..document import Document, as_document
from ..errors import ReflassiError
from ..hierarchy import Hierarchy
from ..limits import DEFAULT_LIMITS, Limits
from .files import AnyPath, decode, place_of, read_bytes
from .json_text import json_values
from .records import Documents, Fields, Record

_ENDINGS = {
    "json": "json jsonl ndjson jsonlines",
    "csv": "csv tsv tab",
    "xml": "xml rss atom rdf",
    "html": "html htm xhtml",
    "text": "text md markdown rst",
    "lines": "",
}
_STRUCTURE = {"json": ["{", "["], "csv": ["\n", "\r"], "xml": ["<", "&lt;"], "html": ["<"]}
FORMATS = tuple(_ENDINGS)
FORMAT_OF_ENDING = {ending: kind for kind in _ENDINGS for ending in _ENDINGS[kind].split()}


class Request(NamedTuple):
    """How the caller wants every file read."""

    encoding: str
    input_format: str | None
    fields: Fields
    limits: Limits


class Contents(NamedTuple):
    """What one file holds. A document that brings no id of its own has none yet."""

    documents: Sequence[Document]
    queries: Sequence[str] = ()
    saved: Hierarchy | None = None


def ending_of(path: AnyPath) -> str:
    """The end of a file's name that tells its format.

    >>> ending_of("news/May.JSONL.gz"), ending_of("README")
    ('jsonl', '')
    """
    return os.path.splitext(os.fsdecode(path).lower().removesuffix(".gz"))[1][1:]


def read_file(path: str, request: Request) -> Contents:
    encoding, kind, fields, limits = request
    data, place = read_bytes(path, limits), place_of(path)
    kind = kind or _format_of(path, data, encoding, fields)
    _check_structure(data, kind, place, limits)
    documents = Documents(fields, limits)
    if kind == "html":
        from .pages import read_page

        page = read_page(data, encoding, place)
        return Contents([as_document(page._asdict(), path, place, limits)])
    if kind == "xml":
        from .feeds import read_feed

        return read_feed(data, encoding, place, documents)

    text = _with_plain_line_ends(decode(data, encoding, place))
    del data
    if kind == "text":
        return Contents([as_document(text, path, place, limits)])
    if kind == "json":
        return _read_values(json_values(text, place, limits), documents)
    if kind == "csv":
        from .tables import table_rows

        records: Iterable[Record] = table_rows(text, place, fields, limits, need_text=True)
    else:
        from .guess import lines

        records = lines(text, place)
    for record in records:
        documents.add(*record)
    return Contents(documents.finish())


def read_records(
    path: AnyPath, *, encoding: str = "utf-8", limits: Limits = DEFAULT_LIMITS
) -> list[Record]:
    """The values of JSON Lines or a JSON array, or a table's rows as dicts, with their places."""
    data, place = read_bytes(path, limits), place_of(path)
    text = _with_plain_line_ends(decode(data, encoding, place))
    if _format_of(path, data, encoding, Fields()) != "json":
        from .tables import table_rows

        return table_rows(text, place, Fields(), limits, need_text=False)
    records = []
    for record in map(Record._make, json_values(text, place, limits)):
        records.append(record)
        limits.check("documents", len(records), record.place)
    return records


def _format_of(path: AnyPath, data: bytes, encoding: str, fields: Fields) -> str:
    ending = ending_of(path)
    if ending in FORMAT_OF_ENDING:
        return FORMAT_OF_ENDING[ending]
    from .guess import guess_format

    return guess_format(data, encoding, fields, is_file=path != "-", is_txt=ending == "txt")


def _check_structure(data: bytes, kind: str, place: str, limits: Limits) -> None:
    """A bracket or a tag takes a byte or two in a file, and a hundred once it is parsed."""
    most = max(limits.file_bytes, DEFAULT_LIMITS.file_bytes) // 50
    for mark in _STRUCTURE.get(kind, ()):
        if len(data) > most and data.count(mark.encode()) > most:
            message = f"holds {mark!r} over {most:,} times; raise that with --max-file-bytes"
            raise ReflassiError("limit-exceeded", message, place)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _read_values(values: Iterator[tuple[str, object]], documents: Documents) -> Contents:
    """Each JSON value is a record, or else a reply or a saved hierarchy that holds records."""
    queries: list[str] = []
    saved, count = None, 0
    first = list(islice(values, 2))
    if len(first) == 1:
        from .nested import rows_of_columns

        first = rows_of_columns(*first[0], documents.fields, documents.limits) or first
    for place, value in chain(first, values):
        count += 1
        if isinstance(value, dict) and "text" not in value:
            from .replies import add_reply

            reply = add_reply(place, value, documents)
            if reply is not None:
                queries += reply.queries
                saved = reply.saved
                continue
        documents.add(place, value)
    return Contents(documents.finish(), queries, saved if count == 1 else None)
