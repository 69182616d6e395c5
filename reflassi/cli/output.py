"""Where a command's results and remarks go."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from ..errors import ReflassiError

_NOT_TEXT = frozenset("bz2 doc docx gz jpg ods odt parquet pdf png xls xlsm xlsx xz zip".split())
_DESCRIPTORS = ("/dev/std", "/dev/fd/", "/proc/")  # names for what the shell has opened already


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


def check_output(path: str | None, inputs: Iterable[str]) -> None:
    """Refuse, before any work is done, a file that must not be replaced or could not be opened."""
    if path is None or path == "-":
        return
    if (ending := ending_of(path)) in _NOT_TEXT:
        message = f"cannot write .{ending} files; a spreadsheet opens .csv, and a browser .html"
        raise ReflassiError("bad-setting", message, "--output")
    if os.path.isfile(path):
        if any(_is_same(path, 0 if each == "-" else each) for each in inputs):
            raise ReflassiError("bad-setting", "is an input, which would be lost", "--output")
        # The superuser may write to any file, but was not meant to.
        if not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
            raise ReflassiError("cannot-write", "cannot write: it is read-only", path)


def ending_of(path: str | None) -> str:
    """In lower case. A date or a version is none, so "run-1.2" has no ending."""
    ending = os.path.splitext(path or "")[1][1:].lower()
    return ending if ending[:1].isalpha() else ""


def is_terminal(path: str | None) -> bool:
    return _is_standard_output(path) and sys.stdout.isatty()


def write(text: str, path: str | None = None, *, for_people: bool = False) -> None:
    """Write a result to standard output or, whole or not at all, to a file.

    It is UTF-8, except that what is `for_people` takes the encoding of their terminal. A reader
    who has seen enough, like `head`, is no fault and changes no exit status.
    """
    try:
        if path is None or _is_standard_output(path):
            _print(text.encode(output_encoding(path, for_people), "replace"))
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


def _is_standard_output(path: str | None) -> bool:
    return path is None or path == "-" or _is_same(path, 1)


def _is_same(path: str, other: str | int) -> bool:
    try:
        return os.path.samestat(os.stat(path), os.stat(other))
    except (OSError, ValueError):
        return False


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
    is_no_file = not os.path.isfile(path) and (os.path.exists(path) or not os.path.basename(path))
    if is_no_file or os.path.abspath(path).startswith(_DESCRIPTORS):
        with open(path, "ab") as stream:  # a pipe or a device is not replaced; a folder fails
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
