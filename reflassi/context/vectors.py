"""Items as sparse vectors of one length, so that a dot product is a cosine in fixed point."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import isqrt
from operator import mul

from ..lanes import Matrix
from .communities import LENGTH, ONE, Groups, Ties
from .division import Seat, seat_of, weak_fit

MANY_STRAYS = 20
"""More than one item in so many. For fewer, new centres are not worth their time."""
_FEWEST_COMMON = 2  # holders, and one more for every `_COMMON` vectors; only speed depends on it
_COMMON = 50

Vector = Mapping[int, int]


def scaled(words: Iterable[int], weights: Iterable[int], squared_norm: int) -> Vector:
    """The vector of some weights: its length is just under `LENGTH` (CTX-24).

    >>> scaled([7, 8], [300, 400], 500**2)
    {7: 613, 8: 817}
    """
    norm = isqrt(squared_norm) + 1
    return dict(zip(words, [LENGTH * weight // norm for weight in weights]))


class Vectors:
    """A `Space` in which the tie of two items is the cosine of their vectors."""

    def __init__(self, vectors: Sequence[Vector]) -> None:
        self.vectors = vectors

    def ties(self, items: Sequence[int]) -> Ties:
        vectors = [self.vectors[item] for item in items]
        ties = list(map(Products(vectors).of, vectors))
        for place, row in enumerate(ties):
            row[place] = 0
        return ties

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        """By the nearest centre (CTX-42).

        Many words of short texts are in no sample. So if strays are many they try again, with the
        centres of all who have found a seat.
        """
        seats = self._nearest_centres(items, groups)
        weak = weak_fit(seats)
        strays = [item for item, seat in zip(items, seats) if seat.fit <= weak]
        if len(strays) * MANY_STRAYS <= len(items):
            return seats
        grown: Groups = [[] for _ in groups]
        for item, (group, fit) in zip(items, seats):
            if fit > weak:
                grown[group].append(item)
        again = dict(zip(strays, self._nearest_centres(strays, grown)))
        return list(map(again.get, items, seats))

    def _nearest_centres(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        centres = Products(list(map(self._centre, groups)))
        seats = (seat_of(centres.of(self.vectors[item])) for item in items)
        return [Seat(group, product // LENGTH) for group, product in seats]

    def _centre(self, group: Sequence[int]) -> Vector:
        total: defaultdict[int, int] = defaultdict(int)
        for item in group:
            for word, weight in self.vectors[item].items():
                total[word] += weight
        return scaled(total, total.values(), sum(map(mul, total.values(), total.values())))


class Products:
    """The dot products of any vector with each of some vectors.

    A rare word lists its holders, and a common one is a row of a matrix, as in `dot_products`.
    That finds the few pairs above a threshold; here the faint ones count too.

    >>> Products([{1: 3, 2: 4}, {1: 5}]).of({1: 2, 2: 1, 3: 9})
    array('i', [10, 10])
    """

    def __init__(self, vectors: Sequence[Vector]) -> None:
        holders: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for number, vector in enumerate(vectors):
            for word, weight in vector.items():
                holders[word][number] = weight
        zeros, rows = array("i", [0]) * len(vectors), {}
        enough = _FEWEST_COMMON + len(vectors) // _COMMON
        for word in [word for word, own in holders.items() if len(own) > enough]:
            row = rows[word] = zeros[:]
            for number, weight in holders.pop(word).items():
                row[number] = weight
        self._rare, self._common = holders, set(rows)
        self._matrix = Matrix(rows, len(vectors), ONE)

    def of(self, vector: Vector) -> array[int]:
        common = {word: vector[word] for word in self._common.intersection(vector)}
        products = self._matrix.times(common)
        for word in self._rare.keys() & vector.keys():
            weight = vector[word]
            for number, other in self._rare[word].items():
                products[number] += weight * other
        return products
