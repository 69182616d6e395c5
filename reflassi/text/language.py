"""What the stages need to know of a language."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple


class Language(NamedTuple):
    """A language, or two at once. Its words are listed in their folded form (`fold`)."""

    code: str
    function_words: frozenset[str]
    """They are not indexed."""
    negations: frozenset[str]
    """The function words that reverse what follows, like "not": a title must not drop them."""
    links: frozenset[str]
    """The function words that may stand inside a title, like "of"."""
    weak: frozenset[str]
    """Indexed, but unfit to be a title: reporting words, units, small numbers."""
    stem: Callable[[str], str]
    """From a folded word to its stem, which is empty if the word is nothing but an ending."""
    variants: tuple[tuple[str, str], ...] = ()
    """Letters that are written in several ways, each with the one way that folding keeps."""
    cuts: tuple[Callable[[list[str]], list[str]], ...] = ()
    """Each mends the tokens of a text where spaces and marks do not show the words."""
    listed: bool = True
    """False if the function words of the documents' language are not known."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())
