import random
from collections import defaultdict
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import ReflassiError
from reflassi.concepts import c99, segment, segment_terms, texttiling
from tests.benchmarks.segmentation import pk
from tests.support import records

from ..naive import concepts as plain

METHODS = ["c99", "texttiling", "texttiling-idf"]


def topics(sizes, seed=0, words=12, common=0.0):
    """Sentences of terms, each topic from a vocabulary of its own and partly from a common one."""
    pick = random.Random(seed)
    return [
        [
            pick.choice("_abcdef") if pick.random() < common else f"t{topic}w{pick.randrange(15)}"
            for _ in range(words or pick.randrange(25))
        ]
        for topic, size in enumerate(sizes)
        for _ in range(size)
    ]


@pytest.mark.parametrize("seed", range(60))
def test_each_method_follows_the_spec(seed):
    pick = random.Random(seed)
    text = topics([pick.randint(1, 9) for _ in range(1 + seed % 7)], seed, 0, pick.random())
    assert segment_terms(text) == plain.c99(text)
    assert segment_terms(text, "texttiling") == plain.texttiling(text, False)
    assert segment_terms(text, "texttiling-idf") == plain.texttiling(text, True)


@given(st.lists(st.lists(st.sampled_from(["a", "b", "", "_"]), max_size=2), max_size=16))
def test_c99_breaks_ties_as_the_spec_does(text):
    assert segment_terms(text) == plain.c99(text)


@given(st.lists(st.sampled_from(["a", "b", "_", None]), max_size=60), st.booleans())
def test_texttiling_breaks_ties_as_the_spec_does(kinds, idf):
    text = [[kind] * 8 if kind else [] for kind in kinds]
    assert texttiling.texttiling(text, idf) == plain.texttiling(text, idf)


@pytest.mark.no_cover
def test_a_long_text_is_read_through_windows_as_the_spec_says():
    text = topics([7, 12, 5, 9] * 4, seed=1, words=6, common=0.5)
    assert segment_terms(text) == plain.c99(text)


def test_the_start_of_a_window_is_no_boundary():
    assert segment_terms([["same"]] * 400) == [400]
    assert segment_terms([["one"]] * 150 + [["other"]] * 150) == [150, 150]


@given(st.integers(2, 14), st.randoms(use_true_random=False))
def test_ranks_in_lanes_are_the_plain_ranks(size, pick):
    table = [[pick.choice([0, 1, 16383, 16384]) for _ in range(size)] for _ in range(size)]
    assert c99.ranks(table) == plain.ranks(table)


@pytest.mark.parametrize("idf", [False, True])
def test_sliding_blocks_give_the_plain_cosines(idf):
    words = [word for sentence in topics([9, 14, 8], common=0.4) for word in sentence]
    assert texttiling.gap_scores(words, idf) == plain.gap_scores(words, idf)


@pytest.mark.parametrize("method", METHODS)
def test_clear_topics_are_found(method):
    sentences = [" ".join(words) + "." for words in topics([10, 10, 10], words=20)]
    assert segment(sentences, method) == [10, 10, 10]


def test_settling_drops_a_cut_inside_a_topic():
    text = topics([12, 12], seed=3)
    assert len(c99.c99(text, settle=False)) > 2
    assert c99.c99(text) == [12, 12]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "sentences",
    [["Salsa."], ["Salsa.", "Tango.", "Rain."], [""] * 50, ["It is of the."] * 50, [" " * 131072]],
)
def test_a_text_with_nothing_to_split_is_one_segment(sentences, method):
    assert segment(sentences, method) == [len(sentences)]
    assert segment([], method) == []


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.no_cover
def test_ten_thousand_sentences(method):
    lengths = segment_terms(topics([10] * 1000), method)
    assert sum(lengths) == 10_000
    assert lengths.count(10) > 500


def test_stop_words_are_the_callers():
    sentences = ["The the."] * 5 + ["Of of."] * 5
    assert segment(sentences) == [10]
    assert segment(iter(sentences), stop_words=[]) == [5, 5]


@pytest.mark.parametrize(
    ("call", "location"),
    [
        (lambda: segment("One text. Not a list."), "sentences"),
        (lambda: segment([["terms"]]), "sentences"),
        (lambda: segment(["Salsa."], "tiling"), "method"),
        (lambda: segment(["Salsa."], stop_words="the"), "stop_words"),
        (lambda: segment_terms(["a sentence"]), "sentences[0]"),
        (lambda: segment_terms([["a"], [1]]), "sentences[1]"),
        (lambda: segment_terms(None), "sentences"),
    ],
)
def test_bad_input_is_named(call, location):
    with pytest.raises(ReflassiError) as caught:
        call()
    assert (caught.value.code, caught.value.location) == ("bad-setting", location)


@pytest.mark.parametrize(
    ("method", "published"),
    [("c99", (0.13, 0.18, 0.10, 0.10)), ("texttiling", (0.46, 0.44, 0.43, 0.48))],
)
@pytest.mark.no_cover
def test_errors_on_chois_texts_are_below_the_published_ones(method, published):
    errors = defaultdict(list)
    for text in records("choi.jsonl.gz")[::2]:
        errors[text["subset"]].append(pk(text["lengths"], segment(text["sentences"], method)))
    for subset, limit in zip(["3-11", "3-5", "6-8", "9-11"], published):
        assert mean(errors[subset]) < limit
