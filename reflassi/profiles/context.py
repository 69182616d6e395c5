"""Context profiles: each document is described by the documents that it resembles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from math import isqrt

from ..collection import Collection
from .products import dot_products
from .weights import Profile, weigh

ONE = 1000
NEIGHBOURS = 30


def context_levels(collection: Collection) -> list[dict[int, int]]:
    """For each document, {earlier document: level} in ascending order, without level 0."""
    levels = collection.settings.levels
    query = collection.stems(collection.settings.query)
    skipped = {collection.vocabulary.codes.get(stem) for stem in query}
    counts = [
        Counter({word: n for word, n in words.items() if word not in skipped})
        for words in collection.counts("words")
    ]
    cosines = _cosines(weigh(counts))
    trust = [min(ONE, 5 * sum(nlargest(3, row.values())) // 3) for row in cosines]
    for _ in range(2):
        cosines = _cosines([_context(i, row) for i, row in enumerate(cosines)])
    rows, pairs = [], 0
    for i, row in enumerate(cosines):
        scaled = {j: levels * c * trust[i] * trust[j] // ONE**3 for j, c in row.items() if j < i}
        rows.append({j: min(level, levels - 1) for j, level in scaled.items() if level})
        pairs += len(rows[-1])
        collection.limits.check("pairs", pairs, "similar documents")
        collection.progress("comparing", len(rows), len(cosines))
    return rows


def _context(document: int, row: dict[int, int]) -> Profile:
    weights = {j: row[j] for j in nlargest(NEIGHBOURS - 1, row, key=row.__getitem__)}
    weights[document] = max(weights.values(), default=0)
    return Profile(weights, sum(weight * weight for weight in weights.values()))


def _cosines(profiles: Sequence[Profile]) -> list[dict[int, int]]:
    rows: list[dict[int, int]] = [{} for _ in profiles]
    for i, products in enumerate(dot_products(profiles, 50)):
        for j, dot in products:
            if dot:
                norms = profiles[i].squared_norm * profiles[j].squared_norm
                rows[i][j] = rows[j][i] = isqrt((ONE * dot) ** 2 // norms)
    return rows
