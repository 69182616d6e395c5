"""Where a command's results and remarks go."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TextIO

from ..errors import ReflassiError


def tell(message: str) -> None:
    """Say something on standard error. It may quote a file's name, so controls are escaped."""
    safe = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    remark(f"reflassi: {safe}\n")


def remark(text: str) -> None:
    """Write to standard error. A result is not lost because nobody listens there."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def write(text: str, path: str | None = None, *, for_people: bool = False) -> None:
    """Write a result to standard output or, whole or not at all, to a file.

    It is UTF-8, except that what is `for_people` takes the encoding of their terminal. A reader
    who has seen enough, like `head`, is no fault and changes no exit status.
    """
    try:
        if path is None or path == "-":
            _print(text.encode(output_encoding(None, for_people), "replace"))
        else:
            _replace(path, text.encode("utf-8", "replace"))
    except BrokenPipeError:
        pass
    except OSError as error:
        place = "standard output" if path is None or path == "-" else path or "--output"
        raise ReflassiError("cannot-write", f"cannot write: {error.strerror}", place) from None


def output_encoding(path: str | None, for_people: bool = True) -> str:
    """The encoding that `write` will use."""
    return sys.stdout.encoding if for_people and path in (None, "-") else "utf-8"


def _print(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError:
        _discard(sys.stdout)
        raise


def _discard(stream: TextIO) -> None:
    """Python flushes a stream once more as it exits, and would report that failure too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _replace(path: str, data: bytes) -> None:
    if not os.path.isfile(path) and (os.path.exists(path) or not os.path.basename(path)):
        with open(path, "wb") as stream:  # a pipe or a device is not replaced; a folder fails
            stream.write(data)
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".reflassi-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as stream:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
            stream.write(data)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
