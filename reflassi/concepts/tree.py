"""The steps in order: segments → keywords → latent space → subsumption → placing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from math import fsum

from ..corpus import Corpus, Grouping
from ..limits import MAX_DEPTH, Limits
from ..settings import Progress, Settings
from .lsi import Row, latent_space, subjects, term_rows
from .placing import grow, place, rearrange, without_strays
from .segments import segments_of
from .subsumption import subsume
from .weightings import keywords


def group(corpus: Corpus, settings: Settings, limits: Limits, progress: Progress) -> Grouping:
    """`cluster(method="concepts")`. A cluster's pseudo-title is the terms of its concept."""
    count = len(corpus.texts)
    segmented = []
    for text in corpus.texts:
        segmented.append(segments_of(text, settings.segmenter, corpus.query))
        progress("segmenting", len(segmented), count)

    progress("comparing", 0, count)
    rows = term_rows(map(chain.from_iterable, segmented))
    sources = strongest(keywords(segmented, settings.keywords), rows)
    about = subjects(latent_space(rows, settings.rank), sources)

    is_latent = settings.occurrence == "latent"
    literal = (sources.keys() & segment for segment in chain.from_iterable(segmented))
    concepts = subsume(map(list, about) if is_latent else literal, settings.subsumption)
    homes = without_strays(place(about, concepts), concepts, rows)
    if is_latent:
        concepts, homes = rearrange(concepts, homes, about, segmented, settings.subsumption)
    root, terms = grow(concepts, homes)
    return Grouping(root, {members: tuple(zip(own)) for members, own in terms.items()})


def strongest(
    keyed: Sequence[Sequence[Sequence[str]]], rows: Sequence[Row]
) -> dict[str, list[int]]:
    """The keywords that may become concepts, each with the two or more documents it is key in.

    Those that weigh most in them come first: one for every two documents, or 30, and then any whose
    documents have none yet. There are never so many that a chain of them could be too deep.
    """
    sources = defaultdict(list)
    for document, segments in enumerate(keyed):
        for term in dict.fromkeys(chain.from_iterable(segments)):
            sources[term].append(document)
    weight = {t: fsum([rows[d][t] for d in own]) for t, own in sources.items() if len(own) > 1}
    chosen: list[str] = []
    covered: set[int] = set()
    for term in sorted(weight, key=weight.__getitem__, reverse=True):
        if len(chosen) < max(30, len(rows) // 2) or covered.isdisjoint(sources[term]):
            chosen.append(term)
            covered.update(sources[term])
    return {term: sources[term] for term in chosen[: MAX_DEPTH - 1]}
