"""Similarities as other tools give them, brought into the strict form of LINK-1.

LINK-1 is for ports, and allows one form. A real matrix is a DataFrame, or one triangle in a flat
list, or holds distances. Its cosines go below 0, and in 32 bits they miss 1 and are not quite
symmetric. What is wrong beyond that is still refused, with its cell.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from math import isqrt
from typing import Any, NamedTuple

from ..document import is_number
from ..errors import ReflassiError, shown
from ..limits import DEFAULT_LIMITS, Limits
from .matrix import SLACK, as_list, bad_cell, square_row

NOISE = 2**-14
"""How far a cell may be from what it should be: a sum of thousands of 32-bit products drifts by
some hundred steps of 2⁻²³. A wrong formula is off by far more."""

LIFT = 2**-22
"""In 32 bits, 0.7 is 0.69999999 and a cosine of ½ may be 0.49999994. Added to such cells, these
four steps of the last bit keep them from falling a whole level."""

SAY_DISTANCES = "; for distances, give --distances or distances=True"


class Table(NamedTuple):
    """Rows of numbers, all of one length, and the rows' names if they have any."""

    rows: list[list[float]]
    names: list[str] | None = None


class Similarities(NamedTuple):
    """`rows` is valid by LINK-1. `lift` has been added to each cell: `LIFT`, or 0 for doubles."""

    rows: list[list[float]]
    names: list[str] | None
    lift: float

    @property
    def ids(self) -> list[str]:
        """The rows' names if no two are alike, and else their numbers."""
        if self.names and len(set(self.names) - {""}) == len(self.rows):
            return self.names
        return [str(number) for number in range(len(self.rows))]


def as_similarities(
    matrix: Any, distances: bool = False, limits: Limits = DEFAULT_LIMITS, lift: float = LIFT
) -> Similarities:
    """Check a list of rows, an array, a DataFrame, a `Table` or a condensed vector.

    With `distances`, a cell is 1 − similarity. Negative similarities become 0.

    >>> as_similarities([0.25, 1.2, 0.5], distances=True).rows
    [[1.0, 0.75, 0.0], [0.75, 1.0, 0.5], [0.0, 0.5, 1.0]]
    """
    if not isinstance(distances, bool):
        message = f"must be True or False, not {shown(distances)}"
        raise ReflassiError("bad-setting", message, "distances")
    own = 0 if distances else 1  # what a document has with itself
    given, names = _unwrap(matrix, limits)
    if given and is_number(given[0]):
        given = _from_condensed(given, own, limits)
    limits.check("documents", len(given), "matrix")
    cells = [square_row(row, i, len(given)) for i, row in enumerate(given)]
    outside = [_check_cells(row, i, distances) for i, row in enumerate(cells)]
    misses = _diagonal_misses(cells, own)
    # Printed in short, 32-bit floats are no longer exact, but their diagonal gives them away.
    if max(misses, default=0) <= SLACK and not _is_single(cells):
        lift = 0.0
    _mirror(cells)

    offset, sign = (1.0 + lift, -1) if distances else (lift, 1)
    needs_mending = distances or lift or any(outside)
    for i, row in enumerate(cells):
        if needs_mending:
            row[:] = [0.0 if (s := offset + sign * c) <= lift else 1.0 if s > 1 else s for c in row]
        row[i] = 1.0
    return Similarities(cells, names, lift)


def check_source(
    matrix: object, documents: object, distances: bool, settings: Iterable[str], call: str
) -> None:
    """For a call that takes a matrix or documents: refuse what it would have to ignore."""
    if (matrix is None) == (documents is None):
        raise ReflassiError("bad-setting", "give either a matrix or the documents", call)
    if matrix is None and distances:
        raise ReflassiError("bad-setting", "has no effect on documents; leave it out", "distances")
    for name in settings:
        if documents is None and name != "levels":
            raise ReflassiError("bad-setting", "has no effect on a matrix; leave it out", name)


