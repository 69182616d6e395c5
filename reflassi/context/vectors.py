"""Items as vectors of one length, and the cosines of an item with all the others."""

from __future__ import annotations

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from math import isqrt
from operator import mul

from ..profiles.weights import Profile

LENGTH = 512
"""Of a vector, so that a dot product is a cosine in fixed point."""
ONE = LENGTH**2
"""A cosine of 1."""

_COMMON = 50  # a word is packed if about one item in so many holds it, or more
_REMEMBERED = 2**25  # cosines, at about four bytes each


def profile_of(counts: Mapping[int, int], shared: Mapping[int, int], lone: int) -> Profile:
    """Frequency × the word's factor, which is `lone` for a word that is not `shared` (CTX-3)."""
    weights, squares = {}, 0
    for word, count in counts.items():
        weight = count.bit_length() * shared.get(word, lone)
        squares += weight * weight
        if weight and word in shared:
            weights[word] = weight
    return Profile(weights, squares)


class Lanes:
    """Rows of a number for each item, packed as in `products`. No number reaches the high bit.

    >>> lanes = Lanes(3, greatest=9)
    >>> list(lanes.reaching([lanes.pack([5, 8, 0]), lanes.pack([0, 0, 3])], [2, 1], [3, 4, 3]))
    [1, 2]
    """

    def __init__(self, size: int, greatest: int) -> None:
        self.kind = "I" if greatest < 2**31 else "Q"
        self.zeros = array(self.kind, [0]) * size
        self.high_bit = 1 << 8 * self.zeros.itemsize - 1
        self._high_bits = pack(array(self.kind, [self.high_bit]) * size)

    def pack(self, numbers: Iterable[int]) -> int:
        return pack(array(self.kind, numbers))

    def unpack(self, rows: Iterable[int], size: int | None = None) -> array[int]:
        """The numbers of some packed rows, end to end. A row may have another `size`."""
        numbers = array(self.kind)
        length = (size or len(self.zeros)) * numbers.itemsize
        for row in rows:
            numbers.frombytes(row.to_bytes(length, sys.byteorder))
        return numbers

    def reaching(
        self, rows: Iterable[int], divisors: Iterable[int], goals: Iterable[int]
    ) -> Iterator[int]:
        """The items for which some row ÷ its divisor is the item's goal or more."""
        packed_goals, reached = self.pack(goals), 0
        for row, divisor in zip(rows, divisors):
            reached |= (row | self._high_bits) - divisor * packed_goals
        return compress(range(len(self.zeros)), self.unpack([reached & self._high_bits]))


class Cosines:
    """A matrix too large to keep: rows are worked out when they are asked for (CTX-4).

    As in `products`, a common word's weights are packed in one integer, a lane for each item.
    There, only pairs above a threshold are wanted, each once; here the weak ones count too.

    >>> list(Cosines([Profile({1: 30, 2: 40}, 2500), Profile({1: 50}, 2500)]).row(0))
    [0, 150801]
    """

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self.size = len(profiles)
        self._vectors: list[dict[int, int]] = []
        self._rare: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for item, (weights, squared_norm) in enumerate(profiles):
            norm, vector = isqrt(squared_norm) + 1, {}
            for word, weight in weights.items():
                if scaled := LENGTH * weight // norm:
                    vector[word] = self._rare[word][item] = scaled
            self._vectors.append(vector)

        # No lane can exceed the length of one vector times the length of the sum of all. The
        # margin is for the products of rounded fits and lengths in `Rung.moves`.
        square = sum([sum(holders.values()) ** 2 for holders in self._rare.values()])
        self.lanes = Lanes(self.size, (LENGTH + 1) * isqrt(square + ONE * self.size))
        self._recent: dict[int, int] = {}
        self._packed = {}
        enough = 4 + self.size // _COMMON
        for word in [word for word, holders in self._rare.items() if len(holders) > enough]:
            lanes = self.lanes.zeros[:]
            for item, weight in self._rare.pop(word).items():
                lanes[item] = weight
            self._packed[word] = pack(lanes)

    def row(self, item: int) -> array[int]:
        """An item's cosine with each item, and 0 for itself."""
        packed, rare = self._packed, []
        common: dict[int, int] = {}  # words of one weight are added first, and multiplied once
        for word, weight in self._vectors[item].items():
            if word not in packed:
                rare.append((weight, self._rare[word]))
            elif weight in common:
                common[weight] += packed[word]
            else:
                common[weight] = packed[word]
        row = self.lanes.unpack([sum(map(mul, common, common.values()))])
        for weight, holders in rare:
            for other, other_weight in holders.items():
                row[other] += weight * other_weight
        row[item] = 0
        return row

    def packed_row(self, item: int) -> int:
        """The same as one integer. The latest are remembered: an item that moves, moves often."""
        row = self._recent[item] = self._recent.pop(item, 0) or pack(self.row(item))
        if len(self._recent) * self.size > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return row


def pack(lanes: array[int]) -> int:
    return int.from_bytes(lanes, sys.byteorder)
