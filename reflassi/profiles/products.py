"""The dot products of the profiles that are similar enough to matter.

An inverted index lists each unit's holders, and the unit adds to the product of each two of them.
That is right for a rare unit, but a common one has millions of pairs. So the common units are the
rows of a matrix instead, with a column for each document.
"""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from math import isqrt

from ..lanes import Matrix, not_negative, row_of, stretches
from .weights import Profile

_COMMON = 100  # a row is quicker than a list of holders once about one document in so many is one
_FEWEST_COMMON = 30  # holders; making a row costs about as much as their pairs
_SAMPLE = 5  # holders are counted in every fifth document, since a wrong guess costs only time
_NORMS = -1  # the key of one more row, which is no unit's


def dot_products(profiles: Sequence[Profile], levels: int) -> Iterator[dict[int, int]]:
    """For each document in turn, {earlier document: dot product} in ascending order.

    Every pair with a cosine of 1 / `levels` or more is there, and few others are: those whose
    *margin*, `levels` × the dot product − the product of the two norms, is not negative.
    """
    norms = [isqrt(profile.squared_norm) or 1 for profile in profiles]
    greatest = levels * (max(norms, default=0) + 1) ** 2
    rows = {**_common_rows(profiles, greatest), _NORMS: row_of(norms, greatest)}
    holders: defaultdict[int, dict[int, int]] = defaultdict(dict)

    for stretch in stretches(len(profiles)):
        width = stretch.stop
        matrix = Matrix({unit: row[:width] for unit, row in rows.items()}, width, greatest)
        for document in stretch:
            weights, norm = profiles[document].weights, norms[document]
            common = {unit: levels * weights[unit] for unit in rows.keys() & weights.keys()}
            margins = matrix.times({**common, _NORMS: -norm})
            for unit, weight in weights.items():
                if unit not in common:
                    earlier, scaled = holders[unit], levels * weight
                    for other, other_weight in earlier.items():
                        margins[other] += scaled * other_weight
                    earlier[document] = weight
            yield {
                other: (margins[other] + norm * norms[other]) // levels
                for other in not_negative(margins, document)
            }


def _common_rows(profiles: Sequence[Profile], greatest: int) -> dict[int, array[int]]:
    """For each common unit, its weight in every document."""
    held = Counter(chain.from_iterable(profile.weights for profile in profiles[::_SAMPLE]))
    enough = (_FEWEST_COMMON + len(profiles) // _COMMON) // _SAMPLE
    zeros = row_of([0], greatest) * len(profiles)
    rows = {unit: zeros[:] for unit, count in held.items() if count > enough}
    for document, (weights, _) in enumerate(profiles):
        for unit in rows.keys() & weights.keys():
            rows[unit][document] = weights[unit]
    return rows
