"""The corpus is tested by implementations that are wrong on purpose."""

import random

import pytest

from conformance import paper, report
from conformance.corpus import STAGES, load, stage_of, written
from conformance.judge import run
from conformance.protocol import Greeting

from ..naive import linkage as naive
from . import oracle
from .mutants import MUTANTS, Mutant


def for_the_oracle(case):
    """In the paper's cases it stands for a port of the paper, in which DOC-4 alone breaks ties."""
    if not ("pairs" in case and paper.covers(case)):
        return case
    settings = {**case["input"]["settings"], **paper.AS_THE_PAPER}
    return {**paper.restricted(case), "input": {**case["input"], "settings": settings}}


# The oracle is slow on the large cases, and the small ones have to be enough.
SMALL = [for_the_oracle(case) for case in load() if len(written(case)) < 3000]
SLOW_RULES = {"SEG-12"}  # their cases are short, but have over a hundred sentences
FAILING = {"wrong", "crash"}


def conclusion(results):
    return report.conclusion(report.Run(Greeting("mutant", STAGES), results, FAILING))


def first_failure(mutant, stage):
    cases = (case for case in SMALL if case["rules"][0] not in SLOW_RULES - {mutant.rule})
    with mutant.in_force():
        return [next(r for r in run(cases, [stage], oracle.ask) if r.outcome in FAILING)]


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)
@pytest.mark.no_cover
def test_the_report_names_the_stage_and_the_rule(mutant):
    results = first_failure(mutant, mutant.stage)
    expected = f"FAILED. Start with the stage {mutant.stage} and the rule {mutant.rule}."
    assert conclusion(results) == expected


@pytest.mark.parametrize("name", ["digests everywhere", "unflattened tree"])
def test_an_adapter_with_the_pipeline_alone_is_told_the_stage(name):
    mutant = next(mutant for mutant in MUTANTS if mutant.name == name)
    said = conclusion(first_failure(mutant, "pipeline"))
    assert f"Start with the stage {mutant.stage}" in said


@pytest.mark.parametrize("seed", range(2))
def test_random_ties_are_legal_but_not_canonical(seed):
    ties = Mutant(
        "random ties",
        "linkage",
        "LINK-6",
        naive.complete_link,
        "best, a, b = max((lowest(a, b), a, b)",
        "best, _, a, b = max((lowest(a, b), __import__('random').random(), a, b)",
    )
    cases = [case for case in SMALL if "pairs" in case or stage_of(case) == "linkage"]
    state = random.getstate()
    random.seed(seed)
    with ties.in_force():
        results = list(run(cases, ["linkage", "pipeline"], oracle.ask))
    random.setstate(state)
    for stage in ("linkage", "pipeline"):
        assert {r.outcome for r in results if stage_of(r.case) == stage} == {"pass", "legal"}
    assert conclusion(results).startswith("LEGAL but not canonical")
