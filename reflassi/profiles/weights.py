"""Counts to weighted profiles. Every weight is an integer, so every machine gets the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

UNSHARED_DISCOUNT = 4
"""Most affinities occur in one document only. At full weight they would drown the rest and leave
most documents as outliers; at none, one pair in common could mean 90% cohesion."""


class Profile(NamedTuple):
    """A document as a vector.

    A unit that no other document has cannot add to a dot product, so it is counted in the norm
    and then forgotten.
    """

    weights: dict[int, int]
    squared_norm: int


def log2_eighths(numerator: int, denominator: int = 1) -> int:
    """⌊8 · log₂(numerator / denominator)⌋, exactly, for a ratio of 1 or more (SIM-1).

    >>> log2_eighths(2), log2_eighths(100, 3)
    (8, 40)
    """
    return (numerator**8 // denominator**8).bit_length() - 1


frequency_factor = int.bit_length
"""1 + log₂ count, rounded down: 1 for once, 2 for two or three times, 3 for four to seven."""


def idf(holders: int, documents: int) -> int:
    """1 + log₂(documents / holders), in eighths (SIM-3)."""
    return 8 + log2_eighths(documents, holders)


def rarity_factor(holders: int, documents: int) -> int:
    """The idf of a shared unit, and a part of it for one that a single document holds (SIM-4)."""
    return idf(holders, documents) // (1 if holders > 1 else UNSHARED_DISCOUNT)


def weigh(
    counts: Sequence[Mapping[int, int]], weights: str = "idf", size: int | None = None
) -> list[Profile]:
    """Each document's profile. A unit's weight is frequency × rarity, or its count (SIM-5).

    With a `size`, a profile keeps only so many of its heaviest units, as Section 4 suggests.
    """
    frequency, rarity_of = factors(weights)
    holders = Counter(chain.from_iterable(counts))
    by_holders = {held: rarity_of(held, len(counts)) for held in set(holders.values())}
    rarity = {unit: by_holders[held] for unit, held in holders.items() if held > 1}
    unshared = by_holders.get(1, 0)
    del holders  # the largest table of all

    def heaviest(document: Mapping[int, int]) -> Mapping[int, int]:
        weight = {u: frequency(count) * rarity.get(u, unshared) for u, count in document.items()}
        kept = set(sorted(weight, key=weight.__getitem__, reverse=True)[:size])
        return {unit: count for unit, count in document.items() if unit in kept}

    def profile(document: Mapping[int, int]) -> Profile:
        shared, squared_norm = {}, 0
        for unit, count in document.items():
            if unit in rarity:
                weight = shared[unit] = frequency(count) * rarity[unit]
            else:
                weight = frequency(count) * unshared
            squared_norm += weight * weight
        return Profile(shared, squared_norm)

    return list(map(profile, map(heaviest, counts) if size else counts))


def all_weights(
    counts: Mapping[int, int], profile: Profile, documents: int, weights: str = "idf"
) -> dict[int, int]:
    """The weights of one document's units, with those that its profile has forgotten."""
    frequency, rarity = factors(weights)
    lone = rarity(1, documents)
    return {unit: profile.weights.get(unit, frequency(c) * lone) for unit, c in counts.items()}


def factors(weights: str) -> tuple[Callable[[int], int], Callable[[int, int], int]]:
    """The two factors of a weight under the setting `weights`."""
    if weights == "counts":
        return int, lambda holders, documents: 1
    return frequency_factor, rarity_factor
