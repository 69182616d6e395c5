"""Arithmetic on whole rows of numbers at once: the one place where speed needs a trick.

A vector times a matrix is this plain loop, which takes a step of Python for each cell:

    product = [0] * width
    for key, factor in vector.items():
        for column, cell in enumerate(rows[key]):
            product[column] += factor * cell

Here a row is instead *packed* into one big integer, Σ cell · 2^(bits · column), so that each cell
has a *lane* of so many bits. One multiplication and one addition then serve the whole row. The
sums are exact, as long as none outgrows its lane.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from operator import mul
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

_WIDENINGS = 12  # with more, packing the rows again costs more than their shortness saves
_NARROWEST = 256  # lanes; below that, a step of Python costs more than the arithmetic
_IS_NOT_NEGATIVE = bytes(top_byte < 0x80 for top_byte in range(256))


class Matrix(Generic[Key]):
    """Rows of `width` integers. No cell, here or in a product, may pass ±`greatest` (< 2⁶³).

    >>> Matrix({"a": [1, 2, 3], "b": [0, 10, 0]}, width=3, greatest=99).times({"a": 2, "b": -1})
    array('i', [2, -6, 6])
    """

    def __init__(self, rows: Mapping[Key, Iterable[int]], width: int, greatest: int) -> None:
        self._lanes = _Lanes(row_of((), greatest).typecode, width)
        self._rows = {key: self._lanes.pack(row) for key, row in rows.items()}

    def times(self, vector: Mapping[Key, int]) -> array[int]:
        """The sum of the rows that `vector` names, each times its factor there."""
        return self._lanes.unpack(self._sum(vector))

    def combined(self, vectors: Mapping[Key, Mapping[Key, int]], places: int) -> Matrix[Key]:
        """The matrix with a row for each vector: ⌊its product with this one / 2^`places`⌋."""
        matrix, divided = copy(self), self._lanes.divided
        matrix._rows = {key: divided(self._sum(vector), places) for key, vector in vectors.items()}
        return matrix

    def _sum(self, vector: Mapping[Key, int]) -> int:
        total: int = sum(map(mul, vector.values(), map(self._rows.__getitem__, vector)))
        return total


def row_of(numbers: Iterable[int], greatest: int) -> array[int]:
    """The numbers as the kind of array that a `Matrix` takes in most quickly."""
    return array("i" if greatest < 2**31 else "q", numbers)


def stretches(size: int) -> Iterator[range]:
    """The rows of a lower triangle, in stretches: each needs only `stretch.stop` columns.

    >>> list(stretches(600))
    [range(0, 306), range(306, 600)]
    """
    step = _NARROWEST + size // _WIDENINGS
    return (range(start, min(start + step, size)) for start in range(0, size, step))


def not_negative(numbers: array[int], stop: int) -> Iterator[int]:
    """`(i for i in range(stop) if numbers[i] >= 0)`, by a search among the bytes with the signs."""
    size = numbers.itemsize
    top = size - 1 if sys.byteorder == "little" else 0
    found = numbers.tobytes()[top : stop * size : size].translate(_IS_NOT_NEGATIVE)
    position = -1
    while (position := found.find(1, position + 1)) >= 0:
        yield position


def count_lower(numbers: Sequence[int], others: Iterable[slice], part: slice) -> array[int]:
    """For each of `numbers[part]`: how many of the `others`, in the same place, are lower.

    That is `[sum(numbers[o][i] < n for o in others) for i, n in enumerate(numbers[part])]`, for
    numbers from 0 to 2¹⁵ − 1 and slices of one length.

    >>> count_lower([1, 5, 3, 4], [slice(0, 2), slice(2, 4)], slice(1, 3)).tolist()
    [2, 0]
    """
    cells = array("h", numbers)
    lanes = _Lanes("h", len(cells[part]))
    # A lane starts just below its top bit, and reaches it if more is added than taken away.
    raised = lanes.signs - lanes.ones + _joined(cells[part])
    tops = ((raised - _joined(cells[other])) >> lanes.bits - 1 for other in others)
    return lanes.unpack(sum(top & lanes.ones for top in tops))


class _Lanes:
    """`width` lanes, each the size of an item in an `array` of the type `kind`.

    An array writes −1 as all ones, where a sum has borrowed from the next lane. To go between the
    two, every lane is raised by half its range, which in an array just flips its sign bit.
    """

    def __init__(self, kind: str, width: int) -> None:
        self.kind = kind
        self.bits = 8 * array(kind).itemsize
        self.length = width * self.bits // 8
        self.ones = _joined(array(kind, [1]) * width)
        self.signs = self.ones << self.bits - 1

    def pack(self, row: Iterable[int]) -> int:
        return (_joined(array(self.kind, row)) ^ self.signs) - self.signs

    def unpack(self, packed: int) -> array[int]:
        raised = packed + self.signs
        return array(self.kind, (raised ^ self.signs).to_bytes(self.length, sys.byteorder))

    def divided(self, packed: int, places: int) -> int:
        """Each lane shifted down, without the bits that fall in from the lane above."""
        half = self.signs >> places
        return ((packed + self.signs) >> places & 2 * half - self.ones) - half


def _joined(numbers: array[int]) -> int:
    return int.from_bytes(numbers, sys.byteorder)
