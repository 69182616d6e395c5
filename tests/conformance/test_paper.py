"""KIT-8: a port of the paper alone passes the profile `lassi`, and so does a port of everything."""

import pytest

from conformance import paper
from conformance.adapters import reference
from conformance.corpus import SPEC, load, rules, stage_of
from conformance.generate import random_cases, solved_as_the_paper
from conformance.judge import run

CORPUS = [paper.restricted(case) for case in load() if paper.covers(case)]
CASES = CORPUS + random_cases(20, 0, ["pseudo_titles", "pipeline"], solved_as_the_paper)
SETTINGS = {"levels", "units", "window", "weights", "pseudo_titles", "stop_words"}
KEYS = {
    "format", "settings", "documents", "root", "id", "text", "url", "score", "level", "cohesion",
    "pseudo_title", "children", "document", *SETTINGS,
}  # fmt: skip


def only_known(value, under=""):
    if isinstance(value, dict):
        known = KEYS | {"title"} if under == "documents" else KEYS
        return {key: only_known(item, key) for key, item in value.items() if key in known}
    return [only_known(item, under) for item in value] if isinstance(value, list) else value


def paper_port(case):
    """It has never heard of cleaning, languages, phrases, fields or other methods."""
    stage, given = stage_of(case), case["input"]
    if "settings" not in given:
        return full_port(case)
    if given["settings"].keys() - SETTINGS:
        return {"error": "bad-setting"}
    settings = {**given["settings"], "clean": False, "language": "en"}
    reply = reference.answer(stage, {**given, "settings": settings})
    return {key: only_known(value) for key, value in reply.items()}


def full_port(case):
    return reference.answer(stage_of(case), case["input"])


@pytest.mark.parametrize("port", [paper_port, full_port])
def test_a_port_is_canonical_in_every_case(port):
    results = run(CASES, paper.STAGES, port)
    assert [(r.case["id"], r.why) for r in results if r.outcome != "pass"] == []


def test_the_profile_has_a_case_for_each_rule_of_its_chapters():
    beyond = {
        "SIM-11",
        "LINK-12",
        "DOC-7",
        "DOC-8",
        "DOC-9",
        "DOC-10",
        "JSON-6",
        "JSON-7",
        "JSON-8",
    }
    own = {name for name, rule in rules().items() if rule.chapter < "spec/08"}
    cited = {name for case in CORPUS for name in case["rules"] if not name.startswith("KIT")}
    assert cited == {name for name in own - beyond if not name.startswith("LEGAL")}


def test_the_first_page_lists_the_profiles_stages():
    page = (SPEC / "README.md").read_text("utf-8")
    assert ", ".join(f"`{stage}`" for stage in paper.STAGES) in page
