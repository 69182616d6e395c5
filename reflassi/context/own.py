"""Ties from the caller's own vectors or similarities.

Under most models any two texts are somewhat alike, and two on one subject only a little more. So a
tie is the square of what a similarity has beyond the usual for those two items.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain
from math import isqrt

from ..limits import DEFAULT_LIMITS
from ..settings import no_progress
from ..supplied import Supplied, supplied_levels
from ..supplied import vectors as fixed
from .communities import ONE, Groups, Ties
from .division import Evidence, Seat, seat_of

SAMPLE = 500
"""Items from which subjects are found: ten for each of fifty."""
STRONGEST = 3 * ONE // 2
"""The square is multiplied by so much, and cut at `ONE`. That makes it about as large as a tie of
words, for which the other constants were chosen."""


def from_supplied(supplied: Supplied, sample: int = SAMPLE) -> Evidence:
    def rows(items: Sequence[int], levels: int) -> Sequence[Mapping[int, int]]:
        return supplied_levels(supplied.only(items), levels, DEFAULT_LIMITS, no_progress)

    space = Own(supplied)
    return Evidence(len(supplied.rows), space, space, rows, lambda item, other: False, sample)


class Own:
    """A `Space`. What is usual depends on the sample, so it serves for subtopics too."""

    def __init__(self, supplied: Supplied) -> None:
        self.supplied = supplied

    def ties(self, items: Sequence[int]) -> Ties:
        within = list(self._similarities(items, items))
        usual = list(map(_usual, within))
        return [_ties(row, usual) for row in within]

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        """There is no centre, but its length follows from the ties (CTX-53)."""
        sample, ends = list(chain(*groups)), list(accumulate(map(len, groups)))
        spans = [slice(end - len(group), end) for group, end in zip(groups, ends)]
        usual = list(map(_usual, self._similarities(sample, sample)))
        pulls = {}
        for item, row in zip(items, self._similarities(items, sample)):
            ties = _ties(row, usual)
            pulls[item] = [sum(ties[span]) for span in spans]
        for home, group in enumerate(groups):
            for item in group:
                pulls[item][home] += ONE
        lengths = [isqrt(sum([pulls[i][home] for i in group])) for home, group in enumerate(groups)]
        return [seat_of([p // n for p, n in zip(own, lengths)]) for own in pulls.values()]

    def _similarities(self, items: Sequence[int], sample: Sequence[int]) -> Iterator[list[int]]:
        """Of each item with those of the sample, from 0 to `ONE`, and 0 with itself (CTX-51)."""
        places = {item: place for place, item in enumerate(sample)}
        vectors, similarities = self.supplied
        if similarities is None:
            rows = _cosines(vectors or (), items, sample)
        else:
            # Both orders of a pair read one cell, since the two may differ in their last digits.
            rows = ([int(ONE * similarities[max(i, j)][min(i, j)]) for j in sample] for i in items)
        for row, item in zip(rows, items):
            if item in places:
                row[places[item]] = 0
            yield row


def _cosines(
    vectors: Sequence[Sequence[float]], items: Sequence[int], sample: Sequence[int]
) -> Iterator[list[int]]:
    matrix = fixed.by_axis([fixed.in_fixed_point(vectors[item]) for item in sample])
    finer = fixed.ONE // ONE
    for item in items:
        # An empty sample has no axes, and gives an empty row.
        dots = matrix.times(dict(enumerate(fixed.in_fixed_point(vectors[item]))) if sample else {})
        yield [min(dot // finer, ONE) if dot > 0 else 0 for dot in dots]


def _usual(similarities: Sequence[int]) -> int:
    """Their mean. It is below `ONE` even among equals, with a 0 more than they have."""
    return sum(similarities) // (len(similarities) + 1)


def _ties(similarities: Sequence[int], usual: Sequence[int]) -> list[int]:
    """Of one item with those of a sample, given what is `usual` for each of them (CTX-52)."""
    own = _usual(similarities)
    bases = [(own + other) // 2 for other in usual]
    return [
        min(ONE, STRONGEST * (cell - base) ** 2 // (ONE - base) ** 2) if cell > base else 0
        for cell, base in zip(similarities, bases)
    ]
