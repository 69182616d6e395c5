"""What the documents of a collection say, as far as a sample shows (CLEAN-9 to CLEAN-11).

Only the openings of a few documents are read. So a piece takes as long to judge among 100,000
documents as among 100, and a long document weighs no more than a short one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from .recurring import Pieces

SAMPLE = 128
"""Documents that stand for the collection: a whole page of search results."""
WITNESSES = 16
"""Holders that stand for all the holders of a piece."""
OPENING = 256
"""Bytes: a title and a few sentences."""
SHORTEST_WORD = 3
"""Bytes: "VPN" or "tax"."""

_PAIR = "(?=([\u0e01-\u0e7f\u3041-\u9fff]{2}))"  # of scripts without spaces; slow to compile


class Sample:
    """A document's own text is its opening without the pieces that recur."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._openings = {d: _opening(pieces.of(d)) for d in _spread(range(pieces.size), SAMPLE)}
        self._own: dict[int, bytes] = {}
        self._sayers: dict[bytes, set[int]] = {}

    def count_others(self, holders: frozenset[int]) -> int:
        """How many documents of the sample are not among the holders."""
        return len(set(self._openings) - holders)

    def saying(self, phrase: bytes) -> set[int]:
        """The documents of the sample that have the phrase in their openings."""
        if phrase not in self._sayers:
            sought = _whole(phrase)
            self._sayers[phrase] = {d for d, text in self._openings.items() if text.count(sought)}
        return self._sayers[phrase]

    def owning(self, phrase: bytes, documents: Iterable[int]) -> set[int]:
        """Those of some documents that have the phrase in their own text."""
        sought = _whole(phrase)
        return {d for d in documents if self._own_text(d).count(sought)}

    def words(self, document: int) -> set[bytes]:
        """The words of a document's own text. In Chinese and the like, each two characters."""
        text = self._own_text(document)
        words = {word for word in text.split() if len(word) >= SHORTEST_WORD}
        if not text.isascii():
            words.update(map(str.encode, re.findall(_PAIR, text.decode("utf-8", "ignore"))))
        return words

    def _own_text(self, document: int) -> bytes:
        if document not in self._own:
            keys, recurring = self._pieces.of(document), self._pieces.holders
            self._own[document] = _opening([key for key in keys if key not in recurring])
        return self._own[document]


def witnesses_of(holders: frozenset[int]) -> Sequence[int]:
    return _spread(sorted(holders), WITNESSES)


def _spread(documents: Sequence[int], most: int) -> Sequence[int]:
    return documents[:: (len(documents) + most - 1) // most]


def _opening(keys: Iterable[bytes]) -> bytes:
    return b" %b " % b" ".join(keys)[:OPENING]


def _whole(phrase: bytes) -> bytes:
    """With the spaces that make it whole words. Outside ASCII a word may not have any."""
    return b" " * phrase[:1].isascii() + phrase + b" " * phrase[-1:].isascii()
