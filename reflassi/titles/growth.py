"""From a word to the phrase that it stands in (PHR-8 to PHR-13).

Look at the word in a few of the documents that hold it, and add whatever stands beside it in
nearly all of them. So "Park" becomes "Yosemite National Park", and "good" is "not good" if that
is what they say.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..text import Text, spell
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import HYPHEN, NO_SPACE, SENTENCE_END
from .words import Folded

READ = 10
"""Holders in which a word is looked at: enough to tell "nearly all" from "many"."""
MENTIONS = 3
"""In each of them: the headline's, and two more."""
STEPS = 3
"""Times that a phrase may grow. Few names have more than four words."""
BETWEEN = 2
"""Function words between two words of a phrase: "Lord of the Rings", "not a very good"."""

LEFT, RIGHT = -1, 1

Key = tuple[str, ...]
"""What a phrase says, however it is spelt: its words, and the rest of its tokens folded."""
Span = tuple[int, int, int]
"""An item, and the positions of a first and a last token in its text."""


class Phrase(NamedTuple):
    key: Key
    spelling: str


class Grower:
    """The texts of one call, in words, and what their language says of the tokens between."""

    def __init__(self, texts: Sequence[Text], folded: Folded) -> None:
        self.texts, self.folded = texts, folded
        language = folded.language
        self.negations, self.links, self.weak = language.negations, language.links, language.weak

    def phrase(self, word: str, holders: Sequence[int]) -> Phrase | None:
        """None if the holders do not agree even on the word: "good", "not good", "feel-good"."""
        read = holders[:: -(-len(holders) // READ)]
        key, spans, agreeing = self._commonest(self._mentions(word, read))
        if agreeing < min(len(read), len(read) // 2 + 1):
            return None
        needed = agreeing - agreeing // 5
        sides = [RIGHT, LEFT]
        for steps in range(STEPS):
            if not (wider := self._wider(spans, sides, needed, may_link=not steps)):
                break
            key, spans = wider
        return Phrase(key, self._usual_spelling(spans))

    def sayers(self, key: Key, word: str, holders: Iterable[int]) -> list[int]:
        """Those of a word's holders that say a phrase with the word in it."""
        if len(key) == 1:
            return list(holders)
        before, after = key.index(word), len(key) - key.index(word) - 1
        found = []
        for item in holders:
            for at in _positions(self.texts[item].terms, word):
                if at >= before and self.key(item, at - before, at + after) == key:
                    found.append(item)
                    break
        return found

    def key(self, item: int, first: int, last: int) -> Key:
        tokens, terms = self.texts[item]
        key = terms[first : last + 1]
        if STOPPED in key or "" in key:
            spelt = zip(key, tokens[first : last + 1])
            return tuple([self.folded[t] if term in NOT_STEMS else term for term, t in spelt])
        return key

    def _mentions(self, word: str, items: Iterable[int]) -> list[Span]:
        spans = []
        for item in items:
            text = self.texts[item]
            for at in _positions(text.terms, word)[:MENTIONS]:
                if self.folded[text.tokens[at]] not in self.weak:
                    spans.append((item, self._end(text, at, LEFT), self._end(text, at, RIGHT)))
        return spans

    def _commonest(self, spans: Iterable[Span]) -> tuple[Key, list[Span], int]:
        """The key that the most items have (of two alike, the first met), its spans, and how many."""
        alike: dict[Key, list[Span]] = {}
        for span in spans:
            alike.setdefault(self.key(*span), []).append(span)
        best: tuple[Key, list[Span], int] = (), [], 0
        for key, same in alike.items():
            if len(same) > best[2] and (items := len({span[0] for span in same})) > best[2]:
                best = key, same, items
        return best

    def _wider(
        self, spans: Sequence[Span], sides: list[int], needed: int, may_link: bool
    ) -> tuple[Key, list[Span]] | None:
        """One step that enough items take: to a word next door, or else over a link."""
        for step in (self._next_door, self._over_link)[: 1 + may_link]:
            for side in sides:
                wider = []
                for item, first, last in spans:
                    text = self.texts[item]
                    at = step(text, last if side == RIGHT else first, side)
                    if at is not None and self.folded[text.tokens[at]] not in self.weak:
                        end = self._end(text, at, side)
                        wider.append((item, first, end) if side == RIGHT else (item, end, last))
                if len(wider) >= needed:
                    key, same, agreeing = self._commonest(wider)
                    if agreeing >= needed:
                        return key, same
        return None

    def _next_door(self, text: Text, end: int, side: int) -> int | None:
        """A word, or a number that is no amount. A number keeps the word before it: "type 2"."""
        tokens, terms = text
        at = end + side
        if terms[at] not in NOT_STEMS:
            return at
        if not is_number(tokens[at]) or self.folded[tokens[at + 1]] in self.weak:
            return None
        return at - 1 if side == LEFT and terms[at - 1] not in NOT_STEMS else at

    def _over_link(self, text: Text, end: int, side: int) -> int | None:
        """A word beyond links, or beyond a negation: "Bank of Japan", "card is not working"."""
        tokens, terms = text
        at = end + side
        between = set()
        while terms[at] == STOPPED and abs(at - end) <= BETWEEN:
            between.add(self.folded[tokens[at]])
            at += side
        if between and terms[at] not in NOT_STEMS:
            if between <= self.links or not between.isdisjoint(self.negations):
                return at
        return None

    def _end(self, text: Text, end: int, side: int) -> int:
        """How far a span that ends here must go on: to the end of a compound, and to a negation.

        A negation on the right counts if it has nothing else to negate: "funktioniert nicht".
        """
        tokens, terms = text
        while tokens[end + side] == HYPHEN:
            end += 2 * side
        at = end + side
        while terms[at] not in _MARKS and abs(at - end) <= BETWEEN + 1:
            word = self.folded[tokens[at]]
            if word in self.negations:
                return at if side == LEFT or _closes_clause(terms, at) else end
            if terms[at] != STOPPED and word not in self.weak:
                break
            at += side
        return end

    def _usual_spelling(self, spans: Sequence[Span]) -> str:
        """The commonest outside documents' titles, which have capitals of their own."""
        spelt = [self.texts[item].tokens[first : last + 1] for item, first, last in spans]
        tokens = spelt[0]
        if spelt.count(tokens) < len(spelt):
            in_text = [
                each
                for each, (item, first, _) in zip(spelt, spans)
                if first > self.texts[item].terms.index(SENTENCE_END)
            ]
            tokens = max(sorted(in_text or spelt, reverse=True), key=(in_text or spelt).count)
        whole = spell(tokens).replace(f"{NO_SPACE} ", "").removesuffix(NO_SPACE)
        return whole.removesuffix("'s").removesuffix("’s")


_MARKS = NOT_STEMS - {STOPPED}


def is_number(token: str) -> bool:
    """As in a name: "737" or "2.0", but not "5,000"."""
    return "0" <= token[0] <= "9" and "," not in token


def _closes_clause(terms: Sequence[str], at: int) -> bool:
    at += 1
    while terms[at] == STOPPED:
        at += 1
    return terms[at] in _MARKS


def _positions(terms: Sequence[str], word: str) -> list[int]:
    at = -1
    return [at := terms.index(word, at + 1) for _ in range(terms.count(word))]
