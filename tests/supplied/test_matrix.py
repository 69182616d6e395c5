"""The strict stage, LINK-1 and LINK-3: how a matrix is floored, and what is refused."""

from decimal import Decimal
from fractions import Fraction
from math import inf, nan, nextafter

import pytest

from reflassi import Limits, ReflassiError, complete_link
from reflassi.supplied.matrix import float_level, matrix_levels


def pair(similarity):
    return [[1, similarity], [similarity, 1]]


def test_k_over_levels_lands_in_bucket_k():
    for levels in range(2, 101):
        for k in range(levels):
            for similarity in (k / levels, 1 - (levels - k) / levels, k * (1 / levels)):
                assert matrix_levels(pair(similarity), levels)[1].get(0, 0) == k
            assert matrix_levels(pair((k + 1) / levels - 1e-8), levels)[1].get(0, 0) == k
        assert complete_link(pair(1), levels).root.level == levels - 1


@pytest.mark.parametrize(
    ("similarity", "level"), [(-1e-9, 0), (-0.0, 0), (0.099, 0), (0.39, 3), (1 + 1e-9, 9)]
)
def test_rounds_down_and_stays_in_range(similarity, level):
    assert float_level(similarity, 10) == complete_link(pair(similarity)).root.level == level


def test_the_slack_is_exactly_epsilon():
    assert matrix_levels([[1, 0], [1e-9, 1]], 10) == [{}, {}]
    with pytest.raises(ReflassiError, match=r"but matrix\[0\]\[1\] is 0"):
        matrix_levels([[1, 0], [nextafter(1e-9, 1), 1]], 10)


def test_the_lower_triangle_decides():
    assert matrix_levels([[1, 0.3 - 5e-10], [0.3, 1]], 10) == [{}, {0: 3}]
    assert matrix_levels([[1, 0.3], [0.3 - 5e-10, 1]], 10) == [{}, {0: 2}]


@pytest.mark.parametrize("similarity", [Fraction(3, 10), Decimal("0.3")])
def test_other_types_of_number(similarity):
    assert matrix_levels(((1, similarity), (0.3, 1)), 10) == [{}, {0: 3}]
    assert matrix_levels(pair(similarity), 10) == [{}, {0: 3}]


def test_the_matrix_is_left_as_it_was():
    matrix = pair(Fraction(1, 3))
    matrix_levels(matrix, 10)
    assert matrix == pair(Fraction(1, 3))


@pytest.mark.parametrize(
    ("matrix", "location", "words"),
    [
        ([[0, 0.2], [0.2, 0]], "matrix[0][0]", "must be 1, not 0"),
        ([[1, 0.2], [0.2, 0.9]], "matrix[1][1]", "must be 1, not 0.9"),
        ([[1, 0.2], [0.3, 1]], "matrix[1][0]", "matrix[0][1] is 0.2"),
        ([[1, 0.2], [0.2]], "matrix[1]", "square"),
        ([[1, 0, 0], [0, 1, 0]], "matrix[0]", "square"),
        ([0.2, 0.3, 0.4], "matrix[0]", "expected a list"),
        (["1"], "matrix[0]", "expected a list"),
        ({"rows": []}, "matrix", "expected a list"),
        (None, "matrix", "expected a list"),
        *(
            (pair(cell), "matrix[0][1]", "from 0 to 1")
            for cell in (nan, inf, -inf, -1e-8, 1 + 1e-8, 10**400, None, True, "0.5", [0.5], 1j)
        ),
    ],
)
def test_a_bad_matrix_is_refused_by_cell(matrix, location, words):
    with pytest.raises(ReflassiError, match=words.replace("[", r"\[")) as caught:
        matrix_levels(matrix, 10)
    assert (caught.value.code, caught.value.location) == ("bad-matrix", location)


@pytest.mark.parametrize("levels", [1, 101, 2.5, "10", None, True])
def test_bad_levels_are_refused_first(levels):
    with pytest.raises(ReflassiError) as caught:
        complete_link(None, levels)
    assert caught.value.code == "bad-setting"


@pytest.mark.parametrize("name", ["documents", "pairs"])
def test_limits_on_both_sides(name):
    matrix = [[1] * 3] * 3
    assert complete_link(matrix, limits=Limits(**{name: 3})).root.level == 9
    with pytest.raises(ReflassiError) as caught:
        complete_link(matrix, limits=Limits(**{name: 2}))
    assert caught.value.code == "limit-exceeded"


def test_numpy_arrays():
    numpy = pytest.importorskip("numpy")
    matrix = [[1, 0.75, 0], [0.75, 1, 0.5], [0, 0.5, 1]]
    array = numpy.array(matrix)
    single = array.astype("float32")
    for form in (array, single, list(array), [list(row) for row in single]):
        assert complete_link(form) == complete_link(matrix)
    assert complete_link(numpy.eye(3, dtype=int)).labels() == [-1, -1, -1]
    assert complete_link(numpy.empty((0, 0))).documents == ()

    holed = array.copy()
    holed[2, 1] = nan
    for bad, location in [
        (holed, "matrix[2][1]"),
        (1 - array, "matrix[0][0]"),
        (array[:2], "matrix[0]"),
        (numpy.triu(array), "matrix[1][0]"),
        (numpy.ones((2, 2, 2)), "matrix[0][0]"),
        (numpy.float64(1), "matrix"),
    ]:
        with pytest.raises(ReflassiError) as caught:
            complete_link(bad)
        assert (caught.value.code, caught.value.location) == ("bad-matrix", location)
