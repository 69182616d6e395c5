"""Ties from words. A word counts for as much as it says about subjects.

Rarity alone cannot tell "Wimbledon" from "yesterday". But a document's *neighbours*, the few that
it most resembles, are mostly on its subject. So a word that they hold too, more often than chance
would have it, marks a subject. That excess is its *coherence*, and it is near 0 for "the" in any
language.
"""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import chain
from math import isqrt

from ..lanes import Matrix
from ..profiles import Profile, similarity_levels
from .communities import LENGTH, ONE, Groups, Ties
from .seats import Seat, seat_of, seated

NEIGHBOURS = 7
"""A subject of ten documents should be able to supply them all."""
WHOLE_WORD = 64
"""The factor of a word whose coherence is 1."""
BARE_WORD = WHOLE_WORD // 4
"""The factor of a word with no coherence, which may still join two documents that nothing else
would. An unshared word counts a quarter in a profile too."""
_FEWEST_PACKED = 4  # holders, and one more for every `_PACKED` vectors; only speed depends on them
_PACKED = 50

Vector = Mapping[int, int]


class Words:
    """The items of a collection as the profiles of their words."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self.profiles = profiles

    def ties(self, items: Sequence[int]) -> Ties:
        """Their cosines, with each word weighted by its coherence among these items (CTX-27)."""
        profiles = [self.profiles[item] for item in items]
        factors = coherence_factors(profiles)
        vectors = [_reweighted(profile, factors) for profile in profiles]
        return _all_products(vectors, vectors)

    def seats(self, items: Sequence[int], groups: Groups) -> list[Seat]:
        """Each item goes to the nearest centre of a sample's `groups` (CTX-43).

        Most words of short texts are not in the sample. So the centres are made again from all
        who found a seat, and everyone chooses once more.
        """
        factors = coherence_factors([self.profiles[item] for item in sorted(chain(*groups))])
        vectors = {item: _reweighted(self.profiles[item], factors) for item in items}
        for _ in range(2):
            centres = Products([_centre([vectors[item] for item in group]) for group in groups])
            seats = [seat_of(centres.of(vector)) for vector in vectors.values()]
            groups = seated(items, seats)
        return seats

    def levels(self, items: Sequence[int], levels: int) -> Sequence[Mapping[int, int]]:
        """For `link`: the paper's own, from the plain profiles."""
        return similarity_levels([self.profiles[item] for item in items], levels)


def coherence_factors(profiles: Sequence[Profile]) -> dict[int, int]:
    """For each word: √(1/16 + its coherence), in 64ths (CTX-26)."""
    words = [set(profile.weights) for profile in profiles]
    holders = Counter(chain.from_iterable(words))
    hits = Counter(
        chain.from_iterable(
            words[item] & words[other]
            for item, near in enumerate(neighbours(profiles))
            for other in near
        )
    )
    others = len(profiles) - 1
    wanted = min(NEIGHBOURS, others)
    factors = {}
    for word, count in hits.items():
        tries = wanted * holders[word]
        excess = count * others - tries * (holders[word] - 1)
        if excess > 0:
            factors[word] = isqrt(BARE_WORD**2 + WHOLE_WORD**2 * excess // (tries * others))
    return factors


def neighbours(profiles: Sequence[Profile]) -> list[list[int]]:
    """For each item, those with which its plain cosine is greatest, and above 0 (CTX-25)."""
    vectors = [_scaled(*profile) for profile in profiles]
    everyone = range(len(profiles))
    return [
        [other for other in nlargest(NEIGHBOURS, everyone, key=row.__getitem__) if row[other]]
        for row in _all_products(vectors, vectors)
    ]


def _reweighted(profile: Profile, factors: Mapping[int, int]) -> Vector:
    weights, squares = {}, 0
    for word, plain in profile.weights.items():
        weight = weights[word] = plain * factors.get(word, BARE_WORD)
        squares += weight * weight
    unshared = profile.squared_norm - sum([plain * plain for plain in profile.weights.values()])
    return _scaled(weights, squares + WHOLE_WORD**2 * unshared)


def _centre(vectors: Sequence[Vector]) -> Vector:
    total: defaultdict[int, int] = defaultdict(int)
    for vector in vectors:
        for word, weight in vector.items():
            total[word] += weight
    return _scaled(total, sum([weight * weight for weight in total.values()]))


def _scaled(weights: Mapping[int, int], squared_norm: int) -> Vector:
    """To a length just under `LENGTH` (CTX-24)."""
    norm = isqrt(squared_norm) + 1
    return {word: LENGTH * weight // norm for word, weight in weights.items()}


def _all_products(rows, vectors: Sequence[Vector]) -> list[list[int]]:
    products = list(map(Products(vectors).of, rows))
    for item, row in enumerate(products):
        row[item] = 0
    return products


class Products:
    """The dot products of any vector with some vectors, the weak ones too.

    A rare word lists its holders. A common word is a row of a matrix, which is quicker.

    >>> Products([{1: 3, 2: 4}, {1: 5}]).of({1: 2, 2: 1, 3: 9})
    [10, 10]
    """

    def __init__(self, vectors: Sequence[Vector]) -> None:
        holders: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for number, vector in enumerate(vectors):
            for word, weight in vector.items():
                holders[word][number] = weight
        zeros, rows = array("i", [0]) * len(vectors), {}
        enough = _FEWEST_PACKED + len(vectors) // _PACKED
        for word in [word for word, own in holders.items() if len(own) > enough]:
            row = rows[word] = zeros[:]
            for number, weight in holders.pop(word).items():
                row[number] = weight
        self._rare, self._common = holders, set(rows)
        self._matrix = Matrix(rows, len(vectors), ONE)

    def of(self, vector: Vector) -> list[int]:
        common = {word: vector[word] for word in self._common.intersection(vector)}
        products = self._matrix.times(common).tolist()
        for word in self._rare.keys() & vector.keys():
            weight = vector[word]
            for number, other in self._rare[word].items():
                products[number] += weight * other
        return products
