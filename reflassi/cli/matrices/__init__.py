"""A table of numbers from a file, as NumPy, pandas and R write it.

The first bytes tell the format, so standard input needs no option: `.npy`, JSON, or lines of cells.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...document import is_number
from ...errors import ReflassiError, shown
from ...limits import DEFAULT_LIMITS, Limits
from ...readers.files import AnyPath, decode, place_of, read_bytes
from ...readers.records.json_text import json_value
from ...supplied.similarities import Table, own_names
from .delimited import delimited_table
from .npy import MAGIC, npy_rows


def add_matrix_options(source: argparse._ActionsContainer, parser: argparse.ArgumentParser) -> None:
    source.add_argument(
        "--matrix", metavar="FILE",
        help="similarities, square or condensed: JSON, CSV, white space or .npy",
    )  # fmt: skip
    parser.add_argument("--distances", action="store_true", help="the matrix is 1 - similarity")


@contextmanager
def in_files(matrix: str | None, tree: str | None = None) -> Iterator[None]:
    """Add the file's name to a fault that is found in a matrix or a tree after it was read."""
    try:
        yield
    except ReflassiError as error:
        path = {"bad-matrix": matrix, "bad-hierarchy": tree, "unknown-format": tree}.get(error.code)
        if path is None:
            raise
        raise error.within(place_of(path)) from None


def read_matrix(
    path: AnyPath, limits: Limits = DEFAULT_LIMITS, encoding: str | None = None
) -> Table:
    """The finite numbers of a file or of standard input ("-"). A flat list gives one column."""
    place = place_of(path)
    value = read_value(path, limits, encoding)
    rows, names = value if isinstance(value, Table) else _json_table(value, place)
    rows = [row if isinstance(row, list) else [row] for row in rows]
    for i, row in enumerate(rows):
        if len(row) != len(rows[0]):
            message = f"has {len(row)} cells, but the first row has {len(rows[0])}"
            raise ReflassiError("bad-matrix", message, f"{place}, matrix[{i}]")
        if not (set(map(type, row)) == {float} and is_number(sum(row))):
            for j, cell in enumerate(row):
                if not is_number(cell):
                    message = f"expected a finite number, not {shown(cell)}"
                    raise ReflassiError("bad-matrix", message, f"{place}, matrix[{i}][{j}]")
    return Table(rows, own_names(names))


def read_value(path: AnyPath, limits: Limits, encoding: str | None = None) -> object:
    """The value in a JSON file, or the `Table`, as yet unchecked, in a file of another format."""
    data, place = read_bytes(path, limits), place_of(path)
    if data.startswith(MAGIC):
        return Table(npy_rows(data, place))
    text = decode(data, encoding, place)
    if not text.lstrip().startswith(("[", "{")):
        return delimited_table(text, place)
    return json_value(text, place, limits)


def _json_table(value: Any, place: str) -> Table:
    """An array of rows, or what pandas' `to_json` or R's jsonlite makes of a data frame."""
    if isinstance(value, list):
        if not (value and all(isinstance(record, dict) for record in value)):
            return Table(value)
        columns = [key for key in value[0] if key != "_row"]  # jsonlite's key for a row's name
        names = [record.get("_row") for record in value]
        return Table([[record.get(key) for key in columns] for record in value], _names(names))
    if isinstance(value.get("data"), list):  # orient="split"
        index = value.get("index")
        is_whole = isinstance(index, list) and len(index) == len(value["data"])
        return Table(value["data"], _names(index) if is_whole else None)
    if value and all(isinstance(column, dict) for column in value.values()):  # pandas' default
        names = list(next(iter(value.values())))
        return Table([[column.get(n) for column in value.values()] for n in names], _names(names))
    raise ReflassiError("bad-matrix", "expected an array of rows, or a data frame", place)


def _names(names: list[Any]) -> list[str] | None:
    return list(map(str, names)) if all(isinstance(name, (str, int)) for name in names) else None
