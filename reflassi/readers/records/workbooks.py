"""A sheet of an Excel workbook to rows. The format is ECMA-376's SpreadsheetML: XML in a zip."""

from __future__ import annotations

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ...errors import ReflassiError, shown
from ..feeds.xml_tree import elements
from . import Contents
from .tables import Row, add_table, find_header

# What `zipfile` and our own look-ups raise on a file that is damaged, encrypted or foreign.
_DAMAGE = BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, OverflowError
_DATE_FORMATS = {*map(str, [*range(14, 23), *range(27, 37), 45, 47, *range(50, 59)])}  # built in
_LAST_DAY = 2_900_000  # in the ninety-ninth century, which `datetime` can still hold


def read(data: bytes, contents: Contents) -> None:
    wanted = contents.request.sheet
    try:
        book = _Workbook(ZipFile(io.BytesIO(data)), contents)
        name = next((n for n in book.sheets if n.lower() == (wanted or n).lower()), None)
        if name is None:
            message = f"has the sheets {', '.join(map(shown, book.sheets))}; name one with --sheet"
            raise ReflassiError("missing-field", message, contents.place)
        rows = book.rows(name)
    except ReflassiError:
        raise
    except _DAMAGE:
        message = "is no .xlsx workbook, or is damaged or encrypted; save it as .xlsx or CSV"
        raise ReflassiError("bad-workbook", message, contents.place) from None
    sheet = f"sheet {shown(name)}"
    if len(book.sheets) > 1 and not wanted:
        sheet += f" (the first of {len(book.sheets)}; --sheet names another)"
        contents.origin = f", from {sheet}"
    _, header = find_header((Row(line, rows[line]) for line in sorted(rows)), contents.named)
    header.cells.extend([""] * (max(map(len, rows.values()), default=0) - len(header.cells)))
    below = (Row(n + 1, rows.get(n + 1, [])) for n in range(header.line, max(rows, default=0)))
    add_table(header, below, contents, f"{contents.place}, {sheet}, row", "")


class _Workbook:
    def __init__(self, archive: ZipFile, contents: Contents) -> None:
        self.archive, self.contents, self.size = archive, contents, 0
        book = dict(self._links("").values())["officeDocument"]
        links = self._links(book)
        parts = dict(links.values())
        sheets = [*self._all(book, "sheet")]
        sheets.sort(key=lambda sheet: sheet.get("state", "visible") != "visible")
        paths = {sheet.attrib["name"]: links[sheet.attrib["r:id"]] for sheet in sheets}
        self.sheets = {name: path for name, (kind, path) in paths.items() if kind == "worksheet"}
        is_1904 = {"1", "true"} & {each.get("date1904") for each in self._all(book, "workbookPr")}
        self.day_0 = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
        self.strings = list(map(_string, self._all(parts.get("sharedStrings"), "si")))
        self.dates = {n for s in self._all(parts.get("styles"), "styleSheet") for n in _dates(s)}

    def rows(self, sheet: str) -> dict[int, list[str]]:
        """The cells of each row that holds anything, by its number."""
        rows: dict[int, list[str]] = {}
        line = count = size = 0
        for row in self._all(self.sheets[sheet], "row"):
            line, column = int(row.get("r", line + 1)), 0
            for cell in row.iterfind("c"):
                letters = cell.get("r", "").rstrip("0123456789")[:3][::-1]
                column = sum((ord(c) & 31) * 26**n for n, c in enumerate(letters)) or column + 1
                if value := self._value(cell):
                    cells = rows.setdefault(line, [])
                    count, size = count + max(0, column - len(cells)), size + len(value)
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = value
            self.contents.check_count(count + line * 10, "a cell", 10)  # blank rows take room too
            self.contents.limits.check("file_bytes", size, self.contents.place)
        return rows

    def _value(self, cell: Element) -> str:
        """As the cell would be typed. A formula gives the result that was saved with it."""
        kind, value = cell.get("t", "n"), cell.findtext("v", "")
        if not value or kind not in ("s", "b", "n"):
            if not value and kind == "n" and cell.find("f") is not None:
                self.contents.warnings[:] = ["has formulas with no result; open and save it"]
            return value or "".join(map(_string, cell.iterfind("is")))
        if kind != "n":
            return self.strings[int(value)] if kind == "s" else str(value == "1").upper()
        if cell.get("s") in self.dates and 0 <= (days := float(value)) < _LAST_DAY:
            moment = str(self.day_0 + timedelta(seconds=round(days * 86400)))
            return moment[11:] if days < 1 else moment.removesuffix(" 00:00:00")
        return value if value.isdigit() else f"{float(value):.15g}"  # the digits that Excel keeps

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._all(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), path
        return links

    def _all(self, part: str | None, tag: str) -> Iterator[Element]:
        """The elements with this tag in a part, if there is one. Their content lasts for a turn."""
        if part is None:
            return
        entry, contents = self.archive.getinfo(part), self.contents
        self.size += entry.file_size
        contents.limits.check("file_bytes", self.size, contents.place)
        if entry.compress_type > ZIP_DEFLATED:  # no other is allowed, or unpacked within bounds
            raise ValueError(part)
        with self.archive.open(entry) as stream:
            text = stream.read(entry.file_size).decode()
        contents.check_count(text.count("<"), "'<'", 10)
        for element in elements(text, f"{contents.place}, {part}", contents.limits):
            if element.tag == tag:
                yield element
                del element[:]


def _string(item: Element) -> str:
    """Its runs, without their phonetic guides. "_x000D_" is how a control character is written."""
    text = "".join(each.text or "" for each in [*item.iterfind("t"), *item.iterfind("r/t")])
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)


def _dates(styles: Element) -> Iterator[str]:
    """The styles whose format has a day, a year or an hour outside quotes and brackets."""
    codes = {e.get("numFmtId"): e.get("formatCode", "")[:255] for e in styles.iterfind("numFmts/*")}
    for number, style in enumerate(styles.iterfind("cellXfs/*")):
        code = re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", codes.get(style.get("numFmtId"), ""))
        if style.get("numFmtId") in _DATE_FORMATS or re.search("(?i)[dyh]", code):
            yield str(number)
