"""A run as text: its merges and, if it is small, the matrix and the buckets after each step."""

from __future__ import annotations

import re
from collections.abc import Iterator
from textwrap import fill

from ..hierarchy.outline import aligned, printable
from .steps import WHY_NO_CASE_1, Example, Teller, are_short
from .trace import LEGIBLE, State, trace

_WIDTH = 96
_STEP_OF = {"find": "2", "merge": "2", "matrix": "3(a)", "enter": "3(b)", "leave": "3(b)"}


def run_report(example: Example) -> Iterator[str]:
    ids, rows, levels = list(map(printable, example.ids)), example.rows, example.levels
    run = trace(rows, levels, with_states=len(ids) <= LEGIBLE)
    values = list(map(str, range(levels + 1)))
    teller = Teller(run, [f"[{name}]" for name in ids], values)

    copies = f", and {example.copies:,} copies, which join them afterwards" * bool(example.copies)
    yield f"{len(rows):,} documents{copies}. Pairs above level 0: {sum(map(len, rows)):,}."
    yield from _merges(teller)
    yield (
        f"\nList operations: {run.operations + len(run.merges) + 1:,}. Pairs that the naive method "
        f"would scan: {run.scanned(len(run.merges) + 1):,}."
    )
    yield f"\n{_filled(WHY_NO_CASE_1)}\n"
    if not run.states:
        yield f"The matrix and the buckets are shown for up to {LEGIBLE} documents."
        return
    if not are_short(example.ids):
        yield "Below, the documents go by their numbers:"
        yield from aligned([[f"  #{n}", f"[{name}]"] for n, name in enumerate(ids)])
        yield ""
        ids = list(map(str, range(len(ids))))
    names = [f"#{name}" if name.isdigit() else name for name in ids]  # or it would seem a level
    yield from _steps(Teller(run, names, values))


def _merges(teller: Teller) -> Iterator[str]:
    run, name = teller.run, teller.name
    table = [["Merge", "Bucket", "Case", "Clusters", "Make", "Size"]]
    for n, (first, second, merged, case) in enumerate(run.merges, 1):
        cells = n, merged.level, case, f"{name(first)} + {name(second)}", name(merged)
        table.append([*map(str, cells), str(len(merged.members))])
    if run.merges:
        yield from aligned(table, numeric={0, 1, 2, 5})
    if run.root.level:
        yield f"One cluster is left. {name(run.root)} is the root."
    else:
        left = map(name, sorted(run.root.children, key=lambda child: not child.children))
        yield " ".join(["Only bucket 0 is left. Under the root:", *left])


def _steps(teller: Teller) -> Iterator[str]:
    run = teller.run
    yield _filled(
        f"Step 1. Each similarity is rounded down to one of {run.levels} levels, and each pair "
        "above level 0 goes on top of its bucket. A list's top is on the left, and the diagonal "
        "has a cluster's own level."
    )
    yield from _state(teller, run.states[0])
    for n in range(len(run.merges)):
        yield f"Merge {n + 1}"
        for step in teller.iteration(n):
            yield _filled(f"Step {_STEP_OF[step.stage]}. {step.title}. {step.text}", "  ")
        yield from _state(teller, run.states[2 * n + 2])
    last = teller.stop()
    yield _filled(f"Step 4. {last.title}. {last.text}")


def _state(teller: Teller, state: State) -> Iterator[str]:
    names = [teller.names[number] for number in state.unmarked]
    table = [["", *names]]
    for name, row in zip(names, state.similarity):
        table.append([name, *("-" if level == teller.run.levels else str(level) for level in row)])
    yield ""
    yield from (f"    {line}" for line in aligned(table, numeric=range(1, len(table))))
    yield ""
    for level, keys in state.buckets.items():
        yield _filled(f"Bucket {level}: {' <-> '.join(map(teller.pair, keys))}", "    ")
    yield "" if state.buckets else "    The buckets are empty.\n"


def _filled(text: str, indent: str = "") -> str:
    """No line breaks inside a pair."""
    glued = re.sub(r"(\(\S+,) ", "\\1\0", text)
    lines = fill(glued, _WIDTH, initial_indent=indent, subsequent_indent=indent and indent + "  ")
    return lines.replace("\0", " ")
