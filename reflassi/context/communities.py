"""Groups whose members are more closely tied than a given price: modularity, by greedy steps.

Each two items of a group earn their tie and pay a price. The higher the price, the smaller the
groups that are worth having. An item that is tied to everything pays more, and one with few ties
less. With the mean tie for the price, the profit is close to Newman's modularity.

Two steps raise the profit: to merge the best two groups, as Clauset, Newman and Moore do, and to
move one item, as the Louvain method does. Both need only each group's *pull* on each item, which
is the sum of the item's ties to its members.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import repeat
from math import isqrt
from operator import add, floordiv, mul, sub
from typing import NamedTuple

LENGTH = 2**10
"""Of a vector in fixed point, and a fit of 1."""
ONE = LENGTH**2
"""A tie of 1."""
MEAN_MASS = 64
"""The mass of an item whose ties are average."""
PASSES = 2
"""Of moves, after the merges at one price. A third seldom moves anything."""

Ties = Sequence[Sequence[int]]
"""A symmetric matrix, from 0 to `ONE`, with zeros on its diagonal."""
Groups = list[list[int]]
"""Each in ascending order, and all in the order of their first items."""


class Fit(NamedTuple):
    """An item's cosine with the centre of its group, and with the nearest other centre."""

    own: int
    rival: int


class Communities:
    """The items that have a tie, in groups. At first each is with the item it is most tied to.

    >>> ties = [[0, 9, 4, 4], [9, 0, 4, 4], [4, 4, 0, 9], [4, 4, 9, 0]]
    >>> found = Communities([[tie * ONE // 10 for tie in row] for row in ties])
    >>> found.settle(price=ONE // 2), found.settle(price=ONE // 3)
    ([[0, 1], [2, 3]], [[0, 1, 2, 3]])
    """

    def __init__(self, ties: Ties) -> None:
        self.ties = ties
        degrees = list(map(sum, ties))
        size, total = len(ties) - degrees.count(0), sum(degrees)
        self.mean_tie = total // (size * (size - 1) or 1)
        # A short text's degree is mostly chance, so a third of each mass is the mean's (CTX-30).
        self.masses = [d and MEAN_MASS * (2 * size * d + total) // (3 * total) for d in degrees]
        self.groups: Groups = []
        self.pulls: list[list[int]] = []
        self.start(_nearest_groups(ties))

    def start(self, groups: Groups) -> None:
        """Go on from these groups."""
        self.groups = groups
        self.pulls = [_sums(map(self.ties.__getitem__, group)) for group in groups]

    def settle(self, price: int, most: int | None = None, fewest: int = 1) -> Groups:
        """Merge, and then move (CTX-34)."""
        self._merge(price, most or len(self.groups), fewest)
        for _ in range(PASSES):
            if not self._move(price):
                break
        return self.groups

    def _merge(self, price: int, most: int, fewest: int) -> None:
        """Merge the best two while that pays, or while there are more than `most` (CTX-32)."""
        groups, pulls = dict(enumerate(self.groups)), dict(enumerate(self.pulls))
        volumes, columns = self._volumes(), list(zip(*self.pulls))
        gains = [
            [
                MEAN_MASS**2 * tie - price * volume * other
                for tie, other in zip(_sums(map(columns.__getitem__, group)), volumes)
            ]
            for group, volume in zip(self.groups, volumes)
        ]
        is_forced = len(groups) > most
        offers = [
            (-gain, first, second)
            for second, row in enumerate(gains)
            for first, gain in enumerate(row[:second])
            if gain > 0 or is_forced
        ]
        heapify(offers)
        while offers and len(groups) > fewest:
            loss, first, second = heappop(offers)
            if first not in groups or second not in groups or gains[first][second] != -loss:
                continue
            if loss >= 0 and len(groups) <= most:
                break
            groups[first] = sorted(groups[first] + groups.pop(second))
            pulls[first] = list(map(add, pulls[first], pulls.pop(second)))
            for other in groups.keys() - {first}:
                gain = gains[other][first] = gains[first][other] = (
                    gains[first][other] + gains[second][other]
                )
                if gain > 0 or is_forced:
                    heappush(offers, (-gain, min(first, other), max(first, other)))
        self.groups, self.pulls = list(groups.values()), list(pulls.values())

    def _move(self, price: int) -> bool:
        """Each item in turn goes where it gains most, if it gains there at all (CTX-33)."""
        homes = {item: home for home, group in enumerate(self.groups) for item in group}
        volumes, pulls, has_moved = self._volumes(), self.pulls, False
        # The rows of `pulls` change in place, so each item sees the moves before it.
        for item, (mass, pull) in enumerate(zip(self.masses, zip(*pulls))):
            if not mass:
                continue
            home, rate = homes[item], price * mass // MEAN_MASS**2
            volumes[home] -= mass
            gains = list(map(sub, pull, map(mul, volumes, repeat(rate))))
            best = max(gains)
            if best > gains[home] and best > 0:
                pulls[home][:] = map(sub, pulls[home], self.ties[item])
                home = homes[item] = gains.index(best)
                pulls[home][:] = map(add, pulls[home], self.ties[item])
                has_moved = True
            volumes[home] += mass
        if has_moved:
            members = by_label(sorted(homes.items()))
            self.groups, self.pulls = list(members.values()), [pulls[home] for home in members]
        return has_moved

    def fits(self) -> dict[int, Fit]:
        """For each item. It is left out of its own group's centre, or all would fit (CTX-35)."""
        squares = [
            sum(map(pull.__getitem__, group)) + ONE * len(group)
            for group, pull in zip(self.groups, self.pulls)
        ]
        lengths, columns = list(map(isqrt, squares)), list(zip(*self.pulls))
        fits = {}
        for home, group in enumerate(self.groups):
            for item in group:
                pull = columns[item]
                rivals = list(map(floordiv, pull, lengths))
                rivals[home] = 0
                rest = isqrt(squares[home] - 2 * pull[home] - ONE)
                fits[item] = Fit(pull[home] // (rest or 1), max(rivals))
        return fits

    def _volumes(self) -> list[int]:
        return [sum(map(self.masses.__getitem__, group)) for group in self.groups]


def _nearest_groups(ties: Ties) -> Groups:
    """The items that chains of strongest ties join (CTX-31)."""
    nearest = {item: row.index(tie) for item, row in enumerate(ties) if (tie := max(row))}
    return list(by_label((item, min(_end_of_chain(item, nearest))) for item in nearest).values())


def _end_of_chain(item: int, nearest: dict[int, int]) -> Iterator[int]:
    """Ties never weaken along a chain, so it ends in two items that are each other's nearest."""
    while nearest[nearest[item]] != item:
        item = nearest[item]
    yield from (item, nearest[item])


def by_label(labelled: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """The items of each label, in the order in which they come."""
    members: dict[int, list[int]] = {}
    for item, label in labelled:
        members.setdefault(label, []).append(item)
    return members


def _sums(rows: Iterable[Sequence[int]]) -> list[int]:
    return list(map(sum, zip(*rows)))
