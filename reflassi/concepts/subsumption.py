"""Sanderson and Croft's subsumption: a term stands above those that seldom occur without it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Concept(NamedTuple):
    terms: tuple[str, ...]
    contexts: tuple[int, ...]
    parent: int | None


def subsume(contexts: Iterable[Iterable[str]], threshold: int = 80) -> list[Concept]:
    """The concepts of sets of terms, the most frequent first."""
    places = defaultdict(list)
    for number, context in enumerate(contexts):
        for term in set(context):
            places[term].append(number)
    together = defaultdict(list)
    for term in sorted(places):
        together[tuple(places[term])].append(term)
    concepts: list[Concept] = []
    for own in sorted(together, key=len, reverse=True):
        held = set(own)
        above = [
            number
            for number, other in enumerate(concepts)
            if len(other.contexts) > len(own)
            and 100 * len(held.intersection(other.contexts)) >= threshold * len(own)
        ]
        concepts.append(Concept(tuple(together[own]), own, max(above, default=None)))
    return concepts
