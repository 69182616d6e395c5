import pickle

import pytest
from scipy.cluster.hierarchy import fcluster, is_monotonic

import reflassi
from reflassi import Cluster, Document, Hierarchy, ReflassiError
from reflassi.limits import MAX_DEPTH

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


def test_len_and_in_are_about_documents():
    assert (len(TREE), len(OUTER), len(INNERMOST), len(reflassi.cluster([]))) == (8, 4, 2, 0)
    assert (B in OUTER, C in OUTER, INNER in OUTER) == (True, False, False)
    assert (D in TREE, Document("new") in TREE) == (True, False)
    assert (list(OUTER), tuple(TREE)) == ([B, H, F, A], DOCUMENTS)


def test_equal_values_hash_alike_and_the_settings_are_read_only():
    documents = [{"text": "bean salsa", "tags": ["a"]}] * 2
    tree, again = (reflassi.cluster(documents, stop_labels=["home"]) for _ in "12")
    assert len({tree, again, TREE}) == len({tree.root, again.root, OUTER}) == 2
    with pytest.raises(TypeError):
        tree.settings["levels"] = 3


def test_the_deepest_tree_can_be_compared_and_hashed():
    def deepest():
        node = Cluster((A,))
        for _ in range(MAX_DEPTH):
            node = Cluster((node,))
        return node

    assert len({deepest(), deepest()}) == 1


@pytest.mark.parametrize("levels", [3, 10, 100])
def test_scipy_can_cut_at_each_level(levels):
    for level in range(1, levels):
        tree = reflassi.complete_link([[1, level / levels], [level / levels, 1]], levels)
        assert tree.to_linkage()[0][2] == (levels - level) / levels
    rows = reflassi.complete_link([[1, 0.7, 0], [0.7, 1, 0], [0, 0, 1]]).to_linkage()
    assert fcluster(rows, 0.3, "distance").tolist() == [1, 1, 2]


def test_subjects_without_a_level_lie_between_the_root_and_level_1():
    subject = Cluster((Cluster((Cluster((A, B), 1, 0.1), C)), D))
    tree = Hierarchy(Cluster((subject, Cluster((E, F)), G, H), 0, 0.0), DOCUMENTS, {"levels": 10})
    rows = tree.to_linkage()
    assert is_monotonic(rows)
    assert [len(set(fcluster(rows, t, "distance"))) for t in (0.9, 0.94, 0.95, 1)] == [7, 6, 4, 1]


def test_rows_have_the_own_columns_and_then_the_cluster():
    records = [
        {"text": "black bean salsa", "stars": 5},
        {"text": "tango", "cluster": "old", "previous_cluster": "older", "url": "u"},
        {"text": "Black bean salsa"},
    ]
    tree = reflassi.cluster(records)
    title = tree.clusters[0].title
    first, second, _ = tree.to_rows()
    assert list(first.items()) == [
        ("id", "0"), ("text", "black bean salsa"), ("url", None), ("stars", 5),
        ("previous_previous_cluster", None), ("previous_cluster", None),
        ("cluster", 0), ("cluster_title", title), ("cluster_path", title),
    ]  # fmt: skip
    assert list(second.values()) == ["1", "tango", "u", None, "old", "older", -1, "", ""]


def test_a_rows_path_goes_down_to_its_smallest_cluster():
    rows = TREE.to_rows()
    assert [row["cluster"] for row in rows] == TREE.labels()
    assert [row["cluster_path"] for row in rows[:2]] == ["Outer", "Outer > Inner > Innermost"]
    assert rows[1]["cluster_title"] == "Outer"


def test_a_notebook_shows_a_page():
    assert "Innermost" in TREE._repr_html_()
