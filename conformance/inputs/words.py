"""For the stages that read one text, or choose a language."""

from __future__ import annotations

from random import Random

from reflassi.text.languages.table import LANGUAGES

from ..adapters import reference
from ..corpus import Json

SUBJECTS = [
    "Harbor ferry timetable crossing island tickets tides captain boats sailing".split(),
    "sourdough bread baking starter flour ovens crust rye loaves kneading".split(),
    "Mount Orla summit trail hiking maps huts glacier ridge guided".split(),
    "chess openings gambit endgame clocks players rated Club puzzles knights".split(),
    "solar panels roof battery inverter grid savings installing meters winter".split(),
    "violin strings bowing lessons rosin tuning Spring Concert scales teachers".split(),
    "garden compost seeds tomatoes watering beds pruning roses frost soil".split(),
    "night train sleeper cabins berths border fares North Line luggage".split(),
]
SMALL_WORDS = "the of and for in a to with is on by from".split()
ODD_WORDS = (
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


def tokens(random: Random) -> Json:
    pieces = ODD_WORDS + SMALL_WORDS + _MARKS * 2
    return {"text": "".join(random.choices(pieces, k=random.randint(1, 40)))}


def stem(random: Random) -> Json:
    endings = ("".join(random.sample(_SUFFIXES, random.randint(1, 2))) for _ in range(30))
    return {"words": [random.choice(_ROOTS) + ending for ending in endings]}


def terms(random: Random) -> Json:
    words = random.choices(ODD_WORDS + SMALL_WORDS + random.choice(SUBJECTS), k=20)
    stop_words = random.choice([None, None, random.sample(words, 3)])
    return {"tokens": reference.tokens(" ".join(words)), "stop_words": stop_words}


def language_lists(random: Random) -> Json:
    return {"code": random.choice(list(LANGUAGES))}


def language(random: Random) -> Json:
    pools = [f"{_FOREIGN[c]} {LANGUAGES[c].markers}" for c in random.sample(_CODES, 3)]
    texts = [
        " ".join(random.choices(random.choice(pools).split() + ODD_WORDS[:20], k=5))
        for _ in range(random.choice([1, 2, 5, 6, 12]))
    ]
    return {"texts": [random.choice([text, text, text.upper(), text.title()]) for text in texts]}


def language_terms(random: Random) -> Json:
    codes = random.sample(_CODES, random.randint(1, 2))
    pieces = " ".join(_FOREIGN[code] for code in codes).split()
    text = "".join(random.choices(pieces * 2 + [" "] * len(pieces) + SMALL_WORDS[:2], k=24))
    stop_words = random.choice([None, None, None, random.sample(pieces, 2)])
    return {"text": text, "language": "+".join(codes), "stop_words": stop_words}
