"""Section 5.1's "step further": each cluster is titled by words from its own documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from ..text import Language, Text
from .pseudo_titles import clusters_of


class Phrasebook(NamedTuple):
    """All that phrases are drawn from, and what they must not be."""

    texts: Sequence[Text]
    copies: Sequence[int]
    language: Language
    query: frozenset[str]
    stop_labels: Iterable[frozenset[str]]
    wordings: Sequence[str]


class Title(NamedTuple):
    phrases: tuple[str, ...]
    covered: int


def titles(root: Branch, book: Phrasebook) -> dict[Members, Title]:
    """The word that most of each cluster's documents say."""
    found = {}
    for cluster in clusters_of(root):
        texts = [book.texts[item] for item in sorted(cluster.members)]
        held = Counter(s for t in texts for s in dict.fromkeys(t.stems()) if s not in book.query)
        for stem, count in held.most_common(1):
            text = next(text for text in texts if stem in text.terms)
            found[cluster.members] = Title((text.tokens[text.terms.index(stem)],), count)
    return found
