"""What the stages need to know of a language."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Language(NamedTuple):
    """A language, or two at once. Its words are listed in their folded form (`fold`)."""

    code: str
    function_words: frozenset[str]
    """They are not indexed."""
    negations: frozenset[str]
    """Words that reverse what follows, like "not": a title must not drop them."""
    links: frozenset[str]
    """The function words that may stand inside a title, like "of"."""
    weak: frozenset[str]
    """Indexed, but unfit to be a title: reporting words, units, small numbers."""
    vague: frozenset[str]
    """Stems that may end a title but do not make one, like those of "new" and "time"."""
    stem: Callable[[str], str]
    """From a folded word to its stem, which is empty if the word is nothing but an affix."""
    variants: tuple[tuple[str, str], ...] = ()
    """Letters that are written in several ways, each with the one way that folding keeps."""
    mend: Callable[[list[str]], list[str]] = list
    """Parts and joins the tokens of a text, where spaces and marks do not show the words."""
    cut: int = 0
    """If not 0, a stem is only so many first letters, and may be that of unrelated words."""
    listed: bool = True
    """False if the function words of the documents' language are not known."""
    particles: frozenset[str] = frozenset()
    """The function words that may end a title, as in "top up"."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def fold_letters(text: str, variants: Iterable[tuple[str, str]]) -> str:
    text = text.casefold()
    for variant, letter in variants:
        text = text.replace(variant, letter)
    return text
