import numpy
import pytest

from reflassi import ReflassiError, cluster
from reflassi.evaluation import reference_tree
from reflassi.evaluation.reference import as_reference

from .trees import hierarchy


def test_paths_make_a_tree():
    labels = {"a": "sport/tennis", "b": "sport", "c": " sport / tennis/", "d": "food/tennis"}
    expected = [("food", [("tennis", ["d"])]), ("sport", [("tennis", ["a", "c"]), "b"])]
    assert reference_tree(labels).root == hierarchy(expected).root


def test_another_separator_or_none():
    assert reference_tree(["a>b"], ">").root == hierarchy([("a", [("b", [0])])]).root
    assert reference_tree(["TCP/IP"], "").root == hierarchy([("TCP/IP", [0])]).root


def test_one_label_however_a_format_spells_it():
    assert reference_tree([7, 7.0, "7", ["7"], numpy.int64(7), 70, 0]).labels() == [1] * 5 + [2, 0]


def test_documents_without_a_label_are_left_out():
    tree = reference_tree([None, "", " ", [], float("nan"), "a"])
    assert [document.id for document in tree.documents] == ["5"]


@pytest.mark.parametrize("labels", [[["a", "b"]], [{"a": 1}], 7, {"a"}, ["a/" * 201]])
def test_bad_labels_are_refused(labels):
    with pytest.raises(ReflassiError, match="label"):
        reference_tree(labels)


def test_labels_in_order_follow_the_input_and_not_the_tree():
    named = cluster([{"id": "1", "text": "salsa"}, {"id": "0", "text": "tango"}])
    assert as_reference("xy", named).root == hierarchy([("x", [1]), ("y", [0])]).root
    bare = hierarchy([[2, 0], 1])
    assert as_reference("xyx", bare).root == hierarchy([("x", [0, 2]), ("y", [1])]).root


class Series(list):
    """What `evaluate` uses of pandas' Series: it iterates over values, and has an index."""

    def __init__(self, index, values):
        super().__init__(values)
        self.items = lambda: zip(index, values)


def test_a_series_goes_by_its_index_unless_that_only_counts():
    named = cluster([{"id": "a", "text": "salsa"}, {"id": "b", "text": "tango"}])
    expected = hierarchy([("x", ["a"]), ("y", ["b"])]).root
    assert as_reference(Series("ba", "yx"), named).root == expected
    assert as_reference(Series([0, 1], "xy"), named).root == expected
    assert reference_tree(Series("ba", "yx")).root == expected
    numbered, expected = hierarchy([1, 0]), hierarchy([("x", [0]), ("y", [1])]).root
    assert as_reference(Series([1, 0], "yx"), numbered).root == expected
    assert as_reference(Series([0, 1], "xy"), numbered).root == expected
    with pytest.warns(UserWarning, match="by their index"):  # which the tree may not have known of
        assert as_reference(Series([1, 0], "yx"), hierarchy([0, 1])).root == expected
    with pytest.raises(ReflassiError, match=r"pass list\(labels\)"):
        as_reference(Series([1, 2], "xy"), numbered)


def test_labels_in_order_are_refused_if_they_cannot_be_placed():
    with pytest.raises(ReflassiError, match="2 for 3 documents"):
        as_reference("xy", hierarchy([0, 1, 2]))
    with pytest.raises(ReflassiError, match="does not record the order"):
        as_reference("xy", hierarchy(["b", "a"]))
