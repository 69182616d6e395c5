"""Languages other than English (chapter 12 of spec/). The paper's method needs none of this.

To add one, write a module that holds a GRAMMAR (grammar.py), and give it a row in table.py.
"""

from __future__ import annotations

from importlib import import_module

from ...errors import ReflassiError, shown
from ..english import ENGLISH
from ..language import Language
from .choice import choose_language
from .table import LANGUAGES, UNDETERMINED

__all__ = ["check_language", "choose_language", "language_of"]


def check_language(code: object) -> str:
    """The one spelling of a language's code, or of two that are joined by a plus (LANG-1).

    >>> check_language("FR+de")
    'de+fr'
    """
    codes = code.lower().split("+") if isinstance(code, str) and code.isascii() else []
    if not 1 <= len(codes) <= 2 or not set(codes) <= LANGUAGES.keys():
        raise ReflassiError(
            "bad-setting",
            f"must be one of {', '.join(sorted(LANGUAGES))} ({UNDETERMINED} is any other), "
            f"or two of them, like de+fr, not {shown(code)}",
            "language",
        )
    return "+".join(sorted(set(codes)))


def language_of(code: str) -> Language:
    """The lists and rules of a language, or of two. Those of English alone load nothing."""
    code = check_language(code)
    if code == ENGLISH.code:
        return ENGLISH
    language: Language = import_module(".building", __package__).build(code)
    return language
