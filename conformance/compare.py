"""KIT-4: whether two JSON values match, and where they part."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Union

from .corpus import Json, written

Path = tuple[Union[str, int], ...]

_LONGEST_VALUE = 80  # characters of a value inside a sentence
_BEFORE, _AFTER = 35, 50  # characters around a parting, so that a labelled line fits 100 columns


class Difference(NamedTuple):
    path: Path
    expected: Json
    actual: Json
    why: str


def differences(expected: Json, actual: Json, path: Path = ("output",)) -> Iterator[Difference]:
    """Each place where `actual` does not match.

    >>> [each.why for each in differences({"a": [1, 2]}, {"a": [1.0, True], "b": 0})]
    ['output.a[1] is true, not 2']
    """
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from differences(value, actual[key], (*path, key))
            else:
                yield Difference((*path, key), value, None, f'{place(path)} has no "{key}"')
    elif isinstance(expected, list) and isinstance(actual, list):
        for n, (wanted, given) in enumerate(zip(expected, actual)):
            yield from differences(wanted, given, (*path, n))
        if len(expected) != len(actual):
            why = f"{place(path)} has length {len(actual)}, not {len(expected)}"
            yield Difference((*path, min(len(expected), len(actual))), None, None, why)
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        why = f"{place(path)} is {brief(actual)}, not {brief(expected)}"
        yield Difference(path, expected, actual, why)


def place(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]


def brief(value: Json) -> str:
    text = written(value)
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 3] + "..."


def aligned(expected: Json, actual: Json) -> Json:
    """`actual`, written as `expected` is wherever they match, so that their texts can be compared.

    >>> aligned({"a": 1, "b": [2, 3]}, {"c": 0, "b": [2.0, 4, 5], "a": 1})
    {'a': 1, 'b': [2, 4, 5]}
    """
    if isinstance(expected, dict) and isinstance(actual, dict) and expected.keys() & actual.keys():
        return {key: aligned(expected[key], actual[key]) for key in expected if key in actual}
    if isinstance(expected, list) and isinstance(actual, list):
        return [*map(aligned, expected, actual), *actual[len(expected) :]]
    return actual if any(differences(expected, actual)) else expected


def parting(expected: str, actual: str) -> tuple[str, str, str]:
    """Both texts cut to the place where they part, and the start that those cuts share."""
    unlike = (n for n, (a, b) in enumerate(zip(expected, actual)) if a != b)
    end = next(unlike, min(len(expected), len(actual)))
    start = 0 if max(len(expected), len(actual)) <= _BEFORE + _AFTER else max(0, end - _BEFORE)
    stop = start + _BEFORE + _AFTER

    def cut(text: str) -> str:
        return "..." * (start > 0) + text[start:stop] + "..." * (stop < len(text))

    return cut(expected), cut(actual), cut(expected[:end])
