"""The pieces that recur in a collection, and the documents that hold each."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from .pieces import Span, endings, keys_of, lines_of, spans_of

FEWEST_HOLDERS = 3
"""Two documents that share a sentence are more likely to quote one source."""
LONG = 24
"""Bytes, or five words. A shorter piece, such as "he said", recurs in running text by chance."""
OFTEN = 10
"""But not in one document in ten."""
SHORTEST_FOOTER = 8
"""Bytes, in two words or more. Many a sentence ends in a word that stands alone elsewhere."""
NEW_FOOTER = 16
"""Bytes, for one that stands alone nowhere: "Sent from my phone", but not "New York"."""


class Pieces:
    """The titles and texts of a collection, in turn: document d has the fields 2d and 2d + 1."""

    def __init__(self, fields: Sequence[str]) -> None:
        self.fields = fields
        self.size = len(fields) // 2
        self._lines = lines_of(fields)
        self.keys = keys_of(self._lines)
        counts = Counter(chain.from_iterable(self.keys))
        repeated = {key for key, times in counts.items() if times >= FEWEST_HOLDERS} | {b""}
        repeated |= self._cut_footers(repeated)
        self.holders = self._recurring(repeated)

    def of(self, document: int) -> Iterator[bytes]:
        """The keys of a document's title, then those of its text, but for the empty ones."""
        return filter(None, self.keys[2 * document] + self.keys[2 * document + 1])

    def holders_of(self, keys: set[bytes]) -> set[int]:
        """The documents that hold any of these recurring pieces."""
        return set[int]().union(*{self.holders[key] for key in keys})

    def spans(self, field: int, indices: list[int]) -> list[Span]:
        """Where some pieces of a field start and end."""
        return spans_of(self._lines[field], indices)

    def _cut_footers(self, repeated: set[bytes]) -> set[bytes]:
        """Part each footer from a text that ends without a full stop, and return them (CLEAN-7)."""
        last = dict(self._last_own_pieces(repeated))
        known = {key for key in repeated if len(key) >= SHORTEST_FOOTER and b" " in key}
        # Few pieces end like a footer or like two other pieces, and only those are looked into.
        tails = {key[-SHORTEST_FOOTER:] for key in known}
        ends = Counter([self.keys[field][index][-NEW_FOOTER:] for field, index in last.items()])
        options = {
            field: endings(self._lines[field], index)
            for field, index in last.items()
            if (key := self.keys[field][index])[-SHORTEST_FOOTER:] in tails
            or ends[key[-NEW_FOOTER:]] >= FEWEST_HOLDERS
        }
        counts = Counter(key for cuts in options.values() for key in cuts if len(key) >= NEW_FOOTER)
        footers = set()
        for field, cuts in options.items():
            common = [key for key in cuts if counts[key] >= FEWEST_HOLDERS]
            common.sort(key=counts.__getitem__, reverse=True)
            for footer in [*filter(known.__contains__, cuts), *common][:1]:
                lines, cut = self._lines[field], cuts[footer]
                self._lines[field] = f"{lines[:cut]}\n{lines[cut + 1 :]}"
                (self.keys[field],) = keys_of([self._lines[field]])
                footers.add(footer)
        return footers

    def _last_own_pieces(self, repeated: set[bytes]) -> Iterator[tuple[int, int]]:
        """For each text, the index of the last piece that is not repeated."""
        for field in range(1, len(self.keys), 2):
            keys = self.keys[field]
            for index in reversed(range(len(keys))):
                if keys[index] not in repeated:
                    yield field, index
                    break

    def _recurring(self, repeated: set[bytes]) -> dict[bytes, frozenset[int]]:
        """The holders of each piece that recurs, and is unlikely to do so by chance (CLEAN-8)."""
        holders, in_margin = defaultdict(set), defaultdict(set)
        worded = repeated - {b""}
        for field, keys in enumerate(self.keys):
            if held := worded.intersection(keys):
                for key in held:
                    holders[key].add(field // 2)
                for side in keys, reversed(keys):
                    for key in takewhile(repeated.__contains__, side):
                        in_margin[key].add(field // 2)
        return {
            key: frozenset(documents)
            for key, documents in holders.items()
            if len(documents) >= FEWEST_HOLDERS
            and (
                len(key) >= LONG
                or len(in_margin[key]) >= FEWEST_HOLDERS
                or OFTEN * len(documents) >= self.size
            )
        }
