import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi import STOP_WORDS
from reflassi.text import analyze, sentences
from tests.naive import text as naive
from tests.naive.text import STOP_LIST, is_stem

from .generated import hostile_texts


def test_the_stop_list_is_the_one_in_the_spec():
    assert STOP_WORDS == STOP_LIST
    assert sentences(" ".join(STOP_LIST).upper()) == []


@pytest.mark.parametrize(
    "spelling",
    ["café", "cafe\u0301", "CAFÉ", "CAFE\u0301", "ｃａｆé", "ca\xadfé", "Café’s", "café™"],
)
def test_spellings_of_one_word(spelling):
    assert sentences(spelling) == [["café"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("interest rate", [["interest", "rate"]]),
        ("operating system", [["oper", "system"]]),
        ("B-52 C++ C#", [["b-52", "c++", "c#"]]),
        ("isn't isn’t ISN'T it's we'll they've I'm you'd we're", []),
        ("Ann's Ann'd Ann'm Ann'll Ann're Ann've", [["ann"] * 6]),
        ("Ann'd've O'Sullivan o'dell", [["ann'd", "o'sullivan", "o'del"]]),
        ("आधुनिक मानक हिन्दी", [["आधुनिक", "मानक", "हिन्दी"]]),
        ("Straße STRASSE ΟΔΟΣ οδος", [["strass", "strass", "οδοσ", "οδοσ"]]),
        ("1999 3.5 1,000 ٣ \u0301", []),
        ("1990s mp3s", [["1990", "mp3"]]),
        ("U.S. cats.dogs Mrs. e.g. vs. S.", [["u.s", "cats.dogs", "mr"]]),
        ("Rain. The. Snow", [["rain"], ["snow"]]),
    ],
)
def test_stems_worked_out_from_the_rules(text, expected):
    assert sentences(text) == naive.sentences(text) == expected


def test_a_term_for_each_token():
    (text,) = analyze(["The well-known 東京, too"])
    assert text.tokens == ("The", "well", "-", "known", "東", "~", "京", ";", "too", "!")
    assert text.terms == ("_", "well", "", "known", "東", "", "京", "", "_", "!")
    assert text.stems() == ["well", "known", "東", "京"]


@pytest.mark.parametrize(
    ("stop_words", "expected"),
    [
        ([], ["the", "rate", "rate", "inc", "well"]),
        (["RATES"], ["the", "rate", "inc", "well"]),
        (["Inc.", "the’s"], ["rate", "rate", "well"]),
        (["Well.,"], ["the", "rate", "rate", "inc"]),
        (["well-known rate", "!", ";"], ["the", "rate", "inc"]),
        ([*STOP_WORDS, "well"], ["rate", "rate", "inc"]),
    ],
)
def test_a_callers_stop_words(stop_words, expected):
    assert sentences("The rates, rate Inc. s 12 well! x", iter(stop_words)) == [expected, ["x"]]


@settings(max_examples=300)
@given(st.lists(hostile_texts, max_size=3), st.none() | st.lists(hostile_texts, max_size=2))
def test_equals_the_naive_terms(texts, stop_words):
    texts += stop_words or []
    expected = [naive.terms(text, stop_words) for text in texts]
    together = analyze(texts, stop_words)
    assert [list(text.terms) for text in together] == expected
    assert [analyze([text], stop_words)[0] for text in texts] == together
    for text, analyzed, terms in zip(texts, together, expected):
        assert analyzed.stems() == list(filter(is_stem, terms))
        assert analyzed.sentences() == naive.sentences(text, stop_words)
