"""Text to tokens: words as they were spelt, and four kinds of mark that stand between them.

Nearly all of a text is words and spaces. So the patterns match only the marks, and put the token of
each between spaces; the text then falls apart at its white space.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from .characters import SEAM, WORD_CHARACTER, normalize
from .english import ABBREVIATIONS

SENTENCE_END = "!"
"""The end of a sentence, whichever mark or blank line ended it."""
HYPHEN = "-"
"""A hyphen between two words."""
NO_SPACE = "~"
"""The seam between two words that are written without a space."""
BREAK = ";"
"""Any other mark."""

# TEXT-6. A pattern can look behind by a fixed width only, so there is one for each length.
_NO_ABBREVIATION = "".join(
    r"""(?<![\s.("](?:{})\.)""".format("|".join(sorted(a for a in ABBREVIATIONS if len(a) == size)))
    for size in sorted(set(map(len, ABBREVIATIONS)))
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_FULL_STOP = re.compile(r"""\.(?=["'’)\]]*\s)""" + _NO_ABBREVIATION, re.ASCII | re.IGNORECASE)
_BREAK = re.compile(
    rf"""[\0-\x08\x0e-\x1f"-/:-@\[-`{{-\x7f’]           # any mark but !, unless TEXT-8 keeps it:
    (?! (?<={WORD_CHARACTER}[-'’&]) {WORD_CHARACTER}    # well-known, isn't, AT&T
      | (?<={WORD_CHARACTER}\.) [^.]                    # U.S., Mr., 3.5, example.com
      | (?<=\d,) \d                                     # 1,000
      | (?<=[A-Za-z]\+) \+\W | (?<=[A-Za-z]\+\+) \W     # C++
      | (?<=[A-Za-z]\#) \W                              # C#
    )""",
    re.ASCII | re.VERBOSE,
)
_HYPHEN = re.compile(r"-(?![0-9])(?<![0-9]-)")  # B-52 and 10-year are one word each


def tokenize(text: str) -> list[str]:
    """The words and marks of `text`. Each sentence, the last too, closes with SENTENCE_END.

    >>> tokenize("U.S. wheat rose 3.5 pct. Isn't C++ well-known")
    ['U.S.', 'wheat', 'rose', '3.5', 'pct', '!', "Isn't", 'C++', 'well', '-', 'known', '!']
    """
    text = f" {normalize(text)} !".replace("?", "!")  # TEXT-5
    text = _BLANK_LINE.sub(" ! ", text)
    text = _FULL_STOP.sub("!", text)
    text = _BREAK.sub(" ; ", text)  # TEXT-10
    text = _HYPHEN.sub(" - ", text)  # TEXT-9
    return text.replace("!", " ! ").replace(SEAM, " ~ ").split()


def spell(tokens: Sequence[str]) -> str:
    """Words, hyphens and seams as they were written.

    >>> spell(tokenize("well-known 東京 bars")[:-1])
    'well-known 東京 bars'
    """
    return " ".join(tokens).replace(f" {HYPHEN} ", HYPHEN).replace(f" {NO_SPACE} ", "")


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
