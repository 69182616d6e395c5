"""`method="context"`: whole subjects, and levels to browse below them (spec/09-context.md).

Complete link needs every pair in a cluster to be similar, and two snippets on one subject often
share no word. So here documents are grouped by the company that they keep:

1. `words`: each two documents get a *tie*, from the words that mark subjects.
2. `communities`: groups whose ties are worth more than a price.
3. `subjects`: the price at which the groups are clearest.
4. `tree`: each subject is divided again, until the paper's linkage can take over.
"""

from __future__ import annotations

from collections.abc import Set
from itertools import compress

from ..corpus import Corpus, Grouping
from ..limits import Limits
from ..profiles import Vocabulary, count_words, vocabulary_of, weigh
from ..settings import Progress, Settings
from ..text import Text
from ..text.tokens import NO_SPACE
from ..titles import own_units, pseudo_titles
from .own import Own
from .tree import Grower
from .words import Words


def group(corpus: Corpus, settings: Settings, limits: Limits, progress: Progress) -> Grouping:
    """`cluster(method="context")`. Time and memory are near linear, so no limit applies."""
    vocabulary = vocabulary_of(corpus.texts)
    counts = [_counts(text, vocabulary, corpus.query) for text in corpus.texts]
    profiles = weigh(counts)
    copied = {item for item, copies in enumerate(corpus.copies) if len(copies) > 1}

    space = Own(corpus.supplied) if corpus.supplied else Words(profiles)
    root = Grower(space, copied, settings.levels, progress).tree(len(counts), settings.clusters)

    named = pseudo_titles(root, profiles, counts.__getitem__, settings.pseudo_titles)
    named.update({(item,): own_units(item, profiles, counts.__getitem__) for item in copied})
    return Grouping(root, {key: tuple(map(vocabulary.stems, units)) for key, units in named.items()})


def _counts(text: Text, vocabulary: Vocabulary, query: Set[str]) -> dict[int, int]:
    """Its stems, and its pairs of stems with no space between, but not the query's (CTX-22)."""
    counts, codes, terms = count_words(text, vocabulary), vocabulary.codes, text.terms
    if NO_SPACE in text.tokens:
        for seam in compress(range(len(terms)), map(NO_SPACE.__eq__, text.tokens)):
            low, high = sorted([codes[terms[seam - 1]], codes[terms[seam + 1]]])
            if low and not (terms[seam - 1] in query and terms[seam + 1] in query):
                pair = high * vocabulary.base + low
                counts[pair] = counts.get(pair, 0) + 1
    for stem in query:
        counts.pop(codes.get(stem, 0), None)
    return counts
