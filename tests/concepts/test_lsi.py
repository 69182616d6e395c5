import random
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import ReflassiError
from reflassi.concepts import largest_gap, latent_space, resemblances, term_rows, truncated_svd
from reflassi.concepts.fixed_point import product
from reflassi.concepts.svd import dot
from reflassi.text import analyze
from tests.support import records


def sparse(height, width, seed, scale=1.0):
    pick = random.Random(seed)
    return [
        {j: scale * (pick.random() - 0.4) for j in range(width) if pick.random() < 0.2}
        for _ in range(height)
    ]


def assert_as_numpy(rows, rank):
    np = pytest.importorskip("numpy")
    columns = sorted({column for row in rows for column in row})
    left, values, _ = np.linalg.svd([[row.get(c, 0) for c in columns] for row in rows], False)
    count = min(rank, int((values > 1e-4 * values[0]).sum()))
    found = truncated_svd(rows, rank)
    ours, theirs = np.array(found.vectors).T, left[:, :count]
    assert found.values == pytest.approx(values[:count], rel=1e-6)
    assert abs(ours.T @ ours - np.eye(count)).max() < 1e-6
    assert np.linalg.norm(ours - theirs @ (theirs.T @ ours), 2) < 1e-5  # the widest angle's sine


@pytest.mark.parametrize(
    ("height", "width", "rank"), [(1, 30, 1), (6, 40, 9), (40, 60, 5), (60, 8, 12), (80, 90, 10)]
)
def test_values_and_subspace_are_numpys(height, width, rank):
    assert_as_numpy(sparse(height, width, seed=rank), rank)


@pytest.mark.parametrize("scale", [1e-300, 1e-9, 1e12, 1e300])
def test_the_scale_does_not_matter(scale):
    assert_as_numpy(sparse(20, 30, 0, scale), 3)


def test_repeated_values_and_repeated_rows():
    assert_as_numpy([{n % 4: 1.0} for n in range(40)] + [{9: 0.5}, {}], 4)
    assert_as_numpy([{"a": 1, "b": 2}] * 30, 5)


def test_values_and_subspace_of_search_results_are_numpys():
    snippets = records("clustering/ambient.jsonl")[:100]
    assert_as_numpy(term_rows(text.stems() for text in analyze(r["text"] for r in snippets)), 10)


def test_the_bits_are_the_same_everywhere():
    found = repr(truncated_svd(sparse(30, 40, seed=1), 4, rounds=5))
    assert sha256(found.encode()).hexdigest()[:16] == "89a795148015df02"


@pytest.mark.parametrize("rows", [[], [{}], [{"a": 0.0}] * 3])
def test_a_matrix_of_zeros_has_no_values(rows):
    assert truncated_svd(rows, 2) == ([], [])
    assert latent_space(rows) == [[]] * len(rows)


@pytest.mark.parametrize("cell", [float("nan"), float("inf"), "1", None])
def test_a_cell_that_is_no_number_is_refused(cell):
    with pytest.raises(ReflassiError) as caught:
        truncated_svd([{"a": 1.0}, {"a": 2.0, "b": cell}], 1)
    assert (caught.value.code, caught.value.location) == ("bad-matrix", "rows[1]")


@given(st.lists(st.lists(st.floats(-0.5, 0.5), min_size=4, max_size=4), min_size=1, max_size=5))
def test_products_in_lanes_are_the_plain_products(rows):
    found = product(rows, list(zip(*rows)))
    assert found == [[pytest.approx(dot(a, b), abs=1e-8) for b in rows] for a in rows]


@pytest.mark.parametrize(
    ("values", "bounds", "rank"),
    [
        ([5, 4, 1, 0.5], (), 2),
        ([5, 4, 3], (), 3),
        ([3, 2, 1], (), 1),
        ([9, 4, 3.9, 3, 2.9], (2, 4), 3),
        ([9], (2, 4), 1),
        ([], (), 0),
    ],
)
def test_the_largest_gap(values, bounds, rank):
    assert largest_gap(values, *bounds) == rank


def test_documents_that_share_no_term_meet_in_the_latent_space():
    cars = [["car", "engine"], ["auto", "wheel"], ["car", "auto", "engine", "wheel"]]
    rows = term_rows([*cars, ["cat", "fur"], ["cat", "fur"], ["rain"]])
    cosines = resemblances(latent_space(rows, rank=2), [[0], [3, 4]])
    assert [row[0] > 0.99 for row in cosines] == [True] * 3 + [False] * 3
    assert cosines[5] == [0, 0]
    assert dot(*latent_space(rows, rank=3)[:2]) < 0.9


def test_the_rank_is_that_of_the_subjects():
    rows = term_rows([[f"a{n % 4}", f"b{n % 4}", f"c{n % 4}", f"d{n % 12}"] for n in range(24)])
    assert len(latent_space(rows)[0]) == 4


@pytest.mark.parametrize(("small", "ranks"), [(5, range(8, 13)), (2, [15])])
def test_only_a_very_large_gap_takes_the_rank_above_the_root(small, ranks):
    rows = [{subject: 1.0} for subject in range(30) for _ in range(6 if subject < 15 else small)]
    assert len(latent_space(rows)[0]) in ranks
