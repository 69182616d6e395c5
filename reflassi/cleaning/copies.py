"""Copies: documents with the same words in the same order, whatever their case and punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

Passage = tuple[str, str]
"""A title and a text."""
Item = tuple[Passage, list[int]]
"""What a set of copies says, and their indices."""

NORMALIZED = 500
"""Characters. Normalizing can take quadratic time, and longer texts cluster without it."""

_MARKS = b'\t\n\v\f\r !"()*,-./:;?[]_|'  # not + # $ % and the like, which tell C++ from C#
_TO_SPACES = bytes.maketrans(_MARKS, b" " * len(_MARKS))
_OTHER_MARKS = re.compile("[¡«·»¿،؟।\u2010-\u2018\u201a-\u2027、。「」【】]")


def items_of(passages: Sequence[Passage]) -> list[Item]:
    """The sets of copies, in the order of their letters: no mark decides a tie (CLEAN-20).

    >>> items_of([("", "Don’t know…"), ("", "?"), ("Dont", "KNOW"), ("", "?")])
    [(('', '?'), [1]), (('', '?'), [3]), (('', 'Don’t know…'), [0, 2])]
    """
    indices = defaultdict(list)
    for index, passage in enumerate(passages):
        indices[passage].append(index)
    by_letters = defaultdict(list)
    for passage in indices:
        by_letters[_folded(passage).translate(None, _MARKS)].append(passage)
    items = []
    for letters in sorted(by_letters):
        alike = by_letters[letters]
        if len(alike) == 1 and len(indices[alike[0]]) == 1:  # as nearly all documents are
            items.append((alike[0], indices[alike[0]]))
        else:
            items += _copies_among(alike, indices)
    return items


def _copies_among(alike: list[Passage], indices: Mapping[Passage, list[int]]) -> list[Item]:
    """Passages with the same letters are copies if they have words, and the same (CLEAN-19)."""
    if not any(map(_says_something, _folded(alike[0]).decode("utf-8", "ignore"))):
        return [(passage, [index]) for passage in sorted(alike) for index in indices[passage]]
    by_words = defaultdict(list)
    for passage in alike:
        by_words[b" ".join(_folded(passage).translate(_TO_SPACES).split())].append(passage)
    return [
        (
            min(spellings, key=lambda passage: (-len(indices[passage]), passage)),
            sorted(chain.from_iterable(map(indices.__getitem__, spellings))),
        )
        for _, spellings in sorted(by_words.items())
    ]


def _says_something(character: str) -> bool:
    """A letter, a digit or a symbol such as 👍. An older Python has no category for a new emoji."""
    is_emoji = "\U0001f000" <= character <= "\U0001faff"
    return character.isalnum() or is_emoji or unicodedata.category(character) == "So"


def _folded(passage: Passage) -> bytes:
    text = " ".join(passage)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text) if len(text) <= NORMALIZED else text
        text = _OTHER_MARKS.sub(" ", text).replace("’", "")
    return text.casefold().replace("'", "").encode("utf-8", "surrogatepass")
