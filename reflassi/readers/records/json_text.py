"""JSON and JSON Lines: text to values, within the limit on nesting."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from importlib import import_module
from itertools import accumulate, chain, islice
from typing import Any

from ...errors import ReflassiError
from ...limits import DEFAULT_LIMITS, Limits
from ..files import AnyPath, place_of, read_text
from . import Contents, Record

_DECODER = json.JSONDecoder()
_SPACE = re.compile("[ \t\r\n\ufeff]*")  # files that were joined keep their byte-order marks
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1)))


def read(data: bytes, contents: Contents) -> None:
    """A string, or one of many objects with a whole text, is a record. Else `finding` decides."""
    request = contents.request
    values = json_values(contents.text_of(data), contents.place, request.limits)
    first = list(islice(values, 2))
    names = {*request.fields.text} or {"text", "content", "body"}
    for place, value in chain(first, values):
        is_plain = not isinstance(value, dict) or (
            len(first) > 1 and any(isinstance(value.get(name), str) for name in names)
        )
        if is_plain and request.records is None:
            contents.add(place, value)
        else:
            finding = import_module(".finding", __package__)
            finding.add_records(place, value, contents, is_lone=len(first) == 1)


def records(data: bytes, contents: Contents) -> Iterator[Record]:
    values = json_values(contents.text_of(data), contents.place, contents.request.limits)
    return map(Record._make, values)


def read_json(path: AnyPath, *, limits: Limits = DEFAULT_LIMITS) -> object:
    """The one JSON value in a file or on standard input ("-")."""
    text, place = read_text(path, limits=limits), place_of(path)
    value, end = _value_at(text, _skip_space(text, 0), 0, place, limits)
    if end < len(text):
        raise _malformed("Expecting one value only", text, end, end, place)
    return value


def json_values(text: str, place: str, limits: Limits) -> Iterator[tuple[str, Any]]:
    """Each value of JSON Lines, or each element of an array, with its place.

    They are parsed one at a time, so that millions are refused before they fill the memory.
    """
    at = _skip_space(text, 0)
    line, counted, number = 1, 0, 0
    while at < len(text):
        if text[at] != "[":
            line += text.count("\n", counted, at)
            counted = at
            value, at = _value_at(text, at, 0, place, limits)
            yield f"{place}, line {line}", value
            continue
        limits.check("nesting", 1, place)
        at = _skip_space(text, at + 1)
        while not text.startswith("]", at):
            number += 1
            value, at = _value_at(text, at, 1, place, limits)
            yield f"{place}, record {number}", value
            if text.startswith(",", at):
                at = _skip_space(text, at + 1)
            elif not text.startswith("]", at):
                raise _malformed("Expecting ',' or ']'", text, at, at, place)
        at = _skip_space(text, at + 1)


def _value_at(text: str, start: int, depth: int, place: str, limits: Limits) -> tuple[Any, int]:
    """The value that starts there, inside `depth` brackets, and where the next thing starts.

    Pythons differ in how deep they can parse, so too deep a value is that, whatever else it is.
    """
    fault = None
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        end = error.pos
        fault = _malformed(error.msg.removesuffix(" at"), text, start, end, place)
    except ValueError:
        end = start
        fault = _malformed("A number has thousands of digits in the value", text, end, end, place)
    except RecursionError:
        end = len(text)
        message = "nests deeper than this Python can parse"
        fault = ReflassiError("limit-exceeded", message, _line_of(text, start, place))
    if _nests_deeper(text[start:end], limits.nesting - depth):
        limits.check("nesting", limits.nesting + 1, _line_of(text, start, place))
    if fault:
        raise fault
    return value, _skip_space(text, end)


def _nests_deeper(text: str, most: int) -> bool:
    """Whether more than `most` brackets are open at once, not counting those in strings.

    >>> _nests_deeper('[{"a": []}]', 2), _nests_deeper('[["[["], []]', 2)
    (True, False)
    """
    if len(text) <= most or text.count("[") + text.count("{") <= most:
        return False
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, bytes(set(range(128)).difference(b'"[]{}')))
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return most + 1 in accumulate(map(_STEPS.__getitem__, brackets))


def _skip_space(text: str, at: int) -> int:
    return _SPACE.match(text, at).end()  # type: ignore[union-attr]


def _line_of(text: str, at: int, place: str) -> str:
    line = text.count("\n", 0, at) + 1
    return f"{place}, line {line}"


def _malformed(what: str, text: str, start: int, at: int, place: str) -> ReflassiError:
    found = json.JSONDecodeError(what, text, at)
    message = f"not valid JSON: {what} at line {found.lineno}, column {found.colno}"
    # A line that is cut short is noticed further on. A value that is laid out on many is not.
    first, _, rest = text[start:at].rstrip().partition("\n")
    is_laid_out = bool(rest) and (len(first.strip()) == 1 or rest[0].isspace())
    return ReflassiError("bad-json", message, _line_of(text, at if is_laid_out else start, place))
