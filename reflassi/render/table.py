"""Rows as a file that opens right in a spreadsheet and in pandas."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Mapping, Sequence
from io import StringIO
from typing import Any

from ..hierarchy.rows import COLUMNS

_FORMULA = re.compile(r"[\t\r\n]|\s*[-+=@＝＋－＠]")
_NUMBER = re.compile(r"[-+]?[0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?")


def to_csv(rows: Sequence[Mapping[str, Any]], separator: str = ",") -> str:
    """`tree.to_rows()` as text. A cell that a spreadsheet would run gets an apostrophe before it.

    >>> to_csv([{"text": "=1+1", "stars": "-2", "cluster": -1}])
    "text,stars,cluster\\r\\n'=1+1,-2,-1\\r\\n"
    """
    file = StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(map(_cell, rows[0] if rows else COLUMNS))
    writer.writerows(map(_cell, row.values()) for row in rows)
    text = file.getvalue()
    # Unmarked, Excel reads the local code page, and takes a file that starts with ID for SYLK.
    return text if text.isascii() and not text.startswith("ID") else "\ufeff" + text


def as_text(value: object) -> str:
    """A field as a table or a page shows it. A browser would round a long number."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _cell(value: object) -> str:
    text = as_text(value).replace("\0", "\ufffd")  # pandas ends a cell there
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
