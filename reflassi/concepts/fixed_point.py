"""Matrix products of numbers from −1 to 1, rounded to 30 binary places. The sums are exact."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..lanes import Matrix

PLACES = 30
"""A Python integer below 2³⁰ is one digit, by which it multiplies fastest."""


def fixed(numbers: Iterable[float]) -> list[int]:
    """Each number in units of 2⁻³⁰."""
    return [round(number * 2.0**PLACES) for number in numbers]


def floats(products: Iterable[int]) -> list[float]:
    """What sums of products of two fixed numbers stand for."""
    return [number * 0.25**PLACES for number in products]


def fixed_matrix(rows: Iterable[Iterable[float]], width: int) -> Matrix[Any]:
    """With its rows numbered from 0. Every cell of a product with it must lie between −4 and 4."""
    return Matrix(dict(enumerate(map(fixed, rows))), width, greatest=4 * 4**PLACES)


def product(left: Iterable[Iterable[float]], right: Sequence[Sequence[float]]) -> list[list[float]]:
    """left × right, where the rows of `left` and the columns of `right` are at most 1 long.

    >>> product([[0.5, -0.5]], [[1.0, 0.25], [0.0, 0.5]])
    [[0.5, -0.125]]
    """
    matrix = fixed_matrix(right, len(right[0]))
    return [floats(matrix.times(dict(enumerate(fixed(row))))) for row in left]
