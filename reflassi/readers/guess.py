"""Input whose name does not tell its format: standard input, a pipe, a file without an ending."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .records import Fields, Record, folded

_STARTS = {
    "json": r'\{\s*["}]|\[\s*(?:[{"\]]|\Z)',
    "html": r"(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html|head|body)\b",
    "xml": r"<(?:\?xml|rss|feed|rdf:RDF|searchresult)\b",
}
_HEADER = r'"?[\w .-]*"?(?:[,;\t]"?\w[\w .-]*"?)+'


def guess_format(data: bytes, encoding: str, fields: Fields, *, is_file: bool, is_txt: bool) -> str:
    """Judge by how it starts. A .txt is text, unless a spreadsheet saved it as a table.

    >>> guess_format(b"id;Text\\n1;salsa", "utf-8", Fields(), is_file=True, is_txt=True)
    'csv'
    """
    try:
        start = data[:4096].decode(encoding, "replace").lstrip("\ufeff \t\r\n")
    except (LookupError, ValueError):
        return "text"  # whose reader says what is wrong with the encoding
    if not is_file and re.search(r'\A(?:[{\[]|\Z)|\n\{"', start):
        return "json"  # even if it is malformed, which must not pass for one document of text
    for kind, pattern in _STARTS.items():
        if not is_txt and re.match(pattern, start, re.IGNORECASE):
            return kind
    header = re.split("[\r\n]", start, maxsplit=1)[0]
    names = {folded(cell.strip('"')) for cell in re.split("[,;\t]", header)}
    has_text = not names.isdisjoint(fields.names("text"))
    is_table = has_text and re.fullmatch(_HEADER, header)
    return "csv" if is_table or re.fullmatch("sep=.", header) else "text"


def lines(text: str, place: str) -> Iterator[Record]:
    """Each line that is not blank, as a record."""
    number, counted = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", counted, line.start())
        counted = line.start()
        yield Record(f"{place}, line {number}", line[0].rstrip())
