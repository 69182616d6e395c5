"""Copies: documents with the same words in the same order."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

Passage = tuple[str, str]
"""A title and a text."""

_MARKS = b'\t\n\r!"()*,-./:;?[]_|'  # not + # $ % and the like, which tell C++ from C#
_TO_SPACES = bytes.maketrans(_MARKS, b" " * len(_MARKS))
_OTHER_MARKS = re.compile("[¡«»¿،؟।\u2010-\u2017\u201a-\u2027、。「」【】]")


def items_of(passages: Sequence[Passage]) -> list[tuple[Passage, list[int]]]:
    """Each set of copies: its commonest passage, and its indices (CLEAN-20).

    They are in the order of their wordings, so that nothing which was left out decides a tie.
    """
    indices = defaultdict(list)
    for index, passage in enumerate(passages):
        indices[passage].append(index)
    spellings = defaultdict(list)
    items = []
    for passage, own in indices.items():
        text = " ".join(passage)
        if any(map(str.isalnum, text)):
            spellings[wording(text)].append(passage)
        else:
            items += [(passage, [index]) for index in own]
    items.sort(key=lambda item: item[1])
    for _, (passage, *more) in sorted(spellings.items()):
        copies = indices[passage]
        if more:
            copies = sorted(chain(copies, *[indices[other] for other in more]))
            passage = min(passage, *more, key=lambda each: (-len(indices[each]), each))
        items.append((passage, copies))
    return items


def wording(text: str) -> bytes:
    """What is the same in two copies: the words, without their case and punctuation (CLEAN-19).

    >>> wording("Don’t know…"), wording(" dont  KNOW")
    (b'dont know', b'dont know')
    """
    if not text.isascii():
        text = _OTHER_MARKS.sub(" ", unicodedata.normalize("NFKC", text)).replace("’", "")
    encoded = text.casefold().encode("utf-8", "surrogatepass")
    return b" ".join(encoded.translate(_TO_SPACES, b"'").split())
