"""Items as sparse vectors of one length, so that a dot product is a cosine in fixed point."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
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
        holders = _holders(map(self._centre, groups))
        centres = _matrix(holders, len(groups))
        seats = (seat_of(centres.times(_only(self.vectors[item], holders))) for item in items)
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
    size, holders = len(vectors), _holders(vectors)
    enough = _FEWEST_COMMON + size // _COMMON
    common = {word: own for word, own in holders.items() if len(own) > enough}
    matrix = _matrix(common, size)
    rows = [matrix.times(_only(vector, common)) for vector in vectors]
    for word in holders.keys() - common.keys():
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


def _holders(vectors: Iterable[Vector]) -> Mapping[int, Mapping[int, int]]:
    """For each word, {vector's number: weight} in ascending order."""
    holders: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for number, vector in enumerate(vectors):
        for word, weight in vector.items():
            holders[word][number] = weight
    return holders


def _matrix(holders: Mapping[int, Mapping[int, int]], width: int) -> Matrix[int]:
    zeros, rows = array("i", [0]) * width, {}
    for word, own in holders.items():
        row = rows[word] = zeros[:]
        for number, weight in own.items():
            row[number] = weight
    return Matrix(rows, width, ONE)


def _only(vector: Vector, words: Container[int]) -> Vector:
    return {word: weight for word, weight in vector.items() if word in words}
