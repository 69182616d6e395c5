"""Titles for another tool's clusters."""

import json

import numpy
import pandas
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.metrics import adjusted_rand_score

import reflassi
from reflassi import Cluster, Hierarchy, ReflassiError, describe
from tests.support import ROOT

TEXTS = ["Black bean salsa", "Tango class", "Black bean soup", "A tango class", "Rain"]
SALSA = reflassi.readers.read(ROOT / "spec/guide/salsa.jsonl")


def shape(cluster):
    return {frozenset(node) for _, node in cluster.walk() if isinstance(node, Cluster)}


@pytest.mark.parametrize(
    "labels",
    [
        [5, 2, 5, 2, -1],
        ("b", "a", "b", "a", None),
        numpy.array([0.0, 1.0, 0.0, 1.0, numpy.nan]),
        pandas.Series([1, 0, 1, 0, pandas.NA], index=list("vwxyz")),
        pandas.Series([-1, 0, 1, 0, 1], index=[4, 3, 2, 1, 0]),
        {"3": "x", 1: "x", "0": "y", "2": "y"},
    ],
)
def test_flat_labels(labels):
    tree = describe(TEXTS, labels)
    assert tree.labels() == [0, 1, 0, 1, -1]
    assert [c.title.lower() for c in tree.clusters] == ["black bean", "tango class"]
    assert {(c.cohesion, c.coverage) for c in tree.clusters} == {(None, 1)}
    assert Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict()))) == tree


def test_the_grouping_is_kept_even_where_it_parts_copies_or_leaves_one_alone():
    tree = describe(["N/A"] * 5 + ["Tango"], [0, 0, 1, 1, -1, 2])
    assert tree.labels() == tree.labels(9) == [0, 0, 1, 1, -1, 2]
    assert tree.clusters[0].title == "N/A"


def test_no_documents_and_one_cluster():
    assert describe([], []).clusters == ()
    assert describe(TEXTS, [0] * 5).labels() == [0] * 5


def test_our_own_linkage_comes_back_with_its_titles():
    tree = reflassi.cluster(SALSA, query="salsa")
    again = describe(SALSA, tree.to_linkage(), query="salsa")
    assert shape(again.root) == shape(tree.root)
    assert [c.title for c in again.clusters] == [c.title for c in tree.clusters]
    assert again.assign(SALSA) == tree.labels()
    assert again.gather(0).settings["query"] == "salsa"


@pytest.mark.parametrize("method", ["single", "average", "ward"])
def test_the_top_of_a_linkage_is_its_cut_below_the_highest_band(method):
    rows = linkage(numpy.random.default_rng(0).random((40, 3)) * 50, method)
    labels = describe(SALSA, rows, levels=4).labels()
    found = [label if label >= 0 else -1 - n for n, label in enumerate(labels)]
    assert adjusted_rand_score(found, fcluster(rows, 0.75 * rows[-1, 2], "distance")) == 1


def test_a_long_chain_is_no_deeper_than_its_bands():
    size = 1200
    rows = [[size + n - 1 if n else 0, n + 1, n, n + 2] for n in range(size - 1)]
    tree = describe([""] * size, rows, levels=100)
    assert max(depth for depth, _ in tree.root.walk()) == 100


def test_heights_that_fall_or_are_all_zero():
    assert describe(TEXTS[:3], [[0, 1, 4, 2], [2, 3, 3, 3]]).labels() == [-1, -1, -1]
    assert describe(TEXTS[:3], [[0, 1, 0, 2], [2, 3, 0, 3]]).labels() == [0, 0, 0]


@pytest.mark.parametrize(
    ("grouping", "said"),
    [
        ("abc", "expected labels or a linkage"),
        ([0, 1], "2 labels are not for 3 documents"),
        ([[0, 1, 1, 2]], "a linkage of 1 rows is not for 3"),
        ([0, [1], 2], r"grouping\[1\]: a label is a number or a string"),
        ({"7": 0}, "no document has the id '7'"),
        ([[0, 1, 1], [2, 3, 1]], r"linkage\[0\]: a row of a linkage is four numbers"),
        ([[0, 3, 1, 2], [1, 2, 1, 3]], "from 0 to 2, not 3"),
        ([[0, 1, 1, 2], [1, 3, 1, 3]], r"linkage\[1\]: a part is merged twice"),
    ],
)
def test_a_bad_grouping(grouping, said):
    with pytest.raises(ReflassiError, match=said):
        describe(TEXTS[:3], grouping)
