"""Porter's stemmer, as published in "An algorithm for suffix stripping", Program 14(3), 1980.

Write a word as runs of consonants and vowels, [C](VC){m}[V]: m is its *measure*, roughly its
syllables. Each step replaces at most one suffix, if the stem before it meets a condition. The
longest suffix that matches decides, even when its condition then fails.

Each step is one pattern, applied to all words at once, a word to a line. The words are written
backwards, because a pattern can look ahead at a stem of any length but not behind.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable

_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "abli": "able", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize",
    "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful",
    "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
}  # fmt: skip
_STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
_STEP_4 = "al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize".split()

# Conditions on a stem, read from its end. A y that is a consonant has been written Y.
_V, _C = "[aeiouy]", "[^aeiouy\n]"
_HAS_VOWEL = f"{_C}*{_V}"
_M_OVER_0 = f"{_V}*{_C}+{_V}"
_M_OVER_1 = f"{_V}*{_C}+{_V}+{_C}+{_V}"
_SHORT = f"[^aeiouywxY\n]{_V}{_C}+\n"  # Porter's (m = 1 and *o), like hop or wil


def _longest(suffixes: Collection[str]) -> str:
    """A pattern for each suffix, backwards, where no longer one matches.

    >>> _longest(["ation", "ization"])
    'noita(?!zi)|noitazi'
    """
    backwards = [suffix[::-1] for suffix in suffixes]
    return "|".join(
        short
        + "".join(f"(?!{b[len(short) :]})" for b in backwards if b.startswith(short) and b != short)
        for short in backwards
    )


def _replacing(rules: dict[str, str]) -> tuple[str, Callable[[re.Match[str]], str]]:
    replacement = {f"\n{old[::-1]}": f"\n{new[::-1]}" for old, new in rules.items()}
    return f"\n(?:{_longest(rules)})(?={_M_OVER_0})", lambda match: replacement[match[0]]


_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    ("\ns(?:e(?=ss|i)|(?!s))", "\n"),  # 1a: sses → ss, ies → i, ss → ss, s →
    (f"\ndee(?={_M_OVER_0})", "\nee"),  # 1b: eed → ee
    (f"\n(?:de(?!e)|gni)(?={_HAS_VOWEL})", "\n\t"),  # ed →, ing →; a tab marks the cut, where
    (f"\t(?=ta|lb|zi|{_SHORT})", "e"),  # an e comes back: conflat(ed), hop(ing)
    ("\t(?:([bdfgmnprt])(?=\\1))?", ""),  # or a double letter is halved: hopp(ing)
    (f"\n[yY](?={_HAS_VOWEL})", "\ni"),  # 1c: y → i
    _replacing(_STEP_2),
    _replacing(_STEP_3),
    (f"\n(?:{_longest(_STEP_4)}|noi(?=[st]))(?={_M_OVER_1})", "\n"),  # 4: ion only after s or t
    (f"\ne(?={_M_OVER_0})(?!{_SHORT})", "\n"),  # 5a: e →
    (f"\nl(?=l)(?={_M_OVER_1})", "\n"),  # 5b: ll → l
]
_STEPS = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]
_CONSONANT_Y = re.compile("y(?<=[\naeiou]y)")


def stem(word: str) -> str:
    """The stem of a lower-case word. Any character but a, e, i, o, u and y is a consonant.

    >>> stem("dancing"), stem("dances"), stem("generalizations")
    ('danc', 'danc', 'gener')
    """
    return "\n".join(stem_all([word]))


def stem_all(words: Iterable[str]) -> list[str]:
    """The stem of each word. A word holds no white space."""
    lines = "\n".join(["", *words, ""])
    lines = _CONSONANT_Y.sub("Y", lines).replace("yy", "yY")[::-1]
    for pattern, replacement in _STEPS:
        lines = pattern.sub(replacement, lines)
    return lines[::-1].replace("Y", "y").split("\n")[1:-1]
