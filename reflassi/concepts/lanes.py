"""Matrix products at the speed of big integers.

A row of numbers from −1 to 1 is rounded to 30 binary places and packed into one integer, 64 bits
to a *lane*. One multiplication and one addition then serve the whole row. The sums are exact.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import mul
from struct import Struct

PLACES = 30
"""A Python integer below 2³⁰ is one digit, by which it multiplies fastest."""


def fixed(numbers: Iterable[float]) -> list[int]:
    """Each number in units of 2⁻³⁰."""
    return list(map(float.__round__, map(float(2**PLACES).__mul__, numbers)))


class Lanes:
    """Rows of one width. Every lane of a sum of products must stay between −8 and 8."""

    def __init__(self, width: int) -> None:
        self._layout = Struct(f"<{width}q")
        ones = int.from_bytes(self._layout.pack(*[1] * width), "little")
        self._signs = ones << 63
        self._narrow_signs = self._signs >> PLACES
        self._narrow_bits = 2 * self._narrow_signs - ones

    def pack(self, row: Iterable[float]) -> int:
        """The sum of fixed(row)[i] · 2⁶⁴ⁱ."""
        unsigned = int.from_bytes(self._layout.pack(*fixed(row)), "little")
        return (unsigned ^ self._signs) - self._signs

    def narrow(self, products: int) -> int:
        """A sum of fixed numbers × packed rows, rounded down to a packed row again."""
        return ((products + self._signs) >> PLACES & self._narrow_bits) - self._narrow_signs

    def unpack(self, products: int) -> list[float]:
        """The row that a sum of fixed numbers × packed rows stands for."""
        data = ((products + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        unit = 1 / 4**PLACES
        return [lane * unit for lane in self._layout.unpack(data)]


def product(left: Iterable[Iterable[float]], right: Sequence[Sequence[float]]) -> list[list[float]]:
    """left × right, where the rows of `left` and the columns of `right` are at most 1 long.

    >>> product([[0.5, -0.5]], [[1.0, 0.25], [0.0, 0.5]])
    [[0.5, -0.125]]
    """
    lanes = Lanes(len(right[0]))
    packed = list(map(lanes.pack, right))
    return [lanes.unpack(sum(map(mul, fixed(row), packed))) for row in left]
