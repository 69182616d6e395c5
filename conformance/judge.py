"""From a case and a reply to a result: KIT-4 to KIT-7."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

from reflassi import ReflassiError
from reflassi.document import as_documents
from reflassi.supplied.matrix import matrix_levels
from reflassi.verification.legality import Tree, check
from reflassi.verification.tree_forms import Given, plain_tree

from .corpus import Case, Json, stage_of, written
from .protocol import Crash, Reply, Timeout

OUTCOMES = ("pass", "legal", "wrong", "crash", "timeout", "skipped", "unsupported")
_PATIENCE = 3  # time-outs in a row, after which a stage gets one try only

Ask = Callable[[Case], Reply]


class Result(NamedTuple):
    case: Case
    outcome: str
    why: str = ""
    reply: Reply | None = None

    @property
    def rules(self) -> list[str]:
        """Those that may be broken, the likeliest first."""
        if self.outcome == "legal":
            return ["LINK-6", "DOC-4"] if stage_of(self.case) == "pipeline" else ["LINK-6"]
        return list(self.case["rules"])


def run(cases: Iterable[Case], offered: Collection[str], ask: Ask) -> Iterator[Result]:
    """The result of each case. Nothing that an adapter does ends the run."""
    silent: list[str] = []  # the stages of the latest time-outs in a row
    for case in cases:
        stage = stage_of(case)
        if stage not in offered:
            yield Result(case, "unsupported", "the stage is not offered")
        elif len(silent) >= _PATIENCE and silent[-1] == stage:
            yield Result(case, "skipped", f"not sent, after {len(silent)} time-outs in a row")
        else:
            result = attempt(case, ask)
            silent = [*silent, stage] if result.outcome == "timeout" else []
            yield result


def attempt(case: Case, ask: Ask) -> Result:
    try:
        reply = ask(case)
    except (Crash, OSError) as crash:
        return Result(case, "crash", str(crash))
    except Timeout as timeout:
        return Result(case, "timeout", str(timeout))
    outcome, why = judge(case, reply)
    return Result(case, outcome, why, reply)


def judge(case: Case, reply: Reply) -> tuple[str, str]:
    """The outcome, and the reason for any but a pass."""
    if "unsupported" in reply:
        return "unsupported", _brief(reply["unsupported"])
    if "error" in case:
        if "error" not in reply:
            return "wrong", f"the input must be refused with {_brief(case['error'])}"
        return _matching(case["error"], reply["error"], "error")
    if "error" in reply:
        return "wrong", f"valid input was refused with {_brief(reply['error'])}"
    try:
        if stage_of(case) == "linkage":
            return _linkage(case, reply["output"])
        if stage_of(case) == "pipeline":
            return _pipeline(case, reply["output"])
    except ReflassiError as error:
        return "wrong", f"the output is no tree of these documents: {error}"
    return _matching(case["output"], reply["output"])


def differences(expected: Json, actual: Json, place: str) -> Iterator[str]:
    """KIT-4: where `actual` does not match.

    >>> list(differences({"a": [1, 2]}, {"a": [1.0, True], "b": 0}, "output"))
    ['output.a[1] is true, not 2']
    """
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from differences(value, actual[key], f"{place}.{key}")
            else:
                yield f'{place} has no "{key}"'
    elif isinstance(expected, list) and isinstance(actual, list):
        for n, (wanted, given) in enumerate(zip(expected, actual)):
            yield from differences(wanted, given, f"{place}[{n}]")
        if len(expected) != len(actual):
            yield f"{place} has length {len(actual)}, not {len(expected)}"
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield f"{place} is {_brief(actual)}, not {_brief(expected)}"


def _matching(expected: Json, actual: Json, place: str = "output") -> tuple[str, str]:
    why = next(differences(expected, actual, place), "")
    return "wrong" if why else "pass", why


def _linkage(case: Case, output: Json) -> tuple[str, str]:
    levels = case["input"]["levels"]
    rows = matrix_levels(case["input"]["matrix"], levels)
    return _verdict(case["output"], output, rows, levels, list(map(str, range(len(rows)))))


def _pipeline(case: Case, output: Json) -> tuple[str, str]:
    outcome, why = _matching({**case["output"], "root": {}}, output)
    if outcome == "wrong":
        return outcome, why
    ids = [document.id for document in as_documents(case["input"]["documents"])]
    rows: list[dict[int, int]] = [{} for _ in ids]
    for i, j, level in case["pairs"]:
        rows[i][j] = level
    levels = case["input"]["settings"].get("levels", 10)
    outcome, why = _verdict(case["output"]["root"], output["root"], rows, levels, ids)
    return _matching(case["output"], output) if outcome == "pass" else (outcome, why)


def _verdict(
    expected: Json, actual: Json, rows: list[dict[int, int]], levels: int, ids: list[str]
) -> tuple[str, str]:
    """KIT-6."""
    canonical, tree = (plain_tree(Given(t, ids, {}), ids, levels) for t in (expected, actual))
    verdict = check(tree, rows, levels, ids)
    if not verdict:
        return "wrong", str(verdict)
    if _unordered(tree) != _unordered(canonical):
        return "legal", "some order of ties yields this tree, but not that of LINK-6"
    return "pass", ""


def _unordered(node: Tree | int) -> Hashable:
    return node if isinstance(node, int) else (node[0], frozenset(map(_unordered, node[1])))


def _brief(value: Json) -> str:
    text = written(value)
    return text if len(text) <= 80 else text[:77] + "..."
