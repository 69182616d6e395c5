"""The steps in order: segments → keywords → latent space → subsumption → placing → names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from math import fsum

from ..collection import Collection
from ..hierarchy import MAX_DEPTH, Hierarchy
from ..hierarchy.assembly import assemble
from .lsi import Row, latent_space, subjects, term_rows
from .naming import names
from .placing import grow, place, rearrange, without_strays
from .segments import segments_of
from .subsumption import subsume
from .weightings import keywords


def concept_hierarchy(collection: Collection) -> Hierarchy:
    """`cluster(method="concepts")`."""
    settings, count = collection.settings, len(collection.texts)
    query = collection.stems(settings.query)
    segmented = []
    for text in collection.texts:
        segmented.append(segments_of(text, settings.segmenter, query))
        collection.progress("segmenting", len(segmented), count)

    collection.progress("comparing", 0, count)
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

    collection.progress("titling", 0, count)
    titles = names(root, terms, rows, collection)
    units = {members: tuple(zip(own)) for members, own in terms.items()}
    top = assemble(root, collection.documents, collection.ranks, None, titles, units)
    return Hierarchy(top, collection.documents, settings.in_effect())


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
    return {term: sources[term] for term in chosen[:MAX_DEPTH]}
