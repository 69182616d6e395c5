"""Why a cluster has its title, as plain data for `explain`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from .phrasebook import Phrasebook
from .phrases import choices
from .words import stems_of


class Reason(NamedTuple):
    """A word that was tried for a title, and what came of it."""

    word: str
    """Its stem; empty for an answer that is the title as a whole."""
    merit: int
    phrase: str
    """What the word grew into, if anything."""
    inside: int
    outside: int
    """The documents that say the phrase, or else hold the word: in the cluster, and elsewhere."""
    refusal: str
    """Words to follow "it"; empty if the phrase is in the title."""


def reasons(root: Branch, book: Phrasebook, members: Members) -> list[Reason]:
    """The words that were tried for one cluster's title, in that order."""
    choice = next(choice for each, choice in choices(root, book) if each == members)
    index, inside, everything = choice.index, set(members), range(len(book.texts))

    def documents(items: Iterable[int]) -> int:
        return sum(book.copies[item] for item in items)

    if not choice.trials:
        answers = choice.sayers.items()
        return [Reason("", 0, answer.spelling, documents(same), 0, "") for answer, same in answers]
    found = []
    unclaimed = set(choice.sayers)
    for word, merit, phrase, refusal in choice.trials:
        holding = index.holding(word, everything)
        sayers = set(index.sayers(phrase, word, everything, holding) if phrase else holding)
        if phrase in unclaimed:  # even a refused one, if nothing better was found
            unclaimed.remove(phrase)
            refusal = ""
        counts = documents(sayers & inside), documents(sayers - inside)
        spelling = phrase.spelling if phrase else ""
        found.append(Reason("".join(stems_of(word)), merit, spelling, *counts, refusal))
    return found
