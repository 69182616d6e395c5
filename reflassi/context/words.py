"""Ties from words. A word counts for as much as it says about subjects.

Rarity alone cannot tell "Wimbledon" from "yesterday". But a document's *neighbours*, the few that
it most resembles, are mostly on its subject. So a word that they hold too, more often than chance
would have it, marks a subject. That excess is its *coherence*, and it is near 0 for "the" in any
language. Within a subject such words tell nothing apart, so subtopics go by plain weights.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from itertools import chain, filterfalse, repeat
from math import isqrt
from operator import mul

from ..profiles import Profile, similarity_levels, weigh
from ..profiles.weights import UNSHARED_DISCOUNT
from .communities import Ties
from .division import Evidence, sample_of
from .vectors import Vector, Vectors, scaled

SAMPLE = 400
"""Items from which subjects are found: ten for each of forty."""
SHORT = 20
"""Shared words in an average item. With fewer, each says less and costs less: the sample is twice
as large."""
KEYWORDS = 32
"""Of a document: enough to find its neighbours and its subtopic."""
NEIGHBOURS = 7
"""A subject of ten documents should be able to supply them all."""
WHOLE = 64
"""A factor of 1."""
BARE = WHOLE // 4
"""The factor of a word with no coherence, which may still join two documents that nothing else
would."""
SERIES = 3
"""So many stems that differ only in their digits are serial numbers: host1, host2, host15."""
_GLANCE = 100  # ties of a row, at most; only speed depends on it
_NO_DIGITS = str.maketrans("", "", "0123456789")


def serial_numbers(codes: Mapping[str, int]) -> set[int]:
    """Lines of a log are neighbours because they name one host, but that is no subject (CTX-55)."""
    series = defaultdict(list)
    for stem in filterfalse(str.isalpha, codes):
        if (letters := stem.translate(_NO_DIGITS)) != stem:
            series[letters].append(codes[stem])
    return {code for each in series.values() if len(each) >= SERIES for code in each}


def word_profiles(counts: Sequence[Mapping[int, int]]) -> list[Profile]:
    """The paper's, but an unshared word is not discounted (CTX-23).

    Words are shared far more often than affinities. With the discount, "Office move" and "Office
    party" would be 90% similar.
    """
    profiles = []
    for weights, squared_norm in weigh(counts):
        shared = sum(map(mul, weights.values(), weights.values()))
        profiles.append(Profile(weights, shared + UNSHARED_DISCOUNT**2 * (squared_norm - shared)))
    return profiles


def from_words(
    profiles: Sequence[Profile], serials: Set[int], sample: int | None = None
) -> Evidence:
    """The size of the `sample` is given only to test sampling on few items."""

    def rows(items: Sequence[int], levels: int) -> Sequence[Mapping[int, int]]:
        return similarity_levels([profiles[item] for item in items], levels)

    def is_slight(item: int, other: int) -> bool:
        pair = profiles[item], profiles[other]
        both = list(pair[0].weights.keys() & pair[1].weights.keys())
        return len(both) == 1 and all(square > weights[both[0]] ** 2 for weights, square in pair)

    is_short = sum([len(profile.weights) for profile in profiles]) < SHORT * len(profiles)
    sample = sample or (2 * SAMPLE if is_short else SAMPLE)
    fine = Vectors(list(map(keyword_vector, profiles)))
    some = sample_of(range(len(profiles)), sample)
    factors = coherence_factors([profiles[item] for item in some], fine.ties(some))
    factors.update(dict.fromkeys(serials, BARE))
    broad = Vectors([coherent_vector(profile, factors) for profile in profiles])
    return Evidence(len(profiles), broad, fine, rows, is_slight, sample)


def keyword_vector(profile: Profile) -> Vector:
    """The heaviest words keep the share of the length that they had (CTX-25)."""
    weights = profile.weights
    if len(weights) > KEYWORDS:
        heaviest = sorted(weights, key=weights.__getitem__, reverse=True)
        weights = {word: weights[word] for word in heaviest[:KEYWORDS]}
    return scaled(weights, weights.values(), profile.squared_norm)


def coherence_factors(profiles: Sequence[Profile], ties: Ties) -> dict[int, int]:
    """√(1/16 + coherence), in 64ths, for each word that has any (CTX-26)."""
    words = [set(profile.weights) for profile in profiles]
    holders = Counter(chain.from_iterable(words))
    in_common = (own & words[near] for own, row in zip(words, ties) for near in _neighbours(row))
    others, factors = len(profiles) - 1, {}
    for word, hits in Counter(chain.from_iterable(in_common)).items():
        # Of a holder's neighbours, hits / tries hold it too; of all others, (holders − 1) / others.
        tries = min(NEIGHBOURS, others) * holders[word]
        if (excess := hits * others - tries * (holders[word] - 1)) > 0:
            factors[word] = isqrt(BARE**2 + WHOLE**2 * excess // (tries * others))
    return factors


def _neighbours(ties: Sequence[int]) -> list[int]:
    """Whoever is too far to be a neighbour among some is too far among all, so few are sorted."""
    least = min(sorted(ties[:: 1 + len(ties) // _GLANCE])[-NEIGHBOURS:]) or 1
    near = [other for other, tie in enumerate(ties) if tie >= least]
    return sorted(near, key=ties.__getitem__, reverse=True)[:NEIGHBOURS]


def coherent_vector(profile: Profile, factors: Mapping[int, int]) -> Vector:
    """Each word's weight is multiplied by its factor (CTX-27)."""
    plain = profile.weights.values()
    weights = list(map(mul, plain, map(factors.get, profile.weights, repeat(BARE))))
    unshared = profile.squared_norm - sum(map(mul, plain, plain))
    return scaled(profile.weights, weights, sum(map(mul, weights, weights)) + BARE**2 * unshared)
