"""For the stages that take documents and settings."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ..adapters import reference
from ..corpus import Json
from .tables import matrix
from .words import SMALL_WORDS, SUBJECTS


def pipeline(random: Random) -> Json:
    options: dict[str, list[Json]] = {
        "levels": [4, 20, 100],
        "units": ["words"],
        "window": [1, 2, 8],
        "weights": ["counts"],
        "pseudo_titles": ["digest"],
        "query": ["bread", "ferry tickets", "Mount Orla"],
        "stop_words": [[], ["the", "Chess", "solar"]],
        "stop_labels": [["night trains", "garden compost", "violin strings"]],
        "clean": [False],
        "profile_size": [1, 3, 10],
    }
    settings = {name: random.choice(of) for name, of in options.items() if random.random() < 0.2}
    made = documents(random, random.randint(2, 14), random.randint(1, 3))
    return {"documents": ranked(made) if random.random() < 0.3 else made, "settings": settings}


def titles(random: Random) -> Json:
    given = pipeline(random)
    texts = [each if isinstance(each, str) else each["text"] for each in given["documents"]]
    similar = matrix(random, len(texts), [0, 0.2, 0.4, 0.4, 0.6, 0.8])
    return {**given, "documents": texts, "tree": reference.linkage(similar, 4)}


def sentence(random: Random, words: Sequence[str]) -> str:
    """Runs of neighbours in `words`, so that documents share phrases."""
    chosen: list[str] = []
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(words))
        chosen.append(random.choice("    -").join(words[start : start + random.randint(1, 3)]))
        chosen += random.sample(SMALL_WORDS, random.choice([0, 0, 1, 1, 2]))
        chosen[-1] += random.choice(["", "", "", "", ",", "'s"])
    text = " ".join(chosen)
    return random.choice([text, text, text.capitalize(), text.title(), text.upper()])


def documents(random: Random, count: int, subjects: int) -> list[Json]:
    chosen = random.sample(SUBJECTS, subjects)
    made: list[Json] = []
    for _ in range(count):
        words = random.choice(chosen)
        text = ". ".join(sentence(random, words) for _ in range(random.randint(1, 2)))
        titled = random.random() < 0.3
        made.append({"title": sentence(random, words), "text": text} if titled else text)
    return made


def ranked(made: list[Json]) -> list[Json]:
    """The documents, each starting with its number: so cleaning finds no copies and moves none."""
    pairs = [
        ("", each) if isinstance(each, str) else (each["title"], each["text"]) for each in made
    ]
    numbers = {n: rank for rank, n in enumerate(sorted(range(len(made)), key=pairs.__getitem__))}
    return [
        {"title": f"{numbers[n]:03} {title}", "text": text} if title else f"{numbers[n]:03} {text}"
        for n, (title, text) in enumerate(pairs)
    ]
