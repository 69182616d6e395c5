"""The stretches of a cluster's documents that could be its title, best first.

A *link* is two stems with nothing between them but a hyphen or a word like "of". Take a key
affinity that some document has as a link, and add the stems next to it whose affinities most of
the same documents hold. So national*park and national*yosemite make "Yosemite National Park".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from ..profiles import Vocabulary
from ..text import Text
from ..text.terms import NOT_STEMS
from ..text.tokens import HYPHEN, NO_SPACE, SENTENCE_END

SEARCHED = 4
"""Documents in which a link is looked for."""
ADDED_TO_LINK = 3
ADDED_TO_STEM = 2

_REACH = 2 * ADDED_TO_LINK + 1  # past the last token that a link can grow to, seams included
_PASSED = NOT_STEMS - {SENTENCE_END}
_SEAMS = frozenset([HYPHEN, NO_SPACE])
_LINKING = _SEAMS.union("and by for from in of on the to".split())

Span = tuple[list[str], list[str], int, int]
"""A document's tokens and terms, and the positions of the first and the last one meant."""


def candidates(
    members: Sequence[tuple[Text, Mapping[int, int]]],
    key_affinities: Sequence[int],
    vocabulary: Vocabulary,
    known: frozenset[str],
) -> Iterator[Span]:
    """Spans around the key affinities that documents share; then around single stems (PHRASE-8).

    Each member is a document's text and the weights of its affinities. A stem that is `known`
    already, or a lone word in lower case, says least and comes last.
    """
    key_stems: list[str] = []
    for affinity in key_affinities:
        holders = [member for member in members if affinity in member[1]]
        if len(holders) > 1:
            one, other = vocabulary.stems(affinity)
            key_stems += one, other
            if link := _first_link(holders[:SEARCHED], one, other):
                yield _around_link(link, holders, vocabulary)

    texts = [text for text, _ in members]
    tried: dict[str, None] = {}
    for stem in chain(key_stems, _by_holders(texts)):
        if stem not in tried and stem not in known:
            tokens, _, first, last = span = _around_stem(_first_mention(texts, stem))
            if first < last or not tokens[first].islower():
                yield span
        tried[stem] = None
    for stem in tried:
        mention = _first_mention(texts, stem)
        yield _around_stem(mention)
        yield mention


def spelling(span: Span) -> str:
    tokens, _, first, last = span
    words = " ".join(tokens[first : last + 1]).removesuffix("'s").removesuffix("’s")
    return words.replace(f" {HYPHEN} ", HYPHEN).replace(f" {NO_SPACE} ", "")


def _first_link(holders: Sequence[tuple[Text, object]], one: str, other: str) -> Span | None:
    """If possible not one in capitals, as headlines are (PHRASE-3)."""
    loud = None
    for text, _ in holders:
        terms, at = text.terms, -1
        tokens: list[str] = []
        find = [*terms, one].index  # one more at the end, to stop the search
        while (at := find(one, at + 1)) < len(terms):
            for step in -1, 1:
                near = at + step
                while terms[near] in _PASSED and abs(near - at) < 3:  # two at most
                    near += step
                if terms[near] == other:
                    first, last = (at, near) if at < near else (near, at)
                    if len(tokens) <= last + _REACH:  # a link tends to come early in a text
                        tokens = text.first_tokens(2 * last + _REACH)
                    if _LINKING.issuperset(tokens[first + 1 : last]):
                        if not (tokens[first].isupper() and tokens[last].isupper()):
                            return tokens, terms, first, last
                        loud = loud or (tokens, terms, first, last)
    return loud


def _around_link(
    link: Span, holders: Sequence[tuple[object, Mapping[int, int]]], vocabulary: Vocabulary
) -> Span:
    tokens, terms, _, _ = link

    def joins(end: int, new: int) -> bool:
        affinity = vocabulary.affinity(terms[end], terms[new])
        if 2 * sum([affinity in weights for _, weights in holders]) > len(holders):
            return True
        # Past the title, capitals mean a name, and "Mount" should not part from "Suribachi".
        goes_on = new > end and _is_name(tokens[end]) and _is_name(tokens[new])
        return goes_on and terms.index(SENTENCE_END) < end

    return _grown(link, ADDED_TO_LINK, joins)


def _is_name(word: str) -> bool:
    return word[0].isupper() and not word.isupper() and not word.endswith(("'s", "’s"))


def _around_stem(mention: Span) -> Span:
    return _grown(mention, ADDED_TO_STEM, lambda end, new: True)


def _grown(span: Span, room: int, joins: Callable[[int, int], bool]) -> Span:
    """Add up to `room` next-door stems, leftwards and then rightwards, while each `joins`."""
    tokens, terms, *ends = span
    for side, step in (0, -1), (1, 1):
        while room:
            end = ends[side]
            new = end + (2 * step if tokens[end + step] in _SEAMS else step)
            if terms[new] in NOT_STEMS or not joins(end, new):
                break
            ends[side], room = new, room - 1
    return tokens, terms, ends[0], ends[1]


def _first_mention(texts: Sequence[Text], stem: str) -> Span:
    text = next(text for text in texts if stem in text.terms)
    at = text.terms.index(stem)
    return text.tokens, text.terms, at, at


def _by_holders(texts: Sequence[Text]) -> Iterator[str]:
    """Every stem, those of the most documents first."""
    holders = Counter(chain.from_iterable(dict.fromkeys(text.stems()) for text in texts))
    yield from sorted(holders, key=holders.__getitem__, reverse=True)
