"""Boilerplate: what recurs word for word in documents that otherwise have little in common.

Every recurring piece is suspect, and stays only if it has one of four reasons to:

- It is *ordinary*: the collection says the same in passing. "Jaguar Cars", "Works great".
- Its holders *depend* on it, having little else to say. Near-copies, and lines from a template.
- Its holders *share a subject*: the rest of their text has a word that others lack.
- It *stands alone*, as a whole title or a whole answer.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import islice

from .blocks import Block
from .recurring import Pieces
from .samples import Sample


def boilerplate(pieces: Pieces) -> set[bytes]:
    """The keys of the pieces to leave out (CLEAN-16)."""
    if not pieces.holders:
        return set()
    sample = Sample(pieces)
    blocks = defaultdict(list)
    for key, holders in pieces.holders.items():
        blocks[holders].append(key)

    found: set[bytes] = set()
    ordinary = []
    for holders, keys in blocks.items():
        block = Block(pieces, sample, holders)
        if all(map(block.is_ordinary, keys)):
            ordinary.append(block)
        elif not (block.is_depended_on() or block.shares_subject()):
            found.update(keys)
    found.update(*[blocks[block.holders] for block in ordinary if block.goes_with(found)])
    return found - _standing_alone(pieces, found)


def _standing_alone(pieces: Pieces, found: set[bytes]) -> set[bytes]:
    """The subject of a thread, and an answer that some give alone and others add to (CLEAN-17)."""
    titles: Counter[bytes] = Counter()
    answers: set[bytes] = set()
    openers: set[bytes] = set()
    for document in pieces.holders_of(found):
        first, *more = islice(pieces.of(document), 2)
        (openers if more else answers).add(first)
        title = list(filter(None, pieces.keys[2 * document]))
        if title and found.issuperset(title):
            titles[min(title, key=lambda key: (len(pieces.holders[key]), -len(key)))] += 1
    subjects = {key for key, count in titles.items() if 2 * count >= len(pieces.holders[key])}
    return subjects | (answers & openers)
