"""Tell what format a file is in, and hand it to the module that reads that format."""

from __future__ import annotations

import os
from importlib import import_module

from ..limits import DEFAULT_LIMITS, Limits
from .files import AnyPath, read_bytes
from .records import Contents, Record, Request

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


def ending_of(path: AnyPath) -> str:
    """The end of a file's name that tells its format: "jsonl" for May.JSONL.gz."""
    return os.path.splitext(os.fsdecode(path).lower().removesuffix(".gz"))[1][1:]


def read_file(path: str, request: Request) -> Contents:
    return _parsed(path, request).finish()


def read_records(
    path: AnyPath, *, encoding: str | None = None, limits: Limits = DEFAULT_LIMITS
) -> list[Record]:
    """The values of JSON Lines or a JSON array, or a table's rows as dicts, with their places."""
    contents = _parsed(os.fsdecode(path), Request(encoding, limits, {}, is_raw=True))
    return [Record(place, value) for place, value, _ in contents.records]


def _parsed(path: str, request: Request) -> Contents:
    contents, data = Contents(path, request), read_bytes(path, request.limits)
    kind = request.input_format or FORMAT_OF_ENDING.get(ending := ending_of(path))
    kind = kind or import_module(".plain", __package__).guess_format(data, contents, ending)
    module, _, marks = _FORMATS["csv" if request.is_raw and kind not in ("json", "xlsx") else kind]
    for mark in marks:
        contents.check_count(data.count(mark.encode()), repr(mark))
    import_module(module, __package__).read(data, contents)
    return contents
