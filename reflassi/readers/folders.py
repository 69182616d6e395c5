"""Read every file in a folder and below it, and say which are left out."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator

from ..errors import ReflassiError
from . import FORMAT_OF_ENDING, ending_of, read_file
from .files import Skipped, cannot_read
from .records import OWN_RESULT, Contents, Request

_NOT_DOCUMENTS = "cannot-read", "unknown-xml", "missing-text", "own-result"


def read(at: str, request: Request, skipped: list[Skipped], files: list[str]) -> Iterator[Contents]:
    """The contents of each file, in the order of their names. The rest is added to `skipped`."""
    faults, count = [], 0
    for path, reason in _paths(at):
        ending = ending_of(path)
        kind = "text" if ending == "txt" else FORMAT_OF_ENDING.get(ending)
        if not (reason or kind or request.input_format) and ending[:1].isalpha():
            reason = f"is a .{ending} file; to read it, name it as an input"
        try:
            if not reason:
                yield read_file(path, request._replace(is_alone=False, is_in_folder=True))
                count += 1
        except ReflassiError as error:
            # Any other fault would lose documents, so it ends the run.
            is_table = kind in ("csv", "xlsx") and error.code != "limit-exceeded"
            is_binary = not kind and error.code in ("bad-encoding", "bad-workbook")
            if not (is_table or is_binary or error.code in _NOT_DOCUMENTS):
                raise
            reason = str(error).removeprefix(path).lstrip(",: ")
            faults += [] if error.code == "own-result" else [error]
        files += [] if reason.endswith(OWN_RESULT) else [path]
        skipped += [Skipped(path, reason)] if reason else []
    if faults and not count:
        raise faults[0]


def _paths(folder: str) -> Iterator[tuple[str, str]]:
    """Each with the reason not to read it, if any. Links are followed, but into no folder twice."""
    entered: set[str] = set()
    top, stack = os.path.realpath(folder), [folder]
    while stack:
        path = stack.pop()
        try:
            mode = os.stat(path).st_mode
            if entered and os.path.basename(path).startswith("."):
                yield path, "is hidden"
            elif not stat.S_ISDIR(mode):  # reading a pipe or a device might never end
                yield path, "" if stat.S_ISREG(mode) else "is not a regular file"
            elif (real := os.path.realpath(path)) in entered:
                yield path, "is a folder that is already being read"
            elif entered and top.startswith(os.path.join(real, "")):
                yield path, "leads to a folder above the one being read"
            else:
                stack += [os.path.join(path, name) for name in sorted(os.listdir(path))[::-1]]
                entered.add(real)
        except OSError as error:
            if not entered:
                raise cannot_read(error, path) from None
            yield path, cannot_read(error, path).message
