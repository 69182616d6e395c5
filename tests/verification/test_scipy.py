"""Our linkages are SciPy's, and SciPy's are judged rightly."""

from itertools import combinations

import pytest
from hypothesis import assume, given

from reflassi import ReflassiError, complete_link
from reflassi.verification import verify

from ..linkage.tables import matrix_of, tables

numpy = pytest.importorskip("numpy")
hierarchy = pytest.importorskip("scipy.cluster.hierarchy")


def scipy_linkage(matrix, method):
    distances = [1 - matrix[i][j] for i, j in combinations(range(len(matrix)), 2)]
    return hierarchy.linkage(distances, method)


@given(tables())
def test_to_linkage_is_valid_and_keeps_the_tree(drawn):
    table, levels = drawn
    assume(len(table) >= 2)
    tree = complete_link(matrix_of(table, levels), levels)
    rows = numpy.array(tree.to_linkage())
    assert hierarchy.is_valid_linkage(rows, throw=True)
    assert hierarchy.is_monotonic(rows)
    assert hierarchy.to_tree(rows).count == len(table)  # SciPy checks each size on the way

    height = {}
    for _, cluster in tree.root.walk():  # a smaller cluster comes later, and overwrites
        numbers = sorted(int(document.id) for document in getattr(cluster, "documents", ()))
        height.update((pair, 1 - cluster.level / levels) for pair in combinations(numbers, 2))
    assert hierarchy.cophenet(rows).tolist() == pytest.approx([height[p] for p in sorted(height)])
    assert verify(rows, matrix_of(table, levels), levels=levels)


@pytest.mark.parametrize("matrix", [[], [[1]]])
def test_fewer_than_two_documents_have_no_linkage(matrix):
    with pytest.raises(ReflassiError) as caught:
        complete_link(matrix).to_linkage()
    assert caught.value.code == "no-linkage"


@given(tables())
def test_scipys_order_of_ties_is_legal(drawn):
    table, levels = drawn
    assume(len(table) >= 2)
    matrix = matrix_of(table, levels)
    assert verify(scipy_linkage(matrix, "complete"), matrix, levels=levels)


@pytest.mark.parametrize("levels", [2, 10, 100])
def test_only_complete_link_on_unrounded_similarities_is_legal(levels):
    upper = numpy.triu(numpy.random.default_rng(levels).random((60, 60)), 1)
    matrix = upper + upper.T + numpy.eye(60)
    assert verify(list(scipy_linkage(matrix, "complete")), matrix, levels=levels)
    for method in ("single", "average"):
        assert verify(scipy_linkage(matrix, method), matrix, levels=levels).condition == 2


def test_32_bit_cosines_and_the_heights_made_from_them():
    pandas = pytest.importorskip("pandas")
    # Cosines of 0 and ±1 cells are often exactly on a level's edge, and some are negative.
    for seed in range(10):
        vectors = numpy.random.default_rng(seed).choice([-1, 1, 1], (15, 10)).astype("float32")
        vectors /= numpy.linalg.norm(vectors, axis=1, keepdims=True)
        cosines = vectors @ vectors.T
        distances = (1 - cosines)[numpy.triu_indices(15, 1)].clip(0)
        rows = hierarchy.linkage(distances, "complete")
        assert verify(rows, cosines)
        assert verify(pandas.DataFrame(rows), distances, distances=True)
