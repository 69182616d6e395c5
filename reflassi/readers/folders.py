"""Read every file in a folder and below it, and say which are left out."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator

from ..errors import ReflassiError
from .files import Skipped, cannot_read
from .formats import FORMAT_OF_ENDING, ending_of, read_file
from .records import Contents, Request

_NOT_DOCUMENTS = "cannot-read", "unknown-xml", "missing-text", "own-result"


def read(
    folder: str, request: Request, skipped: list[Skipped], files: list[str]
) -> Iterator[Contents]:
    """The contents of each file, in the order of their names. The rest is added to `skipped`."""
    request, first = request._replace(is_alone=False), len(skipped)
    faults, results, paths = [], set(), []
    for path in _files(folder, skipped):
        ending = ending_of(path)
        is_known = ending == "txt" or ending in FORMAT_OF_ENDING
        if ending[:1].isalpha() and not is_known and request.input_format is None:
            skipped.append(Skipped(path, f"is a .{ending} file; to read it, name it as an input"))
            continue
        try:
            contents = read_file(path, request)
            if contents.is_result:  # most likely of an earlier run on this very folder
                kind = "saved hierarchy" if contents.saved is not None else "table of clusters"
                raise ReflassiError("own-result", f"is a {kind}; to read it, name it as an input")
        except ReflassiError as error:
            if not _is_skipped(error.code, FORMAT_OF_ENDING.get(ending), is_known):
                raise
            where = error.location.removeprefix(path).lstrip(", ")
            skipped.append(Skipped(path, f"{where}: {error.message}" if where else error.message))
            if error.code == "own-result":
                results.add(path)
            else:
                faults.append(error)
        else:
            paths.append(path)
            yield contents
    if faults and not paths:
        raise faults[0]
    files += paths + [path for path, _ in skipped[first:] if path not in results]


def _is_skipped(code: str, kind: str | None, is_known: bool) -> bool:
    """A table, or a file that is no documents at all. Other faults lose some, and end the run."""
    if kind in ("csv", "xlsx"):
        return code not in ("limit-exceeded", "bad-setting")
    return code in _NOT_DOCUMENTS or (not is_known and code in ("bad-encoding", "bad-workbook"))


def _files(folder: str, skipped: list[Skipped]) -> Iterator[str]:
    """Links are followed, but no folder is entered twice, so a loop of them ends."""
    entered: set[str] = set()
    top = os.path.realpath(folder)
    stack = [folder]
    while stack:
        path = stack.pop()
        try:
            mode = os.stat(path).st_mode
            if entered and os.path.basename(path).startswith("."):
                skipped.append(Skipped(path, "is hidden"))
            elif stat.S_ISREG(mode):
                yield path
            elif not stat.S_ISDIR(mode):  # reading a pipe or a device might never end
                skipped.append(Skipped(path, "is not a regular file"))
            elif (real := os.path.realpath(path)) in entered:
                skipped.append(Skipped(path, "is a folder that is already being read"))
            elif entered and top.startswith(os.path.join(real, "")):
                skipped.append(Skipped(path, "leads to a folder above the one being read"))
            else:
                names = sorted(os.listdir(path), reverse=True)
                entered.add(real)
                stack += [os.path.join(path, name) for name in names]
        except OSError as error:
            if not entered:
                raise cannot_read(error, path) from None
            skipped.append(Skipped(path, cannot_read(error, path).message))
