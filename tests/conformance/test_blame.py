"""A failure is laid at the right stage, and the report shows where expected and actual part."""

from array import array
from copy import deepcopy

import pytest

from conformance.adapters import reference
from conformance.blame import blame
from conformance.corpus import load
from conformance.generate import solved
from conformance.judge import judge
from conformance.protocol import Greeting
from conformance.report import Run, conclusion, in_full

CASES = {case["id"]: case for case in load()}
TEXTS = ["The red foxes run", "Red foxes running", "B-52 crews fly", "A B-52 crew", "Owl"]
WHOLE = solved(
    {
        "id": "pipeline/made-up",
        "catches": "anything",
        "rules": ["DOC-4"],
        "origin": "generated",
        "input": {"documents": TEXTS, "settings": {}},
    }
)


def float32(number):
    return array("f", [number])[0]


def changed(case=WHOLE, cluster=0, **fields):
    output = deepcopy(case["output"])
    output["root"]["children"][cluster].update(fields)
    return judge(case, {"output": output})


@pytest.mark.parametrize(
    ("fields", "stage", "rules", "hint"),
    [
        ({"title": "Foxes"}, "phrases", [], ""),
        ({"coverage": 0.25}, "phrases", [], ""),
        ({"title": "Foxes", "pseudo_title": []}, "pseudo_titles", [], ""),
        ({"title": "Foxes", "cohesion": 0.05}, "pipeline", ["JSON-3"], ""),
        ({"children": [{"document": "1"}, {"document": "0"}]}, "pipeline", ["JSON-5"], ""),
        ({"children": [{"document": "0"}, {"document": "0"}]}, "pipeline", ["JSON-4"], ""),
        ({"level": 1}, "pipeline", [], 'Tokenizing may differ on ["B-52"]'),
        ({"pseudo_title": [["52", "crew"]]}, "tokens", [], '"52", which is no stem'),
        ({"pseudo_title": [["foxe", "red"]], "level": 1}, "stem", [], '"foxe"'),
        ({"pseudo_title": [["red", "the"]]}, "terms", [], "stop word"),
        ({"cohesion": float32(0.9)}, "pipeline", ["JSON-3"], "float32"),
    ],
)
def test_a_hierarchy_is_blamed_on_the_first_field_that_differs(fields, stage, rules, hint):
    blamed = blame(changed(**fields))
    assert blamed[:2] == (stage, rules)
    assert hint in blamed.hint and bool(hint) == bool(blamed.hint)


def test_a_later_stage_in_an_earlier_cluster_does_not_hide_an_earlier_stage():
    output = deepcopy(WHOLE["output"])
    output["root"]["children"][0]["title"] = "Foxes"
    output["root"]["children"][1]["pseudo_title"] = []
    assert blame(judge(WHOLE, {"output": output})).stage == "pseudo_titles"


def test_the_last_line_names_no_rule_that_the_evidence_does_not():
    def last_line(result):
        return conclusion(Run(Greeting("port", ("pipeline",)), [result], {"wrong"}))

    assert last_line(changed(title="Foxes")) == "FAILED. Start with the stage phrases."
    assert last_line(changed(level=1)).startswith("FAILED. The tree is wrong")


def test_a_score_that_does_not_round_trip():
    case = CASES["pipeline/scores-round-trip"]
    output = deepcopy(case["output"])
    output["documents"][0]["score"] = float32(output["documents"][0]["score"])
    _, rules, hint = blame(judge(case, {"output": output}))
    assert rules[0] == "JSON-2" and "float32" in hint


@pytest.mark.parametrize("stage", ["rounding", "linkage"])
def test_a_matrix_read_as_float32(stage):
    def reply(similarity):
        return reference.answer(stage, {"matrix": [[1, similarity], [similarity, 1]], "levels": 10})

    given = {"matrix": [[1, 0.7], [0.7, 1]], "levels": 10}
    case = {"id": f"{stage}/made-up", "catches": "", "rules": ["LINK-3"], "origin": "generated"}
    case = solved({**case, "input": given})
    assert "float32" in blame(judge(case, reply(float32(0.7)))).hint
    assert blame(judge(case, reply(0.85))).hint == ""


def test_a_cosine_in_floats():
    assert "floats" in blame(judge(CASES["similarity/exactly-a-half"], {"output": [[], [4]]})).hint
    case = CASES["similarity/rounds-down"]
    assert blame(judge(case, {"output": [[], [case["output"][1][0] + 1]]})).hint == ""


def parting(result):
    shown = list(in_full(result, verbose=False))
    start = next(n for n, line in enumerate(shown) if line.startswith("  in  "))
    return [line[11:] for line in shown[start : start + 4]]


def test_a_long_answer_is_shown_where_it_parts():
    words = [f"w{n}" for n in range(500)]
    case = {**CASES["stem/ion"], "output": words}
    _, expected, actual, mark = parting(judge(case, {"output": [*words[:300], "x", *words[301:]]}))
    assert expected[len(mark) - 1 :].startswith('w300","w301"')
    assert actual[len(mark) - 1 :].startswith('x","w301"')
    assert len(expected) < 100


def test_trees_that_part_are_shown_in_the_notation_of_the_spec():
    result = judge(CASES["linkage/tie-greatest-higher"], {"output": [[0, 1, 0.5, 2], [2, 3, 1, 3]]})
    assert parting(result)[1:] == ["0(0 5(1 2))", "0(5(0 1) 2)", "  ^"]
