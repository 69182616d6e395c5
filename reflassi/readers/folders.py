"""Read every file in a folder and below it, and say which are left out."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator

from ..errors import ReflassiError
from .files import Skipped, cannot_read
from .formats import FORMAT_OF_ENDING, Contents, Request, ending_of, read_file

# Such a file is no collection of documents. Any other fault would lose some, so it ends the run.
_NOT_DOCUMENTS = ("cannot-read", "not-text", "unknown-xml")


def read_folder(folder: str, request: Request, skipped: list[Skipped]) -> Iterator[Contents]:
    """The contents of each file, in the order of their names. The rest is added to `skipped`."""
    for path in _files(folder, skipped):
        ending = ending_of(path)
        is_foreign = ending[:1].isalpha() and ending != "txt" and ending not in FORMAT_OF_ENDING
        if is_foreign and request.input_format is None:
            skipped.append(Skipped(path, f"is a .{ending} file; to read it, name it as an input"))
            continue
        try:
            contents = read_file(path, request)
        except ReflassiError as error:
            if error.code not in _NOT_DOCUMENTS:
                raise
            skipped.append(Skipped(path, error.message))
            continue
        if contents.saved is None:
            yield contents
        else:  # most likely the result of an earlier run on this very folder
            skipped.append(Skipped(path, "is a saved hierarchy"))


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
