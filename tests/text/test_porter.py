from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import stem
from tests.naive import porter as naive
from tests.naive.porter import STEP_1A, STEP_2, STEP_3, STEP_4
from tests.support import shared

SUFFIXES = [*STEP_1A, "eed", "ed", "ing", "y", *STEP_2, *STEP_3, *STEP_4, "e", "ll"]


def strings_of(alphabet, longest):
    return ["".join(s) for size in range(longest + 1) for s in product(alphabet, repeat=size)]


def differences(words):
    return [word for word in words if stem(word) != naive.stem(word)]


@pytest.mark.parametrize("stemmer", [stem, naive.stem], ids=["the package", "the oracle"])
def test_porters_own_vocabulary(stemmer):
    lines = shared("porter.tsv").read_text(encoding="utf-8").splitlines()
    words, expected = zip(*(line.split("\t") for line in lines))
    assert len(words) == 42_603
    assert list(map(stemmer, words)) == list(expected)


def test_every_suffix_after_every_shape_of_base():
    bases = [*strings_of("aty", 4), "tatats", "tatatn", "attatt", "taataat", "tattat", "tatate"]
    assert differences([base + suffix for base in bases for suffix in SUFFIXES]) == []


def test_every_suffix_after_every_other():
    assert (
        differences(list(map("".join, product(["", "t", "at", "atat"], SUFFIXES, SUFFIXES)))) == []
    )


def test_near_misses_of_every_suffix():
    misses = [miss for suffix in SUFFIXES for miss in (suffix[1:], suffix[:-1])]
    assert differences(list(map("".join, product(["ta", "atat"], misses, ["", "ed"])))) == []


def test_every_letter_in_each_place_of_a_short_base():
    shapes = ["ta{}", "t{}t", "{}at", "ta{0}{0}", "{}", "t{}", "{}y", "{}yt", "tata{}", "ata{}t"]
    bases = [shape.format(c) for shape in shapes for c in "abcdefghijklmnopqrstuvwxyz'1é"]
    bases += ["tatabl", "tatatiz", "tatatat"]
    assert (
        differences(list(map("".join, product(bases, ["ed", "ing", "e", "ion", "l", "y"])))) == []
    )


@given(st.lists(st.lists(st.sampled_from([*"aeiouybstlwxz'é1", *SUFFIXES])).map("".join)))
def test_equals_the_naive_stemmer(words):
    assert differences(words) == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [("oed", "o"), ("oing", "o"), ("", ""), ("s", ""), ("y", "y"), ("ies", "i"), ("eed", "eed")],
)
def test_words_that_are_little_but_a_suffix(word, expected):
    assert stem(word) == expected


@pytest.mark.parametrize("run", ["y", "a", "b", "ab", "ed", "l"])
@pytest.mark.parametrize("suffix", ["", "ing", "ational"])
def test_very_long_words(run, suffix):
    word = run * 10_000 + suffix
    assert stem(word) == naive.stem(word)
