"""Step 4: latent semantic indexing, in which documents, and terms with them, are compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import fsum, isqrt, sqrt
from operator import mul, sub

from ..profiles.weights import frequency_factor, log2_eighths
from ..settings import RANGES, check_range
from .lanes import product
from .svd import Vector, dot, sum_of_squares, truncated_svd, unit

Row = dict[str, float]

ROUNDS = 4
"""Of subspace iteration. More make the vectors more exact, but the hierarchy no better."""
FAINT = 0.15
"""A document that keeps less of its length in the latent space has no place there."""


def term_rows(documents: Iterable[Iterable[str]]) -> list[Row]:
    """The matrix: for each document of terms, {term: tf×idf}, at length 1."""
    counts = list(map(Counter, documents))
    holders = Counter(chain.from_iterable(counts))
    idf = {held: 8 + log2_eighths(len(counts), held) for held in set(holders.values())}
    rows = []
    for document in counts:
        weights = [frequency_factor(n) * idf[holders[term]] for term, n in document.items()]
        rows.append(dict(zip(document, unit(weights))))
    return rows


def latent_space(rows: Sequence[Row], rank: int | None = None) -> list[Vector]:
    """A unit vector for each of n rows, or zeros for one that has no place in the space.

    Without a `rank`, it is taken at the largest gap from 0.7 √n to √n; but ranks up to 10 are
    always considered, and none above 40.

    >>> space = latent_space(term_rows([["bean", "dip"], ["dip"], ["step"], ["step"], ["cat"]]))
    >>> [dot(space[0], other) > 0.9 for other in space], any(space[4])
    ([True, True, False, False, False], False)
    """
    if rank is not None:
        check_range("rank", rank, *RANGES["rank"])
    root = min(isqrt(len(rows)), 40)
    least, most = max(2, 7 * root // 10), max(10, root)
    values, vectors = truncated_svd(_shared_part(rows), rank or most + 1, ROUNDS)
    values = values[: rank or largest_gap(values, least, most)]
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
    placed = list(filter(any, vectors))
    mean = [fsum(column) / len(placed) for column in zip(*placed)]
    square = sum_of_squares(mean) or 1.0
    shares = [min(0.98, dot(vector, mean) / square) for vector in vectors]
    return [
        unit([x - share * m for x, m in zip(vector, mean)])
        for vector, share in zip(vectors, shares)
    ]


def resemblances(space: Sequence[Vector], groups: Iterable[Iterable[int]]) -> list[Vector]:
    """For each document, its cosine with the centre of each group of documents."""
    centres = [unit(list(map(fsum, zip(*map(space.__getitem__, group))))) for group in groups]
    return product(space, list(zip(*centres))) if centres else [[] for _ in space]
