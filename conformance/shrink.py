"""Make a failing case small: take things out of its input for as long as it fails the same way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from .corpus import Json
from .generate import Solve, solved
from .judge import Ask, Result, attempt

_MOST_TRIES = 2000
_CRASH_COST = 20  # in tries, for the adapter has to be started again

T = TypeVar("T")


def shrink(failure: Result, ask: Ask, solve: Solve = solved) -> Result:
    tries = 0
    candidates = _smaller(failure.case["input"])
    while tries < _MOST_TRIES and (given := next(candidates, None)) is not None:
        if not (case := solve({**failure.case, "input": given})):
            continue
        result = attempt(case, ask)
        if result.outcome == "timeout":
            break
        tries += _CRASH_COST if result.outcome == "crash" else 1
        if result.outcome == failure.outcome:
            failure, candidates = result, _smaller(given)
    return failure


def _smaller(given: Json) -> Iterator[Json]:
    """Inputs for the same stage that are as valid as this one, the boldest cuts first."""
    yield from _fewer_documents(given)
    for key, value in given.items():
        for simpler in _simpler(key, value):
            yield {**given, key: simpler}


def _fewer_documents(given: Json) -> Iterator[Json]:
    for key in {"documents", "matrix", "counts", "profiles", "ties"}.intersection(given):
        for kept in _cuts(range(len(given[key]))):
            rows = [given[key][i] for i in kept]
            if key == "matrix":
                rows = [[row[j] for j in kept] for row in rows]
            elif key == "ties":
                rows = [[row[j] for j in kept[:place]] for place, row in enumerate(rows)]
            if "tree" not in given:
                yield {**given, key: rows}
            elif len(kept) > 1:
                yield {**given, key: rows, "tree": _pruned(given["tree"], kept)}


def _simpler(key: str, value: Json) -> Iterator[Json]:
    if key == "text":
        yield from map("".join, _cuts(value))
    elif key in ("words", "tokens", "terms", "stop_words", "query"):
        yield from _cuts(value or [])
    elif key in ("stems", "sentences", "contexts"):
        yield from _cuts(value)
        for n, words in enumerate(value):
            yield from ([*value[:n], fewer, *value[n + 1 :]] for fewer in _cuts(words))
    elif key == "settings":
        yield from map(dict, _cuts(list(value.items())))
    elif key in ("counts", "profiles") and value:
        for kept in _cuts(range(len(value[0]))):
            yield [[row[j] for j in kept] for row in value]
    elif key == "matrix":
        for i, j in combinations(range(len(value)), 2):
            if value[i][j]:
                cells = [row[:] for row in value]
                cells[i][j] = cells[j][i] = 0
                yield cells
    elif key == "documents":
        for n, document in enumerate(value):
            for shorter in _shorter(document):
                yield [*value[:n], shorter, *value[n + 1 :]]
    elif key == "hierarchy":
        yield from _lopped(value)


def _shorter(document: Json) -> Iterator[Json]:
    if isinstance(document, str):
        yield from map(" ".join, _cuts(document.split()))
    else:
        yield document["text"]
        for field in ("title", "text"):
            yield from ({**document, field: words} for words in _shorter(document[field]))


def _lopped(node: Json) -> Iterator[Json]:
    if "root" in node:
        yield node["root"]
    yield from ({**node, "children": kept} for kept in _cuts(node.get("children", [])))
    yield from (child for child in node.get("children", []) if "children" in child)


def _pruned(node: Json, kept: list[int]) -> Json:
    """The tree of the documents that are kept, under their new positions; None without any."""
    if "document" in node:
        old = int(node["document"])
        return {"document": str(kept.index(old))} if old in kept else None
    children = list(filter(None, (_pruned(child, kept) for child in node["children"])))
    if len(children) > 1:
        return {**node, "children": children}
    return children[0] if children else None


def _cuts(items: Sequence[T]) -> Iterator[list[T]]:
    """The items without a half, then without a quarter, and so on down to one.

    >>> ["".join(rest) for rest in _cuts("abcd")]
    ['cd', 'ab', 'bcd', 'acd', 'abd', 'abc']
    """
    size = (len(items) + 1) // 2
    while size:
        for start in range(0, len(items), size):
            yield [*items[:start], *items[start + size :]]
        size //= 2
