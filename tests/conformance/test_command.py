"""The runner as people use it, with adapters that are right, wrong and unruly."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from conformance import paper
from conformance.cli import main
from conformance.corpus import STAGES, load
from conformance.drivers import Program
from conformance.judge import attempt, run
from conformance.protocol import Crash, Timeout, read_greeting, read_reply

from ..support import ROOT

UNRULY = [sys.executable, "-S", "tests/conformance/unruly.py"]
SCIPY = [sys.executable, "conformance/adapters/scipy_linkage.py"]
REFERENCE = [sys.executable, "-m", "conformance.adapters.reference"]
GREETING = '{"protocol": 1, "name": "device", "stages": ["stem", "linkage"]}'
CASES = {case["id"]: case for case in load()}


@pytest.fixture
def kit(capsys, tmp_path, monkeypatch):
    """Runs the command, and gives its status, what it printed, and its JSON report."""
    monkeypatch.chdir(ROOT)

    def call(*arguments):
        file = tmp_path / "report.json"
        status = main(["--json", str(file), *map(str, arguments)])
        return status, capsys.readouterr().out, file.exists() and json.loads(file.read_bytes())

    return call


@pytest.fixture
def answers(tmp_path):
    def write(*lines):
        said = (line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "answers").write_text("\r\n".join(said), "utf-8-sig")
        return "--answers", tmp_path / "answers"

    return write


def test_reflassi_passes_the_papers_profile_from_any_folder(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "conformance", "--profile", "lassi", "--canonical", "--complete"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    count = sum(map(paper.covers, CASES.values()))
    assert f"{count} cases: {count} pass\nCANONICAL" in done.stdout


def test_scipy_is_legal_but_not_canonical(kit):
    pytest.importorskip("scipy")
    status, said, report = kit("--", *SCIPY)
    counts = report["stages"]["linkage"]
    assert status == 0 and "LEGAL but not canonical" in said
    assert counts["pass"] and counts["legal"] and counts["unsupported"] == 2


def test_the_adapter_of_the_guide_gets_the_report_of_the_guide(kit):
    guide = (ROOT / "spec" / "guide" / "conformance.md").read_text("utf-8")
    adapter, shown = re.findall(r"```(?:python|text)\n(.*?)```", guide, re.DOTALL)
    assert kit("--case", "stem/plurals", "--", sys.executable, "-c", adapter)[:2] == (1, shown)


def test_an_adapters_text_is_shown_as_text(kit, answers):
    reply = {"id": "stem/double-l", "output": ["install", "bell", "\x9b\ud800"]}
    status, said, report = kit("--case", "stem/double-l", *answers(GREETING, reply))
    assert status == 1
    assert '  actual   ["install","bell","\\u009b\\ud800"]\n' in said
    assert report["passed"] is False and report["counts"]["wrong"] == 1
    assert report["cases"][0]["reply"] == reply


def test_many_failures_are_cut_short_unless_verbose(kit, answers):
    replies = [{"id": name, "error": "no"} for name in CASES]
    _, said, report = kit(*answers(GREETING, *replies))
    assert said.count("  fault ") == 3 and "more; --verbose" in said
    assert len(said.splitlines()) < 70
    _, said, _ = kit("-v", *answers(GREETING, *replies))
    assert said.count("  fault ") == report["counts"]["wrong"]


def test_the_status_of_legal_and_of_unsupported(kit, answers):
    legal = {"id": "linkage/tie-greatest-higher", "output": [[0, 1, 0.5, 2], [2, 3, 1, 3]]}
    lacking = {"id": "linkage/one-document", "unsupported": "too few"}
    both = "--case", legal["id"], "--case", lacking["id"], *answers(GREETING, legal, lacking)
    assert kit(*both)[0] == 0
    assert kit("--complete", *both)[0] == 1
    status, said, _ = kit("--canonical", *both)
    assert status == 1 and said.endswith("the stage linkage and the rule LINK-6.\n")
    status, said, _ = kit(*both[2:])
    assert status == 1 and "supports none of these cases" in said


@pytest.mark.parametrize("chosen", [["--stage", "units"], ["--random", 30, "--seed", 5]])
def test_requests_and_answers_in_files(kit, tmp_path, answers, chosen):
    assert kit(*chosen, "--requests", tmp_path / "requests")[0] == 0
    requests = (tmp_path / "requests").read_text("ascii")
    assert all(list(json.loads(line)) == ["id", "stage", "input"] for line in requests.splitlines())
    said = subprocess.run(REFERENCE, input=requests, capture_output=True, text=True).stdout
    greeting, first, *others = said.splitlines()
    status, _, report = kit(*chosen, *answers(greeting, "booting", *reversed(others), "", first))
    assert status == 0 and report["counts"]["pass"] == len(others) + 1
    status, said, report = kit(*chosen, *answers(greeting, first[:-5], *others))
    assert status == 1 and report["counts"]["crash"] == 1 and "passed over" in said


def test_filters(kit):
    assert kit("--list", "--rule", "stem-10")[1].startswith("stem/double-l (STEM-10): ll halved")
    listed = kit("--list", "--stage", "linkage", "--stage", "stem", "--case", "*/case-?")[1]
    assert re.findall(r"^\S+", listed, re.MULTILINE) == [f"linkage/case-{n}" for n in (2, 3, 1)]


def test_a_random_failure_comes_out_as_a_case(kit):
    status, said, report = kit("--random", 2, "--", *UNRULY, "exit", "never")
    assert status == 1 and report["counts"]["wrong"] == 2
    assert json.loads(said.splitlines()[-1]) == report["shrunk"]
    assert report["shrunk"]["input"] == {"words": []}
    assert kit("--random", 10, "--profile", "lassi", "--complete")[0] == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "--stage stemming",
        "--rule STEM-99",
        "--case nothing",
        "--profile lassi --stage phrases --random 5",
        "--random 0",
        "--random 5 --rule STEM-1",
        "--timeout nan",
        "--timeout soon",
        "--answers no-such-file",
        "--requests no-such-folder/file",
        "--list -- true",
        "-- no-such-program",
    ],
)
def test_bad_usage(kit, arguments):
    with pytest.raises(SystemExit) as stop:
        kit(*arguments.split())
    assert stop.value.code == 2


@pytest.mark.parametrize(
    ("how", "outcome", "why"),
    [
        ("exit", "crash", "ended with status 1\nIts standard error ends:\nthe reason"),
        ("close", "crash", "closed its output"),
        ("garbage", "crash", "not a JSON object"),
        ("deep", "crash", "not a JSON object"),
        ("other-id", "crash", 'the reply is for "other"'),
        ("flood", "crash", "longer than"),
        ("flood-lines", "crash", 'must have the "id"'),
        ("hang", "timeout", "no reply in"),
        ("flood-blank-lines", "timeout", "no reply in"),
        ("flood-log", "timeout", "xxx"),
    ],
)
def test_the_run_goes_on_after_a_fault(how, outcome, why):
    with closing(Program([*UNRULY, how, "plurals"], 30, ROOT)) as adapter:
        adapter.timeout = 0.3 if outcome == "timeout" else 30
        first = attempt(CASES["stem/plurals"], adapter.ask)
        adapter.timeout = 30
        assert attempt(CASES["stem/ion"], adapter.ask).outcome == "pass"
    assert first.outcome == outcome and why in first.why and len(first.why) < 2000


def test_an_adapter_that_never_reads_cannot_block_a_write():
    with closing(Program([*UNRULY, "deaf"], 30, ROOT)) as adapter:
        adapter.timeout = 0.3
        large = {**CASES["stem/ion"], "input": {"words": ["owl"] * 200_000}}
        assert attempt(large, adapter.ask).outcome == "timeout"


@pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
def test_what_an_adapter_started_is_ended_with_it():
    with closing(Program([*UNRULY, "child"], 30, ROOT)) as adapter:
        adapter.timeout = 1
        child = attempt(CASES["stem/ion"], adapter.ask).why.split()[-1]
    with closing(Program([*UNRULY, "hang", "afterwards"], 30, ROOT)):
        pass  # and one that will not leave is ended too, which gives the child time to go
    state = Path("/proc", child, "stat")
    assert child.isdecimal() and (not state.exists() or ") Z " in state.read_text())


def test_always_crashing_is_never_a_refusal(kit):
    status, said, report = kit("--case", "rounding/ragged", "--", *UNRULY, "exit")
    assert status == 1 and "\x1b" not in said
    assert {case["result"] for case in report["cases"]} == {"crash"}
    assert said.endswith("Start with the stage rounding (crash).\n")


@pytest.mark.parametrize("how", ["exit", "garbage", "hang"])
def test_no_greeting(kit, how):
    status, said, report = kit("--timeout", 0.5, "--", *UNRULY, how, "greeting")
    assert status == 1 and "did not greet" in said and report["passed"] is False


def test_an_adapter_that_always_hangs_gets_one_try_for_each_further_stage():
    def hang(case):
        raise Timeout

    outcomes = [result.outcome for result in run(CASES.values(), STAGES, hang)]
    assert outcomes.count("timeout") == 2 + len(STAGES)
    assert set(outcomes) == {"timeout", "skipped"}


@pytest.mark.parametrize(
    ("read", "line"),
    [
        (read_greeting, '{"id": "a", "output": 1}'),
        (read_greeting, '{"protocol": 2, "name": "", "stages": []}'),
        (read_greeting, '{"protocol": 1, "name": "", "stages": ["stemming", {}]}'),
        (read_reply, '{"id": "a"}'),
        (read_reply, '{"id": "a", "output": 1, "error": "b"}'),
        (read_reply, '{"id": "a", "output": NaN}'),
        (read_reply, '{"id": "a", "output": ' + "[" * 400 + "]" * 400 + "}"),
    ],
    ids=range(7),
)
def test_lines_that_break_the_protocol(read, line):
    with pytest.raises(Crash):
        read(line.encode())


def test_junit_and_the_verdict(kit, answers, tmp_path):
    replies = [
        {"id": "stem/plurals", "output": CASES["stem/plurals"]["output"]},
        {"id": "stem/ion", "output": ["<\x00\ud800&"]},
        {"id": "linkage/tie-greatest-higher", "output": [[0, 1, 0.5, 2], [2, 3, 1, 3]]},
        {"id": "linkage/one-document", "unsupported": "too few"},
    ]
    greeting = GREETING.replace("device", "de\\u0000vice")

    def outcome(*names):
        chosen = [part for name in names for part in ("--case", name)]
        report = kit("--junit", tmp_path / "junit.xml", *chosen, *answers(greeting, *replies))[2]
        suites = ElementTree.parse(tmp_path / "junit.xml").getroot()
        counts = (int(suites.get(name)) for name in ("tests", "failures", "errors", "skipped"))
        return report["verdict"], *counts

    assert outcome("stem/plurals") == ("canonical", 1, 0, 0, 0)
    assert outcome("linkage/tie-greatest-higher", "linkage/one-document") == ("legal", 2, 0, 0, 1)
    assert outcome("linkage/one-document") == ("failed", 2, 0, 1, 1)
    assert outcome("stem/plurals", "stem/ion", "stem/double-l") == ("failed", 3, 1, 1, 0)
    assert "STEM-8" in ElementTree.parse(tmp_path / "junit.xml").findtext(".//failure")
