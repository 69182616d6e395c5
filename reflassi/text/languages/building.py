"""From the grammars of one language or two, to the `Language` that the stages use."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module

from .. import porter
from ..english import ENGLISH
from ..language import Language, fold_letters, words
from .grammar import Grammar
from .table import LANGUAGES, UNDETERMINED


def build(code: str) -> Language:
    """`code` is in its one spelling, and is not that of English alone."""
    codes = code.split("+")
    others = [each for each in codes if each != ENGLISH.code]
    grammars = [grammar_of(each) for each in others]
    variants = tuple(pair for grammar in grammars for pair in grammar.variants)

    # Amid another script, Latin letters spell English, and English loses nothing (LANG-7).
    latin = [each for each in others if each == UNDETERMINED or not LANGUAGES[each].script]
    has_english = ENGLISH.code in codes or latin in ([], [UNDETERMINED])

    def listed(own: Iterable[str], english: frozenset[str]) -> frozenset[str]:
        return words(fold_letters(" ".join(own), variants)).union(english if has_english else ())

    function_words = listed(
        (f"{g.function_words} {g.negations} {g.links}" for g in grammars), ENGLISH.function_words
    )
    cut = max(grammar.cut for grammar in grammars)
    return Language(
        code=code,
        function_words=function_words,
        negations=listed((grammar.negations for grammar in grammars), ENGLISH.negations),
        links=listed((grammar.links for grammar in grammars), ENGLISH.links),
        weak=listed((grammar.weak for grammar in grammars), ENGLISH.weak),
        vague=frozenset() if latin else ENGLISH.vague,
        stem=partial(_stem, grammars, cut, not latin),
        variants=variants,
        mend=partial(_mend, grammars, function_words),
        cut=cut,
        particles=listed((), ENGLISH.particles),
        listed=all(grammar.function_words for grammar in grammars),
    )


def grammar_of(code: str) -> Grammar:
    module = LANGUAGES[code].module
    return import_module(f".{module}", __package__).GRAMMAR if module else Grammar()


def _mend(grammars: Sequence[Grammar], listed: frozenset[str], tokens: list[str]) -> list[str]:
    for grammar in grammars:
        if grammar.mend:
            tokens = list(grammar.mend(tokens, listed))
    return tokens


def _stem(grammars: Sequence[Grammar], cut: int, ascii_is_english: bool, word: str) -> str:
    """LANG-15 and LANG-16."""
    if word[0] == "'" or word[-1] == "'":  # a suffix or an article that was parted from its word
        return ""
    for grammar in grammars:
        if grammar.trim:
            word = grammar.trim(word)
    if ascii_is_english and word.isascii():
        return porter.stem(word)
    is_code = any(digit in word for digit in "0123456789")  # ORA-00942 is not ORA-01017
    return word if is_code else word[:cut]
