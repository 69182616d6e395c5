"""Step 4, Sanderson and Croft's subsumption: a term is above those that seldom occur without it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ..settings import RANGES, check_range, lists_of_strings


class Concept(NamedTuple):
    """Terms that always occur together, where they do, and the number of the concept above."""

    terms: tuple[str, ...]
    contexts: tuple[int, ...]
    parent: int | None


def subsume(contexts: Iterable[Iterable[str]], threshold: int = 80) -> list[Concept]:
    """The concepts of some sets of terms, the most frequent first, so parents before children.

    A subsumes B if A comes first and P(A|B) is at least `threshold` per cent; 100 is the paper's
    strict rule. Of those that subsume B, its parent is the one that occurs most nearly as it does.

    >>> for concept in subsume([{"science", "physics", "atom"}, {"science"}, {"art"}]):
    ...     print(*concept)
    ('science',) (0, 1) None
    ('art',) (2,) None
    ('atom', 'physics') (0,) 0
    """
    check_range("threshold", threshold, *RANGES["subsumption"])
    concepts: list[Concept] = []
    earlier: defaultdict[int, list[int]] = defaultdict(list)  # the concepts so far in each context
    for number, (own, terms) in enumerate(_merged(contexts)):
        parent, best_both, best_either = None, 0, 1
        for other, both in sorted(
            Counter(chain.from_iterable(map(earlier.__getitem__, own))).items()
        ):
            if 100 * both >= threshold * len(own):  # SUB-4
                either = len(concepts[other].contexts) + len(own) - both
                if both * best_either > best_both * either:  # SUB-5
                    parent, best_both, best_either = other, both, either
        concepts.append(Concept(tuple(terms), own, parent))
        for context in own:
            earlier[context].append(number)
    return concepts


def _merged(contexts: Iterable[Iterable[str]]) -> list[tuple[tuple[int, ...], list[str]]]:
    """SUB-2, SUB-3: the contexts and the terms of each concept, in order."""
    places = defaultdict(list)
    for number, context in enumerate(lists_of_strings("contexts", contexts)):
        for term in set(context):
            places[term].append(number)
    together = defaultdict(list)
    for term in sorted(places):
        together[tuple(places[term])].append(term)
    return sorted(together.items(), key=lambda concept: -len(concept[0]))
