"""The words that phrases are made of (PHRASE-11 to PHRASE-14).

In English they are the stems, and a text is used as it is. Elsewhere the terms that serve
clustering would show a reader half a word, or take two words for one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, takewhile

from ..text import Language, Text, fold
from ..text.terms import NOT_STEMS, STOPPED
from ..text.tokens import NO_SPACE

ENDING = 3
"""Letters after a cut stem that may be an ending. More make another word: Bundes|regierung."""
FEWEST_TO_BIND = 3
"""Two items may share two pairs in a row that are two words."""
FEWEST_EVEN = 4
"""Fewer holders cannot show that a word is spread evenly."""
LONGEST_RUN = 6
"""Ideographs in a row. Items that share more share a word too."""
SHORT = 3
"""Letters of most articles and prepositions."""

_REST = " "  # between a cut stem and the letters that tell a long word from its like
_EAST_ASIAN = "\u3000"  # from here on, all words are short
_UNSPACED = (  # slow to compile, and seldom needed
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Myanmar and Khmer
    "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
)


class Folded(dict[str, str]):
    """The folded form of each token, worked out when it is first looked up."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __missing__(self, token: str) -> str:
        self[token] = folded = fold(token.removesuffix(NO_SPACE), self.language)
        return folded


def in_words(texts: Sequence[Text], folded: Folded) -> list[Text]:
    """The texts with words as their terms. A seam is no token here, but ends the one before it."""
    language = folded.language
    worded = _told_apart(texts, folded) if language.cut else list(texts)
    unspaced = {item: text for item, text in enumerate(worded) if NO_SPACE in text.tokens}
    holders = Counter(chain.from_iterable(map(_pieces, unspaced.values())))
    for item, text in unspaced.items():
        worded[item] = _joined(text, _closed_seams(text.terms, _inner_seams(text), holders))
    return worded


def stems_of(word: str) -> list[str]:
    """The terms that a word was made from, as a query or a stop label has them."""
    return word.partition(_REST)[0].split(NO_SPACE)


def is_unspaced(word: str) -> bool:
    """Whether it starts with an ideograph, or with a letter of Thai or a like script."""
    return not word.isascii() and re.match(_UNSPACED, word) is not None


def _told_apart(texts: Sequence[Text], folded: Folded) -> list[Text]:
    """PHRASE-11."""
    cut = folded.language.cut
    word_of = dict(chain.from_iterable(zip(tokens, terms) for tokens, terms in texts))
    for token, term in word_of.items():
        if len(folded[token]) > cut + ENDING and folded[token][:cut] == term:
            word_of[token] = term + _REST + folded[token][cut : cut + ENDING]
    return [Text(tokens, tuple(map(word_of.__getitem__, tokens))) for tokens, _ in texts]


def _inner_seams(text: Text) -> list[int]:
    """Where a seam may lie inside a word."""
    tokens, terms = text
    seams = [at for at, token in enumerate(tokens) if token == NO_SPACE]
    return [at for at in seams if is_unspaced(terms[at - 1]) and is_unspaced(terms[at + 1])]


def _pieces(text: Text) -> set[tuple[str, ...]]:
    """Each character, and each pair of them."""
    pairs = {text.terms[at - 1 : at + 2 : 2] for at in _inner_seams(text)}
    return pairs.union(zip(text.terms))


def _closed_seams(
    terms: tuple[str, ...], seams: Sequence[int], holders: Mapping[tuple[str, ...], int]
) -> set[int]:
    """Most words are two characters, so the commonest pairs close first: 中国|大学 (PHRASE-12).

    A pair then takes in a neighbour that it is hardly found without: 奥巴|马, 澳大|利亚.
    """
    strength = {at: holders[terms[at - 1 : at + 2 : 2]] for at in seams}
    closed: set[int] = set()

    def pair_off(seams: Iterable[int]) -> None:
        for at in sorted(seams, key=strength.__getitem__, reverse=True):
            if closed.isdisjoint([at - 2, at + 2]):
                closed.add(at)

    def binds(at: int) -> bool:
        left = strength[at - 2] if at - 2 in closed else holders[terms[at - 1],]
        right = strength[at + 2] if at + 2 in closed else left
        fewest = FEWEST_TO_BIND if closed.issuperset([at - 2, at + 2]) else 2
        return strength[at] >= fewest and 5 * strength[at] >= 4 * min(left, right)

    pair_off([at for at in seams if strength[at] > 1])
    closed.update([at for at in seams if binds(at)])
    pair_off([at for at in seams if strength[at] == 1])
    return closed


def _joined(text: Text, closed: set[int]) -> Text:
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


def shared_run(texts: Iterable[Text]) -> str:
    """The ideographs in a row that most texts have, and two at least, as a word (PHRASE-34)."""
    held: Counter[tuple[str, ...]] = Counter()
    for text in texts:
        seams = {at for at in _inner_seams(text) if text.terms[at - 1] > _EAST_ASIAN}
        runs = set()
        for first in seams:
            for last in takewhile(seams.__contains__, range(first, first + 2 * LONGEST_RUN - 2, 2)):
                runs.add(text.tokens[first - 1 : last + 2])
        held.update(runs)
    count, _, run = max([(n, len(run), run) for run, n in held.items()], default=(0, 0, ()))
    return "".join(run) if count > 1 else ""


def without_even_words(
    texts: Sequence[Text], groups: Iterable[Sequence[int]], query: frozenset[str], is_listed: bool
) -> list[Text]:
    """Stop what behaves as a function word: common for its length, and at home in no group.

    Even a language with a list may have a neighbour's, which lacks some short words (PHRASE-14).
    """

    def holders(items: Iterable[int]) -> Counter[str]:
        return Counter(chain.from_iterable(set(texts[item].terms) - NOT_STEMS for item in items))

    everywhere = holders(range(len(texts)))
    even = {
        word
        for word, count in everywhere.items()
        if count >= FEWEST_EVEN and 100 * count >= max(len(word), SHORT) ** 2 * len(texts)
        if not is_listed or (len(word) <= SHORT and word < _EAST_ASIAN)
        if not query.issuperset(stems_of(word))
    }
    for group in groups:
        even -= {word for word, count in holders(group).items() if 3 * count > 2 * everywhere[word]}
    return [
        Text(tokens, tuple([STOPPED if term in even else term for term in terms]))
        for tokens, terms in texts
    ]
