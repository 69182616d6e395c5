"""Counts to weighted profiles. Every weight is an integer, so every machine gets the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple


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


def frequency_factor(count: int) -> int:
    """1 + log₂ count, rounded down: 1 for once, 2 for two or three times, 3 for four to seven."""
    return count.bit_length()


def rarity_factor(holders: int, documents: int) -> int:
    """1 + log₂(documents / holders), in eighths; a quarter of that for a unit held only once.

    Most affinities occur in one document only. At full weight they would drown the rest and
    leave most documents as outliers; at none, one pair in common could mean 90% cohesion.
    """
    idf = 8 + log2_eighths(documents, holders)
    return idf if holders > 1 else idf // 4


def weigh(counts: Sequence[Mapping[int, int]], weights: str = "idf") -> list[Profile]:
    """Each document's profile. A unit's weight is frequency × rarity, or its count (SIM-5)."""
    holders = Counter(chain.from_iterable(counts))
    frequency, rarity_of = factors(weights)
    rarity = {held: rarity_of(held, len(counts)) for held in {1, *holders.values()}}
    profiles, holders_of = [], holders.__getitem__
    for document in counts:
        shared, squares, lone_squares = {}, 0, 0
        for unit, count in document.items():
            if (held := holders_of(unit)) == 1:
                lone_squares += 1 if count == 1 else frequency(count) ** 2
            else:
                weight = shared[unit] = (1 if count == 1 else frequency(count)) * rarity[held]
                squares += weight * weight
        profiles.append(Profile(shared, squares + lone_squares * rarity[1] ** 2))
    return profiles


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
