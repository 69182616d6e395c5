"""The cases agree with reflassi, with the naive oracles, with the spec and with their pins."""

import json
import re
import shutil
import unicodedata

import pytest

from conformance import maintain
from conformance.adapters import reference
from conformance.corpus import CASES, SPEC, STAGES, load, rules, save, spec_version, stage_of
from conformance.generate import random_cases, solved
from conformance.judge import run

from ..support import ROOT
from . import oracle

CORPUS = load()


def not_passed(cases, stages, ask):
    results = run([case for case in cases if stage_of(case) in stages], stages, ask)
    return [(r.case["id"], r.why) for r in results if r.outcome != "pass"]


def ask_reflassi(case):
    return reference.answer(stage_of(case), case["input"])


@pytest.mark.parametrize("stage", STAGES)
def test_reflassi_is_canonical(stage):
    assert not_passed(CORPUS, [stage], ask_reflassi) == []


@pytest.mark.parametrize("stage", oracle.STAGES)
@pytest.mark.no_cover
def test_the_naive_oracle_confirms_each_case(stage):
    # These take seconds, and cannot have changed since the oracle confirmed them for spec 1.0.
    cases = [case for case in CORPUS if not case["id"].startswith("segments/subtle-window")]
    assert not_passed(cases + random_cases(2, 1, [stage]), [stage], oracle.ask) == []


def test_no_generated_case_lacks_an_oracle():
    assert {stage_of(c) for c in CORPUS if c["origin"] == "generated"} <= oracle.STAGES.keys()


@pytest.mark.no_cover
def test_the_naive_oracle_confirms_each_level_matrix():
    whole = [case for case in CORPUS if stage_of(case) == "pipeline" and "pairs" in case]
    assert max(len(case["input"]["documents"]) for case in whole) > 128
    for case in whole:
        assert case["pairs"] == oracle.pairs(**case["input"]), case["id"]


def test_each_rule_has_a_case_and_each_case_is_as_pinned(capsys):
    assert maintain.main(["check"]) == 0, capsys.readouterr().err


def test_every_rule_in_bold_is_known_to_the_kit():
    chapters = "".join(path.read_text("utf-8") for path in SPEC.glob("[0-9]*.md"))
    assert sorted(re.findall(r"\*\*([A-Z]+-\d+)\*\*", chapters)) == sorted(rules())


def test_the_files_have_the_stated_form(tmp_path):
    save(CORPUS, tmp_path)
    assert sorted(path.name for path in CASES.iterdir()) == sorted(f"{s}.json" for s in STAGES)
    for path in CASES.iterdir():
        assert path.read_bytes() == (tmp_path / path.name).read_bytes()
        assert {stage_of(case) for case in json.loads(path.read_bytes())} == {path.stem}
    for case in CORPUS:
        assert re.fullmatch(r"[a-z_]+/[a-z0-9-]+", case["id"])
        assert case["catches"] and case["rules"]
        assert case["origin"] in ("model-worked", "generated")
        assert ("output" in case) != ("error" in case)


def test_any_language_can_read_a_request():
    def check(value, depth):
        assert depth <= 100
        if isinstance(value, str):
            assert not {"Cs", "Cn"} & set(map(unicodedata.category, value))
        elif isinstance(value, (int, float)):
            assert abs(value) < 2**53 and not repr(value).endswith(".0")
        elif value:
            for item in value.values() if isinstance(value, dict) else value:
                check(item, depth + 1)

    for case in CORPUS + random_cases(100, 2, STAGES):
        check(case["input"], 2)


def test_the_chapter_lists_the_stages_and_its_dialogues_are_true():
    chapter = (SPEC / "08-conformance.md").read_text("utf-8")
    assert tuple(re.findall(r"^\| `(\w+)` \| [A-Z]{3}", chapter, re.MULTILINE)) == STAGES
    dialogues = re.findall(r"^> (.*)\n< (.*)", chapter, re.MULTILINE)
    assert len(dialogues) > 8
    for request, reply in (map(json.loads, pair) for pair in dialogues):
        assert reply == {
            "id": request["id"],
            **reference.answer(request["stage"], request["input"]),
        }


class Copy:
    """A copy of the spec and the corpus, to be changed."""

    def __init__(self, root, capsys):
        self.root, self.capsys, self.cases = root, capsys, load()
        shutil.copytree(SPEC, root / "spec", ignore=shutil.ignore_patterns("guide"))
        (root / "conformance" / "cases").mkdir(parents=True)
        shutil.copy(ROOT / "conformance" / "versions.json", root / "conformance")

    def replace(self, name, old, new):
        path = self.root / "spec" / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    def complaint(self, *arguments):
        save(self.cases, self.root / "conformance" / "cases")
        status = maintain.main(arguments, self.root)
        said = self.capsys.readouterr().err
        assert status == bool(said)
        return said


@pytest.fixture
def copy(tmp_path, capsys):
    return Copy(tmp_path, capsys)


def test_a_rule_without_a_case_is_found(copy):
    copy.replace("02-stemming.md", "**STEM-10**", "**STEM-99** (ours) New.\n\n**STEM-10**")
    assert copy.complaint("check") == "the rule STEM-99 has no case\n"
    assert copy.complaint("record", "--unreleased")


def test_an_unknown_rule_and_a_repeated_id_are_found(copy):
    copy.cases.append({**copy.cases[0], "rules": ["TEXT-99"]})
    said = copy.complaint("check")
    assert "cites TEXT-99" in said and "is the id of 2 cases" in said


def test_a_changed_case_needs_a_new_version(copy):
    changed = [case for case in copy.cases if "pairs" in case][1:4]
    for case, key in zip(changed, ["input", "output", "pairs"]):
        case[key] = None
    said = copy.complaint("check")
    assert all(f"{case['id']} has changed" in said for case in changed)
    assert "needs a new version" in copy.complaint("record")

    current = f"## Spec {spec_version()}"
    copy.replace("CHANGELOG.md", current, f"## Spec 99.0\n\n{current}")
    assert "Spec 99.0 has rules or cases to be pinned" in copy.complaint("check")
    assert not copy.complaint("record") and not copy.complaint("check")
    versions = json.loads((copy.root / "conformance" / "versions.json").read_bytes())
    assert {spec_version(), "99.0"} <= versions.keys()


def test_a_case_or_rule_that_goes_needs_a_new_version(copy):
    copy.cases = [case for case in copy.cases if "STEM-10" not in case["rules"]]
    copy.replace("02-stemming.md", "**STEM-10**", "")
    said = copy.complaint("check")
    assert "the rule STEM-10 is gone" in said and "stem/double-l is gone" in said
    assert not copy.complaint("record", "--unreleased") and not copy.complaint("check")


def test_an_added_case_needs_only_to_be_recorded(copy):
    copy.cases += random_cases(1, 0, ["stem"])
    assert "to be pinned" in copy.complaint("check")
    assert not copy.complaint("record") and not copy.complaint("check")


def test_refreshing_leaves_the_model_worked_answers_alone(copy):
    copy.cases = [{**case, "output": []} for case in copy.cases if stage_of(case) == "stem"]
    assert not copy.complaint("refresh")
    for case in load(copy.root / "conformance" / "cases"):
        assert case["output"] == (solved(case)["output"] if case["origin"] == "generated" else [])
