import string
import unicodedata
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi.text import split_sentences, tokenize
from tests.naive import text as naive
from tests.naive.text import ABBREVIATIONS

from .generated import hostile_texts

ASCII = [chr(code) for code in range(128)]
# The ends of each range that the spec names, and their neighbours.
EDGES = [0x80, 0x3005, 0x3007, 0x3041, 0x3096, 0x309F, 0x30A1, 0x30FF, 0x3400, 0x9FFF, 0xF900]
EDGES += [0xFA0E, 0xFAFF, 0xFE00, 0xFE0F, 0x20000, 0x30000, 0x3FFFF, 0xE0100, 0xE01EF, 0x10FFFE]
NEAR_EDGES = [chr(edge + step) for edge in EDGES for step in (-1, 0, 1)]
NAMED = list("\u200b℠™\xad’‐«»“”。।॥؟۔።։\u2028\u1680\ud800ーゞ〱")


def differences(texts):
    return [text for text in texts if tokenize(text) != naive.tokens(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "!"),
        ("U.S. wheat", "U.S. wheat !"),
        ("3.5 pct. More", "3.5 pct ! More !"),
        ('He said "no." Then', "He said ; no ! ; Then !"),
        ("MR. BROWN (Inc. of", "MR. BROWN ; Inc. of !"),
        ("x-co. Next", "x - co ! Next !"),
        ("wait... what?!", "wait ; ; ! what ! ! !"),
        ("one\ntwo\r\n \t\r\nthree\n\n\n", "one two ! three ! !"),
        ("B-52 10-year well-known - x--y", "B-52 10-year well - known ; x ; ; y !"),
        ("C++ C# C+ C++x C+++", "C++ C# C ; C ; ; x C++ ; !"),
        ("1,000 a,b 'AT&T' snake_case", "1,000 a ; b ; AT&T ; snake ; case !"),
        ("आधुनिक मानक हिन्दी", "आधुनिक मानक हिन्दी !"),
        ("iPhone手机。コーヒーを", "iPhone ~ 手 ~ 机 ! コーヒー ~ を !"),
        ("a\x1cb\x85c\ud800d~e", "a ; b ; c ; d ; e !"),
    ],
)
def test_tokens_worked_out_from_the_rules(text, expected):
    assert tokenize(text) == naive.tokens(text) == expected.split(" ")


@pytest.mark.parametrize(
    "place",
    ["ab{}cd", "1{}2", "a{}1 1{}a", "{}ab.{} x", "{}a. x", " {}. x", "\n{}\nx", "{}-a a-{} {}-{}",
     "{}++ {}# {}.x", "C++{} C#{} C+{}", "C{}+ C{} ", "{},1 1,{}", "a'{} {}&a", "ab.{}c", "字{}字"],
)  # fmt: skip
def test_each_character_beside_each_mark(place):
    assert differences(place.replace("{}", c) for c in [*ASCII, *"é’٣字"]) == []


@pytest.mark.parametrize("place", ["a{}b", "{}{}", "の{}", "コ{}", "ab.{} x", "{}a. x", "{}-{}"])
def test_the_characters_that_the_spec_names(place):
    assert differences(place.replace("{}", c) for c in NEAR_EDGES + NAMED) == []


def test_characters_from_all_over_unicode():
    assert differences(f"a{chr(code)}b" for code in range(0x80, 0x32000, 53)) == []


def test_every_short_string_of_marks():
    assert differences(map("".join, product("a1.-+' \n", repeat=4))) == []


def test_abbreviations_and_their_near_misses():
    words = {*ABBREVIATIONS, *map("".join, product(string.ascii_lowercase, repeat=2))}
    words |= {near for word in ABBREVIATIONS for near in (word[1:], word[:-1], "x" + word)}
    assert differences(f"{word}. {word.upper()}. x" for word in words) == []


@settings(max_examples=500)
@given(hostile_texts | st.text())
def test_equals_the_naive_tokenizer(text):
    assert tokenize(text) == naive.tokens(text)


@pytest.mark.parametrize("run", [" ", ".", "\n", ")", "a.", "+", "a-", "字", "の", "\xad"])
def test_long_runs_are_tokenized_like_short_ones(run):
    one, two = (len(naive.tokens(f"ab.{run * times}")) for times in (10, 20))
    assert len(tokenize(f"ab.{run * 100_010}")) == one + 10_000 * (two - one)


@settings(max_examples=40)
@given(hostile_texts, st.text("ё\u0301\u0316\u0323\u0344\u0f73é\u1112\u1161\u11abｶﾞ①字", min_size=1))
def test_long_runs_outside_ascii_are_normalized_like_short_ones(around, run):
    text = around + run * (600 // len(run) + 1) + around
    assert tokenize(text) == naive.tokens(text)


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73"])
def test_a_flood_of_marks_is_put_in_order(marks):
    """Sorted by insertion, as `unicodedata` does it, these would stall the run."""
    one = sorted(unicodedata.normalize("NFKD", marks), key=unicodedata.combining)
    assert tokenize("x" + marks * 100_000) == ["x" + one[0] * 100_000 + one[1] * 100_000, "!"]


@pytest.mark.parametrize(
    "pieces",
    [
        [],
        ["no end"],
        ["  Led by space. ", "Mr. Brown, of the U.S. Navy, left.\n", "Why? ", "So!"],
        ['"Stop!" ', "(He did.) ", "3.5 more"],
        ["東京へ行く。", "「本当？」", "『はい！！』 ", "。", "終"],
        ["हिन्दी। ", "दूसरा"],
        ["Heading\n\n", "Body"],
        ["\n\nLed by a blank line"],
        [" " * 128 * 1024],
    ],
    ids=range(9),
)
def test_sentences_as_they_were_written(pieces):
    assert split_sentences("".join(pieces)) == pieces


def test_a_run_of_wide_stops_and_brackets_closes_one_sentence():
    for stops in map("".join, product("。！？", repeat=2)):
        pieces = [f"{stops}』」", f"終{stops}", "終"]
        assert split_sentences("".join(pieces)) == pieces


@given(hostile_texts)
def test_sentences_join_up_to_the_text(text):
    pieces = split_sentences(text)
    assert "".join(pieces) == text
    assert all(pieces)
