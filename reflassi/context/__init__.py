"""`method="context"`: whole subjects, and levels to browse below them (spec/09-context.md).

Complete link needs every pair in a cluster to be similar, and two snippets on one subject often
share no word. So here documents are grouped by the company that they keep:

1. `words`, or `own`: each two documents get a *tie*, mostly from the words that mark subjects.
2. `communities`: the groups whose ties are worth more than a price.
3. `subjects`: the price at which the groups are clearest.
4. `division`: the same for a sample, if there are many documents; and who is left out.
5. `tree`: each subject is divided again, until the paper's linkage can take over.
"""

from __future__ import annotations

from collections.abc import Set
from itertools import compress

from ..corpus import Corpus, Grouping
from ..limits import Limits
from ..profiles import Vocabulary, count_words, vocabulary_of
from ..settings import Progress, Settings
from ..text import Text
from ..text.tokens import NO_SPACE
from ..titles import pseudo_titles
from .own import from_supplied
from .tree import subject_tree
from .words import from_words, serial_numbers, word_profiles


def group(corpus: Corpus, settings: Settings, limits: Limits, progress: Progress) -> Grouping:
    """`cluster(method="context")`. No pairs are stored, so none of the `limits` applies."""
    progress("indexing", 0, len(corpus.texts))
    vocabulary = vocabulary_of(corpus.texts)
    counts = [_count(text, vocabulary, corpus.query) for text in corpus.texts]
    profiles = word_profiles(counts)

    progress("comparing", 0, len(corpus.texts))
    if corpus.supplied:
        evidence = from_supplied(corpus.supplied)
    else:
        evidence = from_words(profiles, serial_numbers(vocabulary.codes))
    copied = corpus.copied
    root = subject_tree(evidence, copied, settings.levels, settings.clusters, progress)

    named = pseudo_titles(root, profiles, counts.__getitem__, settings.pseudo_titles, copied)
    stems = {members: tuple(map(vocabulary.stems, units)) for members, units in named.items()}
    return Grouping(root, stems)


def _count(text: Text, vocabulary: Vocabulary, query: Set[str]) -> dict[int, int]:
    """A text's *words*, without the query's (CTX-22).

    Where there are no spaces, a stem is one character and says little. So two that touch are a
    word too.
    """
    counts, codes, terms = count_words(text, vocabulary), vocabulary.codes, text.terms
    if NO_SPACE in text.tokens:
        for seam in compress(range(len(terms)), map(NO_SPACE.__eq__, text.tokens)):
            both = terms[seam - 1], terms[seam + 1]
            low, high = sorted(map(codes.__getitem__, both))
            if 0 < low < high and not query >= set(both):
                pair = high * vocabulary.base + low
                counts[pair] = counts.get(pair, 0) + 1
    for stem in query:
        counts.pop(codes.get(stem, 0), None)
    return counts
