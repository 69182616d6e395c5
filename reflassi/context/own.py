"""Ties from the caller's own vectors or similarities."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt

from ..lanes import Matrix
from ..limits import DEFAULT_LIMITS
from ..settings import no_progress
from ..supplied import Supplied, supplied_levels
from .communities import LENGTH, ONE, Groups, Ties
from .seats import Seat, seat_of

CHANCE = ONE // 10


class Own:
    def __init__(self, supplied: Supplied) -> None:
        self.supplied = supplied

    def ties(self, items: Sequence[int]) -> Ties:
        ties = list(self._ties(items, items))
        for place, row in enumerate(ties):
            row[place] = 0
        return ties

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        sample = [item for group in groups for item in group]
        spans, start = [], 0
        for group in groups:
            spans.append(slice(start, start + len(group)))
            start += len(group)
        pulls = {i: [sum(row[s]) for s in spans] for i, row in zip(items, self._ties(items, sample))}
        lengths = [isqrt(sum([pulls[i][k] for i in group])) or 1 for k, group in enumerate(groups)]
        return [seat_of([p // n for p, n in zip(own, lengths)]) for own in pulls.values()]

    def levels(self, items: Sequence[int], levels: int) -> Sequence[Mapping[int, int]]:
        return supplied_levels(self.supplied.only(items), levels, DEFAULT_LIMITS, no_progress)

    def _ties(self, items: Sequence[int], sample: Sequence[int]) -> Iterator[list[int]]:
        within = list(self._similarities(sample, sample))
        means = [sum(row) // len(row) for row in within]
        mean = sum(means) // (len(means) or 1)
        lengths = [isqrt(max(ONE - 2 * own + mean, 1)) for own in means]
        for row in within if items is sample else self._similarities(items, sample):
            own = sum(row) // (len(row) or 1)
            length = isqrt(max(ONE - 2 * own + mean, 1))
            centred = [
                ONE * (cell - own - other + mean) // (length * n)
                for cell, other, n in zip(row, means, lengths)
            ]
            yield [min(ONE, cell - CHANCE) if cell > CHANCE else 0 for cell in centred]

    def _similarities(self, items: Sequence[int], sample: Sequence[int]) -> Iterator[Sequence[int]]:
        vectors, similarities = self.supplied
        if vectors is None:
            for item in items:
                row = (similarities or ())[item]
                yield [int(ONE * row[other]) for other in sample]
            return
        fixed = [[round(LENGTH * number) for number in vectors[item]] for item in sample]
        matrix = Matrix(dict(enumerate(zip(*fixed))), len(sample), 2**31 - 1)
        for item in items:
            yield matrix.times({k: round(LENGTH * x) for k, x in enumerate(vectors[item]) if x})
