import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reflassi
from reflassi import Cluster, Document, Hierarchy
from reflassi.hierarchy.outline import aligned, label, outline, printable
from tests.hierarchy.test_hierarchy import TREE


@pytest.mark.parametrize(
    ("depth", "labels"),
    [
        (1, "Outer Other Outliers"),
        (2, "Outer Inner A Other C E Outliers D G"),
        (3, "Outer Inner Innermost F A Other C E Outliers D G"),
        (None, "Outer Inner Innermost B H F A Other C E Outliers D G"),
    ],
)
def test_depth_and_headings(depth, labels):
    _, *lines = outline(TREE.root, depth)
    assert [line.label for line in lines] == labels.split()
    assert [line.is_heading for line in lines] == [len(word) > 1 for word in labels.split()]


def test_the_smallest_trees():
    assert str(reflassi.cluster([])) == "0 documents, 0 clusters, 0 outliers"
    assert (
        str(reflassi.cluster(["a"])) == "1 document, 0 clusters, 1 outlier\nOutliers (1)\n└─ a [0]"
    )


def test_a_last_child_without_cohesion():
    a, b = Document("A", "a"), Document("B", "\x1b[2Jb")
    tree = Hierarchy(Cluster((Cluster((a, Cluster((b,), title="In")), title="Out"),)), (a, b), {})
    assert str(tree).splitlines()[1:] == ["Out (2)", "├─ A [a]", "└─ In (1)", "   └─ B [[2Jb]"]


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (Document("text", title="Title", url="url"), "Title"),
        (Document("text", title=" \0", url="url"), "text"),
        (Document("\n", url="url"), "url"),
        (Document(""), "(empty)"),
        (Cluster((), title="Title", pseudo_title=(("a",),)), "Title"),
        (Cluster((), pseudo_title=(("a", "b"), ("c",))), "a*b; c"),
        (Cluster(()), "(untitled)"),
    ],
)
def test_a_label_is_the_best_name_there_is(node, expected):
    assert label(node) == expected


def test_text_is_put_on_one_short_line():
    assert printable(" " * 1000 + "a\r\n\tb\u2028c \ud800 é東") == "a b c ? é東"
    assert printable("a" * 200) == "a" * 200
    assert printable("a" * 201) == "a" * 197 + "..."


@given(st.text(st.characters(categories=["Cc", "Cf", "Cs", "Zl", "Zp", "Zs", "Ll"])))
def test_nothing_is_left_that_a_terminal_would_obey(text):
    reordering = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    for character in printable(text):
        assert unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
        assert unicodedata.bidirectional(character) not in reordering


def test_top_shows_the_largest_and_sums_up_the_rest():
    def shown(depth, top):
        return ["".join(line[:3]) for line in outline(TREE.root, depth, top)][1:]

    assert shown(1, 1) == ["Outer (4, 20%)", "1 more cluster (2 documents)", "Outliers (2)"]
    assert shown(2, 1)[1:3] == ["├─ Inner (3, 50%)", "└─ 1 more document"]
    assert shown(None, 2) == shown(None, None)
    small, large, lone = (Cluster(tuple(TREE.documents[:n]), title=str(n)) for n in (2, 3, 1))
    root = Cluster((Cluster((small, large, lone, TREE.documents[0])),))
    assert [line.label for line in outline(root, 2, 1)][2:] == [
        "3",
        "2 more clusters (3 documents) and 1 more document",
    ]


def test_a_table_lines_up_in_any_script():
    assert list(aligned([["東京", "1"], ["Oslo!", "20"]], {1})) == ["東京    1", "Oslo!  20"]
