"""Tell what format a file is in, and hand it to the module that reads that format."""

from __future__ import annotations

import os
from importlib import import_module
from types import ModuleType

from ..limits import DEFAULT_LIMITS, Limits
from .files import AnyPath, read_bytes
from .records import Contents, Record, Request

# Each format: its module, which has `read(data, contents)` and loads on first use; its endings;
# and the marks that take a byte or two in a file, but a hundred once they are parsed.
_FORMATS = {
    "json": (".records.json_text", "json jsonl ndjson jsonlines", [b"{", b"["]),
    "csv": (".records.delimited", "csv tsv tab", [b"\n", b"\r", b'""']),
    "xlsx": (".records.workbooks", "xlsx xlsm", []),
    "xml": (".feeds", "xml rss atom rdf", [b"<", b"&lt;"]),
    "html": (".pages", "html htm xhtml", [b"<"]),
    "text": (".plain", "text md markdown rst", []),
    "lines": (".plain", "", [b"\n", b"\r"]),
}
FORMATS = tuple(_FORMATS)
FORMAT_OF_ENDING = {end: kind for kind, (_, ends, _) in _FORMATS.items() for end in ends.split()}


def ending_of(path: AnyPath) -> str:
    """The end of a file's name that tells its format.

    >>> ending_of("news/May.JSONL.gz"), ending_of("README")
    ('jsonl', '')
    """
    return os.path.splitext(os.fsdecode(path).lower().removesuffix(".gz"))[1][1:]


def read_file(path: str, request: Request) -> Contents:
    contents, data = Contents(path, request), read_bytes(path, request.limits)
    _reader(_format_of(data, contents), data, contents).read(data, contents)
    del data
    contents.finish()
    return contents


def read_records(
    path: AnyPath, *, encoding: str | None = None, limits: Limits = DEFAULT_LIMITS
) -> list[Record]:
    """The values of JSON Lines or a JSON array, or a table's rows as dicts, with their places."""
    contents = Contents(os.fsdecode(path), Request(encoding, None, limits))
    data = read_bytes(path, limits)
    kind = _format_of(data, contents)
    reader = _reader(kind if kind in ("json", "xlsx") else "csv", data, contents)
    found: list[Record] = []
    for record in reader.records(data, contents):
        found.append(record)
        limits.check("documents", len(found), record.place)
    return found


def _format_of(data: bytes, contents: Contents) -> str:
    ending = ending_of(contents.path)
    kind = contents.request.input_format or FORMAT_OF_ENDING.get(ending)
    return kind or import_module(".plain", __package__).guess_format(data, contents, ending)


def _reader(kind: str, data: bytes, contents: Contents) -> ModuleType:
    module, _, marks = _FORMATS[kind]
    for mark in marks:
        contents.check_count(data.count(mark), repr(mark.decode()))
    return import_module(module, __package__)
