"""Thai, Lao, Khmer and Burmese, whose words no space parts and only a dictionary can find."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator

from .grammar import Grammar, seamed

_RUN = re.compile("([\u0e01-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1780-\u17d3]+)")
_LEADS = "เแโใไເແໂໃໄ\u1039\u17d2"
_FOLLOWS = "ะาๅະາ"


def _part_runs(tokens: Iterable[str], _: Container[str]) -> Iterator[str]:
    for token in tokens:
        parts: list[str] = []
        for number, part in enumerate(_RUN.split(token)):
            parts += _clusters(part) if number % 2 else [part]
        yield from seamed(parts)


def _clusters(run: str) -> list[str]:
    starts = [0] + [
        at
        for at in range(1, len(run))
        if not (
            run[at - 1] in _LEADS or run[at] in _FOLLOWS or unicodedata.category(run[at])[0] == "M"
        )
    ]
    return [run[a:b] for a, b in zip(starts, [*starts[1:], len(run)])]


GRAMMAR = Grammar(mend=_part_runs)
