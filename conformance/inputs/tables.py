"""For the stages that need no text: terms, counts, matrices and trees."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from reflassi.settings import CHOICES

from ..adapters import reference
from ..corpus import Json


def units(random: Random) -> Json:
    terms = random.choices([*"abcde___!", "", "", "ab", "\ufa0e", "\U00020000"], k=20)
    units = random.choice(["affinities"] * 3 + ["words"])
    return {"terms": [*terms, "!"], "units": units, "window": random.choice([1, 2, 3, 5, 5, 20])}


def weights(random: Random) -> Json:
    counts = _table(random, [0] * 12 + [1, 1, 1, 2, 3, 4, 7, 8, 100])
    return {"counts": counts, "weights": random.choice(["idf", "idf", "idf", "counts"])}


def similarity(random: Random) -> Json:
    scale = random.choice([1, 1, 7, 9973])
    profiles = _table(random, [scale * weight for weight in (0, 0, 0, 1, 1, 2, 3, 4)])
    return {"profiles": profiles, "levels": _levels(random)}


def rounding(random: Random) -> Json:
    levels = _levels(random)
    edges = [random.randint(0, levels) / levels for _ in range(4)]
    near = [1 - edge for edge in edges] + [abs(edge - 1e-7) for edge in edges]
    return {"matrix": matrix(random, random.randint(2, 5), edges + near), "levels": levels}


def linkage(random: Random) -> Json:
    values = [0, *(random.randint(0, 100) / 100 for _ in range(random.choice([2, 4, 30])))]
    return {"matrix": matrix(random, random.randint(2, 12), values), "levels": _levels(random)}


def legality(random: Random) -> Json:
    """The right tree for a matrix that is then changed in one pair, or not at all."""
    given = linkage(random)
    tree, cells = reference.linkage(**given), given["matrix"]
    i, j = random.sample(range(len(cells)), 2)
    cells[i][j] = cells[j][i] = random.choice([cells[i][j], 0, 0.5, 1])
    return {**given, "tree": tree}


def reading(random: Random) -> Json:
    tree = reference.linkage(**linkage(random))
    if random.random() < 0.3:
        tree["children"].append(random.choice([{"document": "0"}, {"children": []}, {}]))
    return {"hierarchy": random.choice([tree, {"root": tree}, {"format": 1, "root": tree}])}


def segments(random: Random) -> Json:
    """Each topic is a few letters of the alphabet."""
    sentences = []
    for _ in range(random.randint(1, 5)):
        words = [*random.sample(ascii_lowercase, 5), "_"]
        for _ in range(random.randint(1, 10)):
            sentences.append(random.choices(words, k=random.randint(0, 16)))
    return {"sentences": sentences, "method": random.choice(CHOICES["segmenter"])}


def subsumption(random: Random) -> Json:
    terms = [*"aaaaabbbccdefg", "\ufa0e", "\U00020000"]
    contexts = [random.choices(terms, k=random.randint(0, 5)) for _ in range(random.randint(1, 15))]
    return {"contexts": contexts, "threshold": random.choice([80, 80, 100, 50])}


def matrix(random: Random, size: int, values: Sequence[float]) -> list[list[float]]:
    values = [value if value % 1 else int(value) for value in values]  # 1, and never 1.0
    lower = [[random.choice(values) for _ in range(i)] for i in range(size)]
    return [[*row, 1, *(later[i] for later in lower[i + 1 :])] for i, row in enumerate(lower)]


def _table(random: Random, values: Sequence[int]) -> list[list[int]]:
    width = random.randint(1, 6)
    return [random.choices(values, k=width) for _ in range(random.randint(1, 12))]


def _levels(random: Random) -> int:
    return random.choice([10, 10, 100, 2, 4, random.randint(2, 100)])
