"""Items as sparse vectors of one length, so that a dot product is a cosine in fixed point."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import isqrt
from operator import mul

from ..lanes import Matrix
from .communities import LENGTH, ONE, Groups, Ties
from .division import Seat, seat_of, weak_fit

MANY_STRAYS = 20
"""More than one item in so many. For fewer, new centres are not worth their time."""
_FEWEST_COMMON = 4  # holders, and one more for every `_COMMON` vectors; only speed depends on it
_COMMON = 25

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
        return products([self.vectors[item] for item in items])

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
        vectors = [self.vectors[item] for item in items]
        words, centres = set[int]().union(*vectors), list(map(self._centre, groups))
        seats = map(seat_of, _products_by(words, vectors, centres))
        return [Seat(group, product // LENGTH) for group, product in seats]

    def _centre(self, group: Sequence[int]) -> Vector:
        total: defaultdict[int, int] = defaultdict(int)
        for item in group:
            for word, weight in self.vectors[item].items():
                total[word] += weight
        return scaled(total, total.values(), sum(map(mul, total.values(), total.values())))


def products(vectors: Sequence[Vector]) -> list[array[int]]:
    """Of each two vectors, and 0 for one with itself (CTX-28).

    A rare word adds to each pair of its holders, and a common one is a row of a matrix, as in
    `dot_products`. That finds the few pairs above a threshold; here the faint ones count too.

    >>> [list(row) for row in products([{1: 3, 2: 4}, {1: 5}])]
    [[0, 15], [15, 0]]
    """
    holders: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for number, vector in enumerate(vectors):
        for word, weight in vector.items():
            holders[word][number] = weight
    enough = _FEWEST_COMMON + len(vectors) // _COMMON
    common = {word for word, own in holders.items() if len(own) > enough}
    rows = list(_products_by(common, vectors, vectors))
    for word in holders.keys() - common:
        for (earlier, weight), (later, other) in combinations(holders[word].items(), 2):
            rows[later][earlier] += weight * other
    return _mirrored(rows)


def _mirrored(rows: Sequence[array[int]]) -> list[array[int]]:
    """The symmetric matrix with this lower triangle. End to end, a column is a slice too."""
    size, cells = len(rows), array("i")
    for number, row in enumerate(rows):
        row[number] = 0
        cells += row
        cells[number : number * size : size] = row[:number]
    return [cells[number * size : (number + 1) * size] for number in range(size)]


def _products_by(
    words: set[int], vectors: Sequence[Vector], others: Sequence[Vector]
) -> Iterator[array[int]]:
    """Of each vector with all the `others`, as far as they are due to these words."""
    rows: defaultdict[int, array[int]] = defaultdict((array("i", [0]) * len(others)).__copy__)
    for number, other in enumerate(others):
        for word in words.intersection(other):
            rows[word][number] = other[word]
    matrix = Matrix(rows, len(others), ONE)
    for vector in vectors:
        yield matrix.times({word: weight for word, weight in vector.items() if word in rows})
