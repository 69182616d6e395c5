"""Section 5.1's "step further": a phrase from a cluster's own documents around a key affinity.

Find where the two words of the affinity stand closest. Then grow that span over each word that
has an affinity with its ends in most of the same documents: national*park, national*yosemite and
park*yosemite make "Yosemite National Park".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..linkage import Branch
from ..profiles import Profile, Vocabulary
from ..text import Text
from ..text.terms import NOT_STEMS
from ..text.tokens import NO_SPACE
from .pseudo_titles import Members, by_size

LONGEST = 6
"""Tokens in a phrase, hyphens included."""
SEARCHED = 4
"""Documents in which the mentions of one affinity are compared."""

_JOINERS = ("-", NO_SPACE)


class Phrase(NamedTuple):
    spelling: str
    stems: frozenset[str]
    """Without those of the query. Two titles with the same such stems say the same thing."""


class Phrasebook(NamedTuple):
    """All that phrases are drawn from, and what they must not be."""

    texts: Sequence[Text]
    vocabulary: Vocabulary
    profiles: Sequence[Profile]
    """Of affinities."""
    query: frozenset[str] = frozenset()
    """The stems of the query."""
    banned: frozenset[frozenset[str]] = frozenset()
    """The stems of each stop label, without those of the query."""


def phrases(
    root: Branch, digested: Mapping[Members, Sequence[int]], book: Phrasebook
) -> dict[Members, str]:
    """Each cluster's title: its best phrase that no ancestor and no larger sibling has taken."""
    titles: dict[Members, str] = {}

    def name(siblings: Iterable[Branch], above: frozenset[frozenset[str]]) -> None:
        taken = set(above)
        for cluster in by_size([sibling for sibling in siblings if sibling.children]):
            phrase = _choose(sorted(cluster.members), digested[cluster.members], taken, book)
            titles[cluster.members] = phrase.spelling
            taken.add(phrase.stems)
            if len(cluster.children) < len(cluster.members):
                name(cluster.children, above | {phrase.stems})

    name([root] if root.level else root.children, frozenset())
    return titles


def _choose(
    members: list[int], units: Sequence[int], taken: set[frozenset[str]], book: Phrasebook
) -> Phrase:
    """The first candidate that is allowed and new; failing that, the first that is allowed."""
    repeated = None
    for phrase in chain(_affinity_phrases(members, units, book), _single_words(members, book)):
        if phrase.stems and phrase.stems not in book.banned:
            if phrase.stems not in taken:
                return phrase
            repeated = repeated or phrase
    return repeated or Phrase("", frozenset())


def _affinity_phrases(
    members: list[int], units: Sequence[int], book: Phrasebook
) -> Iterator[Phrase]:
    for unit in units:
        holders = [d for d in members if unit in book.profiles[d].weights]
        if len(holders) > 1 and (mention := _closest_mention(unit, holders[:SEARCHED], book)):
            text, first, last = mention
            held = [book.profiles[d].weights for d in holders]
            yield _phrase(text, *_grown(text, first, last, held, book.vocabulary.codes), book)


def _closest_mention(
    unit: int, documents: list[int], book: Phrasebook
) -> tuple[Text, int, int] | None:
    """The shortest unbroken span from one stem to the other; if possible not all in capitals."""
    one, other = book.vocabulary.stems(unit)
    best, least = None, (LONGEST, False)
    for document in documents:
        tokens, terms = text = book.texts[document]
        at = -1
        for _ in range(terms.count(one)):
            at = terms.index(one, at + 1)
            for near in range(max(0, at - least[0]), min(len(terms), at + least[0] + 1)):
                if terms[near] == other:
                    first, last = (at, near) if at < near else (near, at)
                    cost = last - first, tokens[first].isupper() and tokens[last].isupper()
                    if cost < least and _is_unbroken(text, first, last):
                        best, least = (text, first, last), cost
            if least == (1, False):
                return best
    return best


def _is_unbroken(text: Text, first: int, last: int) -> bool:
    """Whether only words and joiners stand between two tokens."""
    return all(
        text.terms[at] not in ("", "!") or text.tokens[at] in _JOINERS
        for at in range(first + 1, last)
    )


def _grown(
    text: Text, first: int, last: int, held: list[dict[int, int]], codes: Mapping[str, int]
) -> tuple[int, int]:
    """Add stems on the left, then on the right, while over half of `held` link them to the end."""
    tokens, terms = text
    ends = {-1: first, 1: last}
    for step in ends:
        while True:
            end = ends[step]
            at = end + step
            if tokens[at] in _JOINERS:
                at += step
            unit = codes[terms[end]] * codes[terms[at]]
            if not unit or abs(at - ends[-step]) >= LONGEST:
                break
            if 2 * sum([unit in weights for weights in held]) <= len(held):
                break
            ends[step] = at
    return ends[-1], ends[1]


def _single_words(members: list[int], book: Phrasebook) -> Iterator[Phrase]:
    """Each stem as first spelt, those that most documents hold first."""
    texts = [book.texts[d] for d in members]
    holders = Counter(chain.from_iterable(dict.fromkeys(text.stems()) for text in texts))
    for stem, _ in holders.most_common():
        text = next(text for text in texts if stem in text.terms)
        yield _phrase(text, text.terms.index(stem), text.terms.index(stem), book)


def _phrase(text: Text, first: int, last: int, book: Phrasebook) -> Phrase:
    spelling = " ".join(text.tokens[first : last + 1])
    spelling = spelling.replace(" - ", "-").replace(f" {NO_SPACE} ", "")
    return Phrase(spelling, frozenset(text.terms[first : last + 1]) - NOT_STEMS - book.query)
