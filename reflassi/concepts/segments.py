"""Step 1: split a text where its topic changes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from ..settings import CHOICES, check_choice, lists_of_strings, strings
from ..text import Text, analyze
from ..text.terms import STOPPED
from ..text.tokens import SENTENCE_END
from .c99 import c99
from .texttiling import texttiling


def segment(
    sentences: Iterable[str], method: str = "c99", *, stop_words: Iterable[str] | None = None
) -> list[int]:
    """How many sentences each segment has. A text too short to split is one segment.

    `method` is "c99", "texttiling", or "texttiling-idf" for the second paper's form of it.

    >>> segment(["Salsa is a sauce.", "A hot sauce!", "Salsa is hot."] + ["Dance the tango."] * 4)
    [3, 4]
    """
    stopped = None if stop_words is None else strings("stop_words", stop_words)
    texts = analyze(strings("sentences", sentences), stopped)
    return _lengths([list(chain.from_iterable(_sentences(text))) for text in texts], method)


def segment_terms(sentences: Iterable[Iterable[str]], method: str = "c99") -> list[int]:
    """The same for supplied sentences of terms, with "_" in the place of a stop word (SEG-1)."""
    return _lengths(lists_of_strings("sentences", sentences), method)


def segments_of(text: Text, method: str, left_out: frozenset[str]) -> list[list[str]]:
    """The stems of each segment of a document, but for some that are `left_out`."""
    sentences, unwanted = _sentences(text), left_out | {STOPPED}
    rest = iter(sentences)
    return [
        [term for sentence in islice(rest, length) for term in sentence if term not in unwanted]
        for length in _lengths(sentences, method)
    ]


def _sentences(text: Text) -> list[list[str]]:
    """A term for each word, in each sentence that has a word."""
    return list(filter(None, map(str.split, " ".join(text.terms).split(SENTENCE_END))))


def _lengths(sentences: Sequence[Sequence[str]], method: str) -> list[int]:
    check_choice("method", method, CHOICES["segmenter"])
    if method == "c99":
        return c99(sentences)
    return texttiling(sentences, idf=method == "texttiling-idf")
