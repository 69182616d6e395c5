"""From a word to the phrase that it stands in (GROW-1 to GROW-8).

Line up a few of the word's holders at the word, as a concordance does, and see how far to each
side they agree. Trim that to whole words, and put back a negation that it would have lost.

    gateway to Yosemite National | Park | .
     hiking in Yosemite National | Park | : trails
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..text import Text, spell
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import BREAK, HYPHEN, NO_SPACE, SENTENCE_END
from .words import Folded

READ = 8
"""Holders that are lined up: enough to tell "nearly all" from "many"."""
REACH = 7
"""Tokens that are compared on each side: three words with their hyphens, and one to look ahead."""
MOST_ADDED = 3
"""Few names have more than four words."""
BETWEEN = 2
"""Function words between two words of a phrase: "Lord of the Rings", "not a very good"."""

LEFT, RIGHT = -1, 1
_MARKS = NOT_STEMS - {STOPPED}

Key = tuple[str, ...]
"""What a phrase says, however it is spelt: its words, and its other tokens folded."""
Line = tuple[tuple[str, ...], tuple[str, ...], int]
"""A holder's tokens and terms, and the position of the word."""
Context = list[tuple[str, str]]
"""The folded tokens on one side of the word, from the word outwards, each with its term."""


class Phrase(NamedTuple):
    key: Key
    spelling: str


def grow(word: str, holders: Sequence[Text], folded: Folded) -> Phrase | None:
    """None if the word is mostly a weak one, half of a compound, or negated in several ways."""
    lines = [_line(text, word) for text in holders[:: -(-len(holders) // READ)]]
    left, right = _agreed(lines, LEFT, folded), _agreed(lines, RIGHT, folded)
    before = after = 0
    if left or right:
        if (ends := _trimmed(left, right, folded)) is None:
            return None
        before, after = ends
    spans = [(tokens, terms, at - before, at + after) for tokens, terms, at in lines]
    if before or after:
        spans = _commonest([span for span in spans if span[2] >= 0], folded)

    negated = [wider for span in spans if (wider := _with_negation(*span, folded))]
    if 2 * len(negated) >= len(spans):
        spans = _commonest(negated, folded)
    if len(spans) < min(2, len(lines)):
        return None

    spelt = sorted([tokens[first : last + 1] for tokens, _, first, last in spans], reverse=True)
    usual = max(spelt, key=spelt.count)  # of two alike the greater: lower case, as a rule
    if len(usual) == 1 and folded[usual[0]] in folded.language.weak:
        return None
    spelling = spell(usual).replace(f"{NO_SPACE} ", "").removesuffix(NO_SPACE)
    return Phrase(key_of(*spans[0], folded), spelling.removesuffix("'s").removesuffix("’s"))


def says(text: Text, key: Key, word: str, folded: Folded) -> bool:
    """Whether the text has a phrase anywhere. `word` is one of the phrase's."""
    tokens, terms = text
    at, before = -1, key.index(word)
    for _ in range(terms.count(word)):
        at = terms.index(word, at + 1)
        if key_of(tokens, terms, at - before, at - before + len(key) - 1, folded) == key:
            return True
    return False


def key_of(
    tokens: tuple[str, ...], terms: tuple[str, ...], first: int, last: int, folded: Folded
) -> Key:
    key = terms[first : last + 1]
    if NOT_STEMS.isdisjoint(key):
        return key
    both = zip(tokens[first : last + 1], key)
    return tuple([folded[token] if term in NOT_STEMS else term for token, term in both])


def is_number(token: str) -> bool:
    """As in a name: "737" or "2.0", but not "5,000"."""
    return "0" <= token < ":" and "," not in token


def _line(text: Text, word: str) -> Line:
    """At the first mention after the title, where names are in full and capitals mean something."""
    tokens, terms = text
    try:
        return tokens, terms, terms.index(word, terms.index(SENTENCE_END))
    except ValueError:
        return tokens, terms, terms.index(word)


def _agreed(lines: list[Line], side: int, folded: Folded) -> Context:
    """What three in four of the lines have beside the word, as far as the next mark."""
    needed = len(lines) - len(lines) // 4
    context: Context = []
    for offset in range(side, side * (REACH + 1), side):
        column = [terms[at + offset] or tokens[at + offset] for tokens, terms, at in lines]
        term = usual = sorted(column)[len(column) // 2]  # what most have is in the middle
        if column.count(usual) < needed or usual in (BREAK, SENTENCE_END):
            break
        if term == STOPPED:
            column = [folded[tokens[at + offset]] for tokens, _, at in lines]
            usual = sorted(column)[len(column) // 2]
            if column.count(usual) < needed:
                break
        if needed < len(lines):
            lines = [line for line, each in zip(lines, column) if each == usual]
        tokens, _, at = lines[0]
        context.append((folded[tokens[at + offset]], term))
    return context


def _trimmed(left: Context, right: Context, folded: Folded) -> tuple[int, int] | None:
    """How many tokens to keep on each side. The right comes first: the head of a name is there."""
    for may_link in False, True:
        after, added = _kept(right, RIGHT, MOST_ADDED, may_link, folded)
        before, _ = _kept(left, LEFT, MOST_ADDED - added, may_link and not after, folded)
        if before < 0 or after < 0:
            return None
        if before or after:
            break
    return before, after


def _kept(
    context: Context, side: int, room: int, may_link: bool, folded: Folded
) -> tuple[int, int]:
    """The tokens up to the last word that can end a phrase, or -1; and the words that they add."""
    language = folded.language
    kept = added = count = 0
    while may_link and kept < min(BETWEEN, len(context)) and context[kept][1] == STOPPED:
        kept += 1
    between = {token for token, _ in context[:kept]}
    at = kept if between <= language.links or between & language.negations else 0
    kept = 0
    is_end = at == 0
    while True:
        while at < len(context) and context[at][1] == HYPHEN:
            at, is_end = at + 2, True
        if at > len(context):
            return (kept if count else -1), added
        if is_end:
            kept, added = at, count
        if at == len(context) or count == room:
            return kept, added
        token, term = context[at]
        if term == STOPPED:
            after = context[at + side][0] if 0 <= at + side < len(context) and side == RIGHT else ""
            if not is_number(token) or after in language.weak:
                return kept, added
        elif token in language.weak or token in language.negations:
            return kept, added
        at, count, is_end = at + 1, count + 1, True


Span = tuple[tuple[str, ...], tuple[str, ...], int, int]


def _commonest(spans: Iterable[Span], folded: Folded) -> list[Span]:
    """Those with the commonest key; of two alike, the first met."""
    alike: dict[Key, list[Span]] = {}
    for span in spans:
        alike.setdefault(key_of(*span, folded), []).append(span)
    return max(alike.values(), key=len)


def _with_negation(
    tokens: tuple[str, ...], terms: tuple[str, ...], first: int, last: int, folded: Folded
) -> Span | None:
    """A negation after the span counts if it has nothing else to negate: "funktioniert nicht"."""
    negations, weak = folded.language.negations, folded.language.weak
    start, end = first, last
    for at in range(first - 1, first - BETWEEN - 2, -1):
        if terms[at] in _MARKS:
            break
        if (token := folded[tokens[at]]) in negations:
            start = at
            break
        if terms[at] != STOPPED and token not in weak:
            break
    at = last + 1
    while terms[at] == STOPPED:
        at += 1
    if at > last + 1 and terms[at] in _MARKS:
        near = range(last + 1, min(at, last + BETWEEN + 2))
        end = next((at for at in near if folded[tokens[at]] in negations), last)
    return (tokens, terms, start, end) if start < first or end > last else None
