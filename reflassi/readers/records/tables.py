"""CSV, TSV and a sheet's rows to records: which row is the header, and which rows are no data."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple
from unicodedata import normalize

from ...errors import ReflassiError, shown
from . import Contents, distinct
from .fields import USUAL_NAMES, Names, Object, folded, keys_for, matching, missing

_SEPARATORS = "\t,;|"  # a table of one column takes the first, so its commas are text
_HEADER_WITHIN = 30  # rows that are not blank
_KNOWN = [*chain(*USUAL_NAMES.values()), "name", "subject"]
_NUMBER = re.compile(r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+")
_ORANGE_FLAGS = re.compile(r"(?: *(?:class|meta|ignore|weight|[cmiw]|\w+=\S*)(?!\S))*")
_SEARXNG = ["title", "url", "content", "host", "engine", "score", "type"]
Rows = Iterator["Row"]


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        return max((n for n, cell in enumerate(self.cells, 1) if cell.strip()), default=0)


def read(data: bytes, contents: Contents) -> None:
    text = contents.text_of(data)
    declared = re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?=\n)', text, re.IGNORECASE)
    start, candidates = text[declared.end() if declared else 0 : 100_000], []
    for separator in declared[1] if declared else _SEPARATORS:
        has_text, header = find_header(_rows(start, separator), contents.named)
        below = next((row for row in _rows(start, separator) if row.line > header.line), header)
        is_table = header.width > 1 and (has_text or len(below.cells) == len(header.cells))
        candidates.append(((has_text, is_table, -header.line, header.width), header, separator))
    _, header, separator = max(candidates, key=lambda candidate: candidate[0])
    body = text.split("\n", header.line - 1)[-1]
    # Most programs write TSV with each row on a line, and give quotes no meaning.
    tabs = (line[0].count("\t") + 1 for line in re.finditer(r"(?m)^.*\S.*", body))
    if separator == "\t" and all(1 < count == len(header.cells) for count in tabs):
        rows = _rows(body, separator, header.line, inside='[^"\t\n]*')
    else:
        rows = _rows(body, separator, header.line, contents.place)
    add_table(next(rows, header), rows, contents, f"{contents.place}, line", separator)


def _rows(text: str, mark: str, line: int = 1, place: str = "", inside: str = '[^"]*') -> Rows:
    """A quote that does not end its cell is an error at `place`, or without one it is text.

    `csv` is not used: its limit on a cell's size is one for the whole process, so raising it races.
    """
    ends = re.escape(mark) + "\n"
    cell = rf'(?: *"({inside}(?:""{inside})*)" *(?![^{ends}])|([^{ends}]*))([{ends}]?)'
    cells, breaks = [], 1
    for found in re.finditer(cell, text):
        quoted, bare, end = found.groups()
        if bare is None:
            bare, breaks = quoted.replace('""', '"'), breaks + quoted.count("\n")
        elif place and bare.lstrip(" ").startswith('"'):
            message = 'a quoted cell does not end properly; write each " inside it as ""'
            raise ReflassiError("bad-table", message, f"{place}, line {line}")
        cells.append(bare)
        if end != mark and (found[0] or len(cells) > 1):
            yield Row(line, cells)
            cells, line, breaks = [], line + breaks, 1


def find_header(rows: Iterable[Row], named: Names) -> tuple[bool, Row]:
    """Whether the header names a text column, and its row.

    A row with such a name may be data, so it must be wider than the titles above it, or have other
    names that we know. Failing one, the header is the first row that is as wide as most.
    """
    filled = list(islice((row for row in rows if row.width), _HEADER_WITHIN))
    header, widest, last = None, 0, 0
    for row in filled:
        texts, known = keys_for("text", row.cells, named), len(matching(row.cells, _KNOWN))
        is_named = {*named.get("text", ())} & {cell.strip() for cell in row.cells}
        is_sure = is_named or known >= (2 if row.line > last + 1 else max(2, row.width))
        is_wider = texts and row.width > widest and not (widest and texts[0].startswith(" "))
        is_numbered = _NUMBER.fullmatch(row.cells[0]) and (widest or not is_sure)
        is_better = not header or (row.width > header.width and (header.width == 1 or known > 1))
        if texts and (is_sure or is_wider) and is_better and not is_numbered:
            header = row
        widest, last = max(widest, row.width), row.line
    widths = sorted(row.width for row in filled)
    rest = (row for row in filled if not keys_for("text", row.cells, named))
    usual = (row for row in rest if row.width >= widths[len(widths) // 2])
    return header is not None, header or next(usual, Row(1, []))


def add_table(header: Row, rows: Rows, contents: Contents, place: str, mark: str) -> None:
    """Add the `rows` below the header. A row's place is `place` and its number."""
    names, heads = distinct(header.cells), [cell.strip() for cell in header.cells]
    if not (is_raw := contents.request.is_raw) and header.width:
        _check_header(header.cells, contents.named, f"{place} {header.line}")
    if names[-3:] == ["cluster", "cluster_title", "cluster_path"]:
        contents.check_not_in_folder("table")
    roles = {key for role in USUAL_NAMES for key in keys_for(role, names, contents.named)}
    first, records, padding, blank = list(islice(rows, 2)), [], 0, dict.fromkeys(names, "")
    # Under the names, Orange writes a row of types and one of flags; Qualtrics, questions and ids.
    types, flags = [row.cells for row in first] if len(first) == 2 else ([], [])
    is_typed = any(name in roles and kind in ("s", "string") for name, kind in zip(names, types))
    is_orange = is_typed and all(map(_ORANGE_FLAGS.fullmatch, flags))
    is_legend = is_orange or "".join(flags).startswith('{"ImportId"')
    for number, (line, cells) in enumerate(chain(first, rows)):
        if "".join(cells[len(names) :]).strip():
            message = f"has {len(cells)} cells, but the header has {len(names)}; put quotes round"
            raise ReflassiError("bad-table", f"{message} a cell with {mark!r}", f"{place} {line}")
        contents.check_count(padding := padding + len(names) - len(cells), "a missing cell", 10)
        row, cells = dict(zip(names, chain(cells, repeat("")))), [cell.strip() for cell in cells]
        if (is_legend and number < 2) or not _is_data(cells, heads):
            contents.rows.append((row if any(cells) else blank, None))
        else:
            records.append({k: v.strip() if k in roles or is_raw else v for k, v in row.items()})
            contents.add(f"{place} {line}", records[-1], row)
    for name in keys_for("score", names, {}):
        _respell_numbers([row for row in records if name in row], name, mark)


