"""For the stages of chapter 9."""

from __future__ import annotations

from random import Random
from string import ascii_letters

from reflassi.context.communities import ONE

from ..corpus import Json


def ties(random: Random) -> Json:
    stems = _stems(random, random.randint(2, 14))
    return {
        "stems": stems + [random.sample(ascii_letters, 45) for _ in range(random.randint(0, 3))]
    }


def communities(random: Random) -> Json:
    count = random.randint(1, 3)
    fewest, most = random.choice([(1, None), (1, None), (2, count + 1), (count, count)])
    given, price = _ties(random), random.randint(0, 8) * ONE // 32
    return {"ties": given, "price": price, "fewest": fewest, "most": most}


def subjects(random: Random) -> Json:
    return {"ties": _ties(random), "clusters": random.choice([None, None, 1, 2, 3])}


def context(random: Random) -> Json:
    size, is_supplied = random.randint(2, 50), random.random() < 0.2
    return {
        "stems": [] if is_supplied else _stems(random, size),
        "similarities": _similarities(random, size // 2) if is_supplied else None,
        "copied": [] if is_supplied else sorted(random.sample(range(size), size // 5)),
        "levels": random.choice([2, 10, 10, 100]),
        "clusters": random.choice([None, None, None, 1, 2, 3, 9]),
        "sample": random.choice([8, 16, 48, None]),
    }


def _stems(random: Random, size: int) -> list[list[str]]:
    """Each subject is a few short words, and any letter may stray into any item."""
    words = [*ascii_letters[:44], "a1", "a2", "a10", "1a", "b1", "b2", "c3", "c3c"]
    letters = [random.sample(words, 7) for _ in range(random.randint(1, 6))]
    return [
        random.choices(random.choice(letters), k=random.randint(0, 5))
        + random.choices(ascii_letters, k=random.randint(0, 2))
        for _ in range(size)
    ]


def _sixteenths(random: Random, size: int) -> list[list[int]]:
    """A triangle with few values, so that many are equal, and with higher ones within a subject."""
    subject = random.choices(range(random.randint(1, 5)), k=size)
    return [
        [
            random.choice([0, 2, 4, 4, 8, 16] if own == other else [0, 0, 0, 1, 2])
            for other in before
        ]
        for own, before in ((subject[i], subject[:i]) for i in range(size))
    ]


def _ties(random: Random) -> list[list[int]]:
    return [[n * ONE // 16 for n in row] for row in _sixteenths(random, random.randint(2, 20))]


def _similarities(random: Random, size: int) -> Json:
    rows, numbers = _sixteenths(random, size), range(size)
    cells = [[16 if i == j else rows[max(i, j)][min(i, j)] for j in numbers] for i in numbers]
    return [[n / 16 if n % 16 else n // 16 for n in row] for row in cells]
