"""Groups whose members are more closely tied than a given price: modularity, by greedy steps.

Each two items of a group earn their tie and pay the price, times their *masses*: an item that is
tied to everything pays more. The higher the price, the smaller the groups that are worth having.
With the mean tie for the price, the profit is close to Newman's modularity.

Two steps raise the profit. One merges the best two groups, as Clauset, Newman and Moore do. The
other moves single items, as the Louvain method does. Both need only each group's *pull* on each
item, which is the sum of the item's ties to the members.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import repeat
from math import isqrt
from operator import floordiv
from typing import NamedTuple

from ..lanes import Matrix

LENGTH = 2**10
"""Of a vector in fixed point, and a fit of 1."""
ONE = LENGTH**2
"""A tie of 1."""
MEAN_MASS = 64
"""Of an item whose ties are average."""
PASSES = 2
"""Of moves after the merges. By a third, most who move are going back and forth."""
_MASSES = -1  # the key of one more row below the ties

Ties = Sequence[Sequence[int]]
"""A symmetric matrix of numbers from 0 to `ONE`, with zeros on its diagonal."""
Groups = list[list[int]]
"""Each in ascending order, and all in the order of their first items."""


class Rung(NamedTuple):
    """The groups at one price. A fit is an item's cosine with the centre of a group."""

    price: int
    groups: Groups
    fits: list[int]
    """To its own group."""
    rivals: list[int]
    """To the best other group."""


class Communities:
    """Some items' ties. An item that has none is in no group.

    >>> tenths = [[0, 9, 4, 4], [9, 0, 4, 4], [4, 4, 0, 9], [4, 4, 9, 0]]
    >>> found = Communities([[tie * ONE // 10 for tie in row] for row in tenths])
    >>> found.settled(found.first, ONE // 2).groups, found.settled(found.first, ONE // 3).groups
    ([[0, 1], [2, 3]], [[0, 1, 2, 3]])
    """

    def __init__(self, ties: Ties) -> None:
        degrees = list(map(sum, ties))
        size, total = len(ties) - degrees.count(0), sum(degrees)
        self.mean_tie = total // (size * (size - 1) or 1)
        # A short text's degree is partly chance, so a third of its mass is the mean (CTX-29).
        self.masses = [d and MEAN_MASS * (2 * size * d + total) // (3 * total) for d in degrees]
        self.first = _nearest_groups(ties)

        # No price is over four times the mean tie, and no volume over MEAN_MASS × size.
        dearest = max(self.masses, default=0) * 4 * self.mean_tie * size // MEAN_MASS
        rows = {**dict(enumerate(ties)), _MASSES: self.masses}
        self._matrix = Matrix(rows, len(ties), greatest=ONE * size + dearest)

    def settled(self, groups: Groups, price: int, fewest: int = 1, most: int = 0) -> Rung:
        """Merge, and then move (CTX-34). With `most`, merge down to so many, even at a loss."""
        groups = self._merged(groups, price, fewest, most or len(groups))
        for _ in range(PASSES):
            groups, before = self._moved(groups, price), groups
            if groups == before:
                break
        return Rung(price, groups, *self._fits(groups))

    def _merged(self, groups: Groups, price: int, fewest: int, most: int) -> Groups:
        """The two groups that gain most become one, while any gain (CTX-31)."""
        volumes, pulls = list(map(self._volume, groups)), list(zip(*map(self._pull, groups)))
        gains = []
        for group, volume in zip(groups, volumes):
            ties, cost = map(sum, zip(*map(pulls.__getitem__, group))), price * volume
            gains.append([MEAN_MASS**2 * tie - cost * v for tie, v in zip(ties, volumes)])

        left, is_forced = dict(enumerate(groups)), len(groups) > most
        offers = [
            (-gain, first, second)
            for second, row in enumerate(gains)
            for first, gain in enumerate(row[:second])
            if gain > 0 or is_forced
        ]
        heapify(offers)
        while offers and len(left) > fewest:
            loss, first, second = heappop(offers)
            if first not in left or second not in left or gains[first][second] != -loss:
                continue  # an offer from before another merge
            if loss >= 0 and len(left) <= most:
                break
            left[first] = sorted(left[first] + left.pop(second))
            for other in left.keys() - {first}:
                gain = gains[first][other] + gains[second][other]
                gains[first][other] = gains[other][first] = gain
                if gain > 0 or is_forced:
                    heappush(offers, (-gain, min(first, other), max(first, other)))
        return list(left.values())

    def _moved(self, groups: Groups, price: int) -> Groups:
        """All at once, each item goes where it gains most, if it gains there at all (CTX-32)."""
        rates = [price * self._volume(group) // MEAN_MASS**2 for group in groups]
        gains = list(zip(*map(self._pull, groups, rates)))
        homes = {}
        for home, group in enumerate(groups):
            for item in group:
                own, mass = gains[item], self.masses[item]
                staying = own[home] + price * mass * mass // MEAN_MASS**2  # none pays for itself
                best = max(own)
                homes[item] = own.index(best) if best > staying and best > 0 else home
        return by_label(sorted(homes.items()))

    def _fits(self, groups: Groups) -> tuple[list[int], list[int]]:
        """An item is left out of its own group's centre, or it would fit any group (CTX-33)."""
        fits = [0] * len(self.masses)
        others: list[Iterable[int]] = [fits[:]]
        for group in groups:
            pull = list(self._pull(group))
            square = sum(map(pull.__getitem__, group)) + ONE * len(group)
            for item in group:
                fits[item] = pull[item] // (isqrt(square - 2 * pull[item] - ONE) or 1)
                pull[item] = 0
            others.append(map(floordiv, pull, repeat(isqrt(square))))
        return fits, list(map(max, zip(*others)))

    def _pull(self, group: Sequence[int], rate: int = 0) -> Sequence[int]:
        """The group's pull on each item, less `rate` times the item's mass."""
        return self._matrix.times({**dict.fromkeys(group, 1), _MASSES: -rate})

    def _volume(self, group: Sequence[int]) -> int:
        return sum(map(self.masses.__getitem__, group))


def _nearest_groups(ties: Ties) -> Groups:
    """Each item is with the one that it is most tied to (CTX-30)."""
    nearest = {item: row.index(tie) for item, row in enumerate(ties) if (tie := max(row))}

    def end_of_chain(item: int) -> int:
        # No tie along a chain is weaker than the last, so it ends in two who choose each other.
        while nearest[nearest[item]] != item:
            item = nearest[item]
        return min(item, nearest[item])

    return by_label((item, end_of_chain(item)) for item in nearest)


def by_label(labelled: Iterable[tuple[int, int]]) -> Groups:
    """The items of each label, in the order in which they come."""
    members: dict[int, list[int]] = {}
    for item, label in labelled:
        members.setdefault(label, []).append(item)
    return list(members.values())
