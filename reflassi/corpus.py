"""What every method starts from, and what it gives back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .document import Document
from .linkage import Branch
from .supplied import Supplied
from .text import Text

Members = tuple[int, ...]
"""A cluster's items, which tell it from every other cluster of its tree."""
PseudoTitle = tuple[tuple[str, ...], ...]
"""A few units, each a pair of stems or one stem."""


class Corpus(NamedTuple):
    """The documents of one call as *items*: a document and its copies are one.

    Items are numbered by their content, so that the order of the input decides no tie.
    """

    documents: tuple[Document, ...]
    """As they were given."""
    copies: tuple[tuple[int, ...], ...]
    """For each item, the positions of its documents."""
    passages: tuple[tuple[str, str], ...]
    """For each item, the title and the text that are left after cleaning."""
    texts: tuple[Text, ...]
    """For each item, the tokens and terms of those."""
    language: str
    query: frozenset[str]
    """Its stems."""
    supplied: Supplied | None = None
    """The caller's own vectors or similarities, by item. No documents are copies then."""

    @property
    def copied(self) -> set[int]:
        """The items that stand for several documents."""
        return {item for item, copies in enumerate(self.copies) if len(copies) > 1}


class Grouping(NamedTuple):
    """A tree of items. A cluster at level 0 promises no cohesion, and shows none."""

    root: Branch
    pseudo_titles: Mapping[Members, PseudoTitle]
    """An item's own, under `(item,)`, serves the cluster of its copies."""
    rows: Sequence[Mapping[int, int]] = ()
    """The levels of all the pairs, from a method whose whole tree is their complete link."""


def passage(title: str, text: str) -> str:
    """What is analyzed of a document. The title is a sentence of its own (DOC-5)."""
    return f"{title} ! {text}"


def with_copies(root: Branch, copies: Sequence[Sequence[int]], levels: int | None) -> Branch:
    """The tree in which an item's copies are a cluster, at the top level if there are levels."""
    if all(len(own) == 1 for own in copies):
        return root
    root = _wrapped(root, copies, levels - 1 if levels else 0)
    only, *others = root.children
    return only if not others and only.children and only.level else root


def _wrapped(branch: Branch, copies: Sequence[Sequence[int]], top: int) -> Branch:
    if not branch.children:
        has_copies = len(copies[branch.members[0]]) > 1
        return Branch(top, branch.members, (branch,)) if has_copies else branch
    if branch.level == top > 0:  # its copies can be no closer than all its documents are
        return branch
    return branch._replace(children=tuple([_wrapped(c, copies, top) for c in branch.children]))
