"""A truncated singular value decomposition of a sparse matrix A, by subspace iteration.

Multiplying by AAᵀ stretches a vector most along the leading left singular vectors. So a block of
vectors, multiplied and made orthonormal again and again, turns into the space that those span.
The last round leaves a small matrix whose own decomposition tells them apart.

Floats meet only +, −, ×, ÷, `sqrt` and `fsum`, all correctly rounded, and in a fixed order.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from math import fsum, isfinite, sqrt
from operator import mul
from typing import Any, NamedTuple

from ..errors import ReflassiError
from ..settings import check_range
from .fixed_point import PLACES, fixed, fixed_matrix, floats, product

Vector = list[float]

SPARE = 8
"""Vectors in the block beyond those asked for: they speed up the last of the others."""
_NOISE = 1e-8  # of σ² ÷ the sum of all squared cells; fixed point's rounding lies below it
_SWEEPS = 30  # Jacobi's method needs about 6


class Decomposition(NamedTuple):
    """The singular values, largest first, and for each its left vector: a number for each row."""

    values: list[float]
    vectors: list[Vector]


def truncated_svd(
    rows: Sequence[Mapping[Any, float]], rank: int, rounds: int = 100
) -> Decomposition:
    """The `rank` largest singular values of a matrix whose rows are {column: cell}.

    Those below a ten-thousandth of its Frobenius norm count as 0 and are left out. Each round
    shrinks the error of vector i by the factor (σ[rank + SPARE] / σ[i])², counting from 0.

    >>> values, vectors = truncated_svd([{"a": 3, "b": 4}, {"c": 2}, {"d": 1}], rank=2)
    >>> [round(value, 6) for value in values], [round(abs(x), 6) for x in vectors[0]]
    ([5.0, 2.0], [1.0, 0.0, 0.0])
    """
    check_range("rank", rank, 1, 2**31)
    check_range("rounds", rounds, 1, 2**31)
    norm = _frobenius_norm(rows)
    if not norm:
        return Decomposition([], [])
    stretched = _times_own_transpose(rows, norm)
    noise = _noise()
    basis = [unit(list(islice(noise, len(rows)))) for _ in range(min(rank + SPARE, len(rows)))]
    if len(basis) == len(rows):  # the block is the whole space, so nothing is left to turn
        basis, rounds = [[float(i == j) for j in range(len(rows))] for i in range(len(rows))], 1
    for _ in range(rounds):
        basis, coordinates = orthonormal(stretched(basis))

    # The stretched block is `coordinates` × `basis`, and its singular values are those of AAᵀ.
    axes = sorted(orthogonal(coordinates), key=sum_of_squares, reverse=True)[:rank]
    squares = [square for axis in axes if (square := sqrt(sum_of_squares(axis))) > _NOISE]
    vectors = product(map(unit, axes[: len(squares)]), basis)
    return Decomposition([norm * sqrt(square) for square in squares], vectors)


def _frobenius_norm(rows: Sequence[Mapping[Any, float]]) -> float:
    cells: list[float] = []
    for number, row in enumerate(rows):
        with suppress(AttributeError, TypeError, OverflowError):
            if all(map(isfinite, row.values())):
                cells += row.values()
                continue
        raise ReflassiError("bad-matrix", "must map columns to finite numbers", f"rows[{number}]")
    largest = max(map(abs, cells), default=0)  # squares could overflow
    return largest and largest * sqrt(sum_of_squares([cell / largest for cell in cells]))


def _times_own_transpose(
    rows: Sequence[Mapping[Any, float]], norm: float
) -> Callable[[list[Vector]], list[Vector]]:
    """The function that multiplies each of some unit vectors by AAᵀ, for A = `rows` / `norm`."""
    by_row = [dict(zip(row, fixed(cell / norm for cell in row.values()))) for row in rows]
    by_column: defaultdict[Any, dict[int, int]] = defaultdict(dict)
    for number, row in enumerate(by_row):
        for column, cell in row.items():
            by_column[column][number] = cell

    def stretched(block: list[Vector]) -> list[Vector]:
        halfway = fixed_matrix(list(zip(*block)), len(block)).combined(by_column, PLACES)
        return list(map(list, zip(*[floats(halfway.times(row)) for row in by_row])))

    return stretched


def orthonormal(block: list[Vector]) -> tuple[list[Vector], list[Vector]]:
    """Gram–Schmidt: an orthonormal basis of the block, and each vector's coordinates in it."""
    basis: list[Vector] = []
    coordinates = []
    for vector in block:
        parts = []
        for axis in basis:
            parts.append(part := dot(vector, axis))
            vector = [x - part * a for x, a in zip(vector, axis)]
        if (rest := sqrt(sum_of_squares(vector))) > _NOISE / 1000:
            parts.append(rest)
            basis.append([x / rest for x in vector])
        coordinates.append(parts)
    return basis, [parts + [0.0] * (len(basis) - len(parts)) for parts in coordinates]


def orthogonal(vectors: list[Vector]) -> list[Vector]:
    """One-sided Jacobi: turn the vectors, two at a time, until all are at right angles.

    Their lengths are then the singular values of the matrix that they made, and their directions
    its singular vectors.
    """
    vectors, squares = vectors[:], list(map(sum_of_squares, vectors))
    for _ in range(_SWEEPS):  # pragma: no branch
        before = vectors[:]
        for i, j in combinations(range(len(vectors)), 2):
            first, second = vectors[i], vectors[j]
            both = dot(first, second)
            if both * both > 1e-18 * abs(squares[i] * squares[j]) + 1e-60:
                cotangent = (squares[j] - squares[i]) / (2 * both)  # of twice the angle
                root = sqrt(1 + cotangent * cotangent)
                tangent = 1 / (cotangent + root if cotangent > 0 else cotangent - root)
                cosine = 1 / sqrt(1 + tangent * tangent)
                sine = cosine * tangent
                vectors[i] = [cosine * x - sine * y for x, y in zip(first, second)]
                vectors[j] = [sine * x + cosine * y for x, y in zip(first, second)]
                squares[i] -= tangent * both
                squares[j] += tangent * both
        if vectors == before:
            break
    return vectors


def dot(first: Iterable[float], second: Iterable[float]) -> float:
    """With `fsum`, as the result of `sum` on floats changed in Python 3.12."""
    return fsum(map(mul, first, second))


def sum_of_squares(vector: Sequence[float]) -> float:
    return dot(vector, vector)


def unit(vector: Sequence[float]) -> Vector:
    """The vector at length 1, or zeros if it is zeros."""
    length = sqrt(sum_of_squares(vector)) or 1.0
    return [x / length for x in vector]


def _noise() -> Iterator[float]:
    """Park and Miller's generator: the same start everywhere, and no `random` to import."""
    state = 1
    while True:
        state = state * 48271 % (2**31 - 1)
        yield float(state - 2**30)
