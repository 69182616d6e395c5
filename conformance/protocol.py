"""The messages of KIT-1 to KIT-3, read without trusting whoever wrote them."""

from __future__ import annotations

import json
from typing import NamedTuple, NoReturn

from .corpus import STAGES, Case, Json, stage_of, written

PROTOCOL = 1
LONGEST_LINE = 16_000_000
_DEEPEST = 300  # a tree of 100 levels nests 200 deep, and Python recurses to 1,000

Reply = dict[str, Json]


class Crash(Exception):
    """The adapter ended, or broke the protocol."""


class Timeout(Exception):
    """The adapter was silent for too long."""


class Greeting(NamedTuple):
    name: str
    stages: tuple[str, ...]


def request(case: Case) -> bytes:
    message = {"id": case["id"], "stage": stage_of(case), "input": case["input"]}
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def read_greeting(line: bytes) -> Greeting:
    message = _object(line)
    name, stages = message.get("name"), message.get("stages")
    if not (isinstance(name, str) and isinstance(stages, list) and "protocol" in message):
        _refuse('the first line must have "protocol", "name" and "stages" (KIT-2)', line)
    if message["protocol"] != PROTOCOL:
        _refuse(f"this runner speaks protocol {PROTOCOL} (KIT-2)", line)
    for stage in stages:
        if stage not in STAGES:
            raise Crash(f"{written(stage)[:60]} is not a stage; they are {', '.join(STAGES)}")
    return Greeting(name, tuple(stages))


def read_reply(line: bytes) -> Reply:
    reply = _object(line)
    if not isinstance(reply.get("id"), str):
        _refuse('a reply must have the "id" of its request (KIT-3)', line)
    if sum(key in reply for key in ("output", "error", "unsupported")) != 1:
        _refuse('a reply has exactly one of "output", "error" and "unsupported" (KIT-3)', line)
    return reply


def _object(line: bytes) -> dict[str, Json]:
    if len(line) > LONGEST_LINE:
        _refuse(f"a line is longer than {LONGEST_LINE:,} bytes (KIT-1)", line)
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_int=_integer, parse_constant=int)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        _refuse("a line is not a JSON object in UTF-8 (KIT-1); log to standard error", line)
    if _depth(message) > _DEEPEST:
        _refuse(f"a line nests more than {_DEEPEST} deep", line)
    return message


def _depth(message: Json) -> int:
    depth, layer = 0, [message]
    while layer:
        depth += 1
        layer = [
            item
            for value in layer
            for item in (value.values() if isinstance(value, dict) else value)
            if isinstance(item, (dict, list))
        ]
    return depth


def _integer(digits: str) -> float:
    """Python takes quadratic time over a very long integer, and no answer has one."""
    return int(digits) if len(digits) < 20 else float(digits)


def _refuse(why: str, line: bytes) -> NoReturn:
    raise Crash(f"{why}: {line[:200].decode('utf-8', 'replace').strip()}")
