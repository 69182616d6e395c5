"""Plain text, and input whose name does not tell whether it is more than that."""

from __future__ import annotations

import re

from ..document import Document
from .files import decode
from .records import Contents
from .records.fields import keys_for

_STARTS = {
    "json": r'\{\s*["}]|\[\s*(?:[{"\]]|\Z)',
    "html": r"(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html|head|body)\b",
    "xml": r"<(?:\?xml|rss|feed|rdf:RDF|searchresult)\b",
}
_ZIP_OR_OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read(data: bytes, contents: Contents) -> None:
    text = contents.text_of(data)
    if contents.request.input_format != "lines":
        contents.add(contents.place, Document(text, contents.path))
        return
    blank = {"text": ""}, None
    for number, line in enumerate(re.finditer(".*\n|.+", text), 1):
        if line[0].isspace():
            contents.rows.append(blank)
        else:
            contents.add(f"{contents.place}, line {number}", line[0].strip())


def guess_format(data: bytes, contents: Contents, ending: str) -> str:
    """Judge by how it starts. A .txt is text, unless it is plainly a table or JSON Lines."""
    if data.startswith(_ZIP_OR_OLD_OFFICE):
        return "xlsx"
    start = decode(data[:20_000], contents.request.encoding, contents.place, "replace").lstrip()
    is_piped_json = contents.path == "-" and re.search(r'\A(?:[{\[]|\Z)|\n\{"', start)
    if is_piped_json or re.match(r'\{".*\}\s+\{"|\[\s*\{\s*"', start):
        return "json"  # even if it is malformed, which must not pass for one document of text
    for kind, pattern in _STARTS.items():
        if ending != "txt" and re.match(pattern, start, re.IGNORECASE):
            return kind
    lines = start.splitlines() or [""]
    widths = [line.count("\t") for line in lines]
    # A sheet that is saved as text may have a few titles above its header.
    headers = [line for line, n in zip(lines[:6], widths) if n and 2 * widths.count(n) > len(lines)]
    for header in lines[:1] + headers:
        cells = [cell.strip('"') for cell in re.split("[,;|](?! )|\t", header)]  # prose has a space
        if (cells[1:] and keys_for("text", cells, contents.named)) or re.fullmatch("sep=.", header):
            return "csv"
    return "text"
