"""The dot products of all similar profiles: the one place where speed needs a trick.

The plain way is an inverted index: each unit lists the documents that hold it, and adds to the
product of each two of them. That is right for a rare unit, but a common one has millions of
pairs. Its weights are instead packed side by side in one big integer, a *lane* for each document,
so that one multiplication and one addition serve every lane at once.
"""

from __future__ import annotations

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from math import isqrt

from .weights import Profile

_COMMON = 32  # a unit is packed if more than one document in so many holds it
_BATCH = 256  # documents; lanes are added a batch at a time, as later ones are not needed yet
_IS_SET = bytes(byte >> 7 for byte in range(256))


def dot_products(profiles: Sequence[Profile], levels: int) -> Iterator[list[tuple[int, int]]]:
    """For each document in turn: (earlier document, dot product), in ascending order.

    Every pair with a cosine of 1 / `levels` or more is there, and few others are. Each lane
    starts just so far below its top bit that a product of that size carries into it.
    """
    roots = [isqrt(profile.squared_norm) or 1 for profile in profiles]
    kind = "I" if levels * (max(roots, default=0) + 1) ** 2 < 2**31 else "Q"
    width = array(kind).itemsize
    top_bit = 1 << (8 * width - 1)
    top_byte = top_bit.to_bytes(width, sys.byteorder).index(0x80)
    common = _common_units(profiles, kind)
    rare: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)

    for document, profile in enumerate(profiles):
        if document % _BATCH == 0:
            size = min(document + _BATCH, len(profiles))
            packed = {unit: _pack(weights[:size]) for unit, weights in common.items()}
            top_bits = _pack(array(kind, [top_bit]) * size)
            packed_roots = _pack(array(kind, roots[:size]))

        total = 0
        for unit in profile.weights.keys() & packed.keys():
            total += profile.weights[unit] * packed[unit]
        total = top_bits + levels * total - roots[document] * packed_roots
        lanes = array(kind, total.to_bytes(size * width, sys.byteorder))
        for unit, weight in profile.weights.items():
            if unit not in packed:
                holders, scaled = rare[unit], levels * weight
                for other, other_weight in holders:
                    lanes[other] += scaled * other_weight
                holders.append((document, weight))

        carried = lanes.tobytes()[top_byte : document * width : width].translate(_IS_SET)
        row, other = [], -1
        while (other := carried.find(1, other + 1)) >= 0:
            row.append((other, (lanes[other] - top_bit + roots[document] * roots[other]) // levels))
        yield row


def _common_units(profiles: Sequence[Profile], kind: str) -> dict[int, array[int]]:
    """The weight of each common unit in every document."""
    holders = Counter(chain.from_iterable([profile.weights for profile in profiles]))
    least = 3 + len(profiles) // _COMMON
    zeros = array(kind, [0]) * len(profiles)
    common = {unit: zeros[:] for unit, held in holders.items() if held > least}
    for document, profile in enumerate(profiles):
        for unit in profile.weights.keys() & common.keys():
            common[unit][document] = profile.weights[unit]
    return common


def _pack(lanes: array[int]) -> int:
    return int.from_bytes(lanes, sys.byteorder)
