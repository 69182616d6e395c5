"""Text to tokens: words as they were spelt, the punctuation between them, and sentence ends."""

from __future__ import annotations

import re
import unicodedata

SENTENCE_END = "!"
"""The token for the end of a sentence, whichever mark or blank line ended it."""
NO_SPACE = "\0"
"""The token between two words of a script that is written without spaces."""

_ABBREVIATIONS = "co dr jr mr ms mt sr st vs", "gen gov inc ltd mrs rep rev sen", "corp prof"

# A full stop ends a sentence if a space follows, unless it closes an initial or an abbreviation.
_FULL_STOP = re.compile(
    r"""\.(?=["'’)\]]*(?:\s|\Z))(?<![\s.(][a-z]\.)"""
    + "".join(rf"(?<!\b(?:{words.replace(' ', '|')})\.)" for words in _ABBREVIATIONS),
    re.ASCII | re.IGNORECASE,
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")

# After `_normalize`, every character outside ASCII but the apostrophe belongs in a word.
_LETTER = r"[^\0-/:-@\[-`{-\x7f’]"
_TOKEN = re.compile(
    rf"""
    [ ]?(
      [A-Za-z]+ (?=[ ,\n])                     # the usual word, tried first for speed alone
    | (?:[A-Za-z]\.){{2,}} (?!{_LETTER})       # U.S.
    | {_LETTER}+
      (?: ['’&] {_LETTER}+                     # isn't, AT&T
        | (?: (?<=\d)[.,] | - ) \d {_LETTER}*  # 3.5, 1,000, B-52
      )*
      (?: (?:\+\+|\#) (?!{_LETTER}) )?         # C++, C#
    | --+ | (?<={_LETTER})-(?={_LETTER})       # a dash; a hyphen
    | -[ ]? | [!-~’\0]                         # any other mark
    )""",
    re.ASCII | re.VERBOSE,
)

_UNSPACED = (  # each ideograph is a word, and so is each run of hiragana or of katakana
    "([\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
    "|[\u3041-\u309f]+|[\u30a1-\u30ff]+)"
)
_STAND_INS = {"’": "’", "‐": "-", "«": '"', "»": '"', "”": '"', "\u2029": SENTENCE_END}
_STAND_INS.update(dict.fromkeys("。।॥؟۔።։", SENTENCE_END))


def tokenize(text: str) -> list[str]:
    """The words and marks of `text`. Each sentence, the last too, closes with SENTENCE_END.

    >>> tokenize("U.S. wheat rose 3.5 pct. Isn't C++ well-known")
    ['U.S.', 'wheat', 'rose', '3.5', 'pct', '!', "Isn't", 'C++', 'well', '-', 'known', '!']
    """
    if not text.isascii():
        text = _normalize(text)
    text = _FULL_STOP.sub(SENTENCE_END, _BLANK_LINE.sub(SENTENCE_END, f" {text} {SENTENCE_END}"))
    tokens: list[str] = _TOKEN.findall(text.replace("?", SENTENCE_END))
    return tokens


def split_sentences(text: str) -> list[str]:
    """Cut `text` after each word that ends a sentence. The pieces join up to the text again.

    >>> split_sentences('U.S. wheat rose. "Why?" Rain')
    ['U.S. wheat rose. ', '"Why?" ', 'Rain']
    """
    pieces, start = [], 0
    for word in re.finditer(r"(?:[^\s。！？]+[。！？]*|[。！？]+)[」』]*\s*", text):
        if not word[0].rstrip(" ").isalnum() and tokenize(word[0]).count(SENTENCE_END) > 1:
            pieces.append(text[start : word.end()])
            start = word.end()
    return [*pieces, text[start:]] if start < len(text) else pieces


def fold(word: str) -> str:
    """The form in which two spellings of one word are equal.

    >>> fold("Rice’s"), fold("STRASSE") == fold("Straße")
    ('rice', True)
    """
    word = word.casefold().replace("’", "'")
    if "'" in word:
        base, _, clitic = word.rpartition("'")
        if clitic in ("s", "d", "m", "ll", "re", "ve"):
            return base
    return word


def _normalize(text: str) -> str:
    """One spelling for each letter (NFKC), and an ASCII stand-in for every other character."""
    for character in _beyond_ascii(text):
        if character in "\u200b™℠":  # NFKC would make letters of the last two
            text = text.replace(character, " ")
        elif unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            text = text.replace(character, "")
    text = unicodedata.normalize("NFKC", text)
    characters = _beyond_ascii(text)
    stand_ins = {
        ord(c): _STAND_INS.get(c, " " if category[0] == "Z" else ";")
        for c in characters
        if (category := unicodedata.category(c))[0] not in "LMN"
    }
    if stand_ins:
        text = text.translate(stand_ins)
    if max(characters, default="") >= "\u3005":
        text = NO_SPACE.join(filter(None, re.split(_UNSPACED, text)))
    return text


def _beyond_ascii(text: str) -> set[str]:
    return {character for character in set(text) if character > "\x7f"}
