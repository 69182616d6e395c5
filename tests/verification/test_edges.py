"""Boundaries and whole messages, which mutating the source showed that no other test pins."""

from decimal import Decimal

import pytest

from reflassi import Limits, ReflassiError, complete_link, verify
from reflassi.linkage import link
from reflassi.verification.legality import Verdict, check

from ..linkage.tables import node

MATRIX = [[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]


def message(call, *arguments, **keywords):
    with pytest.raises(ReflassiError) as caught:
        call(*arguments, **keywords)
    return str(caught.value)


def test_the_rows_are_left_as_they_were():
    rows = [{}, {0: 8}, {0: 2, 1: 4}]
    link(rows, 10)
    assert rows == [{}, {0: 8}, {0: 2, 1: 4}]


def test_whole_messages_about_a_matrix():
    assert message(complete_link, [[0.5]]) == (
        "matrix[0][0]: a document's similarity to itself must be 1, not 0.5"
    )
    assert message(complete_link, [[1, 0], [0]]) == (
        "matrix[1]: has 1 cells, but the matrix has 2 rows; it must be square"
    )
    for limits in Limits(documents=2), Limits(pairs=1):
        assert message(complete_link, MATRIX, limits=limits).startswith("matrix: over the limit")


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ({"document": 0}, "root: the root must be a cluster"),
        (7, 'root: expected an object with either "children" or "document"'),
        ({"level": 0, "children": 3}, 'root: "children" must be a list of nodes'),
        (node(0.5, 0, 1), 'root: "level" must be a whole number, not 0.5'),
        (node(0, None), 'root.children[0]: "document" must be an id or a position, not None'),
        (
            node(0, 0, 3),
            "root.children[1]: '3' is not among the 3 documents, which run from '0' to '2'",
        ),
        ({"root": node(0), "documents": 3}, "documents: expected a list, not 3"),
        ([[0, 1, 0, 2]], "linkage: a linkage of 1 rows joins 2 documents, not 3"),
        (
            [[0, 1, 0, None]],
            "linkage[0]: a row of a linkage is four numbers: two parts, a height and a size",
        ),
        (
            [[0, 1, 0, 2], [-1, 3, 1, 3]],
            "linkage[1]: a part must be a whole number from 0 to 3, not -1",
        ),
        ([[0, 1, 3, 2]], "linkage[0]: a height is 1 - similarity, from 0 to 2, not 3"),
    ],
)
def test_whole_messages_about_a_tree(tree, expected):
    assert message(verify, tree, MATRIX) == expected


def test_a_leaf_where_there_is_no_document():
    assert message(verify, node(0, 0), []) == "root.children[0]: '0' is not among the 0 documents"


def test_a_height_of_another_type_is_taken_as_a_double():
    assert verify([[0, 1, Decimal("0.15"), 2]], [[1, 0.85], [0.85, 1]])


def test_a_whole_float_is_named_as_an_integer():
    assert "has level 7," in verify(node(0, node(7.0, 0, 1), 2), MATRIX).witness


def test_a_bare_node_may_have_a_key_called_root():
    assert verify({**node(0, node(8, 0, 1), 2), "root": True}, MATRIX)


def test_leaves_are_ids_if_all_are_and_else_positions_if_all_are():
    documents = [{"id": n, "text": text} for n, text in zip("201", ["", "x y", "x y"])]
    assert verify(node(0, node(9, 0, 1), 2), documents=documents)
    documents[0]["id"] = "x"
    assert verify(node(0, node(9, 1, 2), 0), documents=documents)
    assert "'2' is not among" in message(verify, node(0, "x", 1, 2), documents=documents)
    listed = {"root": node(0, node(9, 1, 2), 0), "documents": documents}
    assert "'2' is not among" in message(verify, listed, documents=documents)


def test_a_long_place_keeps_only_its_end():
    def place(*positions):
        tree = {"document": None}
        for position in reversed(positions):
            tree = node(0, *[0] * position, tree)
        whole = "root" + "".join(f".children[{position}]" for position in positions)
        return whole, message(verify, tree, MATRIX).split(":")[0]

    whole, shown = place(*[10] * 3, *[0] * 14)  # the parent's place has 199 characters
    assert shown == whole
    for wide in 4, 5:
        whole, shown = place(*[10] * wide, *[0] * (17 - wide))
        assert shown == "..." + whole[-100 - len(".children[0]") :]


def test_a_legal_verdict_has_no_witness():
    assert (Verdict().witness, str(Verdict())) == ("", "legal: some order of ties yields this tree")


PAIR = (1, [0, 1])


@pytest.mark.parametrize(
    ("tree", "rows", "witness"),
    [
        ((0, [PAIR]), [{}, {0: 1}], "cluster {0, 1} has only one child"),
        ((0, [PAIR, PAIR]), [{}, {0: 1}], "a cluster of level 1 is in the tree twice"),
        ((1, [0]), [{}], "the root of fewer than two documents must have level 0"),
        (
            (0, [0, 1, 2]),
            [{}, {0: 1}, {}],
            "clusters {0} and {1} are 0.333 similar and should have merged at level 1",
        ),
    ],
)
def test_whole_witnesses(tree, rows, witness):
    assert check(tree, rows, 3).witness == witness


def test_a_witness_names_twelve_documents_and_quotes_a_long_id():
    ids = ["a" * 59, "b" * 60, *"cdefghijkl"]
    names = ", ".join([ids[0], repr(ids[1]), *ids[2:]])
    assert check((1, range(12)), [{}] * 12, 10, ids).witness.startswith(f"cluster {{{names}}} has")
