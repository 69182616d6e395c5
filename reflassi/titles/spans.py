"""Stretches of a text: what they say, and how they are spelt (WORD-5 to WORD-7)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..text import Text, spell
from ..text.terms import NOT_STEMS
from ..text.tokens import HYPHEN, NO_SPACE, SENTENCE_END
from .words import Folded

LEFT, RIGHT = -1, 1

Span = tuple[tuple[str, ...], tuple[str, ...], int, int]
"""A text's tokens and terms, and the positions of the first and the last one meant."""
Key = tuple[str, ...]
"""What a span says, however it is spelt: its *parts*, which are words or else folded tokens."""


class Phrase(NamedTuple):
    key: Key
    spelling: str


def key_of(span: Span, folded: Folded) -> Key:
    """A hyphen is no part, so "top-up" says "top up"."""
    tokens, terms, first, last = span
    words = terms[first : last + 1]
    if NOT_STEMS.isdisjoint(words):
        return words
    both = [each for each in zip(tokens[first : last + 1], words) if each[0] != HYPHEN]
    return tuple([folded[token] if term in NOT_STEMS else term for token, term in both])


def widened(span: Span, before: Key, after: Key, folded: Folded) -> Span | None:
    """The span with those parts on its sides, each from the span outwards, if they are there."""
    tokens, terms, *ends = span
    for end, side, parts in (0, LEFT, before), (1, RIGHT, after):
        at = ends[end]
        for part in parts:
            at += 2 * side if tokens[at + side] == HYPHEN else side
            if part != (folded[tokens[at]] if terms[at] in NOT_STEMS else terms[at]):
                return None
        ends[end] = at
    return tokens, terms, ends[0], ends[1]


def says(text: Text, key: Key, word: str, folded: Folded) -> bool:
    """Whether a text has the key anywhere. `word` is one of its parts."""
    tokens, terms = text
    middle, at = key.index(word), -1
    for _ in range(terms.count(word)):
        at = terms.index(word, at + 1)
        if widened((tokens, terms, at, at), key[:middle][::-1], key[middle + 1 :], folded):
            return True
    return False


def spelling(spans: Sequence[Span]) -> str:
    """The commonest, if possible inside a sentence, and without a final possessive (WORD-6)."""
    spelt = [tokens[first : last + 1] for tokens, _, first, last in spans]
    usual = spelt[0]
    if spelt.count(usual) < len(spelt):
        inside = [s for s, span in zip(spelt, spans) if span[1][span[2] - 1] != SENTENCE_END]
        voters = sorted(inside or spelt, reverse=True)  # of two alike, the one in lower case
        usual = max(voters, key=voters.count)
    whole = spell(usual).replace(f"{NO_SPACE} ", "").removesuffix(NO_SPACE)
    return whole.removesuffix("'s").removesuffix("’s")


def is_number(part: str) -> bool:
    """As in a name: "737" or "2.0", but not "5,000"."""
    return "0" <= part[0] <= "9" and "," not in part
