"""Section 5.1: a cluster is named by a few of its units, its *pseudo-title*."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, filterfalse, zip_longest

from ..linkage import Branch
from ..profiles import Profile

Members = tuple[int, ...]
"""A cluster's documents, which tell it from every other cluster of its tree."""

PSEUDO_TITLE_UNITS = 3
DIGEST_UNITS = 24


def clusters_of(root: Branch) -> Iterator[Branch]:
    """Every cluster that gets a title, children before parents. A root at level 0 gets none."""
    for child in root.children:
        if child.children:
            yield from clusters_of(child)
    if root.level:
        yield root


def digests(root: Branch, profiles: Sequence[Profile]) -> dict[Members, list[int]]:
    """The best units of each cluster "as a whole"."""
    return {c.members: digest([profiles[d] for d in sorted(c.members)]) for c in clusters_of(root)}


def digest(profiles: Sequence[Profile]) -> list[int]:
    """Units by total weight × (the number of these profiles that hold them)²; ties as first met.

    So what all hold once beats what a few repeat, but a unit need not be in all (TITLE-2).
    """
    score = profiles[0].weights.copy()
    holders: dict[int, int] = {}
    for profile in profiles[1:]:
        for unit, weight in profile.weights.items():
            if unit in score:
                score[unit] += weight
                holders[unit] = holders.get(unit, 1) + 1
            else:
                score[unit] = weight
    for unit, held in holders.items():
        score[unit] *= held * held
    return _best_first(score)[:DIGEST_UNITS]


def pseudo_titles(
    root: Branch,
    digested: Mapping[Members, list[int]],
    profiles: Sequence[Profile],
    counts_of: Callable[[int], Mapping[int, int]],
    rule: str = "inferred",
) -> dict[Members, list[int]]:
    """The head of each cluster's digest; or, by default, that for the lowest clusters only.

    One tight subcluster can dominate the digests of all its ancestors. So above the lowest
    clusters, the largest direct children take turns to name a unit: a cluster from its
    pseudo-title, and a document one of its best that no such cluster has (TITLE-4, TITLE-5).
    """

    def own_units(document: int) -> Iterator[int]:
        shared = profiles[document].weights
        yield from _best_first(shared)
        yield from filterfalse(shared.__contains__, _best_first(counts_of(document)))

    named: dict[Members, list[int]] = {}
    for cluster in clusters_of(root):
        units = digested[cluster.members]
        if rule == "inferred" and len(cluster.children) < len(cluster.members):
            children = by_size(cluster.children)[:PSEUDO_TITLE_UNITS]
            offers: list[Iterable[int]] = [named[c.members] for c in children if c.children]
            offered = set[int]().union(*offers).__contains__
            offers += [filterfalse(offered, own_units(*c.members)) for c in children[len(offers) :]]
            units = _first_distinct(filter(None, chain.from_iterable(zip_longest(*offers))))
        named[cluster.members] = units[:PSEUDO_TITLE_UNITS]
    return named


def by_size(branches: Sequence[Branch]) -> list[Branch]:
    """The largest first, and of two alike the one with the lowest document."""
    return sorted(branches, key=lambda branch: (-len(branch.members), min(branch.members)))


def _best_first(score: Mapping[int, int]) -> list[int]:
    return sorted(score, key=score.__getitem__, reverse=True)


def _first_distinct(units: Iterable[int]) -> list[int]:
    first: list[int] = []
    for unit in units:
        if unit not in first:
            first.append(unit)
            if len(first) == PSEUDO_TITLE_UNITS:
                break
    return first
