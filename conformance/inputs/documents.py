"""For the stages that take documents and settings."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ..adapters import reference
from ..corpus import Json
from .littered import littered
from .tables import matrix
from .words import ODD_WORDS, SMALL_WORDS, SUBJECTS


def pipeline(random: Random) -> Json:
    settings = _settings(random)
    if random.random() < 0.2:
        settings.update(method="context", profile_size=None, clusters=random.choice([None, 2, 3]))
    if random.random() < 0.15:
        made = [{"title": title, "text": text} for title, text in littered(random)["documents"]]
    else:
        made = documents(random, random.randint(2, 14), random.randint(1, 3))
    made += random.choices(made, k=random.choice([0, 0, 1, 3]))
    random.shuffle(made)
    return {"documents": ranked(made) if random.random() < 0.3 else made, "settings": settings}


def pseudo_titles(random: Random) -> Json:
    made = documents(random, random.randint(2, 14), random.randint(1, 3))
    similar = matrix(random, len(made), [0, 0.2, 0.4, 0.4, 0.6, 0.8])
    return {"documents": made, "settings": _settings(random), "tree": reference.linkage(similar, 4)}


def _settings(random: Random) -> Json:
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
        "language": ["en", "de", "en+fr"],
        "profile_size": [1, 3, 10],
    }
    return {name: random.choice(of) for name, of in options.items() if random.random() < 0.2}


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
    chosen = [[*random.sample(ODD_WORDS, 1), *words] for words in random.sample(SUBJECTS, subjects)]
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
