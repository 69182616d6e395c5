"""A stage before the paper's first: addresses, boilerplate and copies (chapter 11 of spec/).

It works on plain strings and knows no language. It is not the paper's "cleaned" experiment, which
drops outliers.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from .addresses import without_addresses, without_reply_marks
from .boilerplate import boilerplate
from .copies import Passage, items_of
from .pieces import without
from .places import to_leave_out
from .recurring import Pieces

__all__ = ["Cleaned", "LeftOut", "clean", "left_out"]


class Cleaned(NamedTuple):
    """The items of a collection: one for each set of copies."""

    passages: list[Passage]
    """The cleaned title and text of each."""
    copies: list[list[int]]
    """The indices of its documents, ascending."""


class LeftOut(NamedTuple):
    text: str
    kind: str
    """One of "address", "reply mark" and "boilerplate"."""
    holders: int = 0
    """How many different documents hold this boilerplate."""


def clean(documents: Sequence[Passage]) -> Cleaned:
    """Clean the title and text of each document. They must be in the order of their content.

    >>> clean([("", "N/A"), ("", "n/a."), ("Re: Lunch", "Menu: https://example.org/1")])
    Cleaned(passages=[('Lunch', 'Menu:'), ('', 'N/A')], copies=[[2], [0, 1]])
    """
    numbers, pieces = _cut(documents)
    fields = list(pieces.fields)
    for field, indices in to_leave_out(pieces, boilerplate(pieces)).items():
        fields[field] = without(fields[field], pieces.spans(field, indices))
    passages = list(zip(fields[::2], fields[1::2]))
    items = items_of([passages[numbers[document]] for document in documents])
    return Cleaned([passage for passage, _ in items], [copies for _, copies in items])


def left_out(documents: Sequence[Passage], index: int) -> list[LeftOut]:
    """What `clean` takes from one document, in the order in which it does so."""
    _, addresses, marks = _bare(*documents[index])
    removed = [LeftOut(address, "address") for address in addresses]
    removed += [LeftOut(marks, "reply mark")] if marks else []
    numbers, pieces = _cut(documents)
    lost, title = to_leave_out(pieces, boilerplate(pieces)), 2 * numbers[documents[index]]
    for field in title, title + 1:
        indices = lost.get(field, [])
        for piece, (start, end) in zip(indices, pieces.spans(field, indices)):
            text = pieces.fields[field][start:end].strip().lstrip("\"' ")
            holders = pieces.holders[pieces.keys[field][piece]]
            removed.append(LeftOut(text, "boilerplate", len(holders)))
    return removed


def _bare(title: str, text: str) -> tuple[Passage, list[str], str]:
    """A document without its addresses and reply marks, and those."""
    title, in_title = without_addresses(title)
    text, in_text = without_addresses(text)
    subject, marks = without_reply_marks(title or text)
    return (subject, text) if title else ("", subject), in_title + in_text, marks


def _cut(documents: Iterable[Passage]) -> tuple[dict[Passage, int], Pieces]:
    """The pieces of the different documents, and each one's number among those (CLEAN-6)."""
    distinct: dict[Passage, int] = {}
    numbers = {
        document: distinct.setdefault(_bare(*document)[0], len(distinct))
        for document in dict.fromkeys(documents)
    }
    return numbers, Pieces(list(chain.from_iterable(distinct)))