def _unwrap(matrix: Any, limits: Limits) -> tuple[list[Any], list[str] | None]:
    """Other libraries' types are known by their methods, so that none has to be imported."""
    if isinstance(matrix, Table):
        rows, names = matrix
        # A file has a condensed vector as one line or one column. A lone 0 or 1 is a diagonal.
        if rows and 1 in (len(rows), len(rows[0])) and rows not in ([[0]], [[1]]):
            return [cell for row in rows for cell in row], None
        return list(rows), names
    names = None
    if len(getattr(matrix, "shape", ())) == 2:
        limits.check("documents", matrix.shape[0], "matrix")
        if hasattr(matrix, "toarray"):  # SciPy's sparse matrices
            matrix = matrix.toarray()
        elif hasattr(matrix, "to_numpy"):  # DataFrames
            names = [str(name) for name in getattr(matrix, "index", ())]
            matrix = matrix.to_numpy()
    return as_list(matrix, "matrix"), own_names(names)


def own_names(names: list[str] | None) -> list[str] | None:
    """None in place of the 0, 1, 2, … that pandas gives to rows without names."""
    return None if not names or names == [str(n) for n in range(len(names))] else names


def _from_condensed(vector: list[Any], own: int, limits: Limits) -> list[list[Any]]:
    """The pairs (0, 1), (0, 2), …, (1, 2), …, as SciPy's `pdist` and R's `dist` list them."""
    size = (1 + isqrt(1 + 8 * len(vector))) // 2
    if size * (size - 1) // 2 != len(vector):
        message = (
            f"is a flat list of {len(vector):,} cells, but {size:,} documents have "
            f"{size * (size - 1) // 2:,} pairs and {size + 1:,} have {size * (size + 1) // 2:,}"
        )
        raise ReflassiError("bad-matrix", message, "matrix")
    limits.check("documents", size, "matrix")
    rows: list[list[Any]] = []
    start = 0
    for i in range(size):
        stop = start + size - 1 - i
        rows.append([earlier[i] for earlier in rows] + [own] + vector[start:stop])
        start = stop
    return rows


def _check_cells(row: list[Any], i: int, distances: bool) -> bool:
    """Refuse what is no cosine, or no 1 − cosine. Say whether a cell is outside 0 to 1."""
    kind, low, high = ("distance", 0, 2) if distances else ("similarity", -1, 1)
    if set(map(type, row)) <= {float, int}:  # the usual row, without a loop in Python
        least, most = min(row), max(row)
        if low - NOISE <= least and most <= high + NOISE and is_number(sum(row)):
            return bool(least < 0 or most > 1)
    for j, cell in enumerate(row):
        if not (is_number(cell) and low - NOISE <= float(cell) <= high + NOISE):
            message = f"a {kind} must be a number from {low} to {high}, not {shown(cell)}"
            if is_number(cell) and cell > high:
                message += "; divide all by the greatest" if distances else SAY_DISTANCES
            raise bad_cell(message, i, j)
        row[j] = float(cell)
    return bool(min(row) < 0 or max(row) > 1)


def _mirror(cells: list[list[float]]) -> None:
    """The lower triangle decides (LINK-3), if the upper one is near it."""
    for i, (row, column) in enumerate(zip(cells, zip(*cells))):
        if tuple(row[:i]) != column[:i]:
            for j in range(i):
                if abs(row[j] - column[j]) > NOISE:
                    raise bad_cell(f"is {row[j]}, but matrix[{j}][{i}] is {column[j]}", i, j)
                cells[j][i] = row[j]


def _diagonal_misses(cells: list[list[float]], own: int) -> list[float]:
    """By how much each cell of the diagonal misses `own`. This tells distances from similarities.

    scikit-learn gives an empty document a cosine of 0 even with itself. Its row is let through.
    """
    empty = {i for i, row in enumerate(cells) if row[i] == 1 - own and set(row) == {1 - own}}
    misses = []
    for i, row in enumerate(cells):
        if i in empty and len(empty) < len(cells):
            continue
        misses.append(abs(row[i] - own))
        if misses[-1] > NOISE:
            kind = "similarity to" if own else "distance from"
            message = f"a document's {kind} itself must be {own}, not {row[i]}"
            if abs(row[i] - (1 - own)) <= NOISE:
                message += SAY_DISTANCES if own else "; these look like similarities"
            raise bad_cell(message, i, i)
    return misses


def _is_single(cells: list[list[float]]) -> bool:
    """Whether 32 bits hold every cell, and not only because all are as round as 0.25."""
    fits = all(array("f", row).tolist() == row for row in cells)
    return fits and any(cell % NOISE for row in cells for cell in row)
