"""Items as vectors of one length, and the cosines of some items with all the others."""

from __future__ import annotations

import sys
from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import isqrt
from operator import mul

from .weights import Profile

LENGTH = 512
"""Of a vector, so that a dot product is a cosine in fixed point."""
ONE = LENGTH**2
"""A cosine of 1."""

_COMMON = 50  # a word is packed if about one item in so many holds it, or more


def profile_of(counts: Mapping[int, int], shared: Mapping[int, int], lone: int) -> Profile:
    """Frequency × the word's factor, which is `lone` for a word that is not `shared` (CTX-3)."""
    weights, squares = {}, 0
    for word, count in counts.items():
        weight = count.bit_length() * shared.get(word, lone)
        squares += weight * weight
        if word in shared:
            weights[word] = weight
    return Profile(weights, squares)


class Cosines:
    """A matrix too large to keep: rows are worked out when they are asked for (CTX-4).

    As in `products`, a common word's weights are packed in one integer, a lane for each item.
    There, only pairs above a threshold are wanted, each once; here the weak ones count too.

    >>> list(Cosines([Profile({1: 30, 2: 40}, 2500), Profile({1: 50}, 2500)]).rows([0]))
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
        self._own = [sum(map(mul, vector.values(), vector.values())) for vector in self._vectors]

        # No lane can exceed the length of one vector times the length of the sum of all.
        square = sum([sum(holders.values()) ** 2 for holders in self._rare.values()])
        self._zeros = array("I" if ONE * square < 2**64 else "Q", [0]) * self.size
        self._packed = {}
        enough = 4 + self.size // _COMMON
        for word in [word for word, holders in self._rare.items() if len(holders) > enough]:
            lanes = self._zeros[:]
            for item, weight in self._rare.pop(word).items():
                lanes[item] = weight
            self._packed[word] = int.from_bytes(lanes, sys.byteorder)

    def rows(self, items: Sequence[int]) -> array[int]:
        """For each item, the sum of its cosines with `items`, itself left out."""
        vector = self._vectors[items[0]].copy()
        for item in items[1:]:
            for word, weight in self._vectors[item].items():
                vector[word] = vector.get(word, 0) + weight

        packed, total, rare = self._packed, 0, []
        for word, weight in vector.items():
            if word in packed:
                total += weight * packed[word]
            else:
                rare.append((weight, self._rare[word]))
        lanes = self.unpack(total)
        for weight, holders in rare:
            for other, other_weight in holders.items():
                lanes[other] += weight * other_weight
        for item in items:
            lanes[item] -= self._own[item]
        return lanes

    def packed_rows(self, items: Sequence[int]) -> int:
        """The same as one integer, so that such sums are added and subtracted in one step."""
        return int.from_bytes(self.rows(items), sys.byteorder)

    def unpack(self, total: int) -> array[int]:
        """The lanes of packed rows."""
        zeros = self._zeros
        return array(zeros.typecode, total.to_bytes(self.size * zeros.itemsize, sys.byteorder))
