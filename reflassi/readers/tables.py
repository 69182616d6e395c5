"""CSV and TSV as spreadsheets save them: any separator, a title above the header, empty rows."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from ..errors import ReflassiError, shown
from ..limits import Limits
from .records import USUAL_NAMES, Fields, Record, folded, missing

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows that are not empty
_DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+(?:[eE][-+]?\d+)?")


def table_rows(
    text: str, place: str, fields: Fields, limits: Limits, *, need_text: bool
) -> list[Record]:
    """Each row below the header, as a dict."""
    text = text.replace("\0", " ")  # which `csv` refuses before Python 3.11
    if not text.strip(_SEPARATORS + ' \n"'):
        return []
    with _cells_up_to(len(text)):
        separator, line, header = _find_header(text, fields)
        if need_text:
            _check_header(header, fields, f"{place}, line {line}")
        try:
            return _records(_rows(text, separator, place), separator, line, header, place, limits)
        except ReflassiError as error:
            if error.code != "bad-table" or separator != "\t":
                raise
            # Most programs other than spreadsheets write TSV without quoting.
            rows = _rows(text, separator, place, quoted=False)
            return _records(rows, separator, line, header, place, limits)


@contextmanager
def _cells_up_to(size: int) -> Iterator[None]:
    """`csv` has one limit on a cell's size for the whole process, so it is put back."""
    before = csv.field_size_limit()
    csv.field_size_limit(min(max(before, size), 2**31 - 1))
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _rows(
    text: str, separator: str, place: str, *, quoted: bool = True, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, without empty cells at its end, and the line it starts on."""
    reader = csv.reader(
        (line[0] for line in re.finditer(".*\n|.+", text)),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        message = 'a quoted cell does not end properly; write each " inside it as ""'
        raise ReflassiError("bad-table", message, f"{place}, line {line}") from None


def _find_header(text: str, fields: Fields) -> tuple[str, int, list[str]]:
    """The separator, and the line and cells of the row with the most names that we know.

    Failing such names, it is the first row of several cells.
    """
    known = {name for role in USUAL_NAMES for name in USUAL_NAMES[role] + fields.names(role)}
    declared = re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*\n', text, re.IGNORECASE)
    start = text[:100_000]
    candidates = [
        (separator, line, cells)
        for separator in (declared[1] if declared else _SEPARATORS)
        for line, cells in islice(_rows(start, separator, "", strict=False), _HEADER_WITHIN)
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


def _records(
    rows: Iterator[tuple[int, list[str]]],
    separator: str,
    header_line: int,
    header: list[str],
    place: str,
    limits: Limits,
) -> list[Record]:
    scores = [name for name in header if folded(name) in USUAL_NAMES["score"]]
    records: list[Record] = []
    for line, cells in rows:
        if line <= header_line or [cells[0].lstrip("\ufeff"), *cells[1:]] == header:
            continue  # tables that were joined repeat their header
        where = f"{place}, line {line}"
        limits.check("documents", len(records) + 1, where)
        if len(cells) > len(header):
            message = (
                f"has {len(cells)} cells, but the header on line {header_line} has {len(header)}; "
                f"put quotes round a cell that holds {shown(separator)}"
            )
            raise ReflassiError("bad-table", message, where)
        row = dict(zip(header, cells + [""] * (len(header) - len(cells))))
        for name in scores:
            if _DECIMAL_COMMA.fullmatch(row[name]):
                row[name] = row[name].replace(",", ".")
        records.append(Record(where, row))
    return records
