from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi.profiles import Vocabulary, count_affinities, count_words, vocabulary_of
from reflassi.text import Text, analyze
from tests.naive import pipeline as naive

TERMS = ["a", "ab", "b", "é", "\ufa0e", "\U00020000", "_", "_", "", "!"]


def named(counts, vocabulary):
    return [(vocabulary.stems(unit), count) for unit, count in counts.items()]


def affinities(text, *window):
    texts = analyze(["another text", text])
    vocabulary = vocabulary_of(texts)
    counts = named(count_affinities(texts[1], vocabulary, *window), vocabulary)
    return [f"{'*'.join(unit)} {count}" for unit, count in counts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x of the 2 of y", ["x*y 1"]),
        ("x of the 2 of of y", []),
        ("x - ; , ( ) : / y", ["x*y 1"]),
        ("x! y", []),
        ("x x x", []),
        ("z y x", ["y*z 1", "x*y 1", "x*z 1"]),
        ("x y x y", ["x*y 4"]),
        ("\U00020000\ufa0e", ["\ufa0e*\U00020000 1"]),
    ],
)
def test_affinities_worked_out_from_the_rules(text, expected):
    assert affinities(text) == expected


@given(st.lists(st.sampled_from(TERMS), max_size=60), st.integers(1, 20))
def test_equals_the_naive_units_in_their_order(terms, window):
    text, vocabulary = Text("", [*terms, "!"]), Vocabulary(TERMS)
    words = named(count_words(text, vocabulary), vocabulary)
    assert words == list(naive.units(terms, "words").items())
    pairs = named(count_affinities(text, vocabulary, window), vocabulary)
    assert pairs == list(naive.units(terms, "affinities", window).items())


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 6, 7, 60])
def test_every_unit_has_a_code_of_its_own(size):
    stems = [f"w{n:02}" for n in range(size)]
    vocabulary = Vocabulary(["", "_", "!", *reversed(stems), *stems])
    codes = vocabulary.codes
    assert [codes[term] for term in ("", "_", "!")] == [0, 0, 0]
    assert [vocabulary.stems(codes[stem]) for stem in stems] == [(stem,) for stem in stems]
    for pair in combinations(stems[:9], 2):
        assert vocabulary.stems(affinity(vocabulary, *pair)) == pair
        assert affinity(vocabulary, *pair) == affinity(vocabulary, *reversed(pair))


def affinity(vocabulary, *stems):
    (unit,) = count_affinities(Text(stems, stems), vocabulary)
    return unit


def test_a_large_vocabulary():
    stems = [f"w{n:06}" for n in range(100_000)]
    vocabulary = Vocabulary(stems)
    for pair in combinations([*stems[:2], *stems[-3:]], 2):
        assert vocabulary.stems(affinity(vocabulary, *pair)) == pair
