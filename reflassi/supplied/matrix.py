"""A square matrix of similarities, checked by LINK-1 and rounded down to levels by LINK-3."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn

from ..document import is_number
from ..errors import ReflassiError, shown
from ..limits import DEFAULT_LIMITS, Limits

SLACK = 1e-9
"""Forgives the rounding of floats: 1 − 0.9 is 0.09999999999999998, and means level 1 of 10."""


def float_level(similarity: float, levels: int) -> int:
    """LINK-3: ⌊levels · similarity⌋, and the top level for a similarity of 1.

    >>> float_level(1 - 0.9, 10), float_level(0.29, 100), float_level(1.0, 10)
    (1, 29, 9)
    """
    return min(levels - 1, max(0, int(similarity * levels + SLACK)))


def matrix_levels(
    matrix: Any, levels: int, limits: Limits = DEFAULT_LIMITS
) -> list[dict[int, int]]:
    """For each row, {earlier row: level} without level 0. LINK-1 says what is valid."""
    given = as_list(matrix, "matrix")
    limits.check("documents", len(given), "matrix")
    cells = [_checked_row(row, i, len(given)) for i, row in enumerate(given)]
    for i, row in enumerate(cells):
        if abs(row[i] - 1) > SLACK:
            raise bad_cell(f"a document's similarity to itself must be 1, not {row[i]}", i, i)
        column = [earlier[i] for earlier in cells[:i]]
        if column != row[:i]:
            for j, mirrored in enumerate(column):
                if abs(row[j] - mirrored) > SLACK:
                    raise bad_cell(f"is {row[j]}, but matrix[{j}][{i}] is {mirrored}", i, j)
    return rounded_down(cells, levels, limits)


def rounded_down(
    cells: Sequence[Sequence[float]], levels: int, limits: Limits = DEFAULT_LIMITS
) -> list[dict[int, int]]:
    """The same for a matrix that is known to be valid."""
    rows, pairs = [], 0
    least = 0.5 / levels  # spares most cells of a sparse matrix the call
    for i, row in enumerate(cells):
        rows.append(
            {j: k for j, s in enumerate(row[:i]) if s > least and (k := float_level(s, levels))}
        )
        pairs += len(rows[-1])
        limits.check("pairs", pairs, "matrix")
    return rows


def square_row(given: Any, i: int, size: int) -> list[Any]:
    """A copy of row `i`, which must have `size` cells."""
    row = as_list(given, f"matrix[{i}]")
    if len(row) != size:
        message = f"has {len(row)} cells, but the matrix has {size} rows; it must be square"
        raise ReflassiError("bad-matrix", message, f"matrix[{i}]")
    return row


def _checked_row(given: Any, i: int, size: int) -> list[float]:
    row = square_row(given, i, size)
    least, most = -SLACK, 1 + SLACK
    for j, cell in enumerate(row):
        if type(cell) is not float and type(cell) is not int:
            # Other types bring their own arithmetic, and levels are defined on doubles.
            cell = row[j] = float(cell) if is_number(cell) else _refuse(cell, i, j)
        if not least <= cell <= most:
            _refuse(cell, i, j)
    return row


def _refuse(cell: object, i: int, j: int) -> NoReturn:
    raise bad_cell(f"a similarity must be a number from 0 to 1, not {shown(cell)}", i, j)


def as_list(value: Any, place: str) -> list[Any]:
    value = value.tolist() if hasattr(value, "tolist") else value  # as NumPy's arrays have
    if not isinstance(value, (list, tuple)):
        raise ReflassiError("bad-matrix", f"expected a list, not {shown(value)}", place)
    return list(value)


def bad_cell(message: str, i: int, j: int) -> ReflassiError:
    return ReflassiError("bad-matrix", message, f"matrix[{i}][{j}]")
