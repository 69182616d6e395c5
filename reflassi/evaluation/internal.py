"""Quality that needs no labels (second paper, 3.2): cohesion and separation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import comb, isqrt

from ..corpus import passage
from ..document import Document
from ..profiles import count_words, vocabulary_of, weigh
from ..text import analyze, choose_language
from .partitions import ratio

_LENGTH = 1 << 40  # of every vector: sums of integers are the same in any order


class WordSpace:
    """Documents as vectors of one length, from their words with the default weights.

    The space does not depend on how a tree was made, so that any two trees can be compared.
    """

    def __init__(self, documents: Sequence[Document]) -> None:
        passages = [passage(document.title, document.text) for document in documents]
        texts = analyze(passages, language=choose_language(sorted(passages)))
        vocabulary = vocabulary_of(texts)
        profiles = weigh([count_words(text, vocabulary) for text in texts])
        self.vectors = {
            document.id: {
                unit: isqrt((_LENGTH * weight) ** 2 // profile.squared_norm)
                for unit, weight in profile.weights.items()
            }
            for document, profile in zip(documents, profiles)
        }
        self._totals: dict[frozenset[str], int] = {}

    def quality(self, groups: Sequence[Sequence[str]]) -> tuple[float | None, float | None]:
        """The cohesion and the separation of groups of ids. Each is None without its pairs.

        Cohesion is the mean cosine of two documents of one group, and separation is 1 less the
        mean cosine of two documents of different groups.
        """
        everything = [name for group in groups for name in group]
        within = sum(self._products(group) for group in groups if len(group) > 1)
        between = self._products(everything) - within
        pairs_within = sum(comb(len(group), 2) for group in groups)
        pairs_between = comb(len(everything), 2) - pairs_within
        likeness = ratio(between, pairs_between * _LENGTH**2)
        return ratio(within, pairs_within * _LENGTH**2), None if likeness is None else 1 - likeness

    def _products(self, ids: Iterable[str]) -> int:
        """The sum of the dot products of all pairs, in linear time: each with all before it."""
        key = frozenset(ids)
        if key not in self._totals:
            earlier: dict[int, int] = {}
            total = 0
            for name in key:
                for unit, weight in self.vectors[name].items():
                    before = earlier.get(unit, 0)
                    total += before * weight
                    earlier[unit] = before + weight
            self._totals[key] = total
        return self._totals[key]
