"""Lines of numbers between commas, tabs, semicolons or spaces, with or without labels.

Labels may look like numbers: pandas counts its rows and columns from 0, and R its rows from 1. But
pandas writes every float with a point and no label with one, and R puts labels in quotes.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import chain

from ...errors import ReflassiError, shown
from ...supplied.similarities import Table

_SKIPPED = re.compile(r"\s*$|#(\s|$)")
_NO_VALUE = ("", "NA")  # as pandas and R write it: a fault in a cell, and not a label
_ID_COLUMNS = ("", "id", "index", "name")
_SURE_COUNT = 4  # 0, 1, 2 could be distances; 0, 1, 2, 3 are labels


def delimited_table(text: str, place: str) -> Table:
    """Blank lines are skipped, and so are comments as NumPy's `savetxt` writes them.

    >>> delimited_table('"a" "b"\\n"a" 1 0.5\\n"b" 0.5 1', "")
    Table(rows=[[1.0, 0.5], [0.5, 1.0]], names=['a', 'b'])
    """
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    kept = [(n, line.strip(" ")) for n, line in numbered if not _SKIPPED.match(line)]
    if not kept:
        raise ReflassiError("bad-matrix", "holds no numbers", place)
    first, last = kept[0][1], kept[-1][1]
    unquoted = re.sub(r'"[^"]*"', "", last)
    delimiter = next((mark for mark in "\t;," if mark in unquoted), " ")
    places = [f"{place}, line {n}" for n, _ in kept]
    lines = [_cells(line, delimiter, at) for (_, line), at in zip(kept, places)]

    quotes_labels = not last.endswith('"')  # and not all cells alike
    header: list[str] = []
    if len(lines) > 1 and ((quotes_labels and first.endswith('"')) or _has_header(lines)):
        header = lines.pop(0)
        del places[0]
    names = None
    if len(lines[0]) > 1 and ((quotes_labels and last[0] == '"') or _has_names(lines, header)):
        names = [line.pop(0) for line in lines]
    width = len(lines[0])
    skipped = names is not None
    return Table([_numbers(line, width, skipped, at) for line, at in zip(lines, places)], names)


def _cells(line: str, delimiter: str, place: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise ReflassiError("bad-matrix", f"is not a row of a table: {error}", place) from None
    if delimiter in "\t;" and "," in line:  # where a half is written 0,5
        return [dotted if _is_number(dotted := cell.replace(",", ".")) else cell for cell in cells]
    return cells


def _has_header(lines: Sequence[list[str]]) -> bool:
    top, below = lines[0], lines[1:]
    labels = top[1:] if len(top) > 1 and not _is_number(top[0]) else top
    if labels == [line[0] for line in below] and len(set(labels)) == len(labels) > 1:
        return True  # a square has the same labels along both sides
    body = chain.from_iterable(line[-len(labels) :] for line in below)
    return top[0] == "" or _are_words(top) or _are_serials(labels, body)


def _has_names(lines: Sequence[list[str]], header: Sequence[str]) -> bool:
    column = [line[0] for line in lines]
    if header and (len(header) < len(lines[0]) or header[0].lower() in _ID_COLUMNS):
        return True
    body = chain.from_iterable(line[1:] for line in lines)
    return column == header[1:] or _are_words(column) or _are_serials(column, body)


def _are_words(cells: Sequence[str]) -> bool:
    """Most of them, since one label may be a year, and one number mistyped."""
    words = sum(cell not in _NO_VALUE and not _is_number(cell) for cell in cells)
    return 2 * words > len(cells)


def _are_serials(cells: Sequence[str], body: Iterable[str]) -> bool:
    """Whether these whole numbers are labels for the cells of `body`."""
    if len(set(cells)) < len(cells) or not all(map(str.isdigit, cells)):
        return False
    others = list(body)
    first = 1 if cells[0] == "1" and len(others) == len(cells) ** 2 else 0  # R's, beside a square
    if len(cells) >= _SURE_COUNT and cells == [str(first + n) for n in range(len(cells))]:
        return True
    return not any(cell.lstrip("-").isdigit() for cell in others)


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _numbers(cells: list[str], width: int, skipped: int, place: str) -> list[float]:
    if len(cells) != width:
        message = f"has {len(cells)} cells, but the first row has {width}"
        raise ReflassiError("bad-matrix", message, place)
    try:
        return list(map(float, cells))
    except ValueError:
        j = next(j for j, cell in enumerate(cells) if not _is_number(cell))
        message = f"expected a number, not {shown(cells[j])}"
        raise ReflassiError("bad-matrix", message, f"{place}, column {skipped + j + 1}") from None
