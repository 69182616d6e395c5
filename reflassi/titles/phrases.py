"""Section 5.1's "step further": a cluster is titled by one to three phrases of its documents.

The rules are chapter 13 of spec/: words.py and spans.py have WORD, growth.py has GROW, and this
module and choice.py have NAME.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from .choice import LONGEST, Choice, Family
from .phrasebook import Index, Phrasebook
from .pseudo_titles import by_size
from .spans import Phrase

AMPLE = 24
"""Characters that are enough for a top-level title, once it covers every item."""
AMPLE_BELOW = 12
"""And for a title that is read under its parent's."""


class Title(NamedTuple):
    phrases: tuple[str, ...]
    covered: int
    """The documents, copies included, that say one of the phrases."""


def titles(root: Branch, book: Phrasebook) -> dict[Members, Title]:
    """The title of each cluster. A root at level 0 has none."""
    found = {}
    for members, choice in choices(root, book):
        phrases = tuple([phrase.spelling for phrase in choice.sayers])
        covered = [book.copies[item] for item in members if item not in choice.uncovered]
        found[members] = Title(phrases, sum(covered))
    return found


def choices(root: Branch, book: Phrasebook) -> Iterator[tuple[Members, Choice]]:
    """Parents are titled before their children, and among siblings the largest first."""
    tops = [root] if root.level else _subclusters(root)
    index = Index(book, [top.members for top in tops])
    waiting = [(tops, Family(len(book.texts), index.everywhere, frozenset(), set(), AMPLE))]
    while waiting:
        siblings, family = waiting.pop()
        above = frozenset(family.taken)
        for cluster in by_size(siblings):
            choice = Choice(sorted(cluster.members), family, index)
            if answer := _answer(choice.items, index):
                choice.add(*answer)
            else:
                choice.make()
            yield cluster.members, choice

            family.taken.add(choice.title)
            if children := _subclusters(cluster):
                size = len(choice.items)
                of_most = [p.key for p, said in choice.sayers.items() if 3 * len(said) >= 2 * size]
                known, taken = family.known.union(*of_most), {*above, choice.title}
                waiting.append((children, Family(size, choice.holders, known, taken, AMPLE_BELOW)))


def _subclusters(cluster: Branch) -> list[Branch]:
    return [child for child in cluster.children if child.children]


def _answer(items: Sequence[int], index: Index) -> tuple[Phrase, Sequence[int]] | None:
    """A short text that three in four of the documents are is their title, whole (NAME-1)."""
    copies, wordings = index.book.copies, index.book.wordings
    commonest = max(items, key=copies.__getitem__)
    typed = wordings[commonest].strip()
    if len(typed) > LONGEST:
        return None
    same = [item for item in items if wordings[item] == wordings[commonest]]
    if 4 * sum(map(copies.__getitem__, same)) < 3 * sum(map(copies.__getitem__, items)):
        return None

    text = index.texts[commonest]
    spelling = " ".join(typed.split()).replace(", ", " ")
    answer = Phrase(index.whole_key(text), spelling.rstrip(" .,!。") or spelling)
    word = next(iter(text.stems()), "")
    if not answer.spelling or index.ban(answer.key, word):
        return None
    return answer, index.sayers(answer, word, items, index.holding(word, items)) if word else same
