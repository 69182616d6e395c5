"""The results of a run, for a person and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Iterator, Sequence

from .corpus import STAGES, Json, rules, spec_version, stage_of, written
from .judge import OUTCOMES, Result
from .protocol import Greeting

_IN_FULL = 3  # failures
_IN_BRIEF = 12
_WIDEST = 400  # characters of one value


def lines(
    greeting: Greeting, results: Sequence[Result], failing: Collection[str], verbose: bool
) -> Iterator[str]:
    """A table of the stages, the first failures in full, and where to start.

    That is at the first failure, since cases are in the order in which they build on each other.
    """
    yield f"{greeting.name[:80]} against Spec {spec_version()}"
    yield ""
    for stage, own in _by_stage(results).items():
        if stage in greeting.stages:
            blamed = dict.fromkeys(r.rules[0] for r in own if r.outcome in failing and r.reply)
            yield f"  {stage:<14} {_tally(own):<32} {' '.join(list(blamed)[:5])}".rstrip()
    if absent := [stage for stage in _by_stage(results) if stage not in greeting.stages]:
        yield from _field("not offered", ", ".join(absent), 15)

    failures = [r for r in results if r.outcome in failing and r.outcome != "skipped"]
    for result in failures if verbose else failures[:_IN_FULL]:
        yield ""
        yield from _in_full(result, verbose)
    if not verbose and (more := failures[_IN_FULL:]):
        yield ""
        yield from map(_heading, more[:_IN_BRIEF])
        if more[_IN_BRIEF:]:
            yield f"and {len(more) - _IN_BRIEF} more; --verbose shows all in full"

    yield ""
    yield f"{len(results)} case{'s' * (len(results) != 1)}: {_tally(results)}"
    yield _conclusion(results, failures)


def as_json(greeting: Greeting, results: Sequence[Result], passed: bool) -> Json:
    return {
        "spec": spec_version(),
        "adapter": greeting._asdict(),
        "passed": passed,
        "counts": _counts(results),
        "stages": {stage: _counts(own) for stage, own in _by_stage(results).items()},
        "cases": list(map(_entry, results)),
    }


def _conclusion(results: Sequence[Result], failures: Sequence[Result]) -> str:
    counts = _counts(results)
    if failures:
        first = failures[0]
        answered = first.outcome in ("wrong", "legal")
        fault = f"and the rule {first.rules[0]}" if answered else f"({first.outcome})"
        return f"FAILED. Start with the stage {stage_of(first.case)} {fault}."
    if not counts["pass"] + counts["legal"]:
        return "FAILED. The adapter supports none of these cases."
    if counts["legal"]:
        return "LEGAL but not canonical: ties are broken otherwise than by LINK-6."
    return "CANONICAL in every case that is supported."


def _in_full(result: Result, verbose: bool) -> Iterator[str]:
    case = result.case
    yield _heading(result)
    for n, line in enumerate(result.why.splitlines()):
        yield f"  {'' if n else 'fault':<9}{line}"
    yield from _field("catches", case["catches"])
    for label, value in ("input", case["input"]), ("expected", case), ("actual", result.reply):
        if value is not None:
            text = written(value) if label == "input" else _answer(value)
            cut = len(text) > _WIDEST and not verbose
            yield f"  {label:<9}{text[:_WIDEST] + ' ... (--verbose)' if cut else text}"
    if rule := rules().get(result.rules[0]):
        yield from _field(result.rules[0], f"{rule.text} [{rule.chapter}]")


def _answer(reply: Json) -> str:
    if "output" in reply:
        return written(reply["output"])
    key = "error" if "error" in reply else "unsupported"
    return f"{key} {written(reply[key])}"


def _heading(result: Result) -> str:
    return f"{result.outcome.upper()} {result.case['id']} ({', '.join(result.rules)})"


def _field(label: str, text: str, width: int = 9) -> list[str]:
    first = f"  {label:<{width - 1}} "
    return textwrap.wrap(text, 100, initial_indent=first, subsequent_indent=" " * (width + 2))


def _entry(result: Result) -> Json:
    entry = {"id": result.case["id"], "result": result.outcome, "rules": result.rules}
    if result.outcome != "pass":
        entry["why"] = result.why
    if result.outcome not in ("pass", "unsupported", "skipped"):
        entry.update(case=result.case, reply=result.reply)
    return entry


def _by_stage(results: Sequence[Result]) -> dict[str, list[Result]]:
    grouped = {stage: [r for r in results if stage_of(r.case) == stage] for stage in STAGES}
    return {stage: own for stage, own in grouped.items() if own}


def _counts(results: Sequence[Result]) -> dict[str, int]:
    return {outcome: sum(r.outcome == outcome for r in results) for outcome in OUTCOMES}


def _tally(results: Sequence[Result]) -> str:
    return ", ".join(f"{n} {outcome}" for outcome, n in _counts(results).items() if n)
