"""Who is in which group, and who fits none well enough to stay."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from .communities import Groups, by_label

STRAY = 30
"""Per cent of the mean fit. Below it, an item is in its group by a chance word or two."""


class Seat(NamedTuple):
    """An item's group, and how well it fits there. A fit of 0 is no seat at all."""

    group: int
    fit: int


def seat_of(fits: Sequence[int]) -> Seat:
    """In the group that fits best, and of two alike the first."""
    best = max(fits, default=0)
    return Seat(fits.index(best) if best else 0, best)


def seated(items: Sequence[int], seats: Sequence[Seat], kept: Container[int] = ()) -> Groups:
    """The groups of two or more, without their strays. An item that is `kept` is none (CTX-44)."""
    fits = [fit for _, fit in seats if fit]
    least = STRAY * sum(fits) // (100 * len(fits) or 1)
    members = by_label(
        (item, group)
        for item, (group, fit) in zip(items, seats)
        if fit > least or (fit and item in kept)
    )
    return [group for group in members.values() if len(group) > 1]
