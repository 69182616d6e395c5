"""The steps in order: segments → keywords → latent space → subsumption → tree → titles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, compress
from math import fsum, sqrt

from ..assembly import assemble, phrasebook
from ..collection import Collection
from ..hierarchy import MAX_DEPTH, Hierarchy
from ..linkage import Branch
from ..titles import digests, phrases
from ..titles.pseudo_titles import Members
from .lsi import Row, latent_space, resemblances, term_rows
from .segments import segments_of
from .subsumption import Concept, subsume
from .svd import dot
from .weightings import keywords

RESEMBLES = 0.5
"""The cosine in the latent space from which a document counts as being about a term."""
BELONGS = 0.06
"""The cosine, in plain words, that a document needs with the rest of its top-level concept."""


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
    space = latent_space(rows, settings.rank)
    keyed = [
        list(chain.from_iterable(document)) if any(place) else []
        for document, place in zip(keywords(segmented, settings.keywords), space)
    ]
    sources = _strongest(keyed, rows)
    terms, cosines = list(sources), resemblances(space, sources.values())

    if settings.occurrence == "latent":
        contexts = [set(compress(terms, map(RESEMBLES.__le__, row))) for row in cosines]
    else:
        contexts = [sources.keys() & stems for stems in chain.from_iterable(segmented)]
    concepts = subsume(contexts, settings.subsumption)

    number_of = {term: n for n, concept in enumerate(concepts) for term in concept.terms}
    homes = [
        number_of[terms[row.index(max(row))]] if max(row, default=0) >= RESEMBLES else None
        for row in cosines
    ]
    root, named = grow(concepts, _without_strays(homes, concepts, rows))
    strongest_first = {members: sorted(own, key=terms.index) for members, own in named.items()}
    return _titled(root, strongest_first, collection)


def _strongest(keyed: Sequence[Sequence[str]], rows: Sequence[Row]) -> dict[str, list[int]]:
    """The keywords that may become concepts, each with the two or more documents it is key in.

    Those that weigh most in them are taken: one for every three documents, but 30 at least, and
    never so many that a chain of them could be too deep.
    """
    sources = defaultdict(list)
    for document, terms in enumerate(keyed):
        for term in dict.fromkeys(terms):
            sources[term].append(document)
    strength = {
        term: fsum([rows[document][term] for document in documents])
        for term, documents in sources.items()
        if len(documents) > 1
    }
    most = min(max(30, len(rows) // 3), MAX_DEPTH)
    return {t: sources[t] for t in sorted(strength, key=strength.__getitem__, reverse=True)[:most]}


def _without_strays(
    homes: Sequence[int | None], concepts: Sequence[Concept], rows: Sequence[Row]
) -> list[int | None]:
    """A space of few dimensions finds a concept for anything, so the words have to bear it out."""
    tops: list[int] = []
    for number, concept in enumerate(concepts):
        tops.append(number if concept.parent is None else tops[concept.parent])
    totals: list[defaultdict[str, float]] = [defaultdict(float) for _ in concepts]
    for home, row in zip(homes, rows):
        if home is not None:
            total = totals[tops[home]]
            for word, weight in row.items():
                total[word] += weight
    squares = [dot(total.values(), total.values()) for total in totals]

    def belongs(row: Row, top: int) -> bool:
        with_all = dot(row.values(), map(totals[top].__getitem__, row))
        with_itself = dot(row.values(), row.values())
        others = squares[top] - 2 * with_all + with_itself
        return with_all - with_itself > BELONGS * sqrt(max(0.0, others))

    return [h if h is not None and belongs(row, tops[h]) else None for h, row in zip(homes, rows)]


def grow(
    concepts: Sequence[Concept], homes: Sequence[int | None]
) -> tuple[Branch, dict[Members, tuple[str, ...]]]:
    """The tree in which document d hangs on concept `homes[d]`, and the terms of each cluster.

    A concept that is left with no child goes, and one with a single child gives way to it.
    """
    below: defaultdict[int | None, list[Branch]] = defaultdict(list)
    for document, home in enumerate(homes):
        below[home].append(Branch(1, (document,)))
    named = {}
    for number in reversed(range(len(concepts))):
        children = below[number]
        if len(children) > 1:
            members = tuple(chain.from_iterable(child.members for child in children))
            named[members] = concepts[number].terms
            children = [Branch(1, members, tuple(children))]
        below[concepts[number].parent] += children
    return Branch(0, tuple(range(len(homes))), tuple(below[None])), named


def _titled(root: Branch, named: Mapping[Members, list[str]], collection: Collection) -> Hierarchy:
    """Step 5: a phrase common to each concept's documents, if possible around one of its terms."""
    collection.progress("titling", 0, len(collection.texts))
    book, stems = phrasebook(collection), collection.vocabulary.stems
    anchors = digests(root, book.profiles)
    for members, units in anchors.items():
        terms = frozenset(named[members])
        units.sort(key=lambda unit: terms.isdisjoint(stems(unit)))
    titles = phrases(root, anchors, book)
    key_units = {members: tuple(zip(terms)) for members, terms in named.items()}
    top = assemble(root, collection.documents, collection.ranks, None, titles, key_units)
    return Hierarchy(top, collection.documents, collection.settings.in_effect())
