"""Section 5.1's "step further": a cluster is titled by one to three phrases of its documents.

The rules are chapter 13 of spec/. words.py makes words of the terms, growth.py a phrase of a word,
and choice.py a title of phrases. This module takes the clusters in turn.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..corpus import Members
from ..linkage import Branch
from .choice import LONGEST, MOST_PHRASES, Choice, Family
from .phrasebook import Index, Phrasebook
from .pseudo_titles import by_size
from .spans import Phrase, says

AMPLE = 28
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
    """Parents are titled before their children, and the largest sibling first (PHRASE-24)."""
    tops = [root] if root.level else _subclusters(root)
    index = Index(book, [top.members for top in tops])
    waiting = [(tops, Family(len(book.texts), index.everywhere, frozenset(), set(), AMPLE))]
    while waiting:
        siblings, family = waiting.pop()
        for cluster in by_size(siblings):
            choice = Choice(sorted(cluster.members), family, index)
            for phrase, sayers in _answer(choice.items, index):
                choice.add(phrase, sayers)
            if not choice.sayers:
                choice.make()
            yield cluster.members, choice

            family.taken.add(choice.title)
            if children := _subclusters(cluster):
                size = len(choice.items)
                of_most = [p.key for p, said in choice.sayers.items() if 3 * len(said) >= 2 * size]
                known, taken = family.known.union(*of_most), {choice.title}
                waiting.append((children, Family(size, choice.holders, known, taken, AMPLE_BELOW)))


def _subclusters(cluster: Branch) -> list[Branch]:
    return [child for child in cluster.children if child.children]


def _answer(items: Sequence[int], index: Index) -> list[tuple[Phrase, Sequence[int]]]:
    """A short text that all the documents are, or three in four, is their title (PHRASE-26)."""
    copies, wordings = index.book.copies, index.book.wordings
    commonest = max(items, key=copies.__getitem__)
    if len(typed := wordings[commonest].strip()) > LONGEST:
        return []
    text, words = index.texts[commonest], index.words[commonest]
    key, word = index.whole_key(text), next(iter(text.stems()), "")
    same = [i for i in items if index.words[i] == words and index.whole_key(index.texts[i]) == key]
    if not key:
        same = [item for item in same if wordings[item] == wordings[commonest]]

    typed = re.sub(r"\s+", " ", typed)  # PyPy's split() passes over U+001C in ASCII text
    pieces = (typed.rstrip(" .,!。") or typed).split(", ")
    if len(pieces) > MOST_PHRASES or not all(pieces) or index.ban(key, word):
        return []
    if len(same) == len(items):
        return [(Phrase(key, piece), items) for piece in pieces]
    # Which of the others say it can be told only of a phrase: words, with no mark between them.
    is_phrase = word and len(pieces) == 1 and says(text, key, word, index.folded)
    if is_phrase and 4 * sum([copies[i] for i in same]) >= 3 * sum([copies[i] for i in items]):
        answer = Phrase(key, pieces[0])
        return [(answer, index.sayers(answer, word, items, index.holding(word, items)))]
    return []
