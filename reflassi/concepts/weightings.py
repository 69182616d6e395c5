"""Step 2: the few terms that say what a segment is about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from ..profiles.weights import rarity_factor
from ..settings import CHOICES, check_choice, check_range


def keywords(
    documents: Iterable[Iterable[Sequence[str]]], weighting: str = "local", count: int = 5
) -> list[list[list[str]]]:
    """For each segment of terms in each document, its `count` heaviest terms, the heaviest first.

    A term that only one document has can join no documents, and is never a keyword. Of two that
    weigh the same, the first in the segment goes first. The weight of a term is, by `weighting`:

    - "tfidf": its count in the segment × its rarity among the documents;
    - "df": the number of documents that have it;
    - "tf": its count in all the documents;
    - "local": its count in the segment;
    - "block": the number of this document's segments that have it.

    >>> keywords([[["hot", "salsa", "salsa"], ["tango"]], [["salsa", "hot", "bean"]]], count=1)
    [[['salsa'], []], [['salsa']]]
    """
    check_choice("weighting", weighting, CHOICES["keywords"])
    check_range("count", count, 1, 2**31)
    counted = [list(map(Counter, document)) for document in documents]
    blocks = [Counter(chain.from_iterable(document)) for document in counted]
    holders = Counter(chain.from_iterable(blocks))
    shared = {term: held for term, held in holders.items() if held > 1}

    everywhere: Mapping[str, int] = shared
    if weighting == "tfidf":
        rarity = {held: rarity_factor(held, len(counted)) for held in set(shared.values())}
        everywhere = {term: rarity[held] for term, held in shared.items()}
    elif weighting == "tf":
        everywhere = Counter(chain.from_iterable(s.elements() for d in counted for s in d))

    def heaviest(segment: Counter[str], block: Counter[str]) -> list[str]:
        terms = list(filter(shared.__contains__, segment))
        weights = {"local": segment, "block": block}.get(weighting, everywhere)
        if weighting == "tfidf":
            weights = {term: segment[term] * everywhere[term] for term in terms}
        return sorted(terms, key=weights.__getitem__, reverse=True)[:count]

    return [[heaviest(s, block) for s in document] for document, block in zip(counted, blocks)]
