"""The outline of a hierarchy, made to fit a terminal's width, colours and encoding."""

from __future__ import annotations

from unicodedata import normalize

from ..hierarchy import Hierarchy
from ..hierarchy.outline import Line, character_columns, columns, outline
from ..settings import LARGEST, check_range

_DRAWING, _ASCII_DRAWING = "├└│─", "|`|-"
_HEADING, _FAINT, _RESET = "\x1b[1;36m", "\x1b[2m", "\x1b[0m"
_DOTS = "..."


def to_text(
    tree: Hierarchy,
    *,
    depth: int | None = None,
    top: int | None = None,
    width: int | None = None,
    colour: bool = False,
    encoding: str = "utf-8",
) -> str:
    """The tree down to `depth`, in lines of at most `width` columns that `encoding` can write.

    With `top`, only so many of any siblings are shown, the largest first.

    >>> from .. import cluster
    >>> tree = cluster(["Black bean salsa.", "Easy black bean salsa.", "Salsa at the café."])
    >>> print(to_text(tree, width=24, encoding="ascii").partition("Outliers")[2], end="")
     (1)
    `- Salsa at the c... [2]
    """
    for name, value in ("depth", depth), ("top", top), ("width", width):
        if value is not None:
            check_range(name, value, 1, LARGEST)
    lines = list(outline(tree.root, depth, top))
    if encoding != "utf-8":
        lines = [_encodable(line, encoding) for line in lines]
    if width is not None:
        lines = [_fitted(line, width) for line in lines]
    if colour:
        lines = [_coloured(line) for line in lines]
    return "".join(f"{line.branches}{line.label}{line.note}\n" for line in lines)


def _fitted(line: Line, width: int) -> Line:
    """Shorten the label, but first keep a deep indent or a long id from crowding it out."""
    branches, label, note, is_heading = line
    if len(branches) + columns(label + note) <= width:
        return line
    if len(branches) > width // 2:
        branches = _start(_DOTS, width // 2) + branches[len(branches) + len(_DOTS) - width // 2 :]
    room = width - len(branches)
    note_room = max(room // 2, room - columns(label))
    if columns(note) > note_room:
        note = _shortened(note[:-1], note_room - 1) + note[-1] if note_room > 6 else ""
    return Line(branches, _shortened(label, room - columns(note)), note, is_heading)


def _shortened(text: str, width: int) -> str:
    if columns(text) <= width:
        return text
    return _start(_start(text, width - len(_DOTS)).rstrip() + _DOTS, width)


def _start(text: str, width: int) -> str:
    """As much of `text` as `width` columns hold."""
    for position, character in enumerate(text):
        width -= character_columns(character)
        if width < 0:
            return text[:position]
    return text


def _encodable(line: Line, encoding: str) -> Line:
    branches = line.branches
    if _spelled(_DRAWING, encoding) != _DRAWING:
        branches = branches.translate(str.maketrans(_DRAWING, _ASCII_DRAWING))
    label, note = _spelled(line.label, encoding), _spelled(line.note, encoding)
    return Line(branches, label, note, line.is_heading)


def _spelled(text: str, encoding: str) -> str:
    """`text` in the characters of `encoding`: "é" may become "e", and "莎" becomes "?"."""
    if text.isascii():
        return text
    return "".join(
        _kept(c, encoding) or _kept(normalize("NFKD", c), encoding) or "?"
        for c in normalize("NFC", text)
    )


def _kept(text: str, encoding: str) -> str:
    return text.encode(encoding, "ignore").decode(encoding)


def _coloured(line: Line) -> Line:
    branches, note = (text and _FAINT + text + _RESET for text in (line.branches, line.note))
    label = _HEADING + line.label + _RESET if line.is_heading else line.label
    return Line(branches, label, note, line.is_heading)
