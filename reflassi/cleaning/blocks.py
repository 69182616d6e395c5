"""The reasons for which a recurring piece stays, judged on the documents that hold it."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from itertools import chain

from .recurring import LONG, Pieces
from .samples import Sample, witnesses_of

PHRASE_IN_PASSING = 2, 3
"""Seen in passing twice, and in a third as many documents as hold it. A site may name itself."""
WORD_IN_PASSING = 3, 1
"""More is asked of its words one by one, since "Daily" and "News" are said everywhere."""
TELLING = 4
"""Bytes. In most languages a shorter word is a function word."""
CONTRAST = 5
"""The word of a subject is so many times as common in its documents as in the others."""

PIECES_WEIGHED = 64
"""Of one title or text. A page of it shows what kind of document it is."""
LEADING = 6
"""What comes first weighs more: near-copies start alike, and signatures come last."""
SLIGHT, OVERWHELMING = 2, 16
"""Shared weight over the rest. A signature may be twice as long as a note, and seldom 16 times."""
STATEMENT = 20
"""Bytes. A shorter piece is a name, a date or a code, and no document can live on it."""
LINE = 64
"""Bytes. Before a mere line stands its subject as often as its source: "Printer: out of toner"."""
MANY, OWN_WORDS = 8, 4
"""So many witnesses, each with more words of its own than a name has, are no near-copies."""


class Block:
    """The pieces that one set of documents holds: all the sentences of a footer, or of a story."""

    def __init__(self, pieces: Pieces, sample: Sample, holders: frozenset[int]) -> None:
        self.pieces, self.sample, self.holders = pieces, sample, holders
        self.witnesses = witnesses_of(holders)
        self.others = sample.count_others(holders)
        self.is_widespread = 4 * len(holders) >= pieces.size
        self.is_everywhere = 4 * len(holders) >= 3 * pieces.size  # too few others to compare with

    def is_ordinary(self, key: bytes) -> bool:
        """The collection says it in passing, or it is a name with the query in it (CLEAN-12)."""
        words = sorted(set(key.split()), key=len, reverse=True)  # the likeliest to be rare first
        return (
            self._is_said(key, *PHRASE_IN_PASSING)
            or all(self._is_said(word, *WORD_IN_PASSING) for word in words)
            or (len(key) < LONG and not self.is_everywhere and any(map(self._is_theme, words)))
        )

    def _is_said(self, phrase: bytes, fewest: int, parts: int) -> bool:
        held = len(self.holders)
        outside = self._others_saying(phrase)
        inside = len(self.sample.owning(phrase, self.witnesses))
        estimate = outside * (self.pieces.size - held) // max(self.others, 1)
        estimate += inside * held // len(self.witnesses)
        return outside + inside >= fewest and parts * estimate >= held

    def _is_theme(self, word: bytes) -> bool:
        """In their own text, for the "News" that ends every other title is no theme."""
        sayers = self.sample.saying(word) - self.holders if len(word) >= TELLING else ()
        return 2 * len(self.sample.owning(word, sayers)) > self.others + 1

    def shares_subject(self) -> bool:
        """A third of the witnesses have a word that few others have (CLEAN-13)."""
        read = len(self.witnesses)
        beyond_chance = [(word, count - 2) for word, count in self._own_words.items()]
        return not self.is_everywhere and any(
            count * self.others >= CONTRAST * self._others_saying(word) * read
            for word, count in beyond_chance
            if 3 * count >= read
        )

    def is_depended_on(self) -> bool:
        """Half of the witnesses have too little else to say (CLEAN-14)."""
        return 2 * sum(map(self._depends, self.witnesses)) >= len(self.witnesses)

    def _depends(self, document: int) -> bool:
        leading, trailing, rest = self._weigh(document)
        shared, sizes = LEADING * leading + trailing, [0, *map(len, rest)]
        has_statement = max(sizes) >= STATEMENT
        # Nine lines in ten of a log may have one message, and little else but the name of a host.
        is_frame = self.is_everywhere and (has_statement or len(self.holders) == self.pieces.size)
        if is_frame and any(key in self.pieces.holders for key in rest):
            return False  # a form, and the rest is what was filled in
        if shared >= OVERWHELMING * sum(sizes):
            is_tail = self.is_widespread and LEADING * leading < OVERWHELMING * sum(sizes)
            return not ((is_tail or self.is_everywhere) and self._is_linked(document))
        is_slight = shared < SLIGHT * sum(sizes) and (not leading or sum(sizes) >= LINE)
        return not (
            (has_statement and is_slight)
            or (is_frame and (has_statement or leading + trailing < LINE))
            or (len(self.witnesses) >= MANY and len(self._telling(document)) >= OWN_WORDS)
            or self._is_linked(document)
        )

    def _weigh(self, document: int) -> tuple[int, int, list[bytes]]:
        """The bytes of pieces about as common as these, leading and trailing; the rarer pieces."""
        leading = trailing = 0
        rest = []
        for keys in self.pieces.keys[2 * document : 2 * document + 2]:
            is_first = True
            for key in filter(None, keys[:PIECES_WEIGHED]):
                held = len(self.pieces.holders.get(key, ()))
                if 3 * held <= 2 * len(self.holders):
                    rest.append(key)
                    is_first = False
                elif 2 * held >= 3 * len(self.holders):
                    continue  # held by many more, and judged on its own
                elif is_first:
                    leading += len(key)
                else:
                    trailing += len(key)
        return leading, trailing, rest

    def _is_linked(self, document: int) -> bool:
        """Its own text has a subject that cuts across the block: "rail strike" (CLEAN-15)."""
        words, telling = self.sample.words(document), self._telling(document)
        is_bare_title = len(telling) <= 2 and not self.pieces.fields[2 * document + 1]
        met: set[int] = set()
        for word in telling:
            sayers = self._sayers_across(word)
            linked = sayers if is_bare_title else sayers & met
            if any(self.sample.words(other) != words for other in linked):
                return True
            met |= sayers
        return False

    def _telling(self, document: int) -> list[bytes]:
        """Its own words, but for those of a template such as "Reporting by"."""
        most = (len(self.witnesses) + 1) // 2
        words = self.sample.words(document)
        return [word for word in words if len(word) >= TELLING and self._own_words[word] <= most]

    def _sayers_across(self, word: bytes) -> set[int]:
        if self.is_everywhere:
            return self.sample.owning(word, self.witnesses)
        return self.sample.saying(word) - self.holders

    def goes_with(self, boilerplate: set[bytes]) -> bool:
        """Some boilerplate has nearly the same holders: "News" in "Yahoo! News" (CLEAN-16)."""
        keys = self.pieces.keys
        near = chain(*[keys[2 * d + f][:PIECES_WEIGHED] for d in self.witnesses for f in (0, 1)])
        return any(
            5 * len(self.holders & other) >= 4 * len(self.holders | other)
            for other in {self.pieces.holders[key] for key in boilerplate.intersection(near)}
            if 4 * len(other) <= 5 * len(self.holders)  # else too large to match, and slow to try
        )

    @cached_property
    def _own_words(self) -> Counter[bytes]:
        return Counter(chain(*map(self.sample.words, self.witnesses)))

    def _others_saying(self, phrase: bytes) -> int:
        return len(self.sample.saying(phrase) - self.holders)
