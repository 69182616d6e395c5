"""`verify` reads each form of tree, and finds the right row for each leaf."""

from array import array
from dataclasses import replace
from math import nan
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Cluster, Limits, ReflassiError, cluster, complete_link
from reflassi.supplied.similarities import Table
from reflassi.verification import verify

from ..linkage.tables import matrix_of, node, table_of, tables

MATRIX = [[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]
LEGAL = node(0, node(8, 0, 1), 2)
TEXTS = {
    "z": "Tango lessons for beginners start on Monday evening.",
    "m": "Black bean salsa with lime and fresh coriander.",
    "k": "Volcanic soil drains well.",
    "a": "Quick black bean salsa with lime.",
    "q": "Free tango lessons for beginners in the park.",
}
DOCUMENTS = [{"id": name, "text": text} for name, text in TEXTS.items()]


def refusal(*arguments, **keywords):
    with pytest.raises(ReflassiError) as caught:
        verify(*arguments, **keywords)
    return caught.value.code, caught.value.location


def relabelled(tree, label):
    if "document" in tree:
        return label(tree["document"])
    return node(tree["level"], *(relabelled(child, label) for child in tree["children"]))


@given(tables())
def test_our_own_tree_is_legal_in_every_form(drawn):
    table, levels = drawn
    matrix = matrix_of(table, levels)
    tree = complete_link(matrix, levels)
    root = tree.to_dict()["root"]
    assert verify(tree, matrix)
    assert verify(tree.to_dict(), matrix)
    for bare in (tree.root, root, {"root": root}, relabelled(root, int), relabelled(root, float)):
        assert verify(bare, matrix, levels=levels)


def test_levels_are_those_given_else_those_saved_else_ten():
    tree = complete_link(MATRIX, 100)
    assert verify(tree, MATRIX)
    assert verify(tree, MATRIX, levels=10).condition == 2
    assert verify(tree.root, MATRIX).condition == 2
    assert verify(LEGAL, MATRIX)


def test_rows_follow_the_list_of_documents_even_when_ids_are_numbers():
    saved = {"documents": [{"id": 2}, {"id": "0"}, {"id": "1"}], "root": node(0, node(8, 2, 0), 1)}
    assert verify(saved, MATRIX)
    assert verify({**saved, "root": LEGAL}, MATRIX).documents == (("0", "1"), ("0",), ("1",))


def test_bare_leaves_are_positions_whatever_their_order():
    assert verify(node(0, "2", node(8.0, 1, "0")), MATRIX)


@pytest.mark.parametrize(
    "root",
    [
        node(8, 0, 1),
        node(0, node(8, 0, 1), 2, "2"),
        node(0, node(8, 0, 1), node(9, 2)),
        node(0, node(8, 0, 1), node(9), 2),
        node(0, LEGAL),
        node(0, *[node(8, 0, 1)] * 2, 2),
    ],
)
def test_a_misshapen_tree_is_illegal_and_not_bad_input(root):
    assert verify(root, MATRIX).condition == 1
    assert verify({**complete_link(MATRIX).to_dict(), "root": root}, MATRIX).condition == 1


def test_a_misshapen_hierarchy():
    tree = complete_link(MATRIX)
    twice = replace(tree, root=Cluster(tree.root.children + tree.documents[:1], 0))
    assert verify(twice, MATRIX).witness == "document 0 is a leaf more than once"


def test_only_a_linkage_is_floored_and_collapsed():
    equal = matrix_of(table_of(4, lambda i, j: 5), 10)
    assert verify([[0, 1, 0.41, 2], [2, 3, 0.45, 2], [4, 5, 0.5, 4]], equal)
    assert verify([[0, 1, 0.4, 2], [2, 3, 0.45, 2], [4, 5, 0.5, 4]], equal).condition == 2
    assert verify(node(5, node(5, 0, 1), node(5, 2, 3)), equal).condition == 3


@pytest.mark.parametrize("rows", [[[0, 1, 0.2, 2], [0, 3, 1, 3]], [[0, 1, 0.2, 2], [3, 3, 1, 4]]])
def test_a_linkage_that_uses_a_part_twice_is_illegal(rows):
    assert verify(rows, MATRIX).witness == "document 0 is a leaf more than once"


def test_a_linkage_of_one_document_has_no_rows():
    assert verify([], [[1]])


@pytest.mark.parametrize(
    ("tree", "code", "location"),
    [
        (None, "bad-hierarchy", "root"),
        ({}, "bad-hierarchy", "root"),
        ({"document": 0}, "bad-hierarchy", "root"),
        ({"level": 0, "children": "012"}, "bad-hierarchy", "root"),
        ({"level": 0, "children": [0, 1, 2]}, "bad-hierarchy", "root.children[0]"),
        ({"root": [[0, 1, 0.2, 2], [2, 3, 1, 3]], "format": 2}, "unknown-format", "format"),
        ({"root": LEGAL, "settings": []}, "bad-hierarchy", "settings"),
        ({"root": LEGAL, "settings": {"levels": "ten"}}, "bad-setting", "levels"),
        ({"root": LEGAL, "documents": 3}, "bad-hierarchy", "documents"),
        ({"root": LEGAL, "documents": [{"id": 0}] * 3}, "repeated-id", "document 1"),
        ({"root": LEGAL, "documents": ["a", "b"]}, "tree-mismatch", "matrix"),
        *((node(k, 0, 1, 2), "bad-hierarchy", "root") for k in (None, 0.5, "0", True, nan, 9**999)),
        *((node(0, 0, d), "bad-hierarchy", "root.children[1]") for d in (None, 1.5, True, [1])),
        *((node(0, 0, d), "tree-mismatch", "root.children[1]") for d in (3, -1, "a", "", "01")),
        ([[0, 1, 0.2, 2]], "tree-mismatch", "linkage"),
        ({"merge": [[-1, -2], [-3, 1]]}, "bad-hierarchy", "hclust"),
        ({"merge": [-1, -2], "height": [0, 0]}, "bad-hierarchy", "merge[0]"),
        ({"merge": [[-1, -2], [-4, 1]], "height": [0, 0]}, "bad-hierarchy", "linkage[1]"),
        ({"merge": [[-1, -2], [-3, 2]], "height": [0, 0]}, "bad-hierarchy", "linkage[1]"),
        (MATRIX, "bad-hierarchy", "linkage[0]"),
        ([[0, 1, nan, 2], [2, 3, 1, 3]], "bad-hierarchy", "linkage[0]"),
        ([[0, 3, 0.2, 2], [2, 3, 1, 3]], "bad-hierarchy", "linkage[0]"),
        ([[0, 0.5, 0.2, 2], [2, 3, 1, 3]], "bad-hierarchy", "linkage[0]"),
        ([[0, 1, 0.2, 2], [2, 3, 2.5, 3]], "bad-hierarchy", "linkage[1]"),
    ],
)
def test_what_is_no_tree_of_these_documents_is_refused(tree, code, location):
    assert refusal(tree, MATRIX) == (code, location)


def test_bad_arguments():
    assert refusal(LEGAL) == ("bad-setting", "verify")
    assert refusal(LEGAL, MATRIX, documents=DOCUMENTS) == ("bad-setting", "verify")
    assert refusal(LEGAL, MATRIX, window=3) == ("bad-setting", "window")
    assert refusal(LEGAL, MATRIX, levels=101) == ("bad-setting", "levels")
    assert refusal(LEGAL, [[0]]) == ("bad-matrix", "matrix[0][0]")
    assert refusal(LEGAL, MATRIX, limits=Limits(pairs=1)) == ("limit-exceeded", "matrix")
    assert refusal(LEGAL, documents=DOCUMENTS, method="concepts") == ("bad-setting", "method")
    assert refusal(LEGAL, documents=DOCUMENTS, distances=True) == ("bad-setting", "distances")


@pytest.mark.parametrize("method", ["context", "concepts"])
def test_a_tree_that_is_not_of_complete_link_is_refused(method):
    tree = cluster(DOCUMENTS, method)
    for source in {"documents": DOCUMENTS}, {"matrix": matrix_of(table_of(5, min), 10)}:
        with pytest.raises(ReflassiError, match=f"only a tree of complete link .* '{method}'"):
            verify(tree, **source)


def test_a_tree_from_the_callers_similarities_is_not_judged_by_its_texts():
    tree = cluster(DOCUMENTS[:3], similarities=MATRIX)
    assert verify(tree, MATRIX)
    assert refusal(tree, documents=DOCUMENTS[:3]) == ("bad-setting", "documents")


def test_rs_merge_and_height():
    assert verify({"merge": [[-1, -2], [-3, 1]], "height": [0.2, 1], "order": [3, 1, 2]}, MATRIX)
    assert verify({"merge": [[-2, -3], [-1, 1]], "height": [0.6, 1]}, MATRIX).condition == 4
    assert verify({"merge": [[-1, -2]], "height": 0.5}, [0.5])


def test_named_rows_are_matched_to_the_trees_ids():
    saved = {"documents": [{"id": name} for name in "abc"], "root": node(0, node(8, *"cb"), "a")}
    assert verify(saved, Table(MATRIX, ["c", "b", "a"]))
    assert verify(saved["root"], Table(MATRIX, ["c", "b", "a"]))
    assert not verify(saved, Table(MATRIX, ["x", "y", "z"]))
    assert verify(LEGAL, Table(MATRIX, ["1", "2", "3"]))  # as R numbers them


def test_32_bit_cells_may_be_taken_as_meant_or_as_they_stand():
    single = array("f", [0.7]).tolist()
    assert [bool(verify(node(k, 0, 1), single)) for k in (5, 6, 7, 8)] == [False, True, True, False]
    assert "at level 7" in verify(node(5, 0, 1), single).witness


@pytest.mark.parametrize(
    "settings",
    [{}, {"levels": 100, "units": "words"}, {"profile_size": 8, "query": "salsa"}],
    ids=str,
)
def test_documents_in_any_order_under_the_saved_settings(settings):
    tree = cluster(DOCUMENTS, **settings)
    assert len(tree.clusters) == 2
    for seed in range(5):
        assert verify(tree.to_dict(), documents=Random(seed).sample(DOCUMENTS, len(DOCUMENTS)))
    for bare in (tree.root, tree.to_linkage()):
        assert verify(bare, documents=iter(DOCUMENTS), **settings)


def test_a_given_setting_goes_before_the_saved_one():
    tree = cluster(DOCUMENTS, levels=100)
    assert verify(tree, documents=DOCUMENTS, units="words").condition == 2


def test_documents_are_named_by_id_or_else_by_position():
    root = cluster(DOCUMENTS).to_dict()["root"]
    assert verify(relabelled(root, list(TEXTS).index), documents=DOCUMENTS)
    assert verify(node(0, *TEXTS), documents=DOCUMENTS).documents in {
        (("z",), ("q",)),
        (("m",), ("a",)),
    }
    more = [*DOCUMENTS, {"id": "new", "text": ""}]
    assert verify(root, documents=more).witness == "document new is not in the tree"
    assert refusal(root, documents=DOCUMENTS[1:])[0] == "tree-mismatch"


def test_a_tree_from_a_matrix_against_documents():
    tree = complete_link([[1, 1, 0], [1, 1, 0], [0, 0, 1]])
    assert verify(tree, documents=[TEXTS["z"], TEXTS["z"], TEXTS["k"]])


def test_deep_trees():
    size = 1200
    texts, deep = [""] * size, node(0, 0, 1)
    for document in range(2, size):
        deep = node(0, deep, document)
    assert verify(deep, documents=texts).condition == 3
    assert len(refusal(deep, documents=texts[1:])[1]) < 300
    chain = [[size + r - 1 if r else 0, r + 1, 1.0, r + 2] for r in range(size - 1)]
    assert verify(chain, documents=texts)


def test_trees_that_would_unfold_without_end():
    doubling = node(9, 0, 1)
    for _ in range(200):
        doubling = node(0, doubling, doubling)
    circle = node(0)
    circle["children"] += [circle, circle]
    assert verify(doubling, MATRIX).condition == verify(circle, MATRIX).condition == 1
    rows = [[199 + r, 199 + r, 1, 2] for r in range(199)]
    assert verify(rows, documents=[""] * 200).condition == 1


KEYS = st.sampled_from(["root", "level", "children", "document", "documents", "settings", "id"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.text("012a", max_size=2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(ANYTHING)
def test_any_value_in_any_place_gets_a_verdict_or_our_error(value):
    for tree in (
        value,
        node(value, 0, 1, 2),
        node(0, node(8, 0, 1), value),
        {"level": 0, "children": value},
        {"root": LEGAL, "documents": value},
        {"root": LEGAL, "settings": {"levels": value}},
        [[0, 1, 0.2, 2], [value, 3, value, 3]],
    ):
        try:
            assert verify(tree, MATRIX).condition in (None, 1, 2, 3, 4)
        except ReflassiError as error:
            assert error.location
