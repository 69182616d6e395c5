"""Chapter 2: Porter's stemmer."""

STEP_1A = {"sses": "ss", "ies": "i", "ss": "ss", "s": ""}
STEP_2 = {
    "ational": "ate", "abli": "able", "ization": "ize", "fulness": "ful",
    "tional": "tion", "alli": "al", "ation": "ate", "ousness": "ous",
    "enci": "ence", "entli": "ent", "ator": "ate", "aliti": "al",
    "anci": "ance", "eli": "e", "alism": "al", "iviti": "ive",
    "izer": "ize", "ousli": "ous", "iveness": "ive", "biliti": "ble",
}  # fmt: skip
STEP_3 = {
    "icate": "ic", "alize": "al", "iciti": "ic", "ical": "ic", "ative": "", "ful": "", "ness": "",
}  # fmt: skip
STEP_4 = "al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize ion".split()


def shape(word):
    """STEM-1: a "v" for each vowel and a "c" for each consonant."""
    kinds = ""
    for character in word:
        is_vowel = character in "aeiou" or (character == "y" and kinds.endswith("c"))
        kinds += "v" if is_vowel else "c"
    return kinds


def measure(word):
    return shape(word).count("vc")


def is_short(word):
    return measure(word) == 1 and shape(word).endswith("cvc") and word[-1] not in "wxy"


def split(word, suffixes):
    """STEM-2: the base and the longest suffix, which is empty if none is listed."""
    suffix = max((suffix for suffix in suffixes if word.endswith(suffix)), key=len, default="")
    return word.removesuffix(suffix), suffix


def step_1a(word):
    base, suffix = split(word, STEP_1A)
    return base + STEP_1A[suffix] if suffix else word


def step_1b(word):
    base, suffix = split(word, ["eed", "ed", "ing"])
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if not suffix or "v" not in shape(base):
        return word
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if base.endswith(("bb", "dd", "ff", "gg", "mm", "nn", "pp", "rr", "tt")):
        return base[:-1]
    return base + "e" if is_short(base) else base


def step_1c(word):
    return word[:-1] + "i" if word.endswith("y") and "v" in shape(word[:-1]) else word


def step_2_or_3(word, table):
    base, suffix = split(word, table)
    return base + table[suffix] if suffix and measure(base) > 0 else word


def step_4(word):
    base, suffix = split(word, STEP_4)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base if measure(base) > 1 else word


def step_5a(word):
    base = word.removesuffix("e")
    return base if measure(base) > 1 or (measure(base) == 1 and not is_short(base)) else word


def step_5b(word):
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word


def stem(word):
    word = step_1c(step_1b(step_1a(word)))
    word = step_2_or_3(step_2_or_3(word, STEP_2), STEP_3)
    return step_5b(step_5a(step_4(word)))
