"""The packed dot products, and the levels made from them, against the plain formula."""

from itertools import product
from math import isqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Limits, ReflassiError
from reflassi.profiles import Profile, level_of, similarity_levels, weigh
from reflassi.profiles.products import dot_products
from tests.naive import pipeline as naive
from tests.naive.profiles import dot


def check(vectors, levels):
    """Both functions give what they promise for these {unit: weight}."""
    norms = [dot(vector, vector) for vector in vectors]
    profiles = list(map(Profile, vectors, norms))
    products, rows = list(dot_products(profiles, levels)), similarity_levels(profiles, levels)
    assert len(products) == len(rows) == len(vectors)
    for i, vector in enumerate(vectors):
        dots = [dot(vector, earlier) for earlier in vectors[:i]]
        found = products[i]
        assert list(found.items()) == [(j, dots[j]) for j in sorted(found)]
        # Few others: a pair is looked at only if it would do with both norms rounded down.
        assert all(levels * d >= isqrt(norms[i]) * isqrt(norms[j]) > 0 for j, d in found.items())
        expected = [
            (j, min(levels - 1, isqrt((levels * d) ** 2 // (norms[i] * norms[j]))))
            for j, d in enumerate(dots)
            if d and (levels * d) ** 2 >= norms[i] * norms[j]
        ]
        assert list(rows[i].items()) == expected


def drawn(size, weights, seed=0):
    """Vectors with a few common units and many rare ones, and now and then none."""
    random = Random(seed)
    return [
        {int(400 ** random.random()): random.choice(weights) for _ in range(random.randrange(6))}
        for _ in range(size)
    ]


@pytest.mark.parametrize("levels", [2, 100])
@pytest.mark.parametrize(
    "weights",
    [[1], [1, 2, 3, 50], [1, 10**5, 10**7]],
    ids=["equal", "counts", "64-bit lanes"],
)
def test_common_and_rare_units(weights, levels):
    check(drawn(200, weights), levels)


@pytest.mark.parametrize(("size", "weights"), [(279, [8, 16]), (280, [8, 10**6]), (640, [4, 6, 9])])
def test_several_batches(size, weights):
    check(drawn(size, weights), 10)


def test_no_documents_and_thousands():
    check([], 10)
    rows = similarity_levels(weigh([{n // 2: 1} for n in range(4000)]))
    assert rows == [{n - 1: 9} if n % 2 else {} for n in range(4000)]


def test_a_common_unit_that_the_first_batch_lacks():
    check([{n: 1} for n in range(1, 300)] + [{0: 2 + n % 2, n: 1} for n in range(1, 40)], 10)


@pytest.mark.parametrize("levels", [2, 10, 100])
@pytest.mark.parametrize("copies", [1, 20])
def test_norms_on_both_sides_of_every_lane_width(levels, copies):
    """A lane is emptiest for a cosine of 0, and fullest for a cosine of 1."""
    for bits, divisor, step in product(range(30, 33), {1, levels - 1, levels}, (-1, 0, 1)):
        norm = isqrt(2**bits // divisor) + step
        check([{1: norm}, {2: norm}, {1: norm, 2: isqrt(norm)}] * copies, levels)


def test_the_greatest_counts_that_the_limits_allow():
    """A document of "x y x y …" pairs each word with 10 others, under a window of 20."""
    count = Limits().document_bytes // 2 * 10
    check([{1: count}, {2: count}, {1: count, 2: 1}], 100)


@given(
    st.lists(st.dictionaries(st.integers(1, 6), st.integers(1, 4) | st.integers(1, 10**6))),
    st.sampled_from(["idf", "counts"]),
    st.integers(2, 100),
)
def test_equals_the_naive_levels(counts, kind, levels):
    table = naive.levels(naive.weights(counts, kind), levels)
    expected = [[(j, k) for j, k in enumerate(row[:i]) if k] for i, row in enumerate(table)]
    assert [list(row.items()) for row in similarity_levels(weigh(counts, kind), levels)] == expected


def test_a_cosine_of_k_over_levels_has_level_k_and_the_least_bit_less_has_not():
    scale = 3**40
    for levels in range(2, 101):
        norm = levels * scale
        exact = [level_of(k * scale, norm, norm, levels) for k in range(levels + 1)]
        assert exact == [*range(levels), levels - 1]
        below = [level_of(k * scale - 1, norm, norm, levels) for k in range(1, levels + 1)]
        assert below == [*range(levels)]


def test_ten_levels_are_the_default_and_empty_profiles_are_not_alike():
    assert similarity_levels(weigh([{1: 1}, {}, {}, {1: 1}])) == [{}, {}, {}, {0: 9}]
    assert level_of(0, 0, 0, 10) == 0


def test_progress_and_the_limit_on_pairs():
    profiles, calls = weigh([{1: 1}] * 3), []
    similarity_levels(profiles, 10, Limits(pairs=3), lambda *call: calls.append(call))
    assert calls == [("comparing", 1, 3), ("comparing", 2, 3), ("comparing", 3, 3)]
    with pytest.raises(ReflassiError) as raised:
        similarity_levels(profiles, 10, Limits(pairs=2))
    assert (raised.value.code, raised.value.location) == ("limit-exceeded", "similar documents")
