"""Languages other than English (chapter 12 of spec/). The paper's method needs none of this."""

from __future__ import annotations

from collections.abc import Sequence

from ...errors import ReflassiError, shown
from ..english import ENGLISH
from ..language import Language


def check_language(code: object) -> str:
    if code != "en":
        raise ReflassiError("bad-setting", f"must be en, not {shown(code)}", "language")
    return "en"


def choose_language(texts: Sequence[str]) -> str:
    return "en"


def language_of(code: str) -> Language:
    check_language(code)
    return ENGLISH
