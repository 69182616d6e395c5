import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi.profiles import weigh
from reflassi.profiles.weights import all_weights, frequency_factor, log2_eighths, rarity_factor
from tests.naive import pipeline as naive
from tests.naive.profiles import dot, holder_counts, logarithm

collections = st.lists(st.dictionaries(st.integers(1, 12), st.integers(1, 9) | st.integers(1)))


def test_the_integer_logarithm():
    ratios = [(a, b) for a in range(1, 70) for b in range(1, a + 1)]
    ratios += [(2**60 + step, 1) for step in (-1, 0, 1)]  # floats take these for one number
    assert [log2_eighths(a, b) for a, b in ratios] == [logarithm(a, b) for a, b in ratios]
    assert log2_eighths(3) == 12


def test_factors_worked_out_from_the_rules():
    assert [frequency_factor(count) for count in (1, 2, 3, 4, 7, 8)] == [1, 2, 2, 3, 3, 4]
    assert [rarity_factor(holders, 16) for holders in (1, 2, 3, 16)] == [10, 32, 27, 8]
    assert rarity_factor(1, 1) == 2


def test_idf_is_the_default():
    counts = [{1: 2, 2: 1}, {1: 1}]
    assert weigh(counts) == [({1: 16}, 16**2 + 4**2), ({1: 8}, 64)]
    assert all_weights(counts[0], weigh(counts)[0], 2) == {1: 16, 2: 4}


@pytest.mark.parametrize("kind", ["idf", "counts"])
@given(collections)
def test_equals_the_naive_weights_in_their_order(kind, counts):
    profiles, holders = weigh(counts, kind), holder_counts(counts)
    assert len(profiles) == len(counts)
    for document, profile, expected in zip(counts, profiles, naive.weights(counts, kind)):
        assert list(profile.weights.items()) == [i for i in expected.items() if holders[i[0]] > 1]
        assert profile.squared_norm == dot(expected, expected)
        assert all_weights(document, profile, len(counts), kind) == expected
