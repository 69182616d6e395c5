"""Step 3: latent semantic indexing, in which documents, and terms with them, are compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from math import fsum, isqrt, sqrt
from operator import mul, sub

from ..profiles.weights import frequency_factor, idf
from ..settings import RANGES, check_range
from .fixed_point import product
from .svd import Vector, dot, sum_of_squares, truncated_svd, unit

Row = dict[str, float]

ROUNDS = 4
"""Of subspace iteration. More make the vectors more exact, but the hierarchy no better."""
HIGHEST_CHOSEN = 40
"""Rank. The time grows with its square."""
CLIFFS = 24
"""The rank up to which a very large gap is heeded, however few the documents."""
FAINT = 0.15
"""A document that keeps less of its length in the latent space has no place there."""
FOCUSED = 0.75
"""The mean cosine of a keyword's documents with their centre. Two subjects would give 0.71."""
RESEMBLES = 0.45
"""The cosine from which a document counts as being about a term."""


def term_rows(documents: Iterable[Iterable[str]]) -> list[Row]:
    """The matrix: for each document of terms, {term: tf×idf}, at length 1."""
    counts = list(map(Counter, documents))
    holders = Counter(chain.from_iterable(counts))
    rarity = {held: idf(held, len(counts)) for held in set(holders.values())}
    rows = []
    for document in counts:
        weights = [frequency_factor(n) * rarity[holders[term]] for term, n in document.items()]
        rows.append(dict(zip(document, unit(weights))))
    return rows


def latent_space(rows: Sequence[Row], rank: int | None = None) -> list[Vector]:
    """A unit vector for each of n rows, or zeros for one that has no place in the space.

    Without a `rank`, it is chosen at the largest gap, among ranks near √n.

    >>> space = latent_space(term_rows([["bean", "dip"], ["dip"], ["step"], ["step"], ["cat"]]))
    >>> [dot(space[0], other) > 0.9 for other in space], any(space[4])
    ([True, True, False, False, False], False)
    """
    if rank is not None:
        check_range("rank", rank, *RANGES["rank"])
    root = min(isqrt(len(rows)), HIGHEST_CHOSEN)
    values, vectors = truncated_svd(_shared_part(rows), rank or max(root, CLIFFS) + 1, ROUNDS)
    values = values[: rank or _chosen_rank(values, root)]
    space = []
    for document in range(len(rows)):
        place = [vector[document] * value for vector, value in zip(vectors, values)]
        is_faint = sum_of_squares(place) < FAINT * FAINT
        # Weighting by the values once more favours the broad subjects, and softens the cut-off.
        space.append([0.0] * len(values) if is_faint else unit(list(map(mul, place, values))))
    return _centred(space)


def _shared_part(rows: Sequence[Row]) -> list[Row]:
    """Without the terms that only one row has. As in a profile, they keep a quarter in the norm."""
    lone = {term for term, held in Counter(chain.from_iterable(rows)).items() if held == 1}
    parts = []
    for row in rows:
        norm = sqrt(sum_of_squares([w / 4 if term in lone else w for term, w in row.items()]))
        parts.append({term: w / (norm or 1) for term, w in row.items() if term not in lone})
    return parts


def _chosen_rank(values: Sequence[float], root: int) -> int:
    """From 0.7 × `root` to `root`, or to 10; higher only where the values drop by a quarter."""
    least, most = max(2, 7 * root // 10), max(10, root)
    rank = largest_gap(values, least, max(root, CLIFFS))
    if rank > most and values[rank - 1] - [*values, 0.0][rank] < values[least - 1] / 4:
        return largest_gap(values, least, most)
    return rank


def largest_gap(values: Sequence[float], least: int = 1, most: int | None = None) -> int:
    """Lerman's rank: how many singular values stand before the largest drop; of two, the first.

    Only ranks from `least` to `most` count, as in text the very first drop is nearly always the
    largest. Values that are not given are 0.

    >>> largest_gap([9, 4, 3.5, 2, 1.8], most=4), largest_gap([9, 4, 3.5, 2, 1.8], 2, 4)
    (1, 3)
    """
    gaps = list(map(sub, values, [*values[1:], 0.0]))[least - 1 : most]
    return least + gaps.index(max(gaps)) if gaps else len(values)


def _centred(vectors: Sequence[Vector]) -> list[Vector]:
    """Unit vectors less what they have of the mean: what all documents share tells none apart.

    Nearly all of the mean is taken, not all, so that documents that are all alike stay so.
    """
    mean = centre(vectors, [number for number, vector in enumerate(vectors) if any(vector)])
    square = sum_of_squares(mean) or 1.0
    shares = [min(0.98, dot(vector, mean) / square) for vector in vectors]
    return [
        unit([x - share * m for x, m in zip(vector, mean)])
        for vector, share in zip(vectors, shares)
    ]


def centre(space: Sequence[Vector], group: Sequence[int]) -> Vector:
    """The mean of some documents' vectors."""
    return [fsum(column) / len(group) for column in zip(*map(space.__getitem__, group))]


def resemblances(space: Sequence[Vector], groups: Iterable[Sequence[int]]) -> list[Vector]:
    """For each document, its cosine with the centre of each group of documents."""
    centres = [unit(centre(space, group)) for group in groups]
    return product(space, list(zip(*centres))) if centres else [[] for _ in space]


def subjects(space: Sequence[Vector], sources: Mapping[str, Sequence[int]]) -> list[Row]:
    """For each document, the terms that it is about and how much it resembles each.

    A term stands at the centre of its `sources`, the documents in which it is a keyword. If they
    lie far apart, it would join their subjects on the strength of a few documents. So only its own
    sources are about such a term, and they resemble any other more. If they are nearly all the
    documents, none is: it would only put one concept above all the rest.
    """
    placed = {term: [d for d in own if any(space[d])] for term, own in sources.items()}
    focused = {
        term: own
        for term, own in placed.items()
        if len(own) > 1 and sqrt(sum_of_squares(centre(space, own))) >= FOCUSED
    }
    about = [
        {term: cosine for term, cosine in zip(focused, cosines) if cosine >= RESEMBLES}
        for cosines in resemblances(space, focused.values())
    ]
    for term, own in sources.items():
        if term not in focused and 5 * len(own) <= 4 * len(space):
            for document in own:
                about[document][term] = 0.0
    return about
