"""One division of some items into groups, in time that grows no faster than their number.

Ties take quadratic time. So of many items only a sample is grouped, and then each takes a *seat*
in the group that it fits best. That is Buckshot, from Scatter/Gather.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple, Protocol

from .communities import LENGTH, Groups, Rung, Ties, by_label

STRAY = 30
"""Per cent of the mean fit. An item with no more is in its group by a chance word or two."""
CHANCE_FIT = LENGTH // 16
"""The same for a collection in which nothing fits well."""


class Seat(NamedTuple):
    """An item's group, and how well it fits there. A fit of 0 is no seat at all."""

    group: int
    fit: int


class Space(Protocol):
    """A way to compare items."""

    def ties(self, items: Sequence[int]) -> Ties:
        """Of each two of them."""

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        """For each of them, in the groups of a sample."""


class Evidence(NamedTuple):
    """All that the tree is grown from."""

    size: int
    broad: Space
    """For subjects."""
    fine: Space
    """For their subtopics."""
    rows: Callable[[Sequence[int], int], Sequence[Mapping[int, int]]]
    """For `link`: the true levels of some items, given how many levels there are."""
    is_slight: Callable[[int, int], bool]
    """Whether two items have one word in common, and each says more than that."""
    sample: int
    """The size of the sample from which subjects are found."""


def divided(
    items: Sequence[int], space: Space, size: int, find: Callable[[Ties], Rung]
) -> list[Seat]:
    """A seat for each item, in the groups that `find` makes of a sample of that `size` (CTX-41)."""
    sample = sample_of(items, size)
    rung = find(space.ties(sample))
    if len(sample) < len(items):
        return space.seats(items, [[sample[place] for place in group] for group in rung.groups])
    homes = {place: home for home, group in enumerate(rung.groups) for place in group}
    return [Seat(homes.get(place, 0), fit) for place, fit in enumerate(rung.fits)]


def sample_of(items: Sequence[int], size: int) -> Sequence[int]:
    """So many, evenly spaced; or all, unless that leaves out more than half (CTX-40).

    >>> sample_of(range(10), 3), sample_of(range(10), 5)
    ([0, 3, 6], range(0, 10))
    """
    if len(items) <= 2 * size:
        return items
    return [items[k * len(items) // size] for k in range(size)]


def seat_of(fits: Sequence[int]) -> Seat:
    """In the group that fits best, and of two alike the first."""
    best = max(fits, default=0)
    return Seat(best and fits.index(best), best)


def seated(items: Sequence[int], seats: Sequence[Seat], kept: Container[int] = ()) -> Groups:
    """The groups of two or more, without strays. Any fit is enough for those `kept` (CTX-44)."""
    weak = weak_fit(seats)
    groups = by_label(
        (item, group)
        for item, (group, fit) in zip(items, seats)
        if fit > weak or (fit and item in kept)
    )
    return [group for group in groups if len(group) > 1]


def weak_fit(seats: Sequence[Seat]) -> int:
    """The best fit that a stray can have (CTX-43)."""
    fits = [fit for _, fit in seats if fit]
    return max(CHANCE_FIT, STRAY * sum(fits) // (100 * len(fits) or 1))
