"""Section 5.1's "step further": a cluster is titled by one to three phrases of its documents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from ..text.terms import NOT_STEMS, STOPPED
from .choice import LONGEST, Choice, Family
from .growth import Phrase, key_of
from .phrasebook import Index, Phrasebook
from .pseudo_titles import by_size


class Title(NamedTuple):
    phrases: tuple[str, ...]
    covered: int
    """The documents, copies included, that say one of the phrases."""


def titles(root: Branch, book: Phrasebook) -> dict[Members, Title]:
    """The title of each cluster. A root at level 0 has none."""
    found = {}
    for members, choice in choices(root, book):
        covered = set[int]().union(*choice.sayers.values())
        phrases = tuple([phrase.spelling for phrase in choice.sayers])
        found[members] = Title(phrases, sum([book.copies[item] for item in covered]))
    return found


def choices(root: Branch, book: Phrasebook) -> Iterator[tuple[Members, Choice]]:
    """From the top down, and among siblings for the largest first."""
    tops = [root] if root.level else [child for child in root.children if child.children]
    index = Index(book, [top.members for top in tops])
    waiting = [(tops, Family(len(book.texts), index.everywhere, frozenset(), set()))]
    while waiting:
        siblings, family = waiting.pop()
        above = frozenset(family.taken)
        for cluster in by_size(siblings):
            choice = Choice(sorted(cluster.members), family, index)
            choice.sayers = _answer(choice.items, index)
            if not choice.sayers:
                choice.make()
            yield cluster.members, choice

            title, size = choice.title(), len(choice.items)
            family.taken.add(title)
            if children := [child for child in cluster.children if child.children]:
                by_most = [p.key for p, sayers in choice.sayers.items() if 3 * len(sayers) >= 2 * size]
                known = family.known.union(*by_most)
                waiting.append((children, Family(size, choice.holders, known, {*above, title})))


def _answer(items, index):
    copies, wordings = index.book.copies, index.book.wordings
    first = max(items, key=copies.__getitem__)
    if len(wordings[first].strip()) > LONGEST:
        return {}
    same = [item for item in items if wordings[item] == wordings[first]]
    if 4 * sum(map(copies.__getitem__, same)) < 3 * sum(map(copies.__getitem__, items)):
        return {}
    spelling = " ".join(wordings[first].split()).replace(", ", " ").rstrip(".,!。")
    tokens, terms = index.texts[first]
    words = [at for at, term in enumerate(terms) if term == STOPPED or term not in NOT_STEMS]
    key = key_of(tokens, terms, words[0], words[-1], index.folded) if words else (spelling,)
    if not spelling or index.ban(key):
        return {}
    phrase = Phrase(key, spelling)
    word = next((term for term in terms if term not in NOT_STEMS), "")
    if word:
        same = index.sayers(phrase, word, [i for i in items if word in index.words[i]], items)
    return {phrase: same}
