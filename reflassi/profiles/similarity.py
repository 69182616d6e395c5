"""Profiles to levels: the cosine of each pair, rounded down without ever being computed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import comb, isqrt

from ..limits import DEFAULT_LIMITS, Limits
from ..settings import Progress, no_progress
from .products import dot_products
from .weights import Profile

_SAMPLE = 300  # documents, or up to twice as many: their pairs take a tenth of a second at most
_CONVINCING = 300  # pairs in the sample; from fewer, the estimate can be out by a factor of two


def level_of(dot: int, squared_norm: int, other_squared_norm: int, levels: int) -> int:
    """⌊levels · cosine⌋, and the top level for a cosine of 1.

    In floats a cosine of exactly 1/2 can come out as 0.4999999999999999, a level too low.

    >>> level_of(1, 2, 2, 10), level_of(2, 2, 2, 10), level_of(0, 0, 0, 10)
    (5, 9, 0)
    """
    if not dot:
        return 0
    scaled = levels * dot
    level = isqrt(scaled * scaled // (squared_norm * other_squared_norm))
    return level if level < levels else levels - 1


def similarity_levels(
    profiles: Sequence[Profile],
    levels: int = 10,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress = no_progress,
) -> list[dict[int, int]]:
    """For each document, {earlier document: level} in ascending order, without level 0."""
    _refuse_if_crowded(profiles, levels, limits)
    rows, pairs = [], 0
    for row in _rows(profiles, levels):
        rows.append(row)
        pairs += len(row)
        limits.check("pairs", pairs, "similar documents")
        progress("comparing", len(rows), len(profiles))
    return rows


def _rows(profiles: Sequence[Profile], levels: int) -> Iterator[dict[int, int]]:
    norms = [profile.squared_norm for profile in profiles]
    for norm, products in zip(norms, dot_products(profiles, levels)):
        yield {
            other: level
            for other, dot in products.items()
            if (level := level_of(dot, norm, norms[other], levels))
        }


def _refuse_if_crowded(profiles: Sequence[Profile], levels: int, limits: Limits) -> None:
    """Where a sample shows twice too many pairs, refuse without the wait for all of them."""
    step = len(profiles) // _SAMPLE
    if step > 1 and comb(len(profiles), 2) > limits.pairs:
        pairs = sum(map(len, _rows(profiles[::step], levels)))
        if pairs >= _CONVINCING:
            limits.check("pairs", pairs * step**2 // 2, "similar documents")
