"""The end of step 4: each document goes to the concept that it most resembles, or is an outlier."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from math import sqrt
from typing import Optional

from ..corpus import Members
from ..linkage import Branch
from .lsi import Row
from .subsumption import Concept, subsume
from .svd import dot

Homes = Sequence[Optional[int]]
"""For each document the number of its concept, or None for an outlier."""

BELONGS = 0.06
"""The cosine, in plain words, that a document needs with the rest of its top-level concept."""


def place(about: Sequence[Mapping[str, float]], concepts: Sequence[Concept]) -> Homes:
    """For each document, given as {term: resemblance}, the concept of its first best term.

    >>> place([{"dip": 0.6, "step": 0.9}, {}], subsume([["dip"], ["step"]]))
    [1, None]
    """
    number_of = {term: n for n, concept in enumerate(concepts) for term in concept.terms}
    return [number_of[max(own, key=own.__getitem__)] if own else None for own in about]


def without_strays(homes: Homes, concepts: Sequence[Concept], rows: Sequence[Row]) -> Homes:
    """A space of few dimensions finds a concept for anything, so the words have to bear it out."""
    tops = _tops(concepts)
    totals: list[defaultdict[str, float]] = [defaultdict(float) for _ in concepts]
    for home, row in zip(homes, rows):
        if home is not None:
            total = totals[tops[home]]
            for term, weight in row.items():
                total[term] += weight
    squares = [dot(total.values(), total.values()) for total in totals]

    def belongs(row: Row, top: int) -> bool:
        with_all = dot(row.values(), map(totals[top].__getitem__, row))
        with_itself = dot(row.values(), row.values())
        others = squares[top] - 2 * with_all + with_itself
        return with_all - with_itself > BELONGS * sqrt(max(0.0, others))

    return [h if h is not None and belongs(row, tops[h]) else None for h, row in zip(homes, rows)]


def rearrange(
    concepts: Sequence[Concept],
    homes: Homes,
    about: Sequence[Mapping[str, float]],
    segmented: Sequence[Sequence[Sequence[str]]],
    threshold: int,
) -> tuple[list[Concept], Homes]:
    """Keep the top-level concepts, and arrange the terms in each by where they literally occur.

    The latent space tells recipes from dance classes, but hardly mango from beans. So a document
    goes below the top only to a term that it has. The commonest term takes the top.
    """
    tops = _tops(concepts)
    top_of = {term: top for concept, top in zip(concepts, tops) for term in concept.terms}
    contexts, held = [], []
    for home, own, segments in zip(homes, about, segmented):
        family = {term for term in own if home is not None and top_of[term] == tops[home]}
        contexts += (inside := [family.intersection(segment) for segment in segments])
        held.append(set().union(*inside))

    inner = subsume(contexts, threshold)
    arranged = [concept._replace(parent=None) for concept in concepts]
    numbers: list[int] = []
    for concept in inner:
        top = top_of[concept.terms[0]]
        if top not in numbers:
            numbers.append(top)
            arranged[top] = concept._replace(parent=None)
        else:
            numbers.append(len(arranged))
            parent = top if concept.parent is None else numbers[concept.parent]
            arranged.append(concept._replace(parent=parent))
    narrower = {term for concept in arranged[len(concepts) :] for term in concept.terms}
    choices = [
        {term: cosine for term, cosine in own.items() if term in has and term in narrower}
        for own, has in zip(about, held)
    ]
    return arranged, [
        None if home is None else tops[home] if below is None else numbers[below]
        for home, below in zip(homes, place(choices, inner))
    ]


def _tops(concepts: Sequence[Concept]) -> list[int]:
    """For each concept, the top-level one that it is in."""
    tops: list[int] = []
    for number, concept in enumerate(concepts):
        tops.append(number if concept.parent is None else tops[concept.parent])
    return tops


def grow(
    concepts: Sequence[Concept], homes: Homes
) -> tuple[Branch, dict[Members, tuple[str, ...]]]:
    """The tree in which document d hangs on concept `homes[d]`, and the terms of each cluster.

    A concept that is left with no child goes, and one with a single child gives way to it.
    """
    below: defaultdict[int | None, list[Branch]] = defaultdict(list)
    for document, home in enumerate(homes):
        below[home].append(Branch(0, (document,)))
    named = {}
    for number in reversed(range(len(concepts))):
        children = below[number]
        if len(children) > 1:
            members = tuple(chain.from_iterable(child.members for child in children))
            named[members] = concepts[number].terms
            children = [Branch(0, members, tuple(children))]
        below[concepts[number].parent] += children
    return Branch(0, tuple(range(len(homes))), tuple(below[None])), named
