"""The corpus is tested by implementations that are wrong on purpose."""

import random
from itertools import islice

import pytest

from conformance import report
from conformance.corpus import STAGES, load, stage_of, written
from conformance.judge import run
from conformance.protocol import Greeting

from ..naive import linkage as naive
from . import oracle
from .mutants import MUTANTS, Mutant

# The oracle is slow on the large cases, and the small ones have to be enough.
SMALL = [case for case in load() if len(written(case)) < 3000]
FAILING = {"wrong", "crash"}


def conclusion(results):
    return report.conclusion(report.Run(Greeting("mutant", STAGES), results, FAILING))


@pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)
def test_the_report_names_the_stage_and_the_rule(mutant):
    so_far = oracle.STAGES.keys() & STAGES[: STAGES.index(mutant.stage) + 1]
    with mutant.in_force():
        results = list(
            islice((r for r in run(SMALL, so_far, oracle.ask) if r.outcome in FAILING), 1)
        )
    expected = f"FAILED. Start with the stage {mutant.stage} and the rule {mutant.rule}."
    assert conclusion(results) == expected


@pytest.mark.parametrize("seed", range(3))
def test_random_ties_are_legal_but_not_canonical(seed):
    ties = Mutant(
        "random ties",
        "linkage",
        "LINK-6",
        naive.complete_link,
        "best, a, b = max((lowest(a, b), a, b)",
        "best, _, a, b = max((lowest(a, b), __import__('random').random(), a, b)",
    )
    state = random.getstate()
    random.seed(seed)
    with ties.in_force():
        results = list(run(SMALL, ["linkage", "pipeline"], oracle.ask))
    random.setstate(state)
    for stage in ("linkage", "pipeline"):
        assert {r.outcome for r in results if stage_of(r.case) == stage} == {"pass", "legal"}
    assert conclusion(results).startswith("LEGAL but not canonical")
