"""A sheet of an Excel workbook to rows. The format is ECMA-376's SpreadsheetML: XML in a zip."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, ParseError, iterparse

from ...errors import ReflassiError, shown
from . import Contents, Record
from .tables import Row, add_table, find_header, table_records

# What `zipfile`, the XML parser and our own look-ups raise on a file that is damaged or foreign.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    ParseError,
    LookupError,
    ValueError,
    OverflowError,
)
_DATE_FORMATS = {*map(str, [*range(14, 23), *range(27, 37), 45, 47, *range(50, 59)])}  # built in
_LAST_ROW = 1 << 20


def read(data: bytes, contents: Contents) -> None:
    header, rows, place = _table(data, contents)
    add_table(header, rows, contents, place)


def records(data: bytes, contents: Contents) -> Iterator[Record]:
    header, rows, place = _table(data, contents)
    return (record for record, is_data in table_records(header, rows, contents, place) if is_data)


def _table(data: bytes, contents: Contents) -> tuple[Row, list[Row], str]:
    try:
        book = _Workbook(zipfile.ZipFile(io.BytesIO(data)), contents)
        name = book.choose(contents.request.sheet)
        rows = list(book.rows(name))
    except ReflassiError:
        raise
    except _DAMAGE:
        message = "is no .xlsx workbook, or is damaged or encrypted; save it as .xlsx or CSV"
        raise ReflassiError("bad-workbook", message, contents.place) from None
    sheet = f"sheet {shown(name)}"
    if len(book.sheets) > 1 and contents.request.sheet is None:
        sheet += f" (the first of {len(book.sheets)}; --sheet names another)"
        contents.origin = f", from {sheet}"
    _, header = find_header(rows, contents.fields)
    below = {row.line: row.cells for row in rows if row.line > header.line}
    header.cells.extend([""] * (max(map(len, below.values()), default=0) - len(header.cells)))
    lines = range(header.line + 1, max(below, default=0) + 1)
    return header, [Row(n, below.get(n, [])) for n in lines], f"{contents.place}, {sheet}, row"


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, contents: Contents) -> None:
        self.archive, self.contents, self.size = archive, contents, 0
        book = next(
            path
            for kind, path in [*self._links("").values(), ("officeDocument", "")]
            if kind == "officeDocument"
        )
        links = self._links(book)
        self.parts = dict(links.values())
        sheets = sorted(
            self._elements(book, "sheet"), key=lambda each: "idden" in each.get("state", "")
        )
        parts = {
            each.attrib["name"]: links[v]
            for each in sheets
            for k, v in each.items()
            if k.endswith("}id")
        }
        self.sheets = {name: path for name, (kind, path) in parts.items() if kind == "worksheet"}
        is_1904 = any(
            each.get("date1904") in ("1", "true") for each in self._elements(book, "workbookPr")
        )
        self.day_0 = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
        self.strings = list(map(_string, self._elements(self.parts.get("sharedStrings"), "si")))
        self.date_styles = {
            n
            for sheet in self._elements(self.parts.get("styles"), "styleSheet")
            for n in _date_styles(sheet)
        }

    def choose(self, wanted: str | None) -> str:
        names = [name for name in self.sheets if wanted is None or name.lower() == wanted.lower()]
        if not names:
            message = f"no sheet {shown(wanted)} among {', '.join(map(shown, self.sheets))}"
            raise ReflassiError("missing-field", f"{message}; see --sheet", self.contents.place)
        return names[0]

    def rows(self, name: str) -> Iterator[Row]:
        """Those that hold anything."""
        line = count = size = 0
        for row in self._elements(self.sheets[name], "row"):
            line, column = int(row.get("r", line + 1)), 0
            cells: list[str] = []
            for cell in row.iterfind("{*}c"):
                letters = cell.get("r", "").rstrip("0123456789")[:3][::-1]
                column = sum((ord(c) & 31) * 26**n for n, c in enumerate(letters)) or column + 1
                if value := self._value(cell):
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = value
            count, size = count + len(cells), size + sum(map(len, cells))
            self.contents.check_count(count, "a cell", 10)
            self.contents.request.limits.check("file_bytes", size, self.contents.place)
            if line > _LAST_ROW:
                raise ValueError(line)
            if cells:
                yield Row(line, cells)

    def _value(self, cell: Element) -> str:
        """As the cell would be typed. A formula gives the result that was saved with it."""
        kind, value = cell.get("t", "n"), cell.findtext("{*}v") or ""
        if kind == "inlineStr":
            return "".join(map(_string, cell.iterfind("{*}is")))
        if not value or kind not in ("s", "b", "n"):
            return value
        if kind != "n":
            return self.strings[int(value)] if kind == "s" else str(value == "1").upper()
        number = float(value)
        if cell.get("s") in self.date_styles and 0 <= number < 2_900_000:  # up to the year 9839
            moment = str(self.day_0 + timedelta(seconds=round(number * 86400)))
            return moment[11:] if number < 1 else moment.removesuffix(" 00:00:00")
        return value if value.isdigit() else f"{number:.15g}"  # the digits that Excel shows

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        links = self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in links
        }

    def _elements(self, part: str | None, name: str) -> Iterator[Element]:
        """Those of this name in a part, if there is that part. Their content lasts for one turn."""
        if part is None:
            return
        entry = self.archive.getinfo(part)
        self.size += entry.file_size
        self.contents.request.limits.check("file_bytes", self.size, self.contents.place)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(part)
        with self.archive.open(entry) as stream:
            text = stream.read(entry.file_size).decode()
        if (
            "<!DOCTYPE" in text or "\0" in text
        ):  # the format forbids it, and its entities could swell
            raise ValueError(part)
        self.contents.check_count(text.count("<"), "'<'", 10)
        for _, element in iterparse(io.StringIO(text)):
            if element.tag.rpartition("}")[2] == name:
                yield element
                del element[:]


def _string(item: Element) -> str:
    """Its runs, without their phonetic guides. "_x000D_" is how a control character is written."""
    text = "".join(
        each.text or "" for each in [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    )
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)


def _date_styles(styles: Element) -> Iterator[str]:
    """A date is a number whose format has a day, a year or an hour outside quotes and brackets."""
    codes = {
        each.get("numFmtId"): each.get("formatCode", "")[:255]
        for each in styles.iterfind("{*}numFmts/*")
    }
    for number, style in enumerate(styles.iterfind("{*}cellXfs/*")):
        code = re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", codes.get(style.get("numFmtId"), ""))
        if style.get("numFmtId") in _DATE_FORMATS or re.search("(?i)[dyh]", code):
            yield str(number)
