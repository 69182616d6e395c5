"""Stretches of a text: what they say, and how they are spelt (PHRASE-15 to PHRASE-17)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..text import Text, spell
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import HYPHEN, NO_SPACE, SENTENCE_END
from .words import Folded

LEFT, RIGHT = -1, 1

Span = tuple[tuple[str, ...], tuple[str, ...], int, int]
"""A text's tokens and terms, and the positions of the first and the last one meant."""
Key = tuple[str, ...]
"""What a span says, however it is spelt: its words, and STOPPED + each stopped token, folded."""


class Phrase(NamedTuple):
    key: Key
    spelling: str


def key_of(span: Span, folded: Folded) -> Key:
    """A mark is no part of it, so "top-up" says "top up"."""
    tokens, terms, first, last = span
    words = terms[first : last + 1]
    if NOT_STEMS.isdisjoint(words):
        return words
    parts = [part_of(token, term, folded) for token, term in zip(tokens[first : last + 1], words)]
    return tuple([part for part in parts if part not in NOT_STEMS])


def part_of(token: str, term: str, folded: Folded) -> str:
    return STOPPED + folded[token] if term == STOPPED else term


def words_of(key: Key) -> list[str]:
    return [part for part in key if part[0] != STOPPED]


def widened(span: Span, before: Key, after: Key, folded: Folded) -> Span | None:
    """The span with those parts on its sides, each from the span outwards, if they are there."""
    tokens, terms, *ends = span
    for end, side, parts in (0, LEFT, before), (1, RIGHT, after):
        at = ends[end]
        for part in parts:
            at += 2 * side if tokens[at + side] == HYPHEN else side
            if part != part_of(tokens[at], terms[at], folded):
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
    """The commonest, if possible inside a sentence; of two alike, the one in lower case."""
    found = [tokens[first : last + 1] for tokens, _, first, last in spans]
    if found.count(found[0]) == len(found):
        return _spelt(found[0])
    starts = [terms[first - 1] == SENTENCE_END for _, terms, first, _ in spans]
    inside = [tokens for tokens, is_start in zip(found, starts) if not is_start]
    votes = sorted(map(_spelt, inside or found), reverse=True)
    return max(votes, key=votes.count)


def _spelt(tokens: Sequence[str]) -> str:
    whole = spell(tokens).replace(f"{NO_SPACE} ", "").removesuffix(NO_SPACE)
    return whole[:-2] if whole.endswith(("'s", "’s", "'S", "’S")) else whole


def is_number(token: str) -> bool:
    """Of a stopped token. As in a name: "737" or "2.0", but not "5,000"."""
    return "0" <= token[0] <= "9" and "," not in token
