"""What the module of a language holds, and the rules that several languages share."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple

from ..tokens import NO_SPACE

ROOT_LETTERS = 5
"""A word's first five letters are its stem. That groups German news better than a stemmer does."""


class Grammar(NamedTuple):
    """A language as it is written down here. A list is a string of words in their usual spelling.

    Negations and links are function words too, and are not listed twice.
    """

    function_words: str = ""
    negations: str = ""
    links: str = ""
    weak: str = ""
    variants: tuple[tuple[str, str], ...] = ()
    """A letter after case folding, and what stands for it."""
    mend: Callable[[list[str], Container[str]], Iterable[str]] | None = None
    """From a text's tokens and the function words, to tokens that show where words begin."""
    trim: Callable[[str], str] | None = None
    """From a folded word to that word without its affixes. It leaves other scripts alone."""
    cut: int = ROOT_LETTERS


def part_elisions(tokens: Iterable[str], function_words: Container[str]) -> Iterator[str]:
    """l'assurance is two words, as l' is a function word; aujourd'hui is one (LANG-9)."""
    for token in tokens:
        at = first_apostrophe(token)
        if at and f"{token[:at].casefold()}'" in function_words:
            yield from (token[: at + 1], NO_SPACE, token[at + 1 :])
        else:
            yield token


def first_apostrophe(token: str) -> int:
    """Its place, or 0 if no apostrophe stands inside the token."""
    return 0 if token.isalpha() else max(0, token.replace("’", "'").find("'", 0, -1))


def seamed(parts: Iterable[str]) -> list[str]:
    """The parts that are not empty, with a seam between each two."""
    return [token for part in parts if part for token in (NO_SPACE, part)][1:]
