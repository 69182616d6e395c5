"""Generated cases, and shrinking."""

import pytest

from conformance.corpus import STAGES, stage_of, written
from conformance.generate import random_cases
from conformance.judge import attempt, run
from conformance.protocol import Crash, Timeout
from conformance.shrink import shrink

from . import oracle
from .mutants import MUTANTS


def test_a_case_depends_on_its_seed_and_number_alone():
    cases = random_cases(50, 3, STAGES)
    assert len({case["id"] for case in cases}) == 50
    assert {stage_of(case) for case in cases} == set(STAGES)
    assert all(case in cases for case in random_cases(2, 3, ["linkage"]))
    assert [c["input"] for c in cases] != [c["input"] for c in random_cases(50, 4, STAGES)]


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("soft hyphens kept", 20),
        ("shortest suffix", 30),
        ("lower case for folding", 50),
        ("ordered pairs", 60),
        ("plain counts", 40),
        ("cosine to the nearest", 60),
        ("rounding to nearest", 80),
        ("single link", 80),
        ("no fourth condition", 200),
        ("digests everywhere", 500),
        ("title runs on", 250),
        ("stop words compared", 500),
        ("commonest parent", 80),
    ],
)
def test_a_failure_is_found_and_shrunk(name, most):
    mutant = next(mutant for mutant in MUTANTS if mutant.name == name)
    with mutant.in_force():
        results = run(
            (random_cases(1, seed, [mutant.stage])[0] for seed in range(60)), STAGES, oracle.ask
        )
        failure = next(result for result in results if result.outcome == "wrong")
        small = shrink(failure, oracle.ask)
    assert small.outcome == "wrong"
    assert len(written(small.case["input"])) <= most
    assert attempt(small.case, oracle.ask).outcome == "pass"


@pytest.mark.parametrize("stage", STAGES)
def test_a_crash_on_any_input_shrinks_to_next_to_nothing(stage):
    def crash(case):
        raise Crash

    for case in random_cases(2, 0, [stage]):
        assert len(written(shrink(attempt(case, crash), crash).case["input"])) < 160


def test_shrinking_stops_at_a_time_out():
    asked = []

    def hang(case):
        asked.append(case)
        raise Timeout

    failure = attempt(*random_cases(1, 0, ["stem"]), lambda case: {"output": []})
    assert shrink(failure, hang) == failure and len(asked) == 1
