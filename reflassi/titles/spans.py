"""The stretches of a cluster's documents that could be its title, best first.

A *link* is two stems with nothing between them but a hyphen or a word like "of". Take a key
affinity that some document has as a link, and add the stems next to it whose affinities most of
the same documents hold. So national*park and national*yosemite make "Yosemite National Park".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, compress, count
from operator import mul

from ..profiles import Profile, Vocabulary
from ..text import Text
from ..text.tokens import HYPHEN, NO_SPACE, SENTENCE_END

LONGEST = 5
"""Stems in a phrase that grew from an affinity."""
LONGEST_AROUND_WORD = 3
SEARCHED = 4
"""Documents in which an affinity is looked for."""

_SEAMS = frozenset([HYPHEN, NO_SPACE])
_LINKING = _SEAMS.union("and by for from in of on the to".split())

Span = tuple["Page", int, int]
"""A document, and the positions of the first and the last token."""


class Page:
    """One document, laid out for finding phrases in it."""

    def __init__(self, text: Text, vocabulary: Vocabulary) -> None:
        self.tokens, self.terms = text.tokens, text.terms
        self.codes = codes = list(map(vocabulary.codes.__getitem__, text.terms))
        stems = list(filter(None, codes))
        self._neighbours = list(map(mul, stems, stems[1:]))
        self._positions = list(compress(count(), codes))

    def links(self, affinity: int) -> Iterator[Span]:
        found = -1
        for _ in range(self._neighbours.count(affinity)):
            found = self._neighbours.index(affinity, found + 1)
            first, last = self._positions[found : found + 2]
            if last - first <= 3 and _LINKING.issuperset(self.tokens[first + 1 : last]):
                yield self, first, last

    def grown(self, first: int, last: int, room: int, joins: Callable[[int, int], bool]) -> Span:
        """Add up to `room` next-door stems, leftwards and then rightwards, while each `joins`."""
        ends = [first, last]
        for side, step in (0, -1), (1, 1):
            while room:
                end = ends[side]
                at = end + (2 * step if self.tokens[end + step] in _SEAMS else step)
                if not (self.codes[at] and joins(end, at)):
                    break
                ends[side], room = at, room - 1
        return self, ends[0], ends[1]

    def spelling(self, first: int, last: int) -> str:
        words = " ".join(self.tokens[first : last + 1])
        words = words.removesuffix("'s").removesuffix("’s")
        return words.replace(f" {HYPHEN} ", HYPHEN).replace(f" {NO_SPACE} ", "")


class Spans:
    """Lays out a document only when it is asked about, and only once."""

    def __init__(
        self, texts: Sequence[Text], vocabulary: Vocabulary, affinities: Sequence[Profile]
    ) -> None:
        self._texts, self._vocabulary = texts, vocabulary
        self._weights = [profile.weights for profile in affinities]
        self._pages: dict[int, Page] = {}

    def candidates(
        self, members: list[int], affinities: Sequence[int], known: frozenset[str]
    ) -> Iterator[Span]:
        """Around the affinities that documents share; then around their words, if not `known`."""
        weights = self._weights
        for affinity in affinities:
            holders = [d for d in members if affinity in weights[d]]
            if len(holders) > 1 and (link := self._link(affinity, holders[:SEARCHED])):
                yield _around_link(link, [weights[d] for d in holders])
        yield from self._around_words(members, known)

    def _link(self, affinity: int, documents: list[int]) -> Span | None:
        """The first link of `affinity`; if possible not one in capitals, as headlines are."""
        loud = None
        for document in documents:
            for link in self._page(document).links(affinity):
                page, first, last = link
                if not (page.tokens[first].isupper() and page.tokens[last].isupper()):
                    return link
                loud = loud or link
        return loud

    def _around_words(self, members: list[int], known: frozenset[str]) -> Iterator[Span]:
        """The stems of the most documents first. A lone word in lower case says least."""
        held = [dict.fromkeys(self._texts[d].stems(), d) for d in members]
        weak = []
        for stem, _ in Counter(chain.from_iterable(held)).most_common():
            page = self._page(next(stems[stem] for stems in held if stem in stems))
            at = page.terms.index(stem)
            span = page.grown(at, at, LONGEST_AROUND_WORD - 1, lambda end, new: True)
            if stem in known or (span[1] == span[2] and page.tokens[at].islower()):
                weak.append(span)
            else:
                yield span
            weak.append((page, at, at))
        yield from weak

    def _page(self, document: int) -> Page:
        if document not in self._pages:
            self._pages[document] = Page(self._texts[document], self._vocabulary)
        return self._pages[document]


def _around_link(link: Span, held: list[dict[int, int]]) -> Span:
    page, first, last = link

    def joins(end: int, new: int) -> bool:
        affinity = page.codes[end] * page.codes[new]
        if 2 * sum([affinity in weights for weights in held]) > len(held):
            return True
        # Past the title, capitals mean a name, and "Mount" should not part from "Suribachi".
        is_name = new > end and page.tokens[end].istitle() and page.tokens[new].istitle()
        return is_name and page.terms.index(SENTENCE_END) < end

    return page.grown(first, last, LONGEST - 2, joins)
