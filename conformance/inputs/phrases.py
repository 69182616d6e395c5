"""For the stage `phrases`: texts that are mostly variations of a few."""

from __future__ import annotations

from random import Random

from ..adapters import reference
from ..corpus import Json
from .tables import matrix

WORDS = {
    "en": "ferry Ferry ferries Iran Iranian ticket Canada Canadian night oar Éa éa x new type "
    "the of in is very up not never isn't hardly told pct 2 737 5,000 Orla's - - , . ?",
    "de": "Bundesliga Bundesregierung Bund Spiel Spiele Tor Öl öl zug der von ist sehr nicht "
    "kein Prozent 2 - , .",
    "und": "na za kava pivo Kava prekladatel prekladisko the not - , .",
    "zh": "中国 大学 大陆 奥巴马 利亚 意大利 澳大利亚 茶 马 的 不 称 TV 3 ， 。",
    "ja": "台風 影響 金利 引き上げ 日本 サッカー 猫 の を が ません 、 。",
}


def phrases(random: Random) -> Json:
    language = random.choice(["en"] * 5 + list(WORDS))
    words, space = WORDS[language].split(), " " * (language not in ("zh", "ja"))

    def some(most: int) -> list[str]:
        return random.choices(words, k=random.randint(0, most))

    def text(most: int) -> str:
        pieces = [random.choice([*themes, some(3)]) + some(1) for _ in range(most)]
        return space.join([word for piece in pieces for word in piece]).replace(" - ", "-")

    themes = [some(5) for _ in range(random.randint(1, 4))]
    size, length = random.choice([2, 3, 5, 8, 8, 16]), random.choice([1, 2, 4, 10])
    documents = [{"title": text(random.randint(0, 1)), "text": text(length)} for _ in range(size)]
    settings: Json = {"language": language}
    if random.random() < 0.3:
        settings["query"] = space.join(some(2))
    if random.random() < 0.3:
        settings["stop_labels"] = [space.join(random.choice([*themes, some(1)]))]
    similar = matrix(random, size, random.choice([[0, 0.3, 0.6, 0.8], [0.3, 0.3, 0.3, 0.6]]))
    return {
        "documents": documents,
        "settings": settings,
        "tree": reference.linkage(similar, 4),
        "copies": random.choices([1, 1, 1, 2, 9], k=size),
    }
