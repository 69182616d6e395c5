"""A path to bytes, and bytes to text."""

from __future__ import annotations

import io
import os
import sys
from typing import BinaryIO, NamedTuple, Union

from ..errors import ReflassiError, shown
from ..limits import DEFAULT_LIMITS, Limits

AnyPath = Union[str, "os.PathLike[str]"]


class Skipped(NamedTuple):
    """Something in a folder that was not read, and why."""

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
        if path != "-":
            with open(path, "rb") as stream:
                data = _read_within(limits, stream, place)
        elif sys.stdin is None:
            raise OSError("it is closed")
        else:
            data = _read_within(limits, sys.stdin.buffer, place)
    except ReflassiError:
        raise
    except (OSError, ValueError) as error:  # a path with a NUL in it is a ValueError
        raise cannot_read(error, place) from None
    return _decompressed(data, limits, place) if data.startswith(b"\x1f\x8b") else data


def cannot_read(error: Exception, place: str) -> ReflassiError:
    reason = getattr(error, "strerror", None) or error
    return ReflassiError("cannot-read", f"cannot read: {reason}", place)


def decode(data: bytes, encoding: str, place: str) -> str:
    """Text, without its byte-order mark."""
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        if b"\0" not in data[:1000]:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            message = f"is not {encoding}; name its encoding with --encoding, such as cp1252"
            raise ReflassiError("bad-encoding", message, f"{place}, line {line}") from None
    except (LookupError, ValueError):
        message = f"{shown(encoding)} is not the name of a text encoding"
        raise ReflassiError("bad-setting", message, "encoding") from None
    else:
        if 10 * text.count("\0", 0, 1000) <= min(len(text), 1000):  # exports leave a stray one
            return text
    message = f"is not text, or not {encoding}; name its encoding with --encoding, such as utf-16"
    raise ReflassiError("not-text", message, place)


def _read_within(limits: Limits, stream: io.BufferedIOBase | BinaryIO, place: str) -> bytes:
    """In pieces, as a pipe or a gzip stream may have no end."""
    data = io.BytesIO()
    while piece := stream.read(1 << 16):
        data.write(piece)
        limits.check("file_bytes", data.tell(), place)
    return data.getvalue()


def _decompressed(data: bytes, limits: Limits, place: str) -> bytes:
    import gzip
    import zlib

    try:
        return _read_within(limits, gzip.GzipFile(fileobj=io.BytesIO(data)), place)
    except (OSError, EOFError, zlib.error) as error:
        raise ReflassiError("bad-gzip", f"is damaged or cut short: {error}", place) from None
