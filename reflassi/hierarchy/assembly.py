"""From the algorithm's tree of numbers to the clusters that a caller gets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..corpus import Members, PseudoTitle
from ..document import Document
from ..linkage import Branch
from ..pipeline import Result
from ..titles import Title
from .clusters import Cluster, Node


class _Parts(NamedTuple):
    documents: Sequence[Document]
    copies: Sequence[Sequence[int]]
    levels: int | None
    titles: Mapping[Members, Title]
    pseudo_titles: Mapping[Members, PseudoTitle]

    def cluster(self, branch: Branch, is_root: bool) -> tuple[int, Cluster]:
        """The cluster, after the earliest position of its documents, which orders it (JSON-5)."""
        below = sorted(self.cluster(child, False) for child in branch.children if child.children)
        leaves = [child.members[0] for child in branch.children if not child.children]
        own = sorted(position for item in leaves for position in self.copies[item])
        children: tuple[Node, ...] = (*[c for _, c in below], *[self.documents[p] for p in own])
        first = min([position for position, _ in below[:1]] + own[:1], default=0)

        level = cohesion = coverage = None
        if self.levels and (branch.level or is_root):
            level, cohesion = branch.level, branch.level / self.levels
        if is_root and not branch.level:
            return first, Cluster(children, level, cohesion)
        phrases, covered = self.titles.get(branch.members, ((), 0))
        if phrases:
            coverage = covered / sum(len(self.copies[item]) for item in branch.members)
        units = self.pseudo_titles.get(branch.members, ())
        return first, Cluster(children, level, cohesion, ", ".join(phrases), units, coverage)


def assemble(result: Result) -> Cluster:
    """Put documents in place of items, and children in display order.

    Clusters come before documents, and each kind goes by position in the input.
    """
    documents, copies = result.corpus.documents, result.corpus.copies
    parts = _Parts(documents, copies, result.levels, result.titles, result.pseudo_titles)
    return parts.cluster(result.root, True)[1]


def untitled(root: Branch, documents: Sequence[Document], levels: int) -> Cluster:
    """The same for a tree of documents that have no text."""
    copies = [(position,) for position in range(len(documents))]
    return _Parts(documents, copies, levels, {}, {}).cluster(root, True)[1]
