"""KIT-8: the profile `lassi`, which is the paper alone."""

from __future__ import annotations

from reflassi.settings import Settings

from .corpus import Case, Json, stage_of

STAGES = (
    "tokens", "stem", "terms", "units", "weights", "similarity", "rounding", "linkage",
    "pseudo_titles", "pipeline",
)  # fmt: skip
SETTINGS = ("levels", "units", "window", "weights", "pseudo_titles", "stop_words")
AS_THE_PAPER = {"clean": False, "language": "en"}
"""What a port of the paper does, though it has no such settings."""

_PREFIXES = ("TEXT", "STEM", "AFF", "SIM", "LINK", "TITLE", "DOC", "JSON", "KIT")
_RULES_BEYOND = ("SIM-11", "DOC-7", "DOC-8", "DOC-9", "DOC-10", "JSON-7", "JSON-8")
_SETTINGS_BEYOND = set(Settings._fields).difference(SETTINGS)
_KEYS_BEYOND = {
    "settings": _SETTINGS_BEYOND,
    "documents": {"fields"},
    "root": {"title", "phrases", "coverage"},
    "children": {"title", "phrases", "coverage"},
}


def covers(case: Case) -> bool:
    return (
        stage_of(case) in STAGES
        and all(r.partition("-")[0] in _PREFIXES and r not in _RULES_BEYOND for r in case["rules"])
        and _SETTINGS_BEYOND.isdisjoint(case["input"].get("settings", ()))
    )


def restricted(case: Case) -> Case:
    """The case, expecting only what the paper yields."""
    if stage_of(case) == "pipeline" and "output" in case:
        return {**case, "output": _without_the_rest(case["output"], "")}
    return case


def _without_the_rest(value: Json, under: str) -> Json:
    if isinstance(value, list):
        return [_without_the_rest(item, under) for item in value]
    if isinstance(value, dict):
        beyond = _KEYS_BEYOND.get(under, ())
        return {key: _without_the_rest(v, key) for key, v in value.items() if key not in beyond}
    return value
