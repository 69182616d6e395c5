"""The packed arithmetic, against the plain loops that it replaces."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi.lanes import Matrix, count_lower, not_negative, row_of, stretches

WIDTH = 5
cells = st.integers(-(2**14), 2**14)
matrices = st.fixed_dictionaries(dict.fromkeys("abc", st.tuples(*[cells] * WIDTH)))
vectors = st.dictionaries(st.sampled_from("abc"), cells)


def plain(vector, rows):
    return [sum(f * rows[key][column] for key, f in vector.items()) for column in range(WIDTH)]


@given(matrices, vectors, st.sampled_from([2**30, 2**62]))
def test_a_vector_times_a_matrix(rows, vector, greatest):
    assert Matrix(rows, WIDTH, greatest).times(vector).tolist() == plain(vector, rows)


@pytest.mark.parametrize("greatest", [2**31 - 1, 2**31, 2**63 - 1])
def test_the_greatest_cells_leave_their_neighbours_alone(greatest):
    row = [greatest, -greatest, 0, -1, greatest]
    assert Matrix({0: row}, WIDTH, greatest).times({0: -1}).tolist() == [-cell for cell in row]


@given(matrices, vectors, st.integers(0, 30))
def test_combined_rows_are_rounded_down(rows, vector, places):
    combined = Matrix(rows, WIDTH, 2**62).combined({"new": vector}, places)
    assert combined.times({"new": 1}).tolist() == [cell >> places for cell in plain(vector, rows)]


@given(st.lists(cells), st.integers(0, 9), st.sampled_from([2**30, 2**62]))
def test_the_numbers_that_are_not_negative(numbers, stop, greatest):
    expected = [i for i, number in enumerate(numbers[:stop]) if number >= 0]
    assert list(not_negative(row_of(numbers, greatest), stop)) == expected


@given(st.lists(st.sampled_from([0, 1, 2, 2**15 - 2, 2**15 - 1]), min_size=8, max_size=8))
def test_counting_lower_numbers(numbers):
    others, part = [slice(start, start + 4) for start in range(5)], slice(2, 6)
    expected = [sum(numbers[o][i] < n for o in others) for i, n in enumerate(numbers[part])]
    assert count_lower(numbers, others, part).tolist() == expected


@pytest.mark.parametrize("size", [0, 1, 279, 280, 10_000])
def test_stretches_hold_each_row_once(size):
    assert [row for stretch in stretches(size) for row in stretch] == list(range(size))