def _check_header(cells: list[str], named: Names, place: str) -> None:
    if not keys_for("text", cells, named):
        error = missing("text", named.get("text", ()), dict.fromkeys(cells), place)
        advice = ", or --input-format lines if there is no header" if len(cells) == 1 else ""
        raise ReflassiError(error.code, error.message + advice, place)
    for key in (key for role in USUAL_NAMES for key in keys_for(role, cells, named)[:1]):
        if cells.count(key) > 1:
            raise ReflassiError("bad-table", f"two columns are {shown(key)}; rename one", place)


def _is_data(cells: list[str], header: list[str]) -> bool:
    """Not the header again, as in joined tables; a code block's end; a row of dashes or totals."""
    first, *rest = cells or [""]
    if header == _SEARXNG:  # which goes on with answers, suggestions and corrections
        return cells[-1:] == ["result"]
    is_header = [first.lstrip("\ufeff"), *rest] == header
    is_total = folded(first).removesuffix(":") in ("total", "totals", "grandtotal") and any(rest)
    is_total = is_total and all(map(_NUMBER.fullmatch, filter(None, rest)))
    is_blank = not "".join(cells).strip("-" if rest else "")
    return not (is_header or is_total or is_blank or cells == ["```"])


def _respell_numbers(rows: list[Object], column: str, separator: str) -> None:
    """Spell a column's numbers as `float` wants. Its other cells tell what "1,234" means."""
    cells = ["".join(normalize("NFKC", row[column]).split()) for row in rows]
    commas = [n for n in cells if n.rfind(",") > n.rfind(".") and _NUMBER.fullmatch(n)]
    is_decimal_comma = any(separator == ";" or not _THOUSANDS.fullmatch(n) for n in commas)
    marks = {ord("."): "", ord(","): "."} if is_decimal_comma else {ord(","): ""}
    for row, cell in zip(rows, cells):
        row[column] = cell.translate(marks) if _NUMBER.fullmatch(cell) else row[column]
