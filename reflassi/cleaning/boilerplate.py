"""Boilerplate: what recurs word for word in documents that otherwise have little in common.

Every recurring piece is suspect, and stays only if it has one of four reasons to:

- It is *ordinary*: the collection says the same in passing. "Jaguar Cars", "Works great".
- Its holders *depend* on it, having little else to say. Near-copies, and lines from a template.
- Its holders *share a subject*: the rest of their text has a word that others lack.
- It *stands alone*, as a whole title or a whole answer.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import chain

from .recurring import Pieces
from .samples import Sample, witnesses_of

PHRASE_IN_PASSING = 2, 3
"""Seen in passing twice, and in a third as many documents as hold it. A site may name itself."""
WORD_IN_PASSING = 3, 1
"""More is asked of its words one by one, since "Daily" and "News" are said everywhere."""
PIECES_WEIGHED = 64
"""Of one title or text. A page of it shows what kind of document it is."""
LEADING = 6
"""What comes first weighs more: near-copies start alike, and signatures come last."""
SLIGHT, OVERWHELMING = 2, 16
"""Shared weight over the rest. Between the two, the rest must show that it can stand alone."""
LINKING_WORDS, SHORTEST_LINK = 2, 4
"""It does so by two words of four bytes in common with another document: "rail", "strike"."""
RARE = 16
"""A subject's word is in at most one in so many other documents."""


def boilerplate(pieces: Pieces) -> set[bytes]:
    """The keys of the pieces to leave out (CLEAN-17)."""
    if not pieces.holders:
        return set()
    sample = Sample(pieces)
    # The sentences of one footer, or of one story, have the same holders and are judged as one.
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


class Block:
    """The pieces that one set of documents holds."""

    def __init__(self, pieces: Pieces, sample: Sample, holders: frozenset[int]) -> None:
        self.pieces, self.sample, self.holders = pieces, sample, holders
        self.witnesses = witnesses_of(holders)
        self.others = sample.count_others(holders)
        self.is_everywhere = 4 * len(holders) >= 3 * pieces.size
        """In three documents of four, which leaves too few to compare them with."""

    def is_ordinary(self, key: bytes) -> bool:
        """CLEAN-12."""
        return self._is_said(key, *PHRASE_IN_PASSING) or all(
            self._is_said(word, *WORD_IN_PASSING) for word in key.split()
        )

    def _is_said(self, phrase: bytes, fewest: int, parts: int) -> bool:
        held = len(self.holders)
        outside = len(self.sample.others_saying(phrase, self.holders))
        inside = sum([self.sample.says(witness, phrase) for witness in self.witnesses])
        estimate = outside * (self.pieces.size - held) // max(self.others, 1)
        estimate += inside * held // len(self.witnesses)
        return outside + inside >= fewest and parts * estimate >= held

    def is_depended_on(self) -> bool:
        """By half of the witnesses (CLEAN-13)."""
        return 2 * sum(map(self._depends, self.witnesses)) >= len(self.witnesses)

    def _depends(self, document: int) -> bool:
        shared, rest = self._weigh(document)
        if shared >= OVERWHELMING * rest:
            return True
        return shared >= SLIGHT * rest and not (self.is_everywhere or self._is_linked(document))

    def _weigh(self, document: int) -> tuple[int, int]:
        """The weight of its pieces that about as many hold as this block, and of the rarer ones."""
        shared = rest = 0
        for keys in self.pieces.keys[2 * document : 2 * document + 2]:
            factor = LEADING
            for key in filter(None, keys[:PIECES_WEIGHED]):
                held = len(self.pieces.holders.get(key, ()))
                if 3 * held <= 2 * len(self.holders):
                    rest += len(key)
                    factor = 1
                elif 2 * held < 3 * len(self.holders):
                    shared += factor * len(key)
        return shared, rest

    def _is_linked(self, document: int) -> bool:
        words = [word for word in self.sample.words(document) if len(word) >= SHORTEST_LINK]
        sayers = [self.sample.others_saying(word, self.holders) for word in words]
        return max(Counter(chain(*sayers)).values(), default=0) >= LINKING_WORDS

    def shares_subject(self) -> bool:
        """A rare word is in a third of the witnesses, and in two more against chance (CLEAN-14)."""
        counts = Counter(chain(*map(self.sample.words, self.witnesses)))
        return not self.is_everywhere and any(
            RARE * len(self.sample.others_saying(word, self.holders)) <= self.others
            for word, count in counts.items()
            if 3 * (count - 2) >= len(self.witnesses)
        )

    def goes_with(self, found: set[bytes]) -> bool:
        """Whether it keeps company with boilerplate, as "News" does in "Yahoo! News" (CLEAN-15)."""
        near = chain(*[self.pieces.keys[2 * w + f][:PIECES_WEIGHED] for w in self.witnesses for f in (0, 1)])
        return any(
            5 * len(self.holders & other) >= 4 * len(self.holders | other)
            for other in {self.pieces.holders[key] for key in found.intersection(near)}
            if 4 * len(other) <= 5 * len(self.holders)
        )


def _standing_alone(pieces: Pieces, found: set[bytes]) -> set[bytes]:
    """The subject of a thread, and an answer that some give alone and others add to (CLEAN-16)."""
    titles: Counter[bytes] = Counter()
    answers, openers = set(), set()
    for document in pieces.holders_of(found):
        first, *more = pieces.of(document)
        (openers if more else answers).add(first)
        title = list(filter(None, pieces.keys[2 * document]))
        if title and found.issuperset(title):
            titles[min(title, key=lambda key: (len(pieces.holders[key]), -len(key)))] += 1
    subjects = {key for key, count in titles.items() if 2 * count >= len(pieces.holders[key])}
    return subjects | (answers & openers)
