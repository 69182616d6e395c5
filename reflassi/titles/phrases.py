"""Section 5.1's "step further": each cluster is titled by a phrase from its own documents."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..linkage import Branch
from ..profiles import Profile, Vocabulary
from ..text import Text
from ..text.terms import NOT_STEMS
from .pseudo_titles import Members, by_size
from .spans import Span, candidates, spelling

Stems = frozenset[str]
"""What a title says: its stems, without those of the query."""


class Phrasebook(NamedTuple):
    """All that phrases are drawn from, and what they must not be."""

    texts: Sequence[Text]
    vocabulary: Vocabulary
    profiles: Sequence[Profile]
    """Of affinities."""
    query: frozenset[str] = frozenset()
    banned: frozenset[Stems] = frozenset()


def phrases(
    root: Branch, digested: Mapping[Members, Sequence[int]], book: Phrasebook
) -> dict[Members, str]:
    """Each cluster's title, chosen from the top down, and among siblings for the largest first."""
    titles: dict[Members, str] = {}
    documents = [(text, profile.weights) for text, profile in zip(book.texts, book.profiles)]

    def name(siblings: Iterable[Branch], ancestors: list[Stems]) -> None:
        taken, known = set(ancestors), book.query.union(*ancestors)
        for cluster in by_size([sibling for sibling in siblings if sibling.children]):
            members = list(map(documents.__getitem__, sorted(cluster.members)))
            spans = candidates(members, digested[cluster.members], book.vocabulary, known)
            titles[cluster.members], stems = _choose(spans, ancestors, taken, book)
            taken.add(stems)
            if len(cluster.children) < len(cluster.members):
                name(cluster.children, [*ancestors, stems])

    name([root] if root.level else root.children, [])
    return titles


def _choose(
    spans: Iterable[Span], ancestors: list[Stems], taken: set[Stems], book: Phrasebook
) -> tuple[str, Stems]:
    """The first that says something new; or else is at least different; or else is allowed."""
    different = allowed = None
    for span in spans:
        _, terms, first, last = span
        stems = frozenset(terms[first : last + 1]).difference(NOT_STEMS, book.query)
        if stems and stems not in book.banned:
            title = spelling(span), stems
            allowed = allowed or title
            if stems not in taken:
                if not any(map(stems.issubset, ancestors)):
                    return title
                different = different or title
    return different or allowed or ("", frozenset())
