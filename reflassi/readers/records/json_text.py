"""JSON and JSON Lines: text to values, within the limit on nesting."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from importlib import import_module
from itertools import chain, islice
from typing import Any

from ...errors import ReflassiError
from ...limits import DEFAULT_LIMITS, Limits
from ..files import AnyPath, place_of, read_text
from . import Contents
from .fields import USUAL_NAMES, WHOLE_TEXTS

_DECODER = json.JSONDecoder()
_MARK = re.compile("[^ \t\r\n\ufeff]")  # files that were joined keep their byte-order marks


def read(data: bytes, contents: Contents) -> None:
    """`finding` decides, but for one of many objects that has a whole text, or any and an id."""
    values = json_values(contents.text_of(data), contents.place, contents.limits)
    first, request = list(islice(values, 2)), contents.request
    is_lone, named = len(first) == 1, contents.named.get("text")
    for place, value in chain(first, values):
        is_plain = not isinstance(value, dict) or request.is_raw
        names = [] if is_plain else named or (USUAL_NAMES["text"] if "id" in value else WHOLE_TEXTS)
        has_text = any(isinstance(value.get(name), str) for name in names)
        if not is_plain and (is_lone or request.records or not has_text):
            import_module(".finding", __package__).add_records(place, value, contents, is_lone)
        else:
            contents.add(place, value)


def read_json(path: AnyPath, *, limits: Limits = DEFAULT_LIMITS) -> object:
    """The one JSON value in a file or on standard input ("-")."""
    return json_value(read_text(path, limits=limits), place_of(path), limits)


def json_value(text: str, place: str, limits: Limits) -> object:
    value, end = _value_at(text, len(text) - len(text.lstrip(" \t\r\n\ufeff")), place, limits)
    if more := _MARK.search(text, end):
        raise _malformed("Expecting one value only", text, more.start(), more.start(), place)
    return value


def json_values(text: str, place: str, limits: Limits) -> Iterator[tuple[str, Any]]:
    """Each value of JSON Lines, or each element of an array, with its place."""
    end, line, start, number = 0, 1, 0, 0
    while found := _MARK.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        value, end = _value_at(text, start, place, limits)
        if isinstance(value, list):
            yield from ((f"{place}, record {n}", each) for n, each in enumerate(value, number + 1))
            number += len(value)
        else:
            yield f"{place}, line {line}", value


def _value_at(text: str, start: int, place: str, limits: Limits) -> tuple[Any, int]:
    """The value that starts there, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise _malformed(error.msg.removesuffix(" at"), text, start, error.pos, place) from None
    except ValueError:
        raise _malformed("A number has thousands of digits", text, start, start, place) from None
    except RecursionError:  # Pythons differ in when, but all get as far as the default limit
        limits.check("nesting", DEFAULT_LIMITS.nesting + 1, place)
        message = "nests deeper than this Python can parse"
        raise ReflassiError("limit-exceeded", message, place) from None
    if text.count("[", start, end) + text.count("{", start, end) > limits.nesting:
        depth, level = 0, [value]
        while level := [each for each in level if isinstance(each, (dict, list))]:
            limits.check("nesting", depth := depth + 1, place)
            inner = (each.values() if isinstance(each, dict) else each for each in level)
            level = [*chain(*(own for own in inner if {dict, list} & {*map(type, own)}))]
    return value, end


def _malformed(what: str, text: str, start: int, at: int, place: str) -> ReflassiError:
    found = json.JSONDecodeError(what, text, at)
    message = f"not valid JSON: {what} at line {found.lineno}, column {found.colno}"
    # A line that is cut short is noticed further on. A value that is laid out on many is not.
    first, _, rest = text[start:at].rstrip().partition("\n")
    is_laid_out = first.strip() == "{" or first.startswith("[") or rest[:1].isspace()
    line = text.count("\n", 0, at if is_laid_out else start) + 1
    return ReflassiError("bad-json", message, f"{place}, line {line}")
