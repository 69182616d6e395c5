"""Chapter 1: from a text to tokens, and from tokens to terms."""

import string
import unicodedata
from pathlib import Path

from .porter import stem

CHAPTER = (Path(__file__).resolve().parents[2] / "spec" / "01-text.md").read_text(encoding="utf-8")


def listed_in(rule):
    """The words of the indented block that follows a rule of the chapter."""
    paragraphs = CHAPTER.split(f"**{rule}**")[1].split("\n\n")
    return set(next(block for block in paragraphs if block.startswith("    ")).split())


LETTERS = set(string.ascii_letters)
DIGITS = set(string.digits)
WHITE_SPACE = set(" \t\n\v\f\r")
ABBREVIATIONS = listed_in("TEXT-6") | set(string.ascii_lowercase)
STOP_LIST = listed_in("TEXT-12")
SEAM = "\ue000"  # A private-use character: TEXT-3 leaves none in a text.


def is_word_character(character):
    return unicodedata.category(character)[0] in "LMN"


def normalized(text):
    """TEXT-1 and TEXT-2."""
    kept = ""
    for character in text:
        if character in "\u200b\u2120\u2122":
            kept += " "
        elif not (
            unicodedata.category(character) == "Cf"
            or 0xFE00 <= ord(character) <= 0xFE0F
            or 0xE0100 <= ord(character) <= 0xE01EF
        ):
            kept += character
    return unicodedata.normalize("NFKC", kept)


def replacement(character):
    """TEXT-3."""
    if character.isascii() or is_word_character(character) or character == "’":
        return character
    if unicodedata.category(character)[0] == "Z":
        return " "
    if character == "\u2010":
        return "-"
    if character in "«»“”":
        return '"'
    if character in "\u3002\u0964\u0965\u061f\u06d4\u1362\u0589":
        return "!"
    return ";"


def script(character):
    for name, first, last in [
        ("ideograph", 0x3005, 0x3007),
        ("ideograph", 0x3400, 0x9FFF),
        ("ideograph", 0xF900, 0xFAFF),
        ("ideograph", 0x20000, 0x3FFFF),
        ("hiragana", 0x3041, 0x309F),
        ("katakana", 0x30A1, 0x30FF),
    ]:
        if first <= ord(character) <= last:
            return name
    return None


def with_seams(text):
    """TEXT-4, for a text that begins and ends with no piece."""
    result = text[0]
    for left, right in zip(text, text[1:]):
        if script(left) != script(right) or script(left) == "ideograph":
            result += SEAM if is_word_character(left) and is_word_character(right) else " "
        result += right
    return result


def ends_sentence(text, at):
    """TEXT-5 and TEXT-6, for the period at that place."""
    if text[at + 1 :].lstrip("\"'’)]")[0] not in WHITE_SPACE:
        return False
    start = at
    while text[start - 1] in LETTERS:
        start -= 1
    is_abbreviation = text[start:at].lower() in ABBREVIATIONS
    return not (is_abbreviation and text[start - 1] in WHITE_SPACE | set('.("'))


def with_sentence_ends(text):
    """TEXT-5: each end of a sentence becomes "!"."""
    result, at = "", 0
    while at < len(text):
        if text[at] == "\n" and text[at + 1 :].lstrip(" \t\r").startswith("\n"):
            result += " ! "
            at = text.index("\n", at + 1)
        elif text[at] == "?" or (text[at] == "." and ends_sentence(text, at)):
            result += "!"
        else:
            result += text[at]
        at += 1
    return result


def is_between_word_characters(text, at):
    return is_word_character(text[at - 1]) and is_word_character(text[at + 1])


def is_sign(text, at, sign):
    """The last row of TEXT-8: whether "++" or "#" begins at that place, as part of a word."""
    return (
        text.startswith(sign, at)
        and text[at - 1] in LETTERS
        and text[at + len(sign)] not in LETTERS | DIGITS | {"_"}
    )


def is_in_word(text, at):
    """TEXT-7 and TEXT-8."""
    before, character, after = text[at - 1 : at + 2]
    if character in "'’&":
        return is_between_word_characters(text, at)
    if character == ".":
        return is_word_character(before) and after != "."
    if character == ",":
        return before in DIGITS and after in DIGITS
    if character == "-":
        return is_between_word_characters(text, at) and (before in DIGITS or after in DIGITS)
    if character == "+":
        return is_sign(text, at, "++") or is_sign(text, at - 1, "++")
    return is_sign(text, at, "#") or is_word_character(character)


def tokens(text):
    text = " " + "".join(map(replacement, normalized(text))) + " !"
    text = with_sentence_ends(with_seams(text)) + " "
    found = []
    for at, character in enumerate(text):
        if character in WHITE_SPACE:
            continue
        if is_in_word(text, at):
            if text[at - 1] not in WHITE_SPACE and is_in_word(text, at - 1):
                found[-1] += character
            else:
                found.append(character)
        elif character == "!":
            found.append("!")
        elif character == SEAM:
            found.append("~")
        elif character == "-" and is_between_word_characters(text, at):
            found.append("-")
        else:
            found.append(";")
    return found


def is_word(token):
    return token not in ("!", "-", "~", ";")


def is_stem(term):
    return term not in ("!", "", "_")


def folded(word):
    """TEXT-11."""
    return without_endings(word.casefold())


def without_endings(word):
    word = word.replace("’", "'")
    for ending in ("'s", "'d", "'m", "'ll", "'re", "'ve"):
        if word.endswith(ending):
            word = word.removesuffix(ending)
            break
    return word.removesuffix(".")


def term(token, stop_list, folded=folded, stem=stem):
    """TEXT-12 and TEXT-14. Chapter 12 has its own folding and stems."""
    if not is_word(token):
        return "!" if token == "!" else ""
    word = folded(token)
    has_letter = any(unicodedata.category(character)[0] == "L" for character in word)
    if not has_letter or word == "s" or word in stop_list:
        return "_"
    return word if "." in word else stem(word)


def terms(text, stop_words=None):
    """A term for each token of the text."""
    stop_list = STOP_LIST
    if stop_words is not None:  # TEXT-13
        stop_list = {folded(token) for token in tokens(" ".join(stop_words)) if is_word(token)}
    return [term(token, stop_list) for token in tokens(text)]


def sentences(text, stop_words=None):
    """The stems of each sentence that has any."""
    found = [[]]
    for each in terms(text, stop_words):
        if each == "!":
            found.append([])
        elif is_stem(each):
            found[-1].append(each)
    return [sentence for sentence in found if sentence]
