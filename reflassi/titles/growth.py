"""From a word to the phrase that it stands in (PHRASE-18 to PHRASE-23).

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
from .spans import LEFT, RIGHT, Key, Phrase, Span, is_number, key_of, part_of, spelling, widened
from .words import Folded, is_unspaced

READ = 12
"""Holders that are lined up: enough to tell "nearly all" from "many"."""
MOST_ADDED = 3
"""Few names have more than four words."""
BETWEEN = 2
"""Function words between two words of a phrase: "Lord of the Rings", "not a very good"."""

_MARKS = NOT_STEMS - {STOPPED}

Context = list[tuple[str, str]]
"""What stands on one side of a word, from the word outwards: folded tokens, with their parts."""


def grow(word: str, holders: Sequence[int], texts: Sequence[Text], folded: Folded) -> Phrase | None:
    """None if the word is mostly a weak one, or half of several compounds, or variously negated."""
    read = _read(holders)
    lines = [line for item in read if (line := _line(texts[item], word, folded))]
    if 2 * len(lines) <= len(read):
        return None

    # Two characters say less than an English word, so there a phrase is worth more coverage.
    needed = len(lines) - (len(lines) // 3 if is_unspaced(word) else (len(lines) + 1) // 5)
    left, right = _agreed(lines, LEFT, needed, folded), _agreed(lines, RIGHT, needed, folded)
    spans: list[Span] = []
    if (left or right) and any(added := _added(left, right, len(lines) == 1, folded.language)):
        spans = _whole([span for line in lines if (span := widened(line, *added, folded))], folded)

    fewest = min(2, len(lines))
    if len(spans) < fewest:
        spans = _whole(lines, folded)
    return Phrase(key_of(spans[0], folded), spelling(spans)) if len(spans) >= fewest else None


def bare(word: str, holders: Sequence[int], texts: Sequence[Text], folded: Folded) -> Phrase | None:
    """The word alone, unless it is mostly weak or half of the time negated (PHRASE-34)."""
    read, language = _read(holders), folded.language
    plain, negated = [], 0
    for line in filter(None, [_line(texts[item], word, folded) for item in read]):
        tokens, terms, at, _ = line
        whole = tokens[_start(tokens, terms, at, folded) : _end(tokens, terms, at, folded) + 1]
        if not language.negations.isdisjoint(map(folded.__getitem__, whole)):
            negated += 1
        elif folded[tokens[at]] not in language.weak:
            plain.append(line)
    return Phrase((word,), spelling(plain)) if 2 * len(plain) >= len(read) > 2 * negated else None


def _read(holders: Sequence[int]) -> Sequence[int]:
    return holders[:: -(-len(holders) // READ)]


def _line(text: Text, word: str, folded: Folded) -> Span | None:
    """The first mention after the title, where names are in full and capitals mean something."""
    tokens, terms = text
    try:
        at = terms.index(word, terms.index(SENTENCE_END))
    except ValueError:
        at = terms.index(word)
    token = folded[tokens[at]]
    is_weak = token in folded.language.weak and _start(tokens, terms, at, folded) == at
    return None if is_weak or token in folded.language.negations else (tokens, terms, at, at)


def _agreed(lines: Sequence[Span], side: int, needed: int, folded: Folded) -> Context:
    """What enough of the lines have on one side, up to a mark (PHRASE-19)."""
    context: Context = []
    while len(context) <= BETWEEN + MOST_ADDED:
        alike: dict[str, list[Span]] = {}
        agreeing: Sequence[Span] = ()
        for tokens, terms, at, _ in lines:
            at += 2 * side if tokens[at + side] == HYPHEN else side
            if (term := terms[at]) not in _MARKS:
                same = alike.setdefault(part_of(tokens[at], term, folded), [])
                same.append((tokens, terms, at, at))
                if len(same) == needed:
                    agreeing = same
        if not agreeing:
            break
        lines = agreeing
        tokens, terms, at, _ = lines[0]
        context.append((folded[tokens[at]], part_of(tokens[at], terms[at], folded)))
    return context


def _added(left: Context, right: Context, is_alone: bool, language: Language) -> tuple[Key, Key]:
    """The right goes first, as a name's head is there. Only a lone word takes a link."""
    if is_alone and any(is_unspaced(part) for _, part in left + right):
        return (), ()  # with no second line and no spaces, nothing shows where a phrase ends
    after = _run(right, MOST_ADDED, language)
    before = _run(left, MOST_ADDED - len(after), language)
    if not (before or after or is_alone):
        after = _linked(right, language)
        before = () if after else _linked(left, language)
    return before, after


def _run(context: Context, room: int, language: Language) -> Key:
    """Words and numbers, up to anything else; but not the 5 of "5 pct" (PHRASE-20)."""
    run: Key = ()
    for token, part in context:
        if token in language.weak:
            return run[:-1] if run and run[-1][0] == STOPPED else run
        fits = is_number(token) if part[0] == STOPPED else token not in language.negations
        if len(run) == room or not fits:
            break
        run += (part,)
    return run


def _linked(context: Context, language: Language) -> Key:
    """Links or a negation, and then words: "Bank of Japan", "card is not working" (PHRASE-21)."""
    tokens: list[str] = []
    for token, part in context[:BETWEEN]:
        if part[0] != STOPPED or is_number(token):
            break
        tokens.append(token)
    run = _run(context[len(tokens) :], MOST_ADDED, language)
    is_link = language.links.issuperset(tokens) and len(run) < MOST_ADDED  # or it is a clause
    if run and (is_link or language.negations.intersection(tokens)):
        return (*[STOPPED + token for token in tokens], *run)
    return ()


def _whole(spans: Sequence[Span], folded: Folded) -> list[Span]:
    """The spans that lack nothing, if most do; or else the commonest completion (PHRASE-23)."""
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
    """Back to the start of a compound, and to a negation: "not really good" (PHRASE-22)."""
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
    if terms[after] in _MARKS and tokens[after] != HYPHEN:  # or else a negation is that word's
        for at in range(last + 1, min(after, last + BETWEEN + 2)):
            if folded[tokens[at]] in folded.language.negations:
                return at
    return last + (folded[tokens[last + 1]] in folded.language.particles)
