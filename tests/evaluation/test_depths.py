import pytest

from reflassi import ReflassiError, cluster
from reflassi.evaluation import clean, flatten
from reflassi.evaluation.depths import restrict

from .trees import hierarchy

TREE = hierarchy([[["a", "b"], "c", "d"], ["e", "f"], "g", "h"])


def test_a_document_above_the_depth_stands_alone():
    assert flatten(TREE, 0) == [0] * 8
    assert flatten(TREE, 1) == [0, 0, 0, 0, 1, 1, 2, 3]
    assert flatten(TREE, 2) == [0, 0, 1, 2, 3, 4, 5, 6]
    assert flatten(TREE, 3) == flatten(TREE, 2**31) == list(range(8))


def test_a_root_above_level_0_is_the_one_cluster_of_depth_1():
    tree = hierarchy([["a", "b"], "c"], level=3)
    assert [flatten(tree, depth) for depth in range(3)] == [[0, 0, 0], [0, 0, 0], [0, 0, 1]]
    assert clean(tree) == tree


def test_cleaning_drops_the_outliers_and_nothing_else():
    assert clean(TREE) == hierarchy([[["a", "b"], "c", "d"], ["e", "f"]])
    assert clean(hierarchy(["a", "b"])).documents == ()


def test_what_is_left_of_a_tree_keeps_its_depth():
    assert restrict(TREE, "ag") == hierarchy([[["a"]], "g"])


def test_no_documents_make_an_empty_partition():
    assert flatten(cluster([]), 1) == []


def test_a_bad_depth_is_refused():
    with pytest.raises(ReflassiError, match="depth"):
        flatten(TREE, -1)
