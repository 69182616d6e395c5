"""A run as one offline page that steps through Section 4. The scripts only draw what is here."""

from __future__ import annotations

from typing import Any

from ..errors import ReflassiError
from ..linkage import Branch
from ..render.bundle import bundle
from ..supplied.matrix import float_level
from .steps import WHY_NO_CASE_1, Example, Teller, are_short
from .trace import LEGIBLE, State, Trace, trace

_MOST_DOCUMENTS = 2 * LEGIBLE  # the page grows with n³, and is near a megabyte here
_FILES = (
    "page.html page.css structures.css results.css small.css "
    "data.js matrices.js buckets.js tree.js work.js stepper.js"
).split()


def page(example: Example) -> str:
    """Beyond `LEGIBLE` documents it says that it is crowded, and at twice as many it is refused."""
    size, notice = len(example.ids), ""
    if size > LEGIBLE:
        notice = f"the page is meant for up to about {LEGIBLE} documents, and here are {size:,}"
    if size > _MOST_DOCUMENTS:
        message = f"{notice}; give fewer, or ask for the report as text"
        raise ReflassiError("limit-exceeded", message, "format")
    data = {**_data(example), "notice": notice}
    return bundle(__package__, "browser", _FILES, data, why_no_case_1=WHY_NO_CASE_1)


def _data(example: Example) -> dict[str, Any]:
    """`browser/data.js` describes it."""
    ids, labels, rows, levels, similarity, _ = example
    run = trace(rows, levels, with_states=True)
    names = list(ids)
    if not are_short(ids):
        names = [str(number) for number in range(len(ids))]
        labels = [f"{label} [{name}]" if label else name for name, label in zip(ids, labels)]
    values = [_decimal(level / levels) for level in range(levels + 1)]
    teller = Teller(run, names, values)

    # A pair's address is its place in the order of all pushes, which is that of the keys.
    every = sorted({key for state in run.states for key in state.pairs})
    address = {key: n for n, key in enumerate(every, 1)}

    def state_data(state: State) -> dict[str, Any]:
        return {
            "unmarked": state.unmarked,
            "similarity": state.similarity,
            "pointer": [[address[key] if key else 0 for key in row] for row in state.pointer],
            "buckets": {k: [address[key] for key in keys] for k, keys in state.buckets.items()},
        }

    steps = [
        {
            **step._asdict(),
            "chosen": address[step.chosen] if step.chosen else 0,
            "entering": [address[key] for key in step.entering],
            "leaving": [address[key] for key in step.leaving],
            "operations": step.searches + _operations(run, step.lists, bool(step.leaving)),
            "scanned": run.scanned(step.searches),
        }
        for step in teller.steps()
    ]
    numbers = range(len(ids))
    return {
        "names": teller.names,
        "labels": list(labels),
        "values": values,
        "given": [[_given(1 if i == j else similarity(i, j)) for j in numbers] for i in numbers],
        "clusters": [_node(run, cluster) for cluster in run.clusters],
        "root": _node(run, run.root),
        "pairs": every,
        "states": list(map(state_data, run.states)),
        "steps": steps,
    }


def _operations(run: Trace, state: int | None, are_leaving: bool) -> int:
    """Pairs that are leaving are still shown, but are counted as gone."""
    return 0 if state is None else run.states[state + are_leaving].operations


def _node(run: Trace, cluster: Branch) -> dict[str, Any]:
    """Children stay in the order in which they joined, so that a growing tree never crosses."""
    founders = 2 if cluster.level else len(cluster.children)
    children = sorted(cluster.children[:founders], key=lambda c: (not c.children, min(c.members)))
    children += cluster.children[founders:]
    return {"level": cluster.level, "children": list(map(run.number, children))}


def _given(similarity: float) -> str:
    """Cut off and not rounded, or 0.699 would seem to fall from .7 to .6."""
    return "1" if similarity >= 1 else _decimal(float_level(similarity, 100) / 100)


def _decimal(value: float) -> str:
    """
    >>> [_decimal(value) for value in (0, 0.7, 1 / 3, 1)]
    ['0', '.7', '.33', '1']
    """
    return f"{value:.2f}".strip("0").rstrip(".") or "0"
