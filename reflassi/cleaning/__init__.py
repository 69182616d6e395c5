"""A stage before the paper's first: boilerplate, addresses and copies (chapter 11 of spec/)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

Passage = tuple[str, str]


class Cleaned(NamedTuple):
    passages: list[Passage]
    copies: list[list[int]]


class LeftOut(NamedTuple):
    text: str
    kind: str
    holders: int


def clean(documents: Sequence[Passage]) -> Cleaned:
    items: dict[object, list[int]] = {}
    for index, document in enumerate(documents):
        words = tuple(re.findall(r"\w+", " ".join(document).casefold()))
        items.setdefault(words or index, []).append(index)
    return Cleaned([documents[copies[0]] for copies in items.values()], list(items.values()))


def left_out(documents: Sequence[Passage], index: int) -> list[LeftOut]:
    return []
