"""The forms that real similarities come in give the tree of the clean matrix."""

from decimal import Decimal
from math import inf, nan

import pytest

from reflassi import Limits, ReflassiError
from reflassi.supplied.matrix import matrix_levels
from reflassi.supplied.similarities import as_similarities

numpy = pytest.importorskip("numpy")

MATRIX = [[1, 0.7, 0, 0.2], [0.7, 1, 0.9, 0], [0, 0.9, 1, 0.35], [0.2, 0, 0.35, 1]]
LEVELS = [{}, {0: 7}, {1: 9}, {0: 2, 2: 3}]


def levels(matrix, **options):
    return matrix_levels(as_similarities(matrix, **options).rows, 10)


def pair(cell, own=1):
    return [[own, cell], [cell, own]]


@pytest.mark.parametrize("kind", ["float64", "float32"])
def test_every_form(kind):
    pandas, sparse = pytest.importorskip("pandas"), pytest.importorskip("scipy.sparse")
    array = numpy.array(MATRIX, kind)
    for distances, square in (False, array), (True, 1 - array):
        condensed = square[numpy.triu_indices(4, 1)]
        for form in (
            *(square, square.tolist(), [list(row) for row in square], condensed, list(condensed)),
            *(pandas.DataFrame(square), pandas.Series(condensed), sparse.csr_matrix(square)),
        ):
            assert levels(form, distances=distances) == LEVELS


def test_scikit_learns_cosines_in_32_bits():
    pairwise = pytest.importorskip("sklearn.metrics.pairwise")
    vectors = numpy.random.default_rng(0).normal(size=(40, 8))
    vectors[7], vectors[9] = 0, vectors[8]  # an empty document, and a copy
    clean = pairwise.cosine_similarity(vectors).clip(0, 1)
    numpy.fill_diagonal(clean, 1)
    single = pairwise.cosine_similarity(vectors.astype("float32"))
    assert single.max() > 1 and single.min() < 0
    distances = pairwise.cosine_distances(vectors.astype("float32"))
    assert levels(single) == levels(distances, distances=True) == matrix_levels(clean, 10)


def test_only_32_bit_floats_are_lifted():
    assert levels([[0.99999994, 0.5], [0.49999997, 1]]) == [{}, {0: 5}]
    assert levels(pair(0.49999997)) == levels(pair(0.4999999995)) == [{}, {0: 4}]
    assert levels(numpy.array(pair(0.499999), "float32")) == [{}, {0: 4}]
    assert as_similarities(pair(0.25)).rows == pair(0.25)


def test_the_lower_triangle_decides():
    assert as_similarities([[1, 0.3], [0.29999, 1]]).rows == pair(0.29999)


def test_the_callers_matrix_is_left_as_it_was():
    for cell in Decimal("0.3"), -0.3:
        as_similarities(matrix := pair(cell))
        assert matrix == pair(cell)


def test_a_frames_labels_are_ids_if_they_differ():
    pandas = pytest.importorskip("pandas")
    for labels, ids in ("ba", "ba"), ([7, 3], "73"), ("aa", "01"):
        assert as_similarities(pandas.DataFrame(pair(0.5), list(labels))).ids == list(ids)


@pytest.mark.parametrize(
    ("matrix", "distances", "words"),
    [
        (pair(0.2, 0), False, "matrix[0][0]: a document's similarity to itself must be 1, not 0; "),
        (pair(0, 0), False, "for distances, give --distances or distances=True"),
        ([0.5, 1.2, 0.1], False, "from -1 to 1, not 1.2; for distances"),
        (pair(0.2), True, "itself must be 0, not 1; these look like similarities"),
        (pair(2.5, 0), True, "a distance must be a number from 0 to 2, not 2.5; divide"),
        (pair(-0.1, 0), True, "matrix[0][1]: a distance must be"),
        ([[1, 0.2], [0.2, 0.999]], False, "matrix[1][1]: "),
        ([[1, 0.2], [0.2, 0]], False, "matrix[1][1]: "),
        ([[1, 0.2], [0.2001, 1]], False, "matrix[1][0]: is 0.2001, but matrix[0][1] is 0.2"),
        ([0.1] * 4, False, "list of 4 cells, but 3 documents have 3 pairs and 4 have 6"),
        (pair(0.2), "yes", "distances: must be True or False"),
        *(
            (pair(cell), False, "matrix[0][1]: a similarity must be a number from -1 to 1")
            for cell in (nan, inf, 1.0001, -1.0001, 10**400, None, True, "0.5", [0.5], 1j)
        ),
    ],
)
def test_what_is_really_wrong_is_refused(matrix, distances, words):
    with pytest.raises(ReflassiError) as caught:
        as_similarities(matrix, distances)
    assert words in str(caught.value)


@pytest.mark.parametrize("matrix", [MATRIX, numpy.array(MATRIX), [0.5] * 6])
def test_the_limit_on_documents(matrix):
    assert len(as_similarities(matrix, limits=Limits(documents=4)).rows) == 4
    with pytest.raises(ReflassiError, match="over the limit"):
        as_similarities(matrix, limits=Limits(documents=3))
