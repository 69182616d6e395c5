"""Thai, Lao, Khmer and Burmese, whose words no space parts and only a dictionary can find.

A text is cut into short n-grams of characters: each consonant with the signs that belong to it. No
word ends inside such a *cluster*, so a word is cut in the same way wherever it stands. Clusters are
then treated as ideographs are: units and titles are made of neighbours.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator

from .grammar import Grammar, seamed

_LETTER = "[\u0e01-\u0e4e\u0e81-\u0ece\u0edc-\u0edf\u1000-\u103f\u1780-\u17d3]"
_LEADING_VOWEL = "[\u0e40-\u0e44\u0ec0-\u0ec4]"
_STACKER = "[\u1039\u17d2]"  # the next consonant is written below this one
_SIGN = (  # vowels and tones, whether above, below or after their consonant
    "[\u0e30-\u0e3a\u0e45\u0e47-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ece\u102b-\u103e\u17b4-\u17d3]"
)
_CLUSTER = re.compile(f"({_LEADING_VOWEL}?{_LETTER}(?:{_STACKER}{_LETTER}|{_SIGN})*)")


def _part_clusters(tokens: Iterable[str], _: Container[str]) -> Iterator[str]:
    """NFKC takes the vowel "am" apart, which no writer does, so it is put together (LANG-14)."""
    for token in tokens:
        written = token.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
        yield from seamed(_CLUSTER.split(written))


GRAMMAR = Grammar(mend=_part_clusters)
