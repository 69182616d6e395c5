"""Cases with reflassi's answers, for given input or for random input."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Optional

from . import paper
from .adapters import reference
from .corpus import Case, Json, stage_of
from .inputs import documents, phrases, subjects, tables, words
from .inputs.littered import littered

Solve = Callable[[Case], Optional[Case]]
"""Gives a case its answer, or None if the case is not one of its profile."""


def solved(case: Case) -> Case:
    """The case with reflassi's answer, in place of any that it has."""
    stage, given = stage_of(case), case["input"]
    question = {key: case[key] for key in ("id", "catches", "rules", "origin", "input")}
    answer = reference.answer(stage, given)
    if stage == "pipeline" and "output" in answer:
        del answer["output"]["documents"]  # they would only repeat the input
        if (pairs := reference.pairs(**given)) is not None:
            answer["pairs"] = pairs
    return {**question, **answer}


def solved_as_the_paper(case: Case) -> Case | None:
    """KIT-8: the answer must not depend on whether an implementation cleans or knows languages."""
    given = case["input"]
    if "settings" not in given:
        return solved(case)
    own = {name: value for name, value in given["settings"].items() if name in paper.SETTINGS}
    plain, strict = (
        paper.restricted(solved({**case, "input": {**given, "settings": settings}}))
        for settings in (own, {**own, **paper.AS_THE_PAPER})
    )
    return plain if plain == {**strict, "input": plain["input"]} else None


def random_cases(count: int, seed: int, stages: Sequence[str], solve: Solve = solved) -> list[Case]:
    """The stages share the count. The n-th case of a stage depends on the seed and on n alone."""
    return [
        _random_case(stage, f"{stage}/random-{seed}-{n}", solve)
        for position, stage in enumerate(stages)
        for n in range(len(range(position, count, len(stages))))
    ]


def _random_case(stage: str, name: str, solve: Solve) -> Case:
    (make, rules), random = MAKERS[stage], Random(name)
    about = {"id": name, "catches": "a difference from reflassi on random input", "rules": rules}
    while not (case := solve({**about, "origin": "generated", "input": make(random)})):
        pass
    return case


MAKERS: dict[str, tuple[Callable[[Random], Json], list[str]]] = {
    "cleaning": (littered, ["CLEAN-16", "CLEAN-14", "CLEAN-18", "CLEAN-19"]),
    "tokens": (words.tokens, ["TEXT-7", "TEXT-3", "TEXT-5", "TEXT-8"]),
    "stem": (words.stem, ["STEM-2", "STEM-1"]),
    "terms": (words.terms, ["TEXT-11", "TEXT-12", "TEXT-13", "TEXT-14"]),
    "language_lists": (words.language_lists, ["LANG-17"]),
    "language": (words.language, ["LANG-4", "LANG-3", "LANG-5"]),
    "language_terms": (words.language_terms, ["LANG-16", "LANG-7", "LANG-15"]),
    "units": (tables.units, ["AFF-1", "AFF-7", "AFF-8"]),
    "weights": (tables.weights, ["SIM-5", "SIM-1"]),
    "similarity": (tables.similarity, ["SIM-8", "SIM-6"]),
    "rounding": (tables.rounding, ["LINK-3", "LINK-2"]),
    "linkage": (tables.linkage, ["LINK-5", "LINK-4", "LINK-6"]),
    "legality": (tables.legality, ["LEGAL-4", "LEGAL-2"]),
    "pseudo_titles": (documents.pseudo_titles, ["TITLE-2", "TITLE-4", "TITLE-5"]),
    "phrases": (phrases.phrases, ["PHRASE-23", "PHRASE-28", "PHRASE-29"]),
    "ties": (subjects.ties, ["CTX-26", "CTX-25", "CTX-27"]),
    "communities": (subjects.communities, ["CTX-34", "CTX-31", "CTX-32", "CTX-33"]),
    "subjects": (subjects.subjects, ["CTX-37", "CTX-35", "CTX-38"]),
    "context": (subjects.context, ["CTX-48", "CTX-41", "CTX-47", "CTX-49"]),
    "pipeline": (documents.pipeline, ["DOC-4", "JSON-3"]),
    "reading": (tables.reading, ["JSON-6", "LINK-12"]),
    "segments": (tables.segments, ["SEG-2"]),
    "subsumption": (tables.subsumption, ["SUB-5", "SUB-4", "SUB-6"]),
}
"""For each stage: what makes an input, and the rules that most such inputs depend on."""
