"""The words that phrases are made of (PHR-1 to PHR-4).

In English they are the stems, and a text is used as it is. Elsewhere the terms that serve
clustering would show a reader half a word, or take two words for one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby

from ..text import Language, Text, fold
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import NO_SPACE

ENDING = 3
"""Letters after a cut stem that may be an ending. More make another word: Bundes|regierung."""
FEWEST_EVEN = 3
"""Two holders are too few to show that a word is spread evenly."""

_REST = " "  # between a cut stem and the letters that tell a long word from its like
Pair = tuple[str, str]


class Folded(dict[str, str]):
    """The folded form of each token, worked out when it is first looked up."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __missing__(self, token: str) -> str:
        self[token] = folded = fold(token.removesuffix(NO_SPACE), self.language)
        return folded


def in_words(texts: Sequence[Text], folded: Folded) -> list[Text]:
    """The texts with a word as each term. A seam is no token here, but ends the one before it."""
    worded = list(texts)
    if cut := getattr(folded.language, "cut", 0):
        worded = _told_apart(worded, cut, folded)
    unspaced = [item for item, text in enumerate(worded) if NO_SPACE in text.tokens]
    holders = Counter(chain.from_iterable(set(_pairs(worded[item])) for item in unspaced))
    for item in unspaced:
        worded[item] = _joined(worded[item], holders)
    return worded


def stems_of(word: str) -> list[str]:
    """The terms that a word was made from, as a query or a stop label has them."""
    return word.partition(_REST)[0].split(NO_SPACE)


def without_even_words(texts: Sequence[Text], groups: Iterable[Sequence[int]]) -> list[Text]:
    """Stop what looks like a function word: common for its length, and at home in no group."""

    def holders(items: Iterable[int]) -> Counter[str]:
        return Counter(chain.from_iterable(set(texts[item].terms) - NOT_STEMS for item in items))

    everywhere = holders(range(len(texts)))
    even = {
        word
        for word, count in everywhere.items()
        if count >= FEWEST_EVEN and 100 * count >= len(word) ** 2 * len(texts)
    }
    for group in groups:
        even -= {word for word, count in holders(group).items() if 3 * count > 2 * everywhere[word]}
    return [
        Text(tokens, tuple([STOPPED if term in even else term for term in terms]))
        for tokens, terms in texts
    ]


def _told_apart(texts: Sequence[Text], cut: int, folded: Folded) -> list[Text]:
    word_of = dict(chain.from_iterable(zip(tokens, terms) for tokens, terms in texts))
    for token, term in word_of.items():
        if len(folded[token]) > cut + ENDING and folded[token][:cut] == term:
            word_of[token] = term + _REST + folded[token][cut : cut + ENDING]
    return [Text(tokens, tuple(map(word_of.__getitem__, tokens))) for tokens, _ in texts]


def _inner_seams(text: Text) -> dict[int, Pair]:
    """The seams that may lie inside a word, by position: those between two single characters."""
    tokens, terms = text
    seams = (at for at, token in enumerate(tokens) if token == NO_SPACE)
    pairs = {at: (terms[at - 1], terms[at + 1]) for at in seams}
    return {at: pair for at, pair in pairs.items() if all(map(_is_character, pair))}


def _pairs(text: Text) -> Iterable[Pair]:
    return _inner_seams(text).values()


def _is_character(term: str) -> bool:
    """An ideograph, or a cluster of Thai or a like script."""
    return term not in NOT_STEMS and (len(term) == 1 or "\u0e00" <= term[0] < "\u1800")


def _joined(text: Text, holders: Mapping[Pair, int]) -> Text:
    """Most words are two characters, so the commonest pairs close first: 中国|大学.

    A character that is left alone joins the pair beside it if it nearly always does: 奥巴马.
    """
    strength = {at: holders[pair] for at, pair in _inner_seams(text).items()}
    closed: set[int] = set()
    for at in sorted(strength, key=strength.__getitem__, reverse=True):
        beside = [strength[seam] for seam in (at - 2, at + 2) if seam in closed]
        if not beside or (len(beside) == 1 and 1 < strength[at] >= beside[0] * 4 / 5):
            closed.add(at)

    tokens: list[str] = []
    words: list[str] = []
    for at, (token, term) in enumerate(zip(*text)):
        if at - 1 in closed:
            tokens[-1] += token
            words[-1] += NO_SPACE + term
        elif token != NO_SPACE:
            tokens.append(token)
            words.append(term)
        elif at not in closed:
            tokens[-1] += NO_SPACE
    return Text(tuple(tokens), tuple(words))
