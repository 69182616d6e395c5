"""One spelling for each letter, and an ASCII stand-in for each mark (TEXT-1 to TEXT-4)."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby

SEAM = "\x80"
"""Stands between two words that no space parts. TEXT-3 leaves no such control in a text."""
WORD_CHARACTER = r"[^\0-/:-@\[-`{-\x80’]"
"""In a normalized text: an ASCII letter or digit, or anything outside ASCII but a seam and ’."""

_ASCII = frozenset(map(chr, range(128)))
_STAND_INS = {"‐": "-", **dict.fromkeys("«»“”", '"'), **dict.fromkeys("。।॥؟۔።։", "!")}

# These patterns take milliseconds to compile, so that is left until a text needs them.
IDEOGRAPH = "[\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
HIRAGANA = "[\u3041-\u309f]"
_KATAKANA = "[\u30a1-\u30ff]"
_PIECE = f"({IDEOGRAPH}|{HIRAGANA}+|{_KATAKANA}+)"  # each is a word
_FIRST_PIECE = "\u3005"
_LOOSE_SEAM = f"{SEAM}(?:(?!{WORD_CHARACTER})|(?<!{WORD_CHARACTER}{SEAM}))"
_LONG_RUN = r"(?<![^\0-\x7f])[^\0-\x7f]{500,}"  # shorter runs of marks are sorted in no time


def normalize(text: str) -> str:
    """`text` with nothing in it but ASCII, word characters, seams and ’.

    >>> normalize("“ｃａｆe\u0301” — Java™")
    '"café" ; Java '
    """
    if text.isascii():
        return text
    text = _without_invisibles(text)
    if not unicodedata.is_normalized("NFKC", text):
        text = unicodedata.normalize("NFKC", re.sub(_LONG_RUN, _decomposed, text))
    characters = set(text) - _ASCII
    marks = {ord(c): _stand_in(c) for c in characters if not _is_kept(c)}
    if marks:
        text = text.translate(marks)
    return _with_seams(text) if max(characters, default="") >= _FIRST_PIECE else text


def _without_invisibles(text: str) -> str:
    """TEXT-1."""
    for character in set(text) - _ASCII:
        if character in "\u200b™℠":  # NFKC would make letters of the last two
            text = text.replace(character, " ")
        elif unicodedata.category(character) == "Cf" or _selects_variant(character):
            text = text.replace(character, "")
    return text


def _selects_variant(character: str) -> bool:
    return "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"


def _decomposed(run: re.Match[str]) -> str:
    """NFKD of a run. `unicodedata` sorts its marks by insertion: hours, for a million of them."""
    characters = "".join([unicodedata.normalize("NFKD", character) for character in run[0]])
    groups = groupby(characters, lambda character: not unicodedata.combining(character))
    return "".join(c for _, group in groups for c in sorted(group, key=unicodedata.combining))


def _is_kept(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character == "’"


def _stand_in(mark: str) -> str:
    """TEXT-3."""
    return " " if unicodedata.category(mark)[0] == "Z" else _STAND_INS.get(mark, ";")


def _with_seams(text: str) -> str:
    """TEXT-4."""
    return re.sub(_LOOSE_SEAM, " ", SEAM.join(filter(None, re.split(_PIECE, text))))
