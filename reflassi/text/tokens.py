"""Text to tokens: words as they were spelt, and four kinds of thing that stand between them.

Nearly all of a text is words and spaces, which `str.split` takes apart faster than any pattern
can. So the patterns here match only the marks, in many texts at once, and put a token with spaces
around it for each.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

SENTENCE_END = "!"
"""The end of a sentence, whichever mark or blank line ended it."""
HYPHEN = "-"
"""A hyphen between two words."""
NO_SPACE = "~"
"""The seam between two words of a script that is written without spaces."""
BREAK = ";"
"""Any other mark."""

# After `_normalize`, every character outside ASCII belongs in a word, but for these two.
_SEAM = "\x80"
_WORD = r"[^\0-/:-@\[-`{-\x80’]"
_ABBREVIATIONS = (  # TEXT-6; by length, as a pattern can look behind by a fixed width only
    "[a-z]",
    "co|dr|jr|mr|ms|mt|sr|st|vs",
    "aug|dec|feb|gen|gov|inc|jan|ltd|mrs|nov|oct|rep|rev|sen",
    "corp|prof|sept",
)

_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_FULL_STOP = re.compile(
    r"""\.(?=["'’)\]]*\s)"""  # a period before a space, unless it closes an abbreviation
    + "".join(rf"""(?<![\s.("](?:{same_length})\.)""" for same_length in _ABBREVIATIONS),
    re.ASCII | re.IGNORECASE,
)
_BREAK = re.compile(
    rf"""[\0-\x08\x0e-\x1f"-/:->@\[-`{{-\x7f’]      # a mark other than ! and ?, but for TEXT-8's:
    (?! (?<={_WORD}[-'’&]) {_WORD}                  # well-known, isn't, AT&T
      | (?<={_WORD}\.) [^.]                         # U.S., Mr., 3.5, example.com
      | (?<=\d,) \d                                 # 1,000
      | (?<=[A-Za-z]\+) \+\W | (?<=[A-Za-z]\+\+) \W # C++
      | (?<=[A-Za-z]\#) \W                          # C#
    )""",
    re.ASCII | re.VERBOSE,
)
_HYPHEN = re.compile(r"-(?![0-9])(?<![0-9]-)")  # B-52 and 10-year are one word each
_CLITIC = re.compile(r"'(?:s|d|m|ll|re|ve)(?!\S)")

_UNSPACED = (  # each ideograph is a word, and so is each run of hiragana or of katakana
    "([\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
    "|[\u3041-\u309f]+|[\u30a1-\u30ff]+)"
)
_LONG_RUN = re.compile(r"(?<![^\0-\x7f])[^\0-\x7f]{500,}")
_ASCII = frozenset(map(chr, range(128)))
_STAND_INS = {"‐": "-", **dict.fromkeys("«»“”", '"'), **dict.fromkeys("。।॥؟۔።։", "!")}


def tokenize(text: str) -> list[str]:
    """The words and marks of `text`. Each sentence, the last too, closes with SENTENCE_END.

    >>> tokenize("U.S. wheat rose 3.5 pct. Isn't C++ well-known")
    ['U.S.', 'wheat', 'rose', '3.5', 'pct', '!', "Isn't", 'C++', 'well', '-', 'known', '!']
    """
    return spaced([text])[0].split()


def spaced(texts: Iterable[str]) -> list[str]:
    """The tokens of each text, with white space between them (TEXT-5 to TEXT-10).

    A question mark ends a sentence as "!" does, which frees it to part one text from the next.
    """
    normal = [text if text.isascii() else _normalize(text) for text in texts]
    joined = "".join([f" {text.replace('?', '!')} ! ?" for text in normal])
    joined = _BLANK_LINE.sub(" ! ", joined)
    joined = _FULL_STOP.sub("!", joined)
    joined = _BREAK.sub(" ; ", joined)
    joined = _HYPHEN.sub(" - ", joined)
    return joined.replace("!", " ! ").replace(_SEAM, " ~ ").split("?")[:-1]


def fold(tokens: str) -> str:
    """Spaced tokens in the form in which two spellings of one word are equal (TEXT-11).

    >>> fold("Rice’s STRASSE Straße")
    'rice strasse strasse'
    """
    tokens = tokens.casefold().replace("’", "'")
    return _CLITIC.sub("", tokens) if "'" in tokens else tokens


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


def _normalize(text: str) -> str:
    """One spelling for each letter (NFKC), and an ASCII stand-in for all else (TEXT-1 to 4)."""
    for character in set(text) - _ASCII:
        if character in "\u200b™℠":  # NFKC would make letters of the last two
            text = text.replace(character, " ")
        elif unicodedata.category(character) == "Cf" or _selects_variant(character):
            text = text.replace(character, "")
    text = unicodedata.normalize("NFKC", _LONG_RUN.sub(_decomposed, text))
    characters = set(text) - _ASCII
    stand_ins = {
        ord(c): _STAND_INS.get(c, " " if category[0] == "Z" else BREAK)
        for c in characters - {"’"}
        if (category := unicodedata.category(c))[0] not in "LMN"
    }
    if stand_ins:
        text = text.translate(stand_ins)
    if max(characters, default="") >= "\u3005":
        text = _SEAM.join(filter(None, re.split(_UNSPACED, text)))
        text = re.sub(f"{_SEAM}(?!{_WORD})|(?<!{_WORD}){_SEAM}", " ", text)
    return text


def _decomposed(run: re.Match[str]) -> str:
    """NFKD of a run. `unicodedata` sorts its marks by insertion: hours, for a million of them."""
    characters = "".join([unicodedata.normalize("NFKD", character) for character in run[0]])
    groups = groupby(characters, lambda character: not unicodedata.combining(character))
    return "".join(c for _, group in groups for c in sorted(group, key=unicodedata.combining))


def _selects_variant(character: str) -> bool:
    return "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
