"""Random input for the stage `cleaning`: short documents, littered with what may recur."""

from __future__ import annotations

from random import Random

from ..corpus import Json

_SUBJECTS = [
    "harbor ferry timetable crossing Island tickets on the tide".split(),
    "sourdough bread baking starter of Rye flour in ovens".split(),
    "chess openings gambit endgame at the Club puzzles".split(),
    "台风 登陆 广东 沿海 预警 降雨".split(),
]
_LITTER = [
    "Acme", "Acme News", "News", "Rye flour", "The Valley Evening Post", "新浪网", "Hello team",
    "Sent from my phone", "Ticket 7", "TICKET 81", "Love it", "Chess Club", "Dr. Who", "U.S. Post",
    "This message is confidential. If it is not for you, please delete it and tell the sender",
]  # fmt: skip
_JOINS = [" - ", " | ", ": ", ". ", ". ", ", ", "\n", " ", " ", "... ", "—", "_", '." ', "\xa0\xa0"]
_ODDS = [
    "https://t.co/a1", "(www.example.org/a).", "ann.lee@example.org,", "bit.ly/x", "node.js/npm",
    "Amazon.com", "a@b", "mailto:bo@a.bc", "www.", "1986/87", "[", ")", "é", "ＣＡＦÉ", "C++", "5",
]  # fmt: skip
_STARTS = ["Re: ", "RE[2] : Fwd:", "回复：", "Rest: "]
_ANSWERS = ["", "?", "N/A", "n/a.", "n a", "Na", "Don’t know", "dont know"]


def littered(random: Random) -> Json:
    subjects = random.sample(_SUBJECTS, random.randint(1, 4))
    longest = random.choice([2, 4, 8, 20])
    additions = [
        (litter, random.choice(_JOINS), random.randrange(4), random.choice([0.2, 0.4, 0.6, 1]))
        for litter in random.sample(_LITTER, random.randint(1, 4))
    ]
    titled, documents = random.choice([0, 0.5, 1]), []
    for _ in range(random.choice([4, 6, 9, 12, 20, 30])):
        words = random.choice(subjects)
        fields = [
            " ".join(random.choices(words, k=random.randint(1, most))) * (random.random() < share)
            for most, share in [(3, titled), (longest, 0.8)]
        ]
        for litter, join, where, share in additions:
            field, is_last = where // 2 if titled else 1, where % 2
            if random.random() < share:
                parts = (fields[field], litter) if is_last else (litter, fields[field])
                fields[field] = (join if random.random() < 0.8 else " ").join(parts)
        if random.random() < 0.2:
            fields[1] += (
                random.choice([" ", " ", ""]) + random.choice(_ODDS) + random.choice(_JOINS)
            )
        if random.random() < 0.1:
            fields[0] = random.choice(_STARTS) + fields[0]
        documents.append(["", random.choice(_ANSWERS)] if random.random() < 0.1 else fields)
    return {"documents": sorted(documents)}
