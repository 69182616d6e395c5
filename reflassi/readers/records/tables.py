"""The rows of a table or a sheet to records: which row is the header, and which are no data."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple
from unicodedata import normalize

from ...errors import ReflassiError, shown
from . import Contents, Record, distinct
from .fields import USUAL_NAMES, Fields, folded, matching, missing

_HEADER_WITHIN = 30  # rows that are not blank
_KNOWN = [*chain(*USUAL_NAMES.values()), "name", "subject"]
_NUMBER = re.compile(r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+")
_ORANGE_TYPES = "s", "string", "text", "d", "discrete"
_ORANGE_FLAGS = re.compile(r"(?:\s*(?:class|meta|ignore|weight|[cmiw]|\w+=\S*)(?!\S))*")
_SEARXNG = ["title", "url", "content", "host", "engine", "score", "type"]


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        """Up to the last cell that is not blank."""
        return max((n for n, cell in enumerate(self.cells, 1) if cell.strip()), default=0)


def find_header(rows: Iterable[Row], fields: Fields) -> tuple[bool, Row]:
    """Whether the header names a text column, and its row.

    A row with such a name may be data, so it must be wider than the titles above it, or have other
    names that we know. Failing one, the header is the first row that is as wide as most.
    """
    filled = list(islice((row for row in rows if row.width), _HEADER_WITHIN))
    header, widest, last = None, 0, 0
    for row in filled:
        texts, first = fields.keys("text", row.cells), row.cells[0].strip()
        known = len({*map(folded, matching(row.cells, _KNOWN))})
        is_sure = fields.text or known >= (2 if row.line > last + 1 else max(2, row.width))
        is_prose = bool(widest and texts) and texts[0].startswith(" ")
        is_wider = row.width > widest and not is_prose
        may_be = (
            texts
            and (is_sure or is_wider)
            and not (_NUMBER.fullmatch(first) and (widest or not is_sure))
        )
        if may_be and (
            header is None or (row.width > header.width and (header.width == 1 or known > 1))
        ):
            header = row
        widest, last = max(widest, row.width), row.line
    widths = sorted(row.width for row in filled)
    usual = (row for row in filled if row.width >= widths[len(widths) // 2])
    return header is not None, header or next(usual, Row(1, []))


def add_table(header: Row, rows: Iterable[Row], contents: Contents, place: str) -> None:
    """Add the `rows` below the header. A row's place is `place` and its number."""
    cells, fields = header.cells, contents.fields
    for role in Fields._fields:
        keys = fields.keys(role, cells)
        if role == "text" and header.width and not keys:
            error = missing(
                role, fields.text, filter(None, cells), f"{place} {header.line}", "column"
            )
            advice = ", or --input-format lines if there is no header" * (len(cells) == 1)
            raise ReflassiError(error.code, error.message + advice, error.location)
        if keys and cells.count(keys[0]) > 1:
            message = f"two columns are called {shown(keys[0])}; rename one"
            raise ReflassiError("bad-table", message, f"{place} {header.line}")
    contents.is_result = cells[-3:] == ["cluster", "cluster_title", "cluster_path"]
    found = []
    for (where, row), is_data in table_records(header, rows, contents, place):
        if is_data:
            found.append(dict(row))
            contents.add(where, found[-1], row)
        else:
            contents.add_gap(row)
    for name in fields.keys("score", cells):
        _respell_numbers([row for row in found if name in row], name, contents.separator)


def table_records(
    header: Row, rows: Iterable[Row], contents: Contents, place: str
) -> Iterator[tuple[Record, bool]]:
    """Each row below the header as a dict, and whether it is data."""
    names, rows = distinct(header.cells), iter(rows)
    first = list(islice(rows, 2))
    types = 2 if _are_orange_types(first, header.cells, contents.fields) else 0
    for number, (line, cells) in enumerate(chain(first, rows)):
        if "".join(cells[len(names) :]).strip():
            message = f"has {len(cells)} cells, but the header has {len(names)}; put quotes round"
            message += f" a cell that holds {shown(contents.separator)}"
            raise ReflassiError("bad-table", message, f"{place} {line}")
        # Not without end: short rows under a very wide header would take quadratic memory.
        record = Record(f"{place} {line}", dict(zip(names, cells + [""] * 100)))
        yield record, number >= types and _is_data([cell.strip() for cell in cells], header.cells)


def _are_orange_types(rows: list[Row], header: list[str], fields: Fields) -> bool:
    """Orange writes a row of types and a row of flags under the names."""
    types = dict(zip(header, rows[0].cells)) if len(rows) == 2 and len(header) > 1 else {}
    is_typed = any(types[key] in _ORANGE_TYPES for key in fields.keys("text", types)[:1])
    return is_typed and all(map(_ORANGE_FLAGS.fullmatch, rows[1].cells))


def _is_data(cells: list[str], header: list[str]) -> bool:
    """Not the header again, as in joined tables; a code block's end; a row of dashes or totals."""
    first, *rest = cells or [""]
    if not "".join(cells).strip("-" if rest else "") or cells == ["```"]:
        return False
    if header == _SEARXNG:  # which goes on with answers, suggestions and corrections
        return cells[-1] == "result"
    is_total = folded(first).removesuffix(":") in ("total", "totals", "grandtotal")
    if is_total and any(rest) and all(map(_NUMBER.fullmatch, filter(None, rest))):
        return False
    return len(cells) != len(header) or any(
        a.lstrip("\ufeff") != b.strip() for a, b in zip(cells, header)
    )


def _respell_numbers(rows: list[dict[str, str]], column: str, separator: str | None) -> None:
    """Spell a column's numbers as `float` wants. Its other cells tell what "1,234" means."""
    cells = ["".join(normalize("NFKC", row[column]).split()) for row in rows]
    numbers = list(filter(_NUMBER.fullmatch, cells))
    commas = [number for number in numbers if number.rfind(",") > number.rfind(".")]
    is_decimal_comma = any(separator == ";" or not _THOUSANDS.fullmatch(n) for n in commas)
    marks = {ord("."): "", ord(","): "."} if is_decimal_comma else {ord(","): ""}
    for row, cell in zip(rows, cells):
        if _NUMBER.fullmatch(cell):
            row[column] = cell.translate(marks)
