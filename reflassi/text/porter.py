"""Porter's stemmer, as published in "An algorithm for suffix stripping", Program 14(3), 1980.

Write a word as consonants and vowels, [C](VC){m}[V]: m is its *measure*, roughly its syllables.
Five steps each replace at most one suffix, and only where the stem that remains is long enough.
Within a step the longest suffix that matches decides, even when its condition then fails.
"""

from __future__ import annotations

_STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "abli": "able", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize",
    "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive", "fulness": "ful",
    "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
}  # fmt: skip
_STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
_STEP_4 = dict.fromkeys(
    "al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize".split(), ""
)


def stem(word: str) -> str:
    """The stem of a lower-case word. Any character but a, e, i, o, u and y is a consonant.

    >>> stem("dancing"), stem("dances"), stem("generalizations")
    ('danc', 'danc', 'gener')
    """
    if word[-1:] == "s" and word[-2:] != "ss":  # step 1a: plurals
        word = word[:-2] if word.endswith(("sses", "ies")) else word[:-1]
    ending = word[-2:]
    if ending == "ed" or ending == "ng":
        word = _step_1b(word)
    elif ending not in _ENDINGS and ending[-1:] not in "ely":  # no later rule can apply
        return word
    if word[-1:] == "y" and b"v" in _form(word[:-1]):  # step 1c
        word = word[:-1] + "i"

    if word[-2:] in _ENDINGS:
        for rules, least_measure in _STEPS_2_TO_4:
            for suffix, replacement in rules.get(word[-2:], ()):
                if word.endswith(suffix):
                    base = word[: -len(suffix)]
                    if _form(base).count(b"vc") >= least_measure and (
                        suffix != "ion" or base.endswith(("s", "t"))
                    ):
                        word = base + replacement
                    break

    if word[-1:] == "e":  # step 5a
        base = word[:-1]
        form = _form(base)
        if form.count(b"vc") > 1 or (b"vc" in form and not _is_short(base, form)):
            word = base
    if word[-2:] == "ll" and _form(word).count(b"vc") > 1:  # step 5b
        word = word[:-1]
    return word


def _step_1b(word: str) -> str:
    """Take off -ed or -ing, and mend the end that is left: hopp(ing), hop(ing), conflat(ed)."""
    if word.endswith("eed"):
        return word[:-1] if b"vc" in _form(word[:-3]) else word
    base = word[:-3] if word.endswith("ing") else word.removesuffix("ed")
    form = _form(base)
    if base == word or b"v" not in form:
        return word
    if base.endswith(("at", "bl", "iz")) or _is_short(base, form):
        return base + "e"
    if base.endswith(("bb", "dd", "ff", "gg", "mm", "nn", "pp", "rr", "tt")):
        return base[:-1]
    return base


def _is_short(word: str, form: bytes | bytearray) -> bool:
    """Porter's (m = 1 and *o): one syllable that ends like hop or wil, but not in w, x or y."""
    return form.endswith(b"cvc") and form.count(b"vc") == 1 and word[-1] not in "wxy"


def _form(word: str) -> bytes | bytearray:
    """A c or a v for each letter, so that the measure is the count of b"vc".

    >>> bytes(_form("toy")), bytes(_form("syzygy"))
    (b'cvc', b'cvcvcv')
    """
    form = word.encode("ascii", "replace").translate(_CONSONANT_OR_VOWEL)
    if "y" not in word:
        return form
    settled = bytearray(form)
    for position in range(1, len(word)):
        if word[position] == "y" and settled[position - 1] == ord("c"):
            settled[position] = ord("v")
    return settled


def _by_ending(rules: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
    """The rules under their last two letters, longest first, so that a word tries only a few."""
    table: dict[str, list[tuple[str, str]]] = {}
    for suffix in sorted(rules, key=len, reverse=True):
        table.setdefault(suffix[-2:], []).append((suffix, rules[suffix]))
    return table


_CONSONANT_OR_VOWEL = bytes(ord("v" if byte in b"aeiou" else "c") for byte in range(256))
_STEPS_2_TO_4 = (_by_ending(_STEP_2), 1), (_by_ending(_STEP_3), 1), (_by_ending(_STEP_4), 2)
_ENDINGS = {ending for rules, _ in _STEPS_2_TO_4 for ending in rules}
