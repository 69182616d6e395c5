"""CSV and TSV as spreadsheets save them: any separator, a title above the header, empty rows."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from unicodedata import normalize

from ..errors import ReflassiError, shown
from ..limits import Limits
from .records import ALL_USUAL, USUAL_NAMES, Fields, Record, folded, missing

_SEPARATORS = "\t,;|"  # a table of one column takes the first, so its commas are text
_HEADER_WITHIN = 30  # rows that are not empty
_NUMBER = re.compile(r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+")

Rows = Iterator[tuple[int, list[str]]]
"""The cells of each row that is not empty, with the line that it starts on."""


def table_rows(
    text: str, place: str, fields: Fields, limits: Limits, *, need_text: bool
) -> list[Record]:
    """Each row below the header, as a dict."""
    text = text.replace("\0", " ")  # which `csv` refuses before Python 3.11
    if not text.strip(_SEPARATORS + ' \n"'):
        return []
    with _cells_up_to(len(text)):
        separator, header_line, header = _find_header(text, fields)
        if need_text:
            _check_header(header, fields, f"{place}, line {header_line}")
        body = text.split("\n", header_line - 1)[-1]
        if separator == "\t" and _is_plain_tsv(body, len(header)):
            rows = _plain_rows(body, header_line)
        else:
            rows = _rows(body, separator, place, header_line, strict=True)
        records: list[Record] = []
        for line, cells in islice(rows, 1, None):
            if not _is_furniture(cells, header):
                where = f"{place}, line {line}"
                limits.check("documents", len(records) + 1, where)
                records.append(Record(where, _row(cells, header, separator, where)))
    for name in set(header):
        if folded(name) in USUAL_NAMES["score"]:
            _respell_numbers([row for _, row in records if name in row], name, separator)
    return records


@contextmanager
def _cells_up_to(size: int) -> Iterator[None]:
    """`csv` has one limit on a cell's size for the whole process, so it is put back."""
    before = csv.field_size_limit()
    csv.field_size_limit(min(max(before, size), 2**31 - 1))
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(".*\n|.+", text))


def _rows(text: str, separator: str, place: str, first_line: int, *, strict: bool) -> Rows:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = first_line
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, list(map(str.strip, cells))
            line = first_line + reader.line_num
    except csv.Error:
        message = 'a quoted cell does not end properly; write each " inside it as ""'
        raise ReflassiError("bad-table", message, f"{place}, line {line}") from None


def _is_plain_tsv(text: str, width: int) -> bool:
    """Whether each line is a whole row. Most programs write TSV so, and give quotes no meaning."""
    lines = (line for line in _lines(text) if not line.isspace())
    return width > 1 and all(line.count("\t") == width - 1 for line in lines)


def _plain_rows(text: str, first_line: int) -> Rows:
    for number, line in enumerate(_lines(text), first_line):
        cells = [_unquoted(cell.strip()) for cell in line.split("\t")]
        if any(cells):
            yield number, cells


def _unquoted(cell: str) -> str:
    """Take off the quotes that a spreadsheet would have put on, and leave any others."""
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"').strip()
    return cell


def _find_header(text: str, fields: Fields) -> tuple[str, int, list[str]]:
    """The separator, and the line and cells of the row with the most names that we know.

    Failing such names, it is the first row of several cells.
    """
    known = ALL_USUAL.union(map(folded, filter(None, fields)))
    declared = re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*\n', text, re.IGNORECASE)
    start = text[:100_000]
    candidates = [
        (separator, line, cells)
        for separator in (declared[1] if declared else _SEPARATORS)
        for line, cells in islice(_rows(start, separator, "", 1, strict=False), _HEADER_WITHIN)
        if not (declared and line == 1)
    ]

    def merit(candidate: tuple[str, int, list[str]]) -> tuple[int, bool, int, int]:
        _, line, cells = candidate
        names = set(map(folded, cells)) - {""}
        return len(names & known), len(names) > 1, -line, len(names)

    return max(candidates, key=merit, default=(",", 1, []))


def _check_header(header: list[str], fields: Fields, place: str) -> None:
    names = list(map(folded, header))
    for role, given in fields._asdict().items():
        present = [name for name in fields.names(role) if name in names]
        if not present and (role == "text" or given is not None):
            raise missing(role, fields, filter(None, header), place, "column")
        if present and header.count(name := header[names.index(present[0])]) > 1:
            message = f"two columns are called {shown(name)}; rename one"
            raise ReflassiError("bad-table", message, place)


def _is_furniture(cells: list[str], header: list[str]) -> bool:
    """The header again, as in joined tables; a code block's end; a row of dashes or of totals."""
    first, *rest = cells
    if [first.lstrip("\ufeff"), *rest] == header or cells == ["```"]:
        return True
    if rest and not "".join(cells).strip("-"):
        return True
    is_total = folded(first).removesuffix(":") in ("total", "totals", "grandtotal")
    return is_total and any(rest) and all(map(_NUMBER.fullmatch, filter(None, rest)))


def _row(cells: list[str], header: list[str], separator: str, place: str) -> dict[str, str]:
    if any(cells[len(header) :]):
        message = (
            f"has {len(cells)} cells, but the header has {len(header)}; "
            f"put quotes round a cell that holds {shown(separator)}"
        )
        raise ReflassiError("bad-table", message, place)
    # Not without end: short rows under a very wide header would take quadratic memory.
    return dict(zip(header, cells + [""] * 100))


def _respell_numbers(rows: list[dict[str, str]], column: str, separator: str) -> None:
    """Spell a column's numbers as `float` wants. Its other cells tell what "1,234" means."""
    cells = ["".join(normalize("NFKC", row[column]).split()) for row in rows]
    numbers = list(filter(_NUMBER.fullmatch, cells))
    commas = [number for number in numbers if number.rfind(",") > number.rfind(".")]
    is_decimal_comma = any(separator == ";" or not _THOUSANDS.fullmatch(n) for n in commas)
    marks = {ord("."): "", ord(","): "."} if is_decimal_comma else {ord(","): ""}
    for row, cell in zip(rows, cells):
        if _NUMBER.fullmatch(cell):
            row[column] = cell.translate(marks)
