"""The results of a run, for a person and as JSON."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from .blame import blame
from .compare import aligned, parting, place
from .corpus import STAGES, Json, rules, spec_version, stage_of, written
from .judge import OUTCOMES, Result
from .protocol import Greeting

_IN_FULL = 3  # failures
_IN_BRIEF = 12
_WIDEST = 400  # characters of one value
_MOST_RULES = 5  # in a stage's row of the table


class Run(NamedTuple):
    greeting: Greeting
    results: Sequence[Result]
    failing: Collection[str]
    """The outcomes that fail this run."""
    profile: str = "full"
    fault: str = ""
    """Why the adapter did not greet."""

    @property
    def failures(self) -> list[Result]:
        return [r for r in self.results if r.outcome in self.failing and r.outcome != "skipped"]

    @property
    def verdict(self) -> str:
        outcomes = {result.outcome for result in self.results}
        if self.failures or not outcomes & {"pass", "legal"}:
            return "failed"
        return "legal" if "legal" in outcomes else "canonical"

    def by_stage(self) -> dict[str, list[Result]]:
        grouped = {s: [r for r in self.results if stage_of(r.case) == s] for s in STAGES}
        return {stage: own for stage, own in grouped.items() if own}


def lines(run: Run, verbose: bool) -> Iterator[str]:
    """A table of the stages, the first failures in full, and where to start."""
    if run.fault:
        yield from conclusion(run).splitlines()
        return
    yield f"{run.greeting.name[:80]} against Spec {spec_version()}, profile {run.profile}"
    yield ""
    for stage, own in run.by_stage().items():
        if stage in run.greeting.stages:
            blames = (blame(r) for r in own if r.outcome in run.failing and r.reply)
            blamed = list(dict.fromkeys([*b.rules, b.stage][0] for b in blames))
            yield f"  {stage:<14} {_tally(own):<32} {' '.join(blamed[:_MOST_RULES])}".rstrip()
    if absent := [stage for stage in run.by_stage() if stage not in run.greeting.stages]:
        yield from _field("not offered", ", ".join(absent), 15)

    failures = run.failures
    for result in failures if verbose else failures[:_IN_FULL]:
        yield ""
        yield from in_full(result, verbose)
    if not verbose and (more := failures[_IN_FULL:]):
        yield ""
        yield from map(_heading, more[:_IN_BRIEF])
        if more[_IN_BRIEF:]:
            yield f"and {len(more) - _IN_BRIEF} more; --verbose shows all in full"

    yield ""
    yield f"{len(run.results)} case{'s' * (len(run.results) != 1)}: {_tally(run.results)}"
    yield conclusion(run)


def as_json(run: Run) -> Json:
    return {
        "spec": spec_version(),
        "profile": run.profile,
        "adapter": run.greeting._asdict(),
        "verdict": run.verdict,
        "passed": run.verdict != "failed",
        "why": conclusion(run),
        "counts": _counts(run.results),
        "stages": {stage: _counts(own) for stage, own in run.by_stage().items()},
        "cases": list(map(_entry, run.results)),
    }


def conclusion(run: Run) -> str:
    """The place to start is the first failure, since cases build on those before them."""
    if run.fault:
        return f"FAILED. The adapter did not greet: {run.fault}"
    for first in run.failures:
        stage, suspects, _ = blame(first)
        if first.outcome not in ("wrong", "legal"):
            return f"FAILED. Start with the stage {stage} ({first.outcome})."
        if stage == "pipeline" and not suspects:
            return "FAILED. The tree is wrong: start with the stages that come before the titles."
        rule = f" and the rule {suspects[0]}" if suspects else ""
        return f"FAILED. Start with the stage {stage}{rule}."
    return {
        "failed": "FAILED. The adapter supports none of these cases.",
        "legal": "LEGAL but not canonical: ties are broken otherwise than by LINK-6.",
        "canonical": "CANONICAL in every case that is supported.",
    }[run.verdict]


def in_full(result: Result, verbose: bool) -> Iterator[str]:
    case, (_, suspects, hint) = result.case, blame(result)
    yield _heading(result)
    for n, line in enumerate(result.why.splitlines()):
        yield f"  {'' if n else 'fault':<9}{line}"
    yield from _field("catches", case["catches"])
    values = {"input": written(case["input"])}
    if verbose or not result.difference:
        values["expected"] = _answer(case)
        if result.reply:
            values["actual"] = _answer(result.reply)
    for label, text in values.items():
        cut = len(text) > _WIDEST and not verbose
        yield f"  {label:<9}{text[:_WIDEST] + ' ... (--verbose)' if cut else text}"
    yield from _parting(result)
    yield from _field("hint", hint)
    if suspects and (rule := rules().get(suspects[0])):
        yield from _field(suspects[0], f"{rule.text} [{rule.chapter}]")


def _parting(result: Result) -> Iterator[str]:
    """What holds the first difference, as expected and as given, with a mark where they part."""
    if not (result.difference and result.reply):
        return
    path, expected, actual, _ = result.difference
    if around := path[:-1] or path:
        expected, actual = result.case[str(around[0])], result.reply[str(around[0])]
        for step in around[1:]:
            expected, actual = expected[step], actual[step]
        expected, actual = written(expected), written(aligned(expected, actual))
    expected, actual, shared = parting(expected, actual)
    columns = sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in shared)
    yield f"  in       {place(around) or 'the tree, written as level(children)'}"
    yield f"  expected {expected}"
    yield f"  actual   {actual}"
    yield f"           {' ' * columns}^"


def _answer(reply: Json) -> str:
    if "output" in reply:
        return written(reply["output"])
    key = "error" if "error" in reply else "unsupported"
    return f"{key} {written(reply[key])}"


def _heading(result: Result) -> str:
    stage, suspects, _ = blame(result)
    return f"{result.outcome.upper()} {result.case['id']} ({', '.join(suspects) or stage})"


def _field(label: str, text: str, width: int = 9) -> list[str]:
    first = f"  {label:<{width - 1}} "
    return textwrap.wrap(text, 100, initial_indent=first, subsequent_indent=" " * (width + 2))


def _entry(result: Result) -> Json:
    stage, suspects, hint = blame(result)
    entry = {"id": result.case["id"], "result": result.outcome, "rules": suspects}
    if result.outcome != "pass":
        entry["why"] = result.why
    if result.outcome not in ("pass", "unsupported", "skipped"):
        entry.update(stage=stage, hint=hint, case=result.case, reply=result.reply)
    return entry


def _counts(results: Sequence[Result]) -> dict[str, int]:
    return {outcome: sum(r.outcome == outcome for r in results) for outcome in OUTCOMES}


def _tally(results: Sequence[Result]) -> str:
    return ", ".join(f"{n} {outcome}" for outcome, n in _counts(results).items() if n)
