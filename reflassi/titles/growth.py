"""From a word to the phrase that it stands in (GROW-1 to GROW-7).

Line up a few of the word's holders at the word, as a concordance does, and add the words beside it
on which they agree. Then take in what it would be wrong to leave out: the rest of a compound, or a
negation.

    gateway to Yosemite National | Park | .
     hiking in Yosemite National | Park | : trails
"""

from __future__ import annotations

from collections.abc import Sequence

from ..text import Language, Text
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import HYPHEN, SENTENCE_END
from .spans import (
    LEFT,
    RIGHT,
    Key,
    Phrase,
    Span,
    is_number,
    key_of,
    spelling,
    widened,
)
from .words import Folded, is_unspaced

READ = 12
"""Holders that are lined up: enough to tell "nearly all" from "many"."""
MOST_ADDED = 3
"""Few names have more than four words."""
BETWEEN = 2
"""Function words between two words of a phrase: "Lord of the Rings", "not a very good"."""

_MARKS = NOT_STEMS - {STOPPED}

Context = list[tuple[str, str]]
"""What stands on one side of a word, from the word outwards: folded tokens, with their terms."""


def grow(word: str, holders: Sequence[int], texts: Sequence[Text], folded: Folded) -> Phrase | None:
    """None if the word is mostly a weak one, or half of several compounds, or variously negated."""
    language = folded.language
    lines = []
    read = holders[:: -(-len(holders) // READ)]
    for item in read:
        tokens, terms = texts[item]
        at = _mention(terms, word)
        token = folded[tokens[at]]
        is_weak = token in language.weak and _start(tokens, terms, at, folded) == at
        if not is_weak and token not in language.negations:
            lines.append((tokens, terms, at, at))
    if 2 * len(lines) <= len(read):
        return None
    fewest = min(2, len(lines))

    spans: list[Span] = []
    # Two characters say less than an English word, so there a phrase is worth more coverage.
    needed = len(lines) - (len(lines) // 3 if is_unspaced(word) else (len(lines) + 1) // 5)
    left, right = _agreed(lines, LEFT, needed, folded), _agreed(lines, RIGHT, needed, folded)
    if (left or right) and any(added := _added(left, right, len(lines) == 1, language)):
        spans = _whole([span for line in lines if (span := widened(line, *added, folded))], folded)
    if len(spans) < fewest:
        spans = _whole(lines, folded)
    return Phrase(key_of(spans[0], folded), spelling(spans)) if len(spans) >= fewest else None


def _mention(terms: tuple[str, ...], word: str) -> int:
    """The first after the title, where names are in full and capitals mean something (GROW-1)."""
    try:
        return terms.index(word, terms.index(SENTENCE_END))
    except ValueError:
        return terms.index(word)


def _agreed(lines: Sequence[Span], side: int, needed: int, folded: Folded) -> Context:
    """What enough of the lines have on one side, up to a mark (GROW-2)."""
    context: Context = []
    while len(context) <= BETWEEN + MOST_ADDED:
        alike: dict[str, list[Span]] = {}
        agreeing: Sequence[Span] = ()
        for tokens, terms, at, _ in lines:
            at += 2 * side if tokens[at + side] == HYPHEN else side
            if (term := terms[at]) not in _MARKS:
                same = alike.setdefault(folded[tokens[at]] if term == STOPPED else term, [])
                same.append((tokens, terms, at, at))
                if len(same) == needed:
                    agreeing = same
        if not agreeing:
            break
        lines = agreeing
        tokens, terms, at, _ = lines[0]
        context.append((folded[tokens[at]], terms[at]))
    return context


def _added(left: Context, right: Context, is_alone: bool, language: Language) -> tuple[Key, Key]:
    """The right goes first, as a name's head is there. Only a lone word takes a link (GROW-4)."""
    if is_alone and any(is_unspaced(term) for _, term in left + right):
        return (), ()  # with no second line and no spaces, nothing shows where a phrase ends
    after = _run(right, MOST_ADDED, language)
    before = _run(left, MOST_ADDED - len(after), language)
    if not (before or after or is_alone):
        after = _linked(right, language)
        before = () if after else _linked(left, language)
    return before, after


def _run(context: Context, room: int, language: Language) -> Key:
    """Words and numbers, up to anything else; but not the 5 of "5 pct" (GROW-3)."""
    run: Key = ()
    for token, term in context:
        if token in language.weak:
            return run[:-1] if run and is_number(run[-1]) else run
        is_word = term != STOPPED and token not in language.negations
        if len(run) == room or not (is_word or is_number(token)):
            break
        run += (term if is_word else token,)
    return run


def _linked(context: Context, language: Language) -> Key:
    """Links or a negation, and then words: "Bank of Japan", "card is not working"."""
    between: Key = ()
    for token, term in context[:BETWEEN]:
        if term != STOPPED or is_number(token):
            break
        between += (token,)
    run = _run(context[len(between) :], MOST_ADDED, language)
    if run and (language.links.issuperset(between) or language.negations.intersection(between)):
        return between + run
    return ()


def _whole(spans: Sequence[Span], folded: Folded) -> list[Span]:
    """The spans that lack nothing, if most do; or else the commonest completion (GROW-6)."""
    complete: list[Span] = []
    completed: dict[Key, list[Span]] = {}
    for span in spans:
        tokens, terms, first, last = span
        start, end = _start(tokens, terms, first, folded), _end(tokens, terms, last, folded)
        if start == first and end == last:
            complete.append(span)
        else:
            span = tokens, terms, start, end
            completed.setdefault(key_of(span, folded), []).append(span)
    return complete if 2 * len(complete) > len(spans) else max(completed.values(), key=len)


def _start(tokens: Sequence[str], terms: Sequence[str], first: int, folded: Folded) -> int:
    """Back to the start of a compound, and to a negation: "not really good" (GROW-5)."""
    while tokens[first - 1] == HYPHEN:
        first -= 2
    at = first - 1
    while terms[at] not in _MARKS and at >= first - BETWEEN - 1:
        token = folded[tokens[at]]
        if token in folded.language.negations:
            return at
        if terms[at] != STOPPED and token not in folded.language.weak:
            break
        at -= 1
    return first


def _end(tokens: Sequence[str], terms: Sequence[str], last: int, folded: Folded) -> int:
    """On to the end of a compound, and to a particle or a negation: "top up", "geht nicht"."""
    while tokens[last + 1] == HYPHEN:
        last += 2
    after = last + 1
    while terms[after] == STOPPED:
        after += 1
    if after == last + 1:
        return last
    if terms[after] in _MARKS:  # or else a negation here belongs to that word
        for at in range(last + 1, min(after, last + BETWEEN + 2)):
            if folded[tokens[at]] in folded.language.negations:
                return at
    return last + (folded[tokens[last + 1]] in folded.language.particles)
