import pickle
import sys

import pytest

import reflassi
from reflassi import Cluster, Document, Hierarchy, ReflassiError

A, B, C, D, E, F, G, H = DOCUMENTS = tuple(Document(name.upper(), name) for name in "abcdefgh")
INNERMOST = Cluster((B, H), 9, 0.9, "Innermost")
INNER = Cluster((INNERMOST, F), 5, 0.5, "Inner")
OUTER = Cluster((INNER, A), 2, 0.2, "Outer")
OTHER = Cluster((C, E), 7, 0.7, "Other")
TREE = Hierarchy(Cluster((OUTER, OTHER, D, G), 0, 0.0), DOCUMENTS, {})


def test_clusters_and_outliers():
    assert (TREE.clusters, TREE.outliers) == ((OUTER, OTHER), (D, G))


def test_a_root_above_level_0_is_the_one_cluster():
    tree = Hierarchy(OUTER, (A, B, F, H), {})
    assert (tree.clusters, tree.outliers) == ((OUTER,), ())
    assert (tree.labels(), tree.labels(2)) == ([0, 0, 0, 0], [1, 0, 0, 0])


def test_a_root_without_a_level_has_outliers():
    tree = Hierarchy(Cluster((Cluster((B, C)), A)), (A, B, C), {})
    assert (tree.outliers, tree.labels()) == ((A,), [-1, 0, 0])


def test_walking_in_display_order():
    assert list(OUTER.walk()) == [
        (0, OUTER), (1, INNER), (2, INNERMOST), (3, B), (3, H), (2, F), (1, A),
    ]  # fmt: skip
    assert TREE.root.documents == (B, H, F, A, C, E, D, G)


@pytest.mark.parametrize(
    ("depth", "labels"),
    [
        (1, [0, 0, 1, -1, 1, 0, -1, 0]),
        (2, [1, 0, 2, -1, 2, 0, -1, 0]),
        (3, [2, 0, 3, -1, 3, 1, -1, 0]),
        (99, [2, 0, 3, -1, 3, 1, -1, 0]),
    ],
)
def test_labels(depth, labels):
    assert TREE.labels(depth) == labels


@pytest.mark.parametrize("depth", [0, -1, 1.0, True, None, "1"])
def test_a_bad_depth(depth):
    with pytest.raises(ReflassiError) as raised:
        TREE.labels(depth)
    assert (raised.value.code, raised.value.location) == ("bad-setting", "depth")


def test_a_linkage_has_the_lowest_rows_first():
    rows = [(a, b, round(height, 9), size) for a, b, height, size in TREE.to_linkage()]
    assert rows == [
        (1, 7, 0.1, 2), (2, 4, 0.3, 2), (5, 8, 0.5, 3), (0, 10, 0.8, 4),
        (9, 11, 1, 6), (3, 12, 1, 7), (6, 13, 1, 8),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "tree", [reflassi.cluster([]), reflassi.cluster(["a"]), Hierarchy(Cluster((A, B)), (A, B), {})]
)
def test_no_linkage_without_two_documents_or_without_heights(tree):
    with pytest.raises(ReflassiError) as raised:
        tree.to_linkage()
    assert raised.value.code == "no-linkage"


def test_str_and_repr():
    assert str(TREE).splitlines() == [
        "8 documents, 2 clusters, 2 outliers",
        "Outer (4, 20%)",
        "├─ Inner (3, 50%)",
        "│  ├─ Innermost (2, 90%)",
        "│  │  ├─ B [b]",
        "│  │  └─ H [h]",
        "│  └─ F [f]",
        "└─ A [a]",
        "Other (2, 70%)",
        "├─ C [c]",
        "└─ E [e]",
        "Outliers (2)",
        "├─ D [d]",
        "└─ G [g]",
    ]
    assert repr(TREE) == "<Hierarchy: 8 documents, 2 clusters, 2 outliers>"
    assert repr(INNER) == "<Cluster 'Inner': 3 documents, level 5>"


def test_a_hierarchy_is_an_immutable_value():
    tree = reflassi.cluster(["bean salsa"] * 2, stop_labels=["home"])
    assert pickle.loads(pickle.dumps(tree)) == tree != reflassi.cluster(["bean salsa"] * 2)
    tree.to_dict()["settings"]["stop_labels"].clear()
    assert tree.settings["stop_labels"] == ("home",)
    with pytest.raises(AttributeError):
        tree.root.title = "Tango"


def test_a_notebook_shows_a_page_if_the_copy_has_one(monkeypatch):
    assert "Innermost" in TREE._repr_html_()
    monkeypatch.setitem(sys.modules, "reflassi.render.page", None)
    assert TREE._repr_html_() is None
