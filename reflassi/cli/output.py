"""Where a command's results and remarks go."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from ..errors import ReflassiError


def tell(message: str) -> None:
    """Say something on standard error. It may quote a file's name, so controls are escaped."""
    safe = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    print(f"reflassi: {safe}", file=sys.stderr)


def write(text: str, path: str | None = None, *, for_people: bool = False) -> None:
    """Write a result to standard output or, whole or not at all, to a file.

    It is UTF-8, except that what is `for_people` takes the encoding of their terminal.
    """
    try:
        if path is None or path == "-":
            sys.stdout.buffer.write(text.encode(output_encoding(None, for_people), "replace"))
            sys.stdout.buffer.flush()
        else:
            _replace(path, text.encode("utf-8", "replace"))
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"cannot write: {error.strerror}"
        raise ReflassiError("cannot-write", message, path or "standard output") from None


def output_encoding(path: str | None, for_people: bool = True) -> str:
    """The encoding that `write` will use."""
    return sys.stdout.encoding if for_people and path in (None, "-") else "utf-8"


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
