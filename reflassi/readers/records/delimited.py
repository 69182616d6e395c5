"""CSV and TSV to rows, whatever the separator.

`csv` is not used: its limit on a cell's size is one for the whole process, so raising it races.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ...errors import ReflassiError
from . import Contents, Record
from .tables import Row, add_table, find_header, table_records

_SEPARATORS = "\t,;|"  # a table of one column takes the first, so its commas are text
_SAMPLE = 100_000  # characters in which the header is looked for


def read(data: bytes, contents: Contents) -> None:
    add_table(*_table(data, contents), contents, f"{contents.place}, line")


def records(data: bytes, contents: Contents) -> Iterator[Record]:
    found = table_records(*_table(data, contents), contents, f"{contents.place}, line")
    return (record for record, is_data in found if is_data)


def _table(data: bytes, contents: Contents) -> tuple[Row, Iterator[Row]]:
    """The header, and the rows below it."""
    text = contents.text_of(data)
    declared = re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?=\n)', text, re.IGNORECASE)
    sample = text[declared.end() if declared else 0 : _SAMPLE]

    def merit(separator: str) -> tuple[bool, bool, int, int, Row, str]:
        """A header is best that has a text column, or else that has as many cells as the next row."""
        rows = list(islice(_rows(sample, separator, 1, None), 1000))
        has_text, header = find_header(rows, contents.fields)
        below = next(
            (row.cells for row in rows if row.line > header.line and row.width), header.cells
        )
        return (
            has_text,
            header.width > 1 and (has_text or len(below) == len(header.cells)),
            -header.line,
            header.width,
            header,
            separator,
        )

    *_, header, separator = max(
        map(merit, declared[1] if declared else _SEPARATORS), key=lambda each: each[:4]
    )
    contents.separator = separator if len(header.cells) > 1 else None
    body = text.split("\n", header.line - 1)[-1]
    lines = (line[0] for line in re.finditer(r".*\S.*", body))
    # Most programs write TSV with each row on a line, and give quotes no meaning.
    is_plain = contents.separator == "\t" and all(
        line.count("\t") == len(header.cells) - 1 for line in lines
    )
    rows = _rows(body, separator, header.line, None if is_plain else contents.place, is_plain)
    return next(rows, header), rows


def _rows(
    text: str, separator: str, line: int, place: str | None, is_plain: bool = False
) -> Iterator[Row]:
    """A quote that does not end its cell is an error at `place`, or without one it is text."""
    inside, mark = '[^"\t\n]*' if is_plain else '[^"]*', re.escape(separator)
    cell = rf' *"({inside}(?:""{inside})*)" *(?=[{mark}\n]|\Z)|([^{mark}\n]*)'
    cells, breaks = [], 1
    for found in re.finditer(rf"(?:{cell})([{mark}\n]?)", text):
        quoted, bare, end = found.groups()
        if bare is None:
            bare, breaks = quoted.replace('""', '"'), breaks + quoted.count("\n")
        elif place and bare.lstrip(" ").startswith('"'):
            message = 'a quoted cell does not end properly; write each " inside it as ""'
            raise ReflassiError("bad-table", message, f"{place}, line {line}")
        cells.append(bare)
        if end != separator:
            if found[0] or len(cells) > 1:
                yield Row(line, cells)
            cells, line, breaks = [], line + breaks, 1
