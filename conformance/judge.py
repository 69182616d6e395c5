"""From a case and a reply to a result: KIT-4 to KIT-7."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from reflassi import ReflassiError
from reflassi.document import as_documents
from reflassi.supplied.matrix import matrix_levels
from reflassi.verification.legality import Tree, check
from reflassi.verification.tree_forms import Given, plain_tree

from .compare import Difference, Path, brief, differences
from .corpus import Case, Json, stage_of, written
from .protocol import Crash, Reply, Timeout

OUTCOMES = ("pass", "legal", "wrong", "crash", "timeout", "skipped", "unsupported")
_PATIENCE = 3  # time-outs in a row, after which a stage gets one try only

_FIELDS = (
    "format", "language", "settings", "fields", "documents", "level", "document", "cohesion",
    "pseudo_title", "phrases", "title", "coverage", "children", "root",
)  # fmt: skip
"""Of a hierarchy, each after those that it depends on. The last two hold the others."""

Ask = Callable[[Case], Reply]


class Result(NamedTuple):
    case: Case
    outcome: str
    why: str = ""
    reply: Reply | None = None
    difference: Difference | None = None
    """The first. If it is one of trees, its path is empty and its values are their sketches."""
    illegal_by: str | None = None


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
    return judge(case, reply)


def judge(case: Case, reply: Reply) -> Result:
    passed = Result(case, "pass", reply=reply)
    if "unsupported" in reply:
        return Result(case, "unsupported", brief(reply["unsupported"]), reply)
    if "error" in case:
        if "error" not in reply:
            return _wrong(passed, f"the input must be refused with {brief(case['error'])}")
        return _unless(passed, differences(case["error"], reply["error"], ("error",)))
    if "error" in reply:
        return _wrong(passed, f"valid input was refused with {brief(reply['error'])}")
    try:
        if stage_of(case) == "linkage":
            return _linkage(passed, reply["output"])
        if stage_of(case) == "pipeline":
            return _pipeline(passed, reply["output"])
    except ReflassiError as error:
        why = f"the output is no tree of these documents: {error}"
        return _wrong(passed, why)._replace(illegal_by="LEGAL-1")
    return _unless(passed, differences(case["output"], reply["output"]))


def field_of(path: Path) -> str:
    """The field of a hierarchy in which a place lies."""
    return next((field for field in _FIELDS if field in path), "root")


def _wrong(result: Result, why: str) -> Result:
    return result._replace(outcome="wrong", why=why)


def _unless(passed: Result, found: Iterable[Difference]) -> Result:
    for difference in found:
        return _wrong(passed, difference.why)._replace(difference=difference)
    return passed


def _linkage(passed: Result, output: Json) -> Result:
    case = passed.case
    levels = case["input"]["levels"]
    rows = matrix_levels(case["input"]["matrix"], levels)
    return _verdict(passed, case["output"], output, rows, levels, list(map(str, range(len(rows)))))


def _pipeline(passed: Result, output: Json) -> Result:
    case = passed.case
    result = _unless(passed, differences({**case["output"], "root": {}}, output))
    if result.outcome == "pass" and "pairs" in case:
        ids = [document.id for document in as_documents(case["input"]["documents"])]
        rows: list[dict[int, int]] = [{} for _ in ids]
        for i, j, level in case["pairs"]:
            rows[i][j] = level
        levels = case["input"]["settings"].get("levels", 10)
        result = _verdict(passed, case["output"]["root"], output["root"], rows, levels, ids)
    if result.outcome != "pass":
        return result
    found = differences(case["output"], output)
    return _unless(passed, sorted(found, key=lambda each: _FIELDS.index(field_of(each.path))))


def _verdict(
    passed: Result,
    expected: Json,
    actual: Json,
    rows: list[dict[int, int]],
    levels: int,
    ids: list[str],
) -> Result:
    """KIT-6."""
    canonical, tree = (plain_tree(Given(t, ids, {}), ids, levels) for t in (expected, actual))
    (_, wanted), (_, given) = _sketch(canonical, ids), _sketch(tree, ids)
    verdict = check(tree, rows, levels, ids)
    if verdict and wanted == given:
        return passed
    tie = "some order of ties yields this tree, but not that of LINK-6"
    outcome, why = ("legal", tie) if verdict else ("wrong", str(verdict))
    difference = Difference((), wanted, given, why)
    return passed._replace(outcome=outcome, why=why, difference=difference, illegal_by=verdict.rule)


def _sketch(node: Tree | int, ids: list[str]) -> tuple[int, str]:
    """Its first document, and the tree as the spec writes one, whatever its order of children.

    >>> _sketch((0, [(5, [2, 1]), 0]), ["a", "b", "c d"])
    (0, '0(a 5(b "c d"))')
    """
    if isinstance(node, int):
        return node, ids[node] if ids[node].isalnum() else written(ids[node])
    children = sorted(_sketch(child, ids) for child in node[1])
    return min(children, default=(0,))[0], f"{node[0]}({' '.join(text for _, text in children)})"
