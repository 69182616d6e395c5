"""New documents into an existing tree, whichever method made it: Rocchio's nearest centre.

A document goes to the cluster whose centre it most resembles, if it fits there about as well as
the cluster's own documents do, and so on down. Weights come from the tree's documents alone.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from math import isqrt
from typing import Any

from ..document import Document
from ..errors import ReflassiError
from ..pipeline import prepare
from ..profiles.weights import frequency_factor, idf
from ..settings import Progress, make_settings
from .clusters import Cluster, inner_clusters, top_clusters
from .json_form import saved_settings
from .rows import Place, places_of

LENGTH = 2**12
"""Of a vector in fixed point."""
CENTRE_WORDS = 50
"""For each of its documents. A centre keeps only its heaviest words, as in Scatter/Gather."""
FIT_PER_CENT = 35
"""Of the cluster's median fit. Less lets in strangers; more turns away the loosest members."""
LEAST_FIT = LENGTH // 16
"""One word shared by chance gives a cosine of about so much."""

Vector = Mapping[str, int]


def assigned_places(
    root: Cluster,
    old: Sequence[Document],
    saved: Mapping[str, Any],
    new: Sequence[Document],
    progress: Progress,
) -> list[Place]:
    """The place of each new document, under the `saved` settings. A copy goes with its original."""
    if old and not any(document.title or document.text for document in old):
        raise ReflassiError("missing-text", "has no texts to compare new documents with", "tree")
    corpus = prepare([*old, *new], make_settings(**saved_settings(saved)), None, progress)
    counts = [Counter(s for s in text.stems() if s not in corpus.query) for text in corpus.texts]
    item_of = {position: item for item, own in enumerate(corpus.copies) for position in own}
    old_items = {document.id: item_of[position] for position, document in enumerate(old)}
    vectors = _vectors(counts, set(old_items.values()))

    places = {old_items[name]: place for name, place in places_of(root).items()}
    top = _Siblings(top_clusters(root), {name: vectors[item] for name, item in old_items.items()})
    for item, vector in enumerate(vectors):
        progress("assigning", item, len(vectors))
        if item not in places:
            places[item] = top.place(vector)
    return [places[item_of[position]] for position in range(len(old), len(old) + len(new))]


def _vectors(counts: Sequence[Vector], known: set[int]) -> list[Vector]:
    """Frequency × idf, at one length. A word that the tree lacks weighs as its rarest do."""
    holders = Counter(chain.from_iterable(counts[item] for item in known))
    rarity = {held: idf(held or 1, len(known) or 1) for held in {0, *holders.values()}}
    return [
        _scaled({word: frequency_factor(n) * rarity[holders[word]] for word, n in words.items()})
        for words in counts
    ]


def _scaled(vector: Vector) -> Vector:
    norm = isqrt(_dot(vector, vector)) or 1
    return {word: LENGTH * weight // norm for word, weight in vector.items()}


def _dot(vector: Vector, other: Vector) -> int:
    return sum([weight * other.get(word, 0) for word, weight in vector.items()])


class _Siblings:
    """The centres of some clusters, indexed by word, and the fit that each asks for."""

    def __init__(self, clusters: Sequence[Cluster], vectors: Mapping[str, Vector]) -> None:
        self.clusters, self.vectors = clusters, vectors
        self.index: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self.needed = []
        self.below: dict[int, _Siblings] = {}
        for number, cluster in enumerate(clusters):
            members = list({id(v): v for v in (vectors[d.id] for d in cluster)}.values())
            total: Counter[str] = Counter()
            for member in members:  # copies share one vector, and so count once
                total.update(member)
            heaviest = sorted(_scaled(total).items(), key=lambda each: (-each[1], each[0]))
            for word, weight in heaviest[: CENTRE_WORDS * len(members)]:
                self.index[word][number] = weight
            self.needed.append(max(LEAST_FIT, FIT_PER_CENT * _median_fit(members, total) // 100))

    def place(self, vector: Vector) -> Place:
        """The first of the nearest clusters, if it is near enough, and the way down in it."""
        products: defaultdict[int, int] = defaultdict(int)
        for word, weight in vector.items():
            for number, centres_weight in self.index.get(word, {}).items():
                products[number] += weight * centres_weight
        best = max(sorted(products), key=products.__getitem__, default=-1)
        if best < 0 or products[best] < LENGTH * self.needed[best]:
            return -1, ()
        if best not in self.below:
            self.below[best] = _Siblings(inner_clusters(self.clusters[best]), self.vectors)
        return best, (self.clusters[best], *self.below[best].place(vector)[1])


def _median_fit(members: Sequence[Vector], total: Vector) -> int:
    """A member's fit is its cosine with the sum of the others. A lone member's is 1."""
    if len(members) < 2:
        return LENGTH
    square, fits = _dot(total, total), []
    for member in members:
        with_all, with_itself = _dot(member, total), _dot(member, member)
        fits.append((with_all - with_itself) // (isqrt(square - 2 * with_all + with_itself) or 1))
    return sorted(fits)[len(fits) // 2]
