"""A path to bytes, and bytes to text."""

from __future__ import annotations

import io
import os
import sys
from contextlib import nullcontext
from importlib import import_module
from typing import IO, NamedTuple, Union

from ..errors import ReflassiError, shown
from ..limits import DEFAULT_LIMITS, Limits

AnyPath = Union[str, "os.PathLike[str]"]


class Skipped(NamedTuple):  # something in a folder that was not read
    path: str
    reason: str


def place_of(path: AnyPath) -> str:
    """What a message calls this input."""
    return "standard input" if path == "-" else os.fsdecode(path)


def read_text(path: AnyPath, *, encoding: str = "utf-8", limits: Limits = DEFAULT_LIMITS) -> str:
    """The text of a file or of standard input ("-"), with its line ends as they are."""
    return decode(read_bytes(path, limits), encoding, place_of(path))


def read_bytes(path: AnyPath, limits: Limits) -> bytes:
    """The contents of a file or of standard input, decompressed if they are gzip."""
    place = place_of(path)
    try:
        if path == "-" and sys.stdin is None:
            raise OSError("it is closed")
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
            data = _read_within(limits, stream, place)
    except ReflassiError:
        raise
    except (OSError, ValueError) as error:  # a path with a NUL in it is a ValueError
        raise cannot_read(error, place) from None
    if not data.startswith(b"\x1f\x8b"):
        return data
    gzip, zlib = map(import_module, ["gzip", "zlib"])  # like any format, loaded on first use
    try:
        return _read_within(limits, gzip.open(io.BytesIO(data)), place)
    except (OSError, EOFError, zlib.error) as error:
        raise ReflassiError("bad-gzip", f"is damaged or cut short: {error}", place) from None


def cannot_read(error: Exception, place: str) -> ReflassiError:
    reason = getattr(error, "strerror", None) or error
    return ReflassiError("cannot-read", f"cannot read: {reason}", place)


def decode(data: bytes, encoding: str | None, place: str, errors: str = "strict") -> str:
    """Text, without its byte-order mark."""
    encoding = encoding or "utf-8"
    try:
        return data.decode(encoding, errors).removeprefix("\ufeff")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"is not {encoding} text; name its encoding, as in --encoding cp1252 or utf-16"
        raise ReflassiError("bad-encoding", message, f"{place}, line {line}") from None
    except (LookupError, ValueError):
        message = f"{shown(encoding)} is not the name of a text encoding"
        raise ReflassiError("bad-setting", message, "encoding") from None


def _read_within(limits: Limits, stream: io.BufferedIOBase | IO[bytes], place: str) -> bytes:
    """In pieces, as a pipe or a gzip stream may have no end."""
    data = io.BytesIO()
    while piece := stream.read(1 << 16):
        data.write(piece)
        limits.check("file_bytes", data.tell(), place)
    return data.getvalue()
