"""The cases, and what the kit knows of the specification: its stages, its rules, its version."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

KIT = Path(__file__).resolve().parent
CASES = KIT / "cases"
SPEC = KIT / "spec" if (KIT / "spec").is_dir() else KIT.parent / "spec"
"""The chapters are inside an installed kit, and beside it in a clone."""

STAGES = (
    "cleaning", "tokens", "stem", "terms", "language_lists", "language", "language_terms",
    "units", "weights", "similarity", "rounding", "linkage", "legality",
    "pseudo_titles", "phrases", "ties", "communities", "subjects", "context",
    "pipeline", "reading", "segments", "subsumption",
)  # fmt: skip
"""In the order of the data, so that the first to fail is the one to mend."""

Json = Any
Case = dict[str, Json]
"""As in a case file."""

_RULE = re.compile(r"^\*\*([A-Z]+-\d+)\*\* (.+?)(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)


class Rule(NamedTuple):
    chapter: str
    text: str
    """Its first paragraph."""


def load(folder: Path = CASES) -> list[Case]:
    """Every case, stage by stage."""
    files = [folder / f"{stage}.json" for stage in STAGES]
    return [case for file in files for case in json.loads(file.read_bytes())]


def save(cases: Iterable[Case], folder: Path = CASES) -> None:
    lines: dict[str, list[str]] = {stage: [] for stage in STAGES}
    for case in cases:
        lines[stage_of(case)].append(written(case))
    for stage, own in lines.items():
        (folder / f"{stage}.json").write_bytes(("[\n" + ",\n".join(own) + "\n]\n").encode())


def stage_of(case: Case) -> str:
    return str(case["id"]).partition("/")[0]


def written(value: Json) -> str:
    r"""JSON on one line, escaping what is invisible or what an editor might normalize.

    >>> print(written(["café", "cafe\u0301", "\x9b"]))
    ["café","cafe\u0301","\u009b"]
    """
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return re.sub("[^ -~]", lambda match: _visible(match[0]), text)


def _visible(character: str) -> str:
    plain = unicodedata.category(character)[0] in "LNPS"
    if plain and unicodedata.is_normalized("NFC", character):
        return character
    return json.dumps(character)[1:-1]


def rules(spec: Path = SPEC) -> dict[str, Rule]:
    """Each rule of each chapter, by its id."""
    return {
        name: Rule(f"spec/{chapter.name}", " ".join(text.split()))
        for chapter in sorted(spec.glob("[0-9][0-9]-*.md"))
        for name, text in _RULE.findall(chapter.read_text(encoding="utf-8"))
    }


def spec_version(spec: Path = SPEC) -> str:
    changes = (spec / "CHANGELOG.md").read_text(encoding="utf-8")
    return str(re.findall(r"^## Spec (\S+)", changes, re.MULTILINE)[0])
