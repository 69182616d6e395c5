"""The pieces that recur in a collection, and the documents that hold each."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, takewhile

from .pieces import Span, endings, keys_of, spans_of

FEWEST_HOLDERS = 3
"""Two documents that share a sentence are more likely to quote one source."""
LONG = 24
"""Bytes, or five words. A shorter piece, such as "he said", recurs in running text by chance."""
OFTEN = 10
"""But not in one document in ten."""
SHORTEST_ENDING = 8
"""Bytes, in two words or more. Many a sentence ends in a word that stands alone elsewhere."""
LONGEST_ENDING = 300
"""Characters. No clause of a footer is longer, and the work on one text stays bounded."""


class Pieces:
    """The titles and texts of a collection, in turn: document d has the fields 2d and 2d + 1."""

    def __init__(self, fields: Sequence[str]) -> None:
        self.fields = fields
        self.size = len(fields) // 2
        self.keys = keys_of(fields)
        self._recut: dict[int, list[Span]] = {}
        counts = Counter(chain.from_iterable(self.keys))
        repeated = {key for key, count in counts.items() if count >= FEWEST_HOLDERS} | {b""}
        self._cut_endings(repeated)
        self.holders = self._recurring(repeated)

    def of(self, document: int) -> list[bytes]:
        """The keys of a document's title, then those of its text, but for the empty ones."""
        return list(filter(None, self.keys[2 * document] + self.keys[2 * document + 1]))

    def holders_of(self, keys: set[bytes]) -> set[int]:
        """The documents that hold any of these recurring pieces."""
        return set[int]().union(*{self.holders[key] for key in keys})

    def spans(self, field: int) -> list[Span]:
        """Where the pieces of a field are, in the order of its keys."""
        return self._recut.get(field) or spans_of(self.fields[field])

    def _cut_endings(self, repeated: set[bytes]) -> None:
        """Part a footer from a text that ends without a full stop (CLEAN-7)."""
        footers = {key for key in repeated if len(key) >= SHORTEST_ENDING and b" " in key}
        tails = {key[-SHORTEST_ENDING:] for key in footers}
        for number in range(1, len(self.keys), 2):
            keys = self.keys[number]
            last = len(keys) - 1
            while last and keys[last] in repeated:
                last -= 1
            key = keys[last]
            if key[-SHORTEST_ENDING:] not in tails or key in repeated:
                continue
            spans = self.spans(number)
            start, end = spans[last]
            for cut, ending in endings(self.fields[number], spans[last], LONGEST_ENDING):
                if ending in footers:
                    spans[last : last + 1] = (start, cut), (cut, end)
                    keys[last : last + 1] = key.removesuffix(ending).strip(), ending
                    self._recut[number] = spans
                    break

    def _recurring(self, repeated: set[bytes]) -> dict[bytes, frozenset[int]]:
        """The holders of each piece that recurs, and is unlikely to do so by chance (CLEAN-8)."""
        holders, in_margin = defaultdict(set), defaultdict(set)
        worded = repeated - {b""}
        for number, keys in enumerate(self.keys):
            if worded.isdisjoint(keys):
                continue
            for key in worded.intersection(keys):
                holders[key].add(number // 2)
            for side in keys, reversed(keys):
                for key in takewhile(repeated.__contains__, side):
                    in_margin[key].add(number // 2)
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
