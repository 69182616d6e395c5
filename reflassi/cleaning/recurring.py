"""The pieces that recur in a collection, and the documents that hold each."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, takewhile

from .pieces import Span, keys_of, spans_of, start_of_ending

FEWEST_HOLDERS = 3
"""Two documents that share a sentence are more likely to quote one source."""
LONG = 24
"""Bytes: about five words. Shorter pieces, such as "he said", recur in running text by chance."""
OFTEN = 10
"""But not in one document in ten."""
SHORTEST_ENDING = 8
"""Bytes. Many a sentence ends in a word that stands alone elsewhere."""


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

    def spans(self, field: int) -> list[Span]:
        """Where the pieces of a field are, in the order of its keys."""
        return self._recut.get(field) or spans_of(self.fields[field])

    def _cut_endings(self, repeated: set[bytes]) -> None:
        """Part a footer from a text that ends without a full stop (CLEAN-7)."""
        endings = {key for key in repeated if len(key) >= SHORTEST_ENDING and b" " in key}
        tails = {key[-SHORTEST_ENDING:] for key in endings}
        for field in range(1, len(self.keys), 2) if tails else ():
            keys = self.keys[field]
            last = len(keys) - 1
            while last and keys[last] in repeated:
                last -= 1
            key = keys[last]
            if key[-SHORTEST_ENDING:] not in tails or key in repeated:
                continue
            ending = next((key[i:] for i in range(max(1, len(key) - 400), len(key)) if key[i:] in endings), None)
            if ending is None:
                continue
            spans = spans_of(self.fields[field])
            cut = start_of_ending(self.fields[field], spans[last], ending)
            if cut is not None:
                spans[last : last + 1] = (spans[last][0], cut), (cut, spans[last][1])
                keys[last : last + 1] = key[: -len(ending)].strip(), ending
                self._recut[field] = spans

    def _recurring(self, repeated: set[bytes]) -> dict[bytes, set[int]]:
        """The holders of each piece that recurs, and is not likely to do so by chance (CLEAN-8)."""
        holders, in_margin = defaultdict(set), defaultdict(set)
        for field, keys in enumerate(self.keys):
            for key in repeated.intersection(keys):
                holders[key].add(field // 2)
            if keys[0] in repeated or keys[-1] in repeated:
                for side in keys, keys[::-1]:
                    for key in takewhile(repeated.__contains__, side):
                        in_margin[key].add(field // 2)
        return {
            key: documents
            for key, documents in holders.items()
            if key
            and len(documents) >= FEWEST_HOLDERS
            and (
                len(key) >= LONG
                or len(in_margin[key]) >= FEWEST_HOLDERS
                or OFTEN * len(documents) >= self.size
            )
        }
