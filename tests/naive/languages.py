"""Chapter 12: the choice of a language, and its tokens and terms. The lists are the chapter's."""

import re
import string
import unicodedata
from pathlib import Path

from . import porter, text

CHAPTER = Path(__file__).resolve().parents[2] / "spec" / "12-languages.md"
LISTS = {
    code: {
        name: words.split()
        for name, words in re.findall(r"^ {4}([a-z ]+):(.*(?:\n {8}.*)*)", body, re.M)
    }
    for code, body in re.findall(
        r"### (\w+):.*\n\n((?:.+\n)+)", CHAPTER.read_text(encoding="utf-8")
    )
}
ENDINGS = ["endings after a consonant", "endings after a vowel", "endings after either"]
FUNCTION_WORDS = ["negations", "links", *ENDINGS, "other function words"]
CLUSTERED = {"km", "lo", "my", "th"}


def listed(code, *names):
    return [word for name in names for word in LISTS[code].get(name, [])]


def is_in(character, ranges):
    """Of ranges that are written as in the chapter."""
    ends = [each.split("-") for each in ranges.split()]
    return any(int(end[0], 16) <= ord(character) <= int(end[-1], 16) for end in ends)


def recorded(value):
    """LANG-1: the language as it is recorded, or None if the value is none."""
    if type(value) is not str or not value.isascii():
        return None
    codes = value.lower().split("+")
    if len(codes) > 2 or any(code not in LISTS for code in codes):
        return None
    return "+".join(sorted(set(codes)))


