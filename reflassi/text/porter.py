"""Porter's stemmer, as published in "An algorithm for suffix stripping", Program 14(3), 1980.

Write a word as runs of consonants and vowels, [C](VC){m}[V]: m is its *measure*, roughly its
syllables. Each step replaces at most one suffix, if the *base* before it meets a condition. The
longest suffix that matches decides, even when its condition then fails (STEM-2).
"""

from __future__ import annotations

import re

# A y is a vowel after a consonant, and a consonant at the start or after a vowel (STEM-1).
_VOWEL = re.compile("[aeiou]|.y")  # either that y is a vowel, or what stands before it
_VOWEL_CONSONANT = re.compile("[aeiouy](?<!^y)[^aeiou]")
_SHORT = re.compile("[^aeiou][^aeiouy]*[aeiouy][^aeiouwxy]")  # m = 1 and *o, like hop or wil
_DOUBLES = ("bb", "dd", "ff", "gg", "mm", "nn", "pp", "rr", "tt")

Rules = dict[str, list[tuple[str, str]]]


def _by_ending(replacements: dict[str, str]) -> Rules:
    """A step's rules, filed under the last two letters of their suffix, the longest first."""
    rules: Rules = {}
    for suffix in sorted(replacements, key=len, reverse=True):
        rules.setdefault(suffix[-2:], []).append((suffix, replacements[suffix]))
    return rules


_STEP_2 = _by_ending({
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "abli": "able", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize",
    "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful",
    "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
})  # fmt: skip
_STEP_3 = _by_ending({
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
})  # fmt: skip
_STEP_4 = _by_ending(dict.fromkeys(
    "al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize".split(), ""
))  # fmt: skip


def stem(word: str) -> str:
    """The stem of a lower-case word. Any character but a, e, i, o, u and y is a consonant.

    >>> stem("dancing"), stem("dances"), stem("generalizations")
    ('danc', 'danc', 'gener')
    """
    if word[-1:] == "s":
        word = _step_1a(word)
    if word.endswith(("ed", "ing")):
        word = _step_1b(word)
    if word[-1:] == "y":
        word = _step_1c(word)
    ending = word[-2:]
    if ending in _STEP_2:
        word = _step_2_or_3(word, _STEP_2[ending])
        ending = word[-2:]
    if ending in _STEP_3:
        word = _step_2_or_3(word, _STEP_3[ending])
        ending = word[-2:]
    if ending in _STEP_4:
        word = _step_4(word, _STEP_4[ending])
    if word[-1:] == "e":
        word = _step_5a(word)
    if word[-2:] == "ll":
        word = _step_5b(word)
    return word


def measure(base: str) -> int:
    """Porter's m: how often a vowel is followed by a consonant.

    >>> measure("tree"), measure("trouble"), measure("toy"), measure("syzygy")
    (0, 1, 1, 2)
    """
    return len(_VOWEL_CONSONANT.findall(base))


def _step_1a(word: str) -> str:
    """Plurals: caresses → caress, ponies → poni, caress → caress, cats → cat."""
    if word.endswith(("sses", "ies")):
        return word[:-2]
    return word if word.endswith("ss") else word[:-1]


def _step_1b(word: str) -> str:
    """Participles: agreed → agree, conflated → conflate, hopping → hop, hoping → hope."""
    if word.endswith("eed"):
        return word[:-1] if measure(word[:-3]) > 0 else word
    base = word[:-2] if word.endswith("ed") else word[:-3]
    if not _VOWEL.search(base):
        return word
    if base.endswith(("at", "bl", "iz")) or _SHORT.fullmatch(base):
        return base + "e"
    return base[:-1] if base.endswith(_DOUBLES) else base


def _step_1c(word: str) -> str:
    """happy → happi, sky → sky."""
    base = word[:-1]
    return base + "i" if _VOWEL.search(base) else word


def _step_2_or_3(word: str, rules: list[tuple[str, str]]) -> str:
    """A double suffix becomes a single one: relational → relate, hopeful → hope."""
    for suffix, replacement in rules:
        if word.endswith(suffix):
            base = word.removesuffix(suffix)
            return base + replacement if measure(base) > 0 else word
    return word


def _step_4(word: str, rules: list[tuple[str, str]]) -> str:
    """The last suffix leaves a long base: adjustment → adjust, adoption → adopt."""
    for suffix, _ in rules:
        if word.endswith(suffix):
            base = word.removesuffix(suffix)
            allowed = suffix != "ion" or base.endswith(("s", "t"))
            return base if allowed and measure(base) > 1 else word
    return word


def _step_5a(word: str) -> str:
    """probate → probat, cease → ceas, rate → rate."""
    base = word[:-1]
    return base if not _SHORT.fullmatch(base) and measure(base) > 0 else word


def _step_5b(word: str) -> str:
    """controll → control, roll → roll."""
    return word[:-1] if measure(word) > 1 else word
