"""`--vectors` and `--similarities`: a file of numbers, with its rows matched to the documents."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Any

from ..errors import ReflassiError, shown
from ..readers import Reading
from ..supplied import Supplied
from ..supplied.vectors import square_similarities
from .matrices import read_matrix
from .options import given_limits


def read_supplied(reading: Reading, options: argparse.Namespace) -> dict[str, Any]:
    """The keyword for `cluster()`."""
    path, limits = options.vectors or options.similarities, given_limits(options)
    table = read_matrix(path, limits)
    try:
        if options.vectors:
            supplied = Supplied(table.rows)
        else:
            supplied = Supplied(similarities=square_similarities(table, limits))
        supplied = supplied.only(_rows_of_documents(reading, len(supplied.rows), table.names))
    except ReflassiError as error:
        raise error.within(path) from None
    return {supplied.kind: supplied.rows}


def _rows_of_documents(reading: Reading, size: int, names: Sequence[str] | None) -> Sequence[int]:
    """By the rows' names if they have any, else in order. A blank row may have a row too."""
    ids = [document.id for document in reading.documents]
    row_of = {name: row for row, name in enumerate(names or ())}
    if names and all(name in row_of for name in ids):
        return [row_of[name] for name in ids]
    if names and list(names) != [str(row + 1) for row in range(size)]:  # as R numbers them
        missing = next(name for name in ids if name not in row_of)
        message = (
            f"its rows have names, but none is {shown(missing)}; name them by id, or not at all"
        )
        raise ReflassiError("bad-matrix", message)
    if size == len(ids):
        return range(size)
    if size == len(rows := reading.rows):
        return [row for row, (_, document) in enumerate(rows) if document is not None]
    raise ReflassiError("bad-matrix", f"has {size:,} rows, but there are {len(ids):,} documents")
