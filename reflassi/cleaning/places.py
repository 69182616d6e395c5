"""Where boilerplate is left out (CLEAN-18).

A short piece is boilerplate in its usual place only. The "Home" of every footer may be the whole
point of one title, and the "News" that ends every title is a word in one text.
"""

from __future__ import annotations

from collections import Counter
from itertools import compress, count

from .recurring import LONG, Pieces

USUAL = 4
"""A place is usual for a key if it has one in so many of its pieces: all three places can be."""

TITLE_START, TITLE_END, TEXT = PLACES = range(3)


def to_leave_out(pieces: Pieces, boilerplate: set[bytes]) -> dict[int, list[int]]:
    """For each field that loses any pieces, their indices."""
    found = []
    for document in pieces.holders_of(boilerplate):
        if all(map(boilerplate.__contains__, pieces.of(document))):
            continue  # nothing would be left of it
        for field in 2 * document, 2 * document + 1:
            keys = pieces.keys[field]
            indices = list(compress(count(), map(boilerplate.__contains__, keys)))
            for index, place in zip(indices, _places(pieces, field, indices)):
                found.append((field, index, keys[index], place))

    times = Counter([(key, place) for _, _, key, place in found])
    unusual = {
        (key, place)
        for (key, place), here in times.items()
        if place is not None
        and len(key) < LONG
        and USUAL * here < sum(times[key, each] for each in PLACES)
    }
    lost: dict[int, list[int]] = {}
    for field, index, key, place in found:
        if (key, place) not in unusual:
            lost.setdefault(field, []).append(index)
    return lost


def _places(pieces: Pieces, field: int, indices: list[int]) -> list[int | None]:
    """A title's end is what follows its own text. Without any, it has no start or end."""
    if field % 2 or not indices:
        return [TEXT] * len(indices)
    own = [i for i, key in enumerate(pieces.keys[field]) if key and key not in pieces.holders]
    return [(TITLE_END if i > own[-1] else TITLE_START) if own else None for i in indices]
