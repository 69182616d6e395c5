"""Keeps the corpus true to the specification: python3 -m conformance.maintain --help"""

from __future__ import annotations

import hashlib
import json
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from .corpus import KIT, Case, Json, load, rules, save, spec_version
from .generate import solved


def gaps(cases: Sequence[Case], names: Collection[str]) -> Iterator[str]:
    """Where the cases and the rules do not fit each other."""
    cited = {rule for case in cases for rule in case["rules"]}
    yield from (f"the rule {name} has no case" for name in names if name not in cited)
    for case in cases:
        yield from (f"{case['id']} cites {r}, no rule" for r in case["rules"] if r not in names)
    times = Counter(case["id"] for case in cases)
    yield from (f"{name} is the id of {n} cases" for name, n in times.items() if n > 1)


def pins(cases: Sequence[Case], names: Collection[str]) -> Json:
    """What versions.json holds for one version."""
    return {"rules": " ".join(names), "cases": {case["id"]: _digest(case) for case in cases}}


def changes(recorded: Json, now: Json) -> Iterator[str]:
    """What needs a new version."""
    for name in recorded["rules"].split():
        if name not in now["rules"].split():
            yield f"the rule {name} is gone"
    for name, digest in recorded["cases"].items():
        if now["cases"].get(name) != digest:
            yield f"{name} {'has changed' if name in now['cases'] else 'is gone'}"


def _digest(case: Case) -> str:
    pinned = {key: case[key] for key in ("input", "output", "error", "pairs") if key in case}
    return hashlib.sha256(json.dumps(pinned, sort_keys=True).encode()).hexdigest()[:12]


def main(arguments: Sequence[str] | None = None, root: Path = KIT.parent) -> int:
    parser = ArgumentParser("python3 -m conformance.maintain")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("check", help="every rule has a case, and the cases are as recorded")
    record = actions.add_parser("record", help="pin the rules and cases under the current version")
    record.add_argument("--unreleased", action="store_true", help="even if that changes a pin")
    actions.add_parser("refresh", help="give the generated cases reflassi's present answers")
    options = parser.parse_args(arguments)

    folder, file = root / "conformance" / "cases", root / "conformance" / "versions.json"
    cases, names, version = load(folder), rules(root / "spec"), spec_version(root / "spec")
    if options.action == "refresh":
        save([solved(case) if case["origin"] == "generated" else case for case in cases], folder)
        return 0

    versions, now = json.loads(file.read_bytes()), pins(cases, names)
    faults = list(gaps(cases, names))
    if not getattr(options, "unreleased", False):
        needed = f"since Spec {version}; that needs a new version in spec/CHANGELOG.md"
        faults += [f"{change} {needed}" for change in changes(versions.get(version, now), now)]
    if options.action == "check" and not faults and versions.get(version) != now:
        faults = [f"Spec {version} has rules or cases to be pinned: run {parser.prog} record"]
    if options.action == "record" and not faults:
        file.write_bytes(json.dumps({**versions, version: now}, indent=0).encode() + b"\n")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
