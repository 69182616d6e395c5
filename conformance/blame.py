"""Where to look for the cause of a failure.

A case of one stage names its own rules. A whole hierarchy can be wrong in any stage, so there the
first field that differs is the evidence.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator
from math import hypot, prod
from operator import mul
from typing import NamedTuple

from .adapters import reference
from .compare import brief
from .corpus import Case, Json, stage_of
from .generate import solved
from .judge import Result, field_of, judge

_SOURCES = {
    "format": ("pipeline", "JSON-1"),
    "language": ("language", "LANG"),
    "settings": ("pipeline", "JSON-1"),
    "fields": ("pipeline", "DOC-10"),
    "documents": ("pipeline", "JSON-2"),
    "level": ("pipeline", "JSON-5"),
    "document": ("pipeline", "JSON-5"),
    "children": ("pipeline", "JSON-5"),
    "cohesion": ("pipeline", "JSON-3"),
    "pseudo_title": ("pseudo_titles", "TITLE"),
    "phrases": ("phrases", "PHRASE"),
    "title": ("phrases", "PHRASE"),
    "coverage": ("phrases", "PHRASE"),
    "LEGAL-1": ("pipeline", "JSON-4"),
    "LEGAL-3": ("linkage", "LINK-9"),
}
"""The stage behind each field or fault of a hierarchy, with its rule or the prefix of its rules."""
_SHAPE = ("level", "document", "children")

_FLOAT32_ERROR = 1e-4  # of levels × cosine: a hundred levels, and a few roundings of 24 bits each
_MOST_WORDS = 6  # named in a hint


class Blame(NamedTuple):
    stage: str
    rules: list[str]
    """The likeliest first. There are none if the evidence points to no one rule."""
    hint: str = ""


def blame(result: Result) -> Blame:
    case, stage = result.case, stage_of(result.case)
    if result.outcome == "legal":
        return Blame(stage, ["LINK-6", "DOC-4"] if stage == "pipeline" else ["LINK-6"])
    own = Blame(stage, case["rules"])
    if stage == "pipeline" and "output" in case and (result.difference or result.illegal_by):
        own = _by_field(result)
    if not result.difference or "error" in case:
        return own
    return _strange_stem(result) or own._replace(hint=_floats(result) or own.hint)


def _by_field(result: Result) -> Blame:
    case, difference = result.case, result.difference
    field = result.illegal_by or field_of(difference.path if difference else ())
    if field in _SOURCES and ("pairs" in case or field not in _SHAPE):
        stage, source = _SOURCES[field]
        # A model-worked case that cites the field's rules was made to show its own fault there.
        cited = {name for rule in case["rules"] for name in (rule, rule.partition("-")[0])}
        if source in cited and case["origin"] == "model-worked":
            return Blame("pipeline", case["rules"])
        return Blame(stage, [source] if "-" in source else [])
    if case["origin"] == "model-worked" or field == "root":
        return Blame("pipeline", case["rules"])
    hint = "The trees part before any title is made: offer the earlier stages, and run --random."
    if words := [token for token in _tokens(case) if re.search(r"\w[^\w]|[^ -~]", token)]:
        hint += f" Tokenizing may differ on {brief(words[:_MOST_WORDS])}."
    return Blame("pipeline", [], hint)


def _strange_stem(result: Result) -> Blame | None:
    """A pseudo-title with a stem that no document has shows a fault before the clustering."""
    case, stage = result.case, stage_of(result.case)
    if stage not in ("pipeline", "pseudo_titles"):
        return None
    assert result.reply
    tokens = _tokens(case)
    known = set(reference.terms(tokens, case["input"]["settings"].get("stop_words")))
    expected, actual = (
        set(_stems(each["output"], stage == "pseudo_titles")) for each in (case, result.reply)
    )
    if not expected <= known or actual <= known:  # the first, in another language than English
        return None
    stem = min(actual - known)
    if stem in reference.terms(tokens, []):
        stage, cause = "terms", "it is a stop word"
    elif stem.isalpha() and any(t.isalpha() and t.lower().startswith(stem[:3]) for t in tokens):
        stage, cause = "stem", "look at stemming, and then at tokenizing"
    else:
        stage, cause = "tokens", "look at tokenizing and folding"
    hint = f"A pseudo-title has {brief(stem)}, which is no stem of these documents: {cause}."
    return Blame(stage, [], hint)


def _stems(value: Json, in_pseudo_title: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _stems(item, key == "pseudo_title")
    elif isinstance(value, list):
        for item in value:
            yield from _stems(item, in_pseudo_title)
    elif isinstance(value, str) and in_pseudo_title:
        yield value


def _tokens(case: Case) -> list[str]:
    """Each distinct token of the documents."""
    documents = ({"text": d} if isinstance(d, str) else d for d in case["input"]["documents"])
    text = " ! ".join(d.get(field) or "" for d in documents for field in ("title", "text"))
    return list(dict.fromkeys(reference.tokens(text)))


def _floats(result: Result) -> str:
    """A hint, if too little precision explains the reply."""
    case, stage, given = result.case, stage_of(result.case), result.case["input"]
    assert result.reply and result.difference
    path, expected, actual, _ = result.difference
    if stage in ("rounding", "linkage"):
        matrix = [array("f", row).tolist() for row in given["matrix"]]
        narrowed = solved({**case, "input": {**given, "matrix": matrix}})
        if judge(narrowed, result.reply).outcome != "wrong":
            return "That is the answer for this matrix read as float32. Read doubles."
    elif {type(expected), type(actual)} <= {int, float}:
        if array("f", [expected]) == array("f", [actual]):
            return "The numbers agree only as float32. Keep doubles, and write all their digits."
        if stage == "similarity" and abs(expected - actual) == 1:
            pair = [given["profiles"][row] for row in path[1:]]
            norms = prod(hypot(*profile) for profile in pair) or 1
            exact = given["levels"] * sum(map(mul, *pair)) / norms
            if 0 < round(exact) < given["levels"] and abs(exact - round(exact)) < _FLOAT32_ERROR:
                return "This cosine is at the edge of a level, where floats fail. Use integers."
    return ""