def heads(texts):
    """LANG-2."""
    s = min(len(texts), 64)
    return [unicodedata.normalize("NFKC", texts[i * len(texts) // s][:300]) for i in range(s)]


def is_letter(clue):
    return len(clue) == 1 and ord(clue) > 0x7F and unicodedata.category(clue)[0] == "L"


def clues(head):
    """LANG-3."""

    def chunks(words):
        words = re.sub("['’]", "' ", words)
        return set(re.split("[ \t-\r\x1c-\x1f\x85\u1680\u2028\u2029]", words))

    english = set(listed("en", "markers"))
    foreign = {marker for code in LISTS for marker in listed(code, "markers")} - english
    spelt = head if set(head) & set(string.ascii_lowercase) else head.casefold()
    return (
        chunks(head.casefold()) & english | chunks(spelt) & foreign | set(filter(is_letter, head))
    )


def uses(code, letter):
    named = listed(code, "letters")
    if code == "und" or letter in named or letter in map(str.upper, named):
        return True
    return is_in(letter, " ".join(listed(code, "script")))


def votes(own):
    """LANG-4, from a head's clues."""
    points = {}
    for code in LISTS:
        points[code] = 2 * len(own.intersection(listed(code, "markers")))
        for letter in filter(is_letter, own):
            points[code] += 1 if uses(code, letter) else 0 if code == "en" else -1
    best = {code for code in LISTS if points[code] == max(points.values()) and points[code] >= 2}
    if "en" in best:
        return {"en"}
    return best - {"und"} if len(best) > 1 else best


def winner(ballots, s):
    """LANG-5, as a list of one code or none."""
    counts = {}
    for code in LISTS:
        voters = [own for own, codes in ballots if code in codes]
        common = [
            clue
            for clue in set().union(*voters)
            if clue in listed(code, "markers") or (is_letter(clue) and uses(code, clue))
            if 30 * sum(clue in own for own in voters) >= s
        ]
        if 5 * len(voters) >= s and len(voters) >= min(2, s) and len(common) >= 3:
            counts[code] = len(voters)
    return [code for code in counts if counts[code] == max(counts.values())][:1]


def choose(texts):
    ballots = [(own, votes(own)) for own in map(clues, heads(texts))]
    first = winner(ballots, len(ballots))
    if not first:
        return "en"
    others = [ballot for ballot in ballots if first[0] not in ballot[1]]
    return "+".join(sorted(first + winner(others, len(ballots))))


VARIANTS = {  # LANG-6
    "ar": str.maketrans(
        "أإآٱىة", "اااايه", "\u0640\u0670" + "".join(map(chr, range(0x64B, 0x653)))
    ),
    "el": str.maketrans("άέήίόύώϊϋ", "αεηιουωιυ", "\u0301\u0308"),
    "hi": str.maketrans("\u0901", "\u0902", "\u093c"),
    "ro": str.maketrans("şţ", "șț"),
    "ru": str.maketrans("ё", "е"),
    "tr": str.maketrans("ıâîû", "iaiu", "\u0307"),
    "uk": str.maketrans("\u02bc", "'"),
}


class Language:
    """Its negations, links and weak words are those of this chapter, without English's."""

    def __init__(self, language):
        self.code, self.codes = language, language.split("+")
        has_script = {code for code in self.codes if listed(code, "script")}
        self.has_english = "en" in self.codes or set(self.codes) <= has_script | {"und"}
        self.porter = set(self.codes) <= has_script | {"en"}
        self.listed = not set(self.codes) & {*CLUSTERED, "und"}
        self.cut = 0 if language == "en" else 6 if "tr" in self.codes else 5
        self.own_function_words = self.words(*FUNCTION_WORDS)
        self.function_words = self.own_function_words | (
            text.STOP_LIST if self.has_english else set()
        )
        self.negations, self.links, self.weak = map(self.words, ["negations", "links", "weak"])

    def words(self, *names):
        """LANG-7."""
        return {self.letters(word) for code in self.codes for word in listed(code, *names)}

    def letters(self, word):
        """LANG-6."""
        word = word.casefold()
        for code in self.codes:
            word = word.translate(VARIANTS.get(code, {}))
        return word

    def fold(self, token):
        return text.without_endings(self.letters(token))

    def stop_list(self, stop_words):
        """LANG-8."""
        if stop_words is None:
            return self.function_words
        given, kept = text.tokens(" ".join(stop_words)), set()
        if all(word in map(text.folded, given) for word in text.STOP_LIST):
            given = [token for token in given if text.folded(token) not in text.STOP_LIST]
            kept = self.function_words
        return kept | set(map(self.fold, self.mended(given)))

    def mended(self, tokens):
        for code in self.codes:
            if code == "zh":
                tokens = joined_chinese(tokens, self.function_words)
            elif code == "ja":
                tokens = parted_japanese(tokens, self.function_words)
            elif code in PARTS:
                parts = [PARTS[code](token, self.function_words) for token in tokens]
                tokens = [token for each in parts for token in parted(each)]
        return tokens

    def tokens(self, words):
        return self.mended(text.tokens(words))

    def stem(self, word):
        """LANG-15 and LANG-16."""
        if self.code == "en":
            return porter.stem(word)
        if word.startswith("'") or word.endswith("'"):
            return "_"
        for code in self.codes:
            word = TRIMS.get(code, str)(word)
        if not word:
            return "_"
        if self.porter and word.isascii():
            return porter.stem(word) or "_"
        return word if set(word) & text.DIGITS else word[: self.cut]

    def terms(self, words, stop_words=None):
        stop_list = self.stop_list(stop_words)
        return [text.term(token, stop_list, self.fold, self.stem) for token in self.tokens(words)]


def parted(parts):
    return " ~ ".join(filter(None, parts)).split(" ")


def inner_apostrophes(token):
    return [at for at, character in enumerate(token[:-1]) if character in "'’"]


def elided(token, function_words):
    """LANG-9."""
    for at in inner_apostrophes(token)[:1]:
        if token[:at].casefold() + "'" in function_words:
            return [token[: at + 1], token[at + 1 :]]
    return [token]


def suffixed(token, function_words):
    """LANG-10."""
    for at in inner_apostrophes(token)[:1]:
        if token.casefold().replace("’", "'") not in function_words:
            return [token[:at], token[at:]]
    return [token]


def korean_ending(word):
    """LANG-11: the ending, which is empty if there is none."""
    found = [""]
    for name in ENDINGS:
        for ending in listed("ko", name):
            if word.endswith(ending) and word != ending:
                before = word[-len(ending) - 1]
                sound = "consonant" if (ord(before) - 0xAC00) % 28 else "vowel"
                if name.endswith(("either", sound)) or not is_in(before, "AC00-D7A3"):
                    found.append(ending)
    ending = max(found, key=len)
    return "" if len(word) == 2 and ending not in list("은을를에") else ending


def with_particle(token, function_words):
    ending = "" if token in function_words else korean_ending(token)
    return [token.removesuffix(ending), ending]


def joined_chinese(tokens, function_words):
    """LANG-12."""
    joined, at = [], 0
    while at < len(tokens):
        for size in 5, 3, 1:
            run = tokens[at : at + size]
            if len(run) == size and set(run[1::2]) == {"~"} and "".join(run[::2]) in function_words:
                break
        joined.append("".join(run[::2]))
        at += size
    return joined


def parted_japanese(tokens, function_words):
    """LANG-13."""
    found = []
    for token in tokens:
        if text.script(token[0]) != "hiragana":
            found.append(token)
            continue
        rest, removed = token, []
        while ending := max(filter(rest.endswith, function_words), key=len, default=""):
            rest, removed = rest.removesuffix(ending), [ending, *removed]
        parts = [rest]
        if rest and found[-1:] == ["~"]:
            is_particle = rest[0] in "のはをにへ" or (len(rest) > 3 and rest[0] in "がでともや")
            if text.script(found[-2][0]) == "ideograph" and not is_particle:
                parts, found = [found[-2] + rest], found[:-2]
            elif rest[0] in "のはをにへがでともや":
                parts = [rest[0], rest[1:]]
        found += parted(parts + removed)
    return found


RANGE = "0E01-0E4E 0E81-0ECE 0EDC-0EDF 1000-103F 1780-17D3"
SIGNS = "0E30-0E3A 0E45 0E47-0E4E 0EB0-0EBC 0EC8-0ECE 102B-103E 17B4-17D3"


def clusters(token, function_words):
    """LANG-14."""

    def has(at, ranges):
        return at < len(token) and is_in(token[at], ranges)

    for am in "\u0e33\u0eb3":
        token = token.replace(unicodedata.normalize("NFKD", am), am)
    parts, at = [""], 0
    while at < len(token):
        end = at + 1
        if has(at, RANGE):
            end += has(at, "0E40-0E44 0EC0-0EC4") and has(end, RANGE)
            while has(end, SIGNS):
                end += 2 if has(end, "1039 17D2") and has(end + 1, RANGE) else 1
            parts += [token[at:end], ""]
        else:
            parts[-1] += token[at]
        at = end
    return parts


def trimmed_arabic(word):
    for affixes, remove in [
        ("وال بال كال فال لل ال", str.removeprefix),
        ("و", str.removeprefix),
        ("ها ات ون ين يه ه ي", str.removesuffix),
    ]:
        shorter = [remove(word, affix) for affix in affixes.split()]
        word = next((left for left in shorter if left != word and len(left) >= 3), word)
    return word


def trimmed_japanese(word):
    if word and text.script(word[0]) == "ideograph":
        return word[0]
    return "" if len(word) == 1 and text.script(word) == "hiragana" else word


def trimmed_korean(word):
    while korean_ending(word):
        word = word.removesuffix(korean_ending(word))
    return word


PARTS = {
    **dict.fromkeys(["ca", "fr", "it"], elided),
    **dict.fromkeys(CLUSTERED, clusters),
    "tr": suffixed,
    "ko": with_particle,
}
TRIMS = {"ar": trimmed_arabic, "ja": trimmed_japanese, "ko": trimmed_korean}


def lists(code):
    """LANG-17, as the stage `language_lists` gives it."""
    own = Language(code)
    return {
        "markers": sorted(listed(code, "markers")),
        "letters": sorted(listed(code, "letters")),
        "function_words": sorted(own.own_function_words),
        "negations": sorted(own.negations),
        "links": sorted(own.links),
        "weak": sorted(own.weak),
    }
