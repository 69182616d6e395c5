"""Replies that are nearly right, and replies that are nonsense."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.corpus import load
from conformance.judge import judge
from conformance.report import in_full

CASES = {case["id"]: case for case in load()}


def outcome(name, **reply):
    return judge(CASES[name], reply).outcome


def node(level, *children):
    below = [child if isinstance(child, dict) else {"document": child} for child in children]
    return {"level": level, "children": below}


def test_numbers_match_by_value_and_nothing_else_is_a_number():
    assert outcome("similarity/two-levels", output=[[], [1.0], [0.0, -0.0]]) == "pass"
    for one in (True, "1", [1], 1.0000001):
        assert outcome("similarity/two-levels", output=[[], [one], [0, 0]]) == "wrong"


def test_only_the_right_code_is_a_refusal():
    assert outcome("rounding/ragged", error="bad-matrix") == "pass"
    assert outcome("rounding/ragged", error="bad-setting") == "wrong"
    assert outcome("rounding/ragged", output="bad-matrix") == "wrong"
    assert outcome("rounding/ragged", unsupported="no checks") == "unsupported"
    assert outcome("rounding/rounds-down", error="bad-matrix") == "wrong"


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (node(0, node(5, "2", "1"), "0"), "pass"),
        (node(0.0, 0, node(5.0, 1, 2)), "pass"),
        ([[1, 2, 0.5, 2], [0, 3, 1, 3]], "pass"),
        (node(0, node(5, 0, 1), 2), "legal"),
        ([[0, 1, 0.5, 2], [2, 3, 1, 3]], "legal"),
        (node(0, 0, 1, 2), "wrong"),
        (node(0, node(5, 1, 2), 0, 0), "wrong"),
        (node(0, node(5, 1, 2), 3), "wrong"),
        ([], "wrong"),
    ],
)
def test_the_two_verdicts(tree, expected):
    assert outcome("linkage/tie-greatest-higher", output=tree) == expected


def test_titles_and_order_count_only_on_a_canonical_tree():
    name = "pipeline/numbered-by-text"
    assert outcome(name, output={"root": node(0, "0", node(7, "1", "2"))}) == "legal"
    right = deepcopy(CASES[name]["output"])
    right["root"]["children"][0]["pseudo_title"][0][0] = "ant"
    assert judge(CASES[name], {"output": right})[1:3] == (
        "wrong",
        'output.root.children[0].pseudo_title[0][0] is "ant", not "cod"',
    )


def test_the_settings_count_on_a_legal_tree_too():
    case = CASES["pipeline/numbered-by-text"]
    case = {**case, "output": {**case["output"], "format": 1}}
    legal = node(0, "0", node(7, "1", "2"))
    assert judge(case, {"output": {"root": legal}})[1:3] == ("wrong", 'output has no "format"')


KEYS = st.sampled_from(["level", "children", "document", "root"])
NONSENSE = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats(allow_nan=False) | st.just("0"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
)


@settings(max_examples=50)
@given(NONSENSE, st.sampled_from(["linkage/ladder", "pipeline/nested", "units/words"]))
def test_nonsense_is_wrong(output, name):
    for given_output in output, {"root": output}:
        result = judge(CASES[name], {"output": given_output})
        assert result.outcome == "wrong"
        assert "  actual" in "".join(in_full(result, verbose=False))
