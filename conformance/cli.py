"""The command: choose the cases, ask an adapter, and report."""

from __future__ import annotations

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from fnmatch import fnmatchcase
from pathlib import Path

from . import paper
from .corpus import KIT, SPEC, STAGES, Case, load, rules, stage_of, written
from .drivers import Answers, Program
from .generate import Solve, random_cases, solved, solved_as_the_paper
from .judge import Result, run
from .junit import as_junit
from .protocol import Crash, Greeting, Timeout, request
from .report import Run, as_json, lines
from .shrink import shrink

_REFERENCE = [sys.executable, "-m", f"{__package__}.adapters.reference"]
_SOLVERS: dict[str, Solve] = {"full": solved, "lassi": solved_as_the_paper}
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.command and (options.answers or options.requests or options.list):
        parser.error("--answers, --requests and --list run no COMMAND")
    if options.random and (options.rule or options.case):
        parser.error("--rule and --case choose from the corpus; with --random, use --stage")
    for name in set(options.rule) - rules().keys():
        parser.error(f"{name} is not a rule of the specification")
    try:
        if options.list or options.requests:
            cases = _chosen(options, STAGES, parser)
            if options.requests:
                options.requests.write_bytes(b"".join(map(request, cases)))
            else:
                _show(f"{c['id']} ({', '.join(c['rules'])}): {c['catches']}" for c in cases)
            return 0
        return _judge(options, parser)
    except OSError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    except KeyboardInterrupt:
        return 130


def _judge(options: Namespace, parser: ArgumentParser) -> int:
    failing = {"wrong", "crash", "timeout", "skipped"}
    failing.update(["legal"] * options.canonical, ["unsupported"] * options.complete)
    try:
        adapter = _adapter(options)
    except (Crash, Timeout) as fault:
        return _report(Run(Greeting("", ()), [], failing, options.profile, str(fault)), options)

    with closing(adapter):
        greeting = adapter.greeting
        # A file of answers was made from a file of requests, and that knew of no greeting.
        cases = _chosen(options, STAGES if options.answers else greeting.stages, parser)
        results = []
        for result in run(cases, greeting.stages, adapter.ask):
            results.append(result)
            if result.outcome == "timeout":
                print(f"{result.case['id']}: timed out", file=sys.stderr)
        smallest = None
        if options.random and not options.answers:
            smallest = _shrink_first(results, failing, adapter, _SOLVERS[options.profile])
    return _report(Run(greeting, results, failing, options.profile), options, smallest)


def _report(done: Run, options: Namespace, smallest: Case | None = None) -> int:
    _show(lines(done, options.verbose))
    if smallest:
        _show(["", f"Shrunk, for conformance/cases/{stage_of(smallest)}.json:", written(smallest)])
    if options.json:
        content = {**as_json(done), "shrunk": smallest}
        options.json.write_text(json.dumps(content) + "\n", encoding="utf-8")
    if options.junit:
        options.junit.write_bytes(as_junit(done))
    return 1 if done.verdict == "failed" else 0


def _adapter(options: Namespace) -> Program | Answers:
    if options.answers:
        return Answers(options.answers.read_bytes().splitlines())
    if options.command:
        return Program(options.command, options.timeout)
    return Program(_REFERENCE, options.timeout, KIT.parent)


def _chosen(options: Namespace, offered: Sequence[str], parser: ArgumentParser) -> list[Case]:
    only_paper = options.profile == "lassi"
    stages = [s for s in (paper.STAGES if only_paper else STAGES) if s in (options.stage or STAGES)]
    if options.random and stages:
        stages = [stage for stage in stages if stage in (options.stage or offered)] or stages
        return random_cases(options.random, options.seed, stages, _SOLVERS[options.profile])
    cases = [
        case
        for case in (map(paper.restricted, filter(paper.covers, load())) if only_paper else load())
        if stage_of(case) in stages
        and (not options.rule or set(options.rule).intersection(case["rules"]))
        and any(fnmatchcase(case["id"], pattern) for pattern in options.case or ["*"])
    ]
    if not cases:
        parser.error("no case fits these filters; --list shows them all")
    return cases


def _shrink_first(
    results: list[Result], failing: set[str], adapter: Program | Answers, solve: Solve
) -> Case | None:
    """Put a small failure in place of the first. Each try at a time-out would take too long."""
    for n, result in enumerate(results):
        if result.outcome in failing & {"wrong", "legal", "crash"}:
            results[n] = shrink(result, adapter.ask, solve)
            return results[n].case
    return None


def _show(shown: Iterable[str]) -> None:
    """Print what an adapter may have had a hand in, on any terminal."""
    text = "".join(_CONTROLS.sub(" ", line) + "\n" for line in shown)
    encoding = sys.stdout.encoding or "utf-8"
    with suppress(BrokenPipeError):
        print(text.encode(encoding, "backslashreplace").decode(encoding), end="", flush=True)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "python3 -m conformance" if __package__ == "conformance" else "reflassi-conformance",
        usage="%(prog)s [options] [-- COMMAND ...]",
        description=f"Judge an implementation of Lassi. Chapter 8 has the protocol, in\n{SPEC}",
        formatter_class=RawDescriptionHelpFormatter,  # a path must not be wrapped
        epilog="Exit status: 0 if every supported case passes or is legal, 1 if not, 2 for usage.",
    )
    add = parser.add_argument
    add("command", nargs="*", metavar="COMMAND", help="the adapter; reflassi's own by default")
    add("--profile", choices=_SOLVERS, default="full", help="lassi is the paper alone (full)")
    add("--canonical", action="store_true", help="fail on a tree that is legal but not canonical")
    add("--complete", action="store_true", help="fail on a case that is unsupported")
    add("--timeout", type=_seconds, default=10.0, metavar="SECONDS", help="for each line (10)")
    add("-v", "--verbose", action="store_true", help="show every failure in full")
    add("--json", type=Path, metavar="FILE", help="also write a report as JSON")
    add("--junit", type=Path, metavar="FILE", help="also write a report as JUnit XML")

    add = parser.add_argument_group("cases (each filter may be repeated)").add_argument
    add("--stage", action="append", choices=STAGES, metavar="STAGE", help=", ".join(STAGES))
    add("--rule", action="append", default=[], type=str.upper, help="such as LINK-6")
    add("--case", action="append", metavar="PATTERN", help="an id, in which * stands for any text")
    add("--random", type=_count, metavar="N", help="N generated cases, in place of the corpus")
    add("--seed", type=int, default=0, metavar="S", help="for --random (0)")

    add = parser.add_argument_group("without a pipe").add_mutually_exclusive_group().add_argument
    add("--list", action="store_true", help="list the cases")
    add("--requests", type=Path, metavar="FILE", help="write the requests to a file")
    add("--answers", type=Path, metavar="FILE", help="judge a file of replies")
    return parser


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise ArgumentTypeError("must be a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 86400:
            return float(text)
    raise ArgumentTypeError("must be above 0, and at most 86400")
