"""The second paper's system: a hierarchy of terms, with the documents hung on it."""

from __future__ import annotations

from collections import Counter

from ..assembly import assemble, phrasebook
from ..collection import Collection
from ..hierarchy import Hierarchy
from ..linkage import Branch
from ..titles import digests, phrases
from .subsumption import subsume


def concept_hierarchy(collection: Collection) -> Hierarchy:
    """Each document goes to the rarest concept among its frequent terms."""
    stems = [dict.fromkeys(text.stems()) for text in collection.texts]
    holders = Counter(stem for each in stems for stem in each)
    chosen = [s for s, held in holders.most_common() if 1 < held <= max(2, len(stems) // 3)][:60]
    concepts = subsume([each.keys() & chosen for each in stems])
    homes = {d: number for number, concept in enumerate(concepts) for d in concept.contexts}
    below: dict[int | None, list[Branch]] = {n: [] for n in (None, *range(len(concepts)))}
    for document in range(len(stems)):
        below[homes.get(document)].append(Branch(1, (document,)))
    units = {}
    for number, concept in reversed(list(enumerate(concepts))):
        children = below[number]
        if len(children) > 1:
            members = tuple(member for child in children for member in child.members)
            units[members] = tuple((term,) for term in concept.terms)
            children = [Branch(1, members, tuple(children))]
        below[concept.parent] += children
    root = Branch(0, tuple(range(len(stems))), tuple(below[None]))
    book = phrasebook(collection)
    titles = phrases(root, digests(root, book.profiles), book)
    top = assemble(root, collection.documents, collection.ranks, None, titles, units)
    return Hierarchy(top, collection.documents, collection.settings.in_effect())
