"""Counts to weighted profiles. Every weight is an integer, so every machine gets the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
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
    """⌊8 · log₂(numerator / denominator)⌋, exactly, for a ratio of 1 or more.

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
    """Each document's profile. A unit's weight is frequency × rarity, or its plain count."""
    frequency, rarity = factors(weights)
    rarity_of = cache(lambda holders: rarity(holders, len(counts)))
    holders = Counter(chain.from_iterable(counts))
    rarity_if_shared = {unit: rarity_of(held) for unit, held in holders.items() if held > 1}.get
    del holders  # the largest table of the whole run
    profiles = []
    for document in counts:
        shared, squares, lone_squares = {}, 0, 0
        for unit, count in document.items():
            factor = 1 if count == 1 else frequency(count)
            if unit_rarity := rarity_if_shared(unit):
                weight = shared[unit] = factor * unit_rarity
                squares += weight * weight
            else:
                lone_squares += factor * factor
        profiles.append(Profile(shared, squares + lone_squares * rarity_of(1) ** 2))
    return profiles


def factors(weights: str) -> tuple[Callable[[int], int], Callable[[int, int], int]]:
    """The two factors of a weight under the setting `weights`."""
    if weights == "counts":
        return int, lambda holders, documents: 1
    return frequency_factor, rarity_factor
