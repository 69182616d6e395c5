"""The dot products of all similar profiles: the one place where speed needs a trick.

The plain way is an inverted index: each unit lists the documents that hold it, and adds to the
product of each two of them. That is right for a rare unit, but a common one has millions of
pairs. Its weights are instead packed side by side in one big integer, a *lane* for each document,
so that one multiplication and one addition serve every lane at once.
"""

from __future__ import annotations

import sys
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import gcd, isqrt

from .weights import Profile

_COMMON = 100  # a unit is packed if about one document in so many holds it, or more
_SAMPLE = 5  # judged on every fifth document, since a wrong guess costs only time
_BATCHES = 12  # later documents need no lane yet, so the integers are widened in so many steps
_HAS_CARRIED = bytes(byte >= 0x20 for byte in range(256))


def dot_products(profiles: Sequence[Profile], levels: int) -> Iterator[list[tuple[int, int]]]:
    """For each document in turn: (earlier document, dot product), in ascending order.

    Every pair with a cosine of 1 / `levels` or more is there, and few others are. A lane adds up
    `levels` × the product, and starts below a high bit by the product of the two norms: so the
    pairs that matter are those that carry into that bit, and the rest are never looked at.
    """
    norms = [isqrt(profile.squared_norm) or 1 for profile in profiles]
    # A lane of 32 bits has 2²⁹ of room below its high bit, and seven times that above.
    kind = "I" if max(levels, 7) * (max(norms, default=0) + 1) ** 2 < 7 * 2**29 else "Q"
    width = array(kind).itemsize
    high_bit = 0x20 << (8 * width - 8)
    high_byte = high_bit.to_bytes(width, sys.byteorder).index(0x20)
    batch = 256 + len(profiles) // _BATCHES
    common = _common_units(profiles, kind)
    rare: dict[int, dict[int, int]] = {}

    for document, (weights, _) in enumerate(profiles):
        if document % batch == 0:
            size = min(document + batch, len(profiles))
            high_bits = pack(array(kind, [high_bit]) * size)
            packed_norms = pack(array(kind, norms[:size]))
            packed = {u: (w, levels * w * pack(all_w[:size])) for u, (w, all_w) in common.items()}

        norm = norms[document]
        total = high_bits - norm * packed_norms
        unpacked = []
        for unit, weight in weights.items():
            if unit in packed:
                usual, products = packed[unit]
                total += products if weight == usual else weight // usual * products
            else:
                unpacked.append(unit)
        lanes = array(kind, total.to_bytes(size * width, sys.byteorder))
        for unit in unpacked:
            if holders := rare.get(unit):
                scaled = levels * weights[unit]
                for other, other_weight in holders.items():
                    lanes[other] += scaled * other_weight
                holders[document] = weights[unit]
            else:
                rare[unit] = {document: weights[unit]}

        carried = lanes.tobytes()[high_byte : document * width : width].translate(_HAS_CARRIED)
        row, other = [], -1
        while (other := carried.find(1, other + 1)) >= 0:
            row.append((other, (lanes[other] - high_bit + norm * norms[other]) // levels))
        yield row


def _common_units(profiles: Sequence[Profile], kind: str) -> dict[int, tuple[int, array[int]]]:
    """For each common unit: the usual weight, of which all are multiples, and every document's."""
    sample = profiles[::_SAMPLE]
    holders = Counter(chain.from_iterable([profile.weights for profile in sample]))
    enough = 3 + len(sample) // _COMMON
    zeros = array(kind, [0]) * len(profiles)
    common = {unit: zeros[:] for unit, held in holders.items() if held > enough}
    for document, (weights, _) in enumerate(profiles):
        for unit in filter(common.__contains__, weights):
            common[unit][document] = weights[unit]
    return {unit: (gcd(*filter(None, lanes)), lanes) for unit, lanes in common.items()}


def pack(lanes: array[int]) -> int:
    return int.from_bytes(lanes, sys.byteorder)
