"""Random input for each stage, made into cases by reflassi's answers.

The vocabularies are small and the numbers coarse, since ties and edges are where ports go wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_letters, ascii_lowercase
from typing import Optional

from reflassi.settings import CHOICES
from reflassi.text.languages.table import LANGUAGES

from . import paper
from .adapters import reference
from .corpus import Case, Json, stage_of
from .littered import littered

_SUBJECTS = [
    "Harbor ferry timetable crossing island tickets tides captain boats sailing".split(),
    "sourdough bread baking starter flour ovens crust rye loaves kneading".split(),
    "Mount Orla summit trail hiking maps huts glacier ridge guided".split(),
    "chess openings gambit endgame clocks players rated Club puzzles knights".split(),
    "solar panels roof battery inverter grid savings installing meters winter".split(),
    "violin strings bowing lessons rosin tuning Spring Concert scales teachers".split(),
    "garden compost seeds tomatoes watering beds pruning roses frost soil".split(),
    "night train sleeper cabins berths border fares North Line luggage".split(),
]
_SMALL_WORDS = "the of and for in a to with is on by from".split()
_ODD_WORDS = (
    "U.S. Mr. e.g. Inc. pct. isn't Ann's we’ll AT&T B-52 1,000 3.5 C++ C# x example.org "
    "Straße ΟΔΟΣ café cafe\u0301 ｆｕｌｌ ﬁn हिन्दी 東京 の コーヒー \U00020000 \ufa0e Zed™"
).split()
_FOREIGN = {  # pieces of words, for each language that has a rule of its own
    "ar": "ال وال لل و أ ة ى ها ات ي ـ \u064e كتب سوق في",
    "de": "die für Straße Zug Versicherung en 7",
    "el": "ά Ή ΐ ς της νερό",
    "en": "running trains isn't 's",
    "fr": "l' D’ qu' aujourd'hui été assurance la",
    "hi": "गाँव ज़ मीन में ों",
    "ja": "上 引 々 き げ が の を と ました して りんご コーヒー",
    "ko": "가 이 을 를 에 에서 도 으로 마 물 제주 했다 있는 PC",
    "ru": "ё Е спутник и ами",
    "th": "เ ก บ \u0e47 \u0e49 า ำ ๑",
    "tr": "İ I ı â zmir 'de ’in ve kitap",
    "und": "שלום nhà 12 reykjavík",
    "zh": "因 为 什 么 的 不 是 雨",
}
_CODES = list(_FOREIGN)
_MARKS = [*"     ..,-'’\"()!?&+#_;\n\t", "\n\n", "\r\n", ". ", *"\xad\xa0\u200b‐—”。।…"]
_ROOTS = (
    "r tr sk hop fil rel gen cond sens form troubl agr y say oy contr electr adopt fizz".split()
)
_SUFFIXES = (
    "s ss sses ies eed ed ing y e l ll at bl iz ational tional enci anci izer abli alli entli eli "
    "ousli ization ation ator alism iveness fulness ousness aliti iviti biliti icate ative alize "
    "iciti ical ful ness al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous "
    "ive ize bli logi"
).split()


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


def sentence(random: Random, words: Sequence[str]) -> str:
    """Runs of neighbours in `words`, so that documents share phrases."""
    chosen: list[str] = []
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(words))
        chosen.append(random.choice("    -").join(words[start : start + random.randint(1, 3)]))
        chosen += random.sample(_SMALL_WORDS, random.choice([0, 0, 1, 1, 2]))
        chosen[-1] += random.choice(["", "", "", "", ",", "'s"])
    text = " ".join(chosen)
    return random.choice([text, text, text.capitalize(), text.title(), text.upper()])


def documents(random: Random, count: int, subjects: int) -> list[Json]:
    chosen = random.sample(_SUBJECTS, subjects)
    made: list[Json] = []
    for _ in range(count):
        words = random.choice(chosen)
        text = ". ".join(sentence(random, words) for _ in range(random.randint(1, 2)))
        titled = random.random() < 0.3
        made.append({"title": sentence(random, words), "text": text} if titled else text)
    return made


def ranked(made: list[Json]) -> list[Json]:
    """The documents, each starting with its number: so cleaning finds no copies and moves none."""
    pairs = [("", each) if isinstance(each, str) else (each["title"], each["text"]) for each in made]
    numbers = {n: rank for rank, n in enumerate(sorted(range(len(made)), key=pairs.__getitem__))}
    return [
        {"title": f"{numbers[n]:03} {title}", "text": text} if title else f"{numbers[n]:03} {text}"
        for n, (title, text) in enumerate(pairs)
    ]


def matrix(random: Random, size: int, values: Sequence[float]) -> list[list[float]]:
    values = [value if value % 1 else int(value) for value in values]  # 1, and never 1.0
    lower = [[random.choice(values) for _ in range(i)] for i in range(size)]
    return [[*row, 1, *(later[i] for later in lower[i + 1 :])] for i, row in enumerate(lower)]


def _tokens(random: Random) -> Json:
    pieces = _ODD_WORDS + _SMALL_WORDS + _MARKS * 2
    return {"text": "".join(random.choices(pieces, k=random.randint(1, 40)))}


def _stem(random: Random) -> Json:
    endings = ("".join(random.sample(_SUFFIXES, random.randint(1, 2))) for _ in range(30))
    return {"words": [random.choice(_ROOTS) + ending for ending in endings]}


def _terms(random: Random) -> Json:
    words = random.choices(_ODD_WORDS + _SMALL_WORDS + random.choice(_SUBJECTS), k=20)
    stop_words = random.choice([None, None, random.sample(words, 3)])
    return {"tokens": reference.tokens(" ".join(words)), "stop_words": stop_words}


def _language_lists(random: Random) -> Json:
    return {"code": random.choice(list(LANGUAGES))}


def _language(random: Random) -> Json:
    pools = [f"{_FOREIGN[c]} {LANGUAGES[c].markers}" for c in random.sample(_CODES, 3)]
    texts = [
        " ".join(random.choices(random.choice(pools).split() + _ODD_WORDS[:20], k=5))
        for _ in range(random.choice([1, 2, 5, 6, 12]))
    ]
    return {"texts": [random.choice([text, text, text.upper(), text.title()]) for text in texts]}


def _language_terms(random: Random) -> Json:
    codes = random.sample(_CODES, random.randint(1, 2))
    pieces = " ".join(_FOREIGN[code] for code in codes).split()
    text = "".join(random.choices(pieces * 2 + [" "] * len(pieces) + _SMALL_WORDS[:2], k=24))
    stop_words = random.choice([None, None, None, random.sample(pieces, 2)])
    return {"text": text, "language": "+".join(codes), "stop_words": stop_words}


def _units(random: Random) -> Json:
    terms = random.choices([*"abcde___!", "", "", "ab", "\ufa0e", "\U00020000"], k=20)
    units = random.choice(["affinities"] * 3 + ["words"])
    return {"terms": [*terms, "!"], "units": units, "window": random.choice([1, 2, 3, 5, 5, 20])}


def _table(random: Random, values: Sequence[int]) -> list[list[int]]:
    width = random.randint(1, 6)
    return [random.choices(values, k=width) for _ in range(random.randint(1, 12))]


def _weights(random: Random) -> Json:
    counts = _table(random, [0] * 12 + [1, 1, 1, 2, 3, 4, 7, 8, 100])
    return {"counts": counts, "weights": random.choice(["idf", "idf", "idf", "counts"])}


def _similarity(random: Random) -> Json:
    scale = random.choice([1, 1, 7, 9973])
    profiles = _table(random, [scale * weight for weight in (0, 0, 0, 1, 1, 2, 3, 4)])
    return {"profiles": profiles, "levels": _levels(random)}


def _levels(random: Random) -> int:
    return random.choice([10, 10, 100, 2, 4, random.randint(2, 100)])


def _rounding(random: Random) -> Json:
    levels = _levels(random)
    edges = [random.randint(0, levels) / levels for _ in range(4)]
    near = [1 - edge for edge in edges] + [abs(edge - 1e-7) for edge in edges]
    return {"matrix": matrix(random, random.randint(2, 5), edges + near), "levels": levels}


def _linkage(random: Random) -> Json:
    values = [0, *(random.randint(0, 100) / 100 for _ in range(random.choice([2, 4, 30])))]
    return {"matrix": matrix(random, random.randint(2, 12), values), "levels": _levels(random)}


def _legality(random: Random) -> Json:
    """The right tree for a matrix that is then changed in one pair, or not at all."""
    given = _linkage(random)
    tree, cells = reference.linkage(**given), given["matrix"]
    i, j = random.sample(range(len(cells)), 2)
    cells[i][j] = cells[j][i] = random.choice([cells[i][j], 0, 0.5, 1])
    return {**given, "tree": tree}


def _context(random: Random) -> Json:
    """Each subject is a few letters of the alphabet, and any letter may stray into any document."""
    subjects = [random.sample(ascii_letters, 7) for _ in range(random.randint(1, 6))]
    stems = [
        random.choices(random.choice(subjects), k=random.randint(0, 5))
        + random.choices(ascii_letters, k=random.randint(0, 2))
        for _ in range(random.randint(2, 40))
    ]
    return {"stems": stems, "query": subjects[0][: random.randint(0, 2)], "levels": _levels(random)}


def _pipeline(random: Random) -> Json:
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


def _titles(random: Random) -> Json:
    given = _pipeline(random)
    texts = [each if isinstance(each, str) else each["text"] for each in given["documents"]]
    similar = matrix(random, len(texts), [0, 0.2, 0.4, 0.4, 0.6, 0.8])
    return {**given, "documents": texts, "tree": reference.linkage(similar, 4)}


def _reading(random: Random) -> Json:
    tree = reference.linkage(**_linkage(random))
    if random.random() < 0.3:
        tree["children"].append(random.choice([{"document": "0"}, {"children": []}, {}]))
    return {"hierarchy": random.choice([tree, {"root": tree}, {"format": 1, "root": tree}])}


def _segments(random: Random) -> Json:
    """Each topic is a few letters of the alphabet."""
    sentences = []
    for _ in range(random.randint(1, 5)):
        words = [*random.sample(ascii_lowercase, 5), "_"]
        for _ in range(random.randint(1, 10)):
            sentences.append(random.choices(words, k=random.randint(0, 16)))
    return {"sentences": sentences, "method": random.choice(CHOICES["segmenter"])}


def _subsumption(random: Random) -> Json:
    terms = [*"aaaaabbbccdefg", "\ufa0e", "\U00020000"]
    contexts = [random.choices(terms, k=random.randint(0, 5)) for _ in range(random.randint(1, 15))]
    return {"contexts": contexts, "threshold": random.choice([80, 80, 100, 50])}


MAKERS: dict[str, tuple[Callable[[Random], Json], list[str]]] = {
    "cleaning": (littered, ["CLEAN-16", "CLEAN-14", "CLEAN-18", "CLEAN-19"]),
    "tokens": (_tokens, ["TEXT-7", "TEXT-3", "TEXT-5", "TEXT-8"]),
    "stem": (_stem, ["STEM-2", "STEM-1"]),
    "terms": (_terms, ["TEXT-11", "TEXT-12", "TEXT-13", "TEXT-14"]),
    "language_lists": (_language_lists, ["LANG-17"]),
    "language": (_language, ["LANG-4", "LANG-3", "LANG-5"]),
    "language_terms": (_language_terms, ["LANG-16", "LANG-7", "LANG-15"]),
    "units": (_units, ["AFF-1", "AFF-7", "AFF-8"]),
    "weights": (_weights, ["SIM-5", "SIM-1"]),
    "similarity": (_similarity, ["SIM-8", "SIM-6"]),
    "rounding": (_rounding, ["LINK-3", "LINK-2"]),
    "linkage": (_linkage, ["LINK-5", "LINK-4", "LINK-6"]),
    "legality": (_legality, ["LEGAL-4", "LEGAL-2"]),
    "pseudo_titles": (_titles, ["TITLE-2", "TITLE-4", "TITLE-5"]),
    "phrases": (_titles, ["PHRASE-8", "PHRASE-9"]),
    "context": (_context, ["CTX-20"]),
    "pipeline": (_pipeline, ["DOC-4", "JSON-3"]),
    "reading": (_reading, ["JSON-6", "LINK-12"]),
    "segments": (_segments, ["SEG-2"]),
    "subsumption": (_subsumption, ["SUB-5", "SUB-4", "SUB-6"]),
}
"""For each stage: what makes an input, and the rules that most such inputs depend on."""
