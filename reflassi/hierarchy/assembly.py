"""From the algorithm's tree of numbers to the `Hierarchy` that a caller gets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ..collection import Collection
from ..document import Document
from ..linkage import Branch
from ..titles import Phrasebook, digests, phrases, pseudo_titles
from ..titles.pseudo_titles import Members
from .values import Cluster, Hierarchy, Node


def titled(root: Branch, collection: Collection) -> Hierarchy:
    """Give each cluster its pseudo-title and its phrase."""
    settings, vocabulary = collection.settings, collection.vocabulary
    collection.progress("titling", 0, len(collection.texts))
    profiles = collection.profiles(settings.units)
    digested = digests(root, profiles)
    counts_of = partial(collection.counts_of, settings.units)
    named = pseudo_titles(root, digested, profiles, counts_of, settings.pseudo_titles)
    units = {members: tuple(map(vocabulary.stems, best)) for members, best in named.items()}

    book = phrasebook(collection)
    if settings.units != "affinities":  # a phrase needs them, whatever was clustered
        digested = digests(root, book.profiles)
    titles = phrases(root, digested, book)

    top = assemble(root, collection.documents, collection.ranks, settings.levels, titles, units)
    return Hierarchy(top, collection.documents, settings.in_effect())


def phrasebook(collection: Collection) -> Phrasebook:
    query = collection.stems(collection.settings.query)
    banned = frozenset(collection.stems(label) - query for label in collection.settings.stop_labels)
    affinities = collection.profiles("affinities")
    return Phrasebook(collection.texts, collection.vocabulary, affinities, query, banned)


def assemble(
    root: Branch,
    documents: Sequence[Document],
    ranks: Sequence[int],
    levels: int | None,
    titles: Mapping[Members, str],
    units: Mapping[Members, tuple[tuple[str, ...], ...]],
) -> Cluster:
    """Put documents in place of numbers, and children in display order.

    Clusters come before documents, and each by its best rank. Without `levels`, as in a concept
    hierarchy, no cluster has a level or a cohesion.
    """

    def cluster(branch: Branch) -> Cluster:
        below, own = [], []
        for child in branch.children:
            if child.children:
                below.append(child)
            else:
                own.append(ranks[child.members[0]])
        if len(below) > 1:
            below.sort(key=lambda child: min(map(ranks.__getitem__, child.members)))
        children: tuple[Node, ...] = (*map(cluster, below), *[documents[r] for r in sorted(own)])
        level, cohesion = (branch.level, branch.level / levels) if levels else (None, None)
        if not branch.level:
            return Cluster(children, level, cohesion)
        key = branch.members
        return Cluster(children, level, cohesion, titles.get(key, ""), units.get(key, ()))

    return cluster(root)
