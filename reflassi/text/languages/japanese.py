"""Japanese. One run of hiragana can hold the end of a word, a particle and auxiliaries."""

from __future__ import annotations

from collections.abc import Container, Iterable

from ..tokens import NO_SPACE
from .grammar import Grammar, endings_of, seamed

_NEVER_IN_A_WORD = "のはをにへ"  # after an ideograph these are particles, whatever follows
_PARTICLES = _NEVER_IN_A_WORD + "がでともや"
_SHORT_ENDING = 3  # kana: 上がる and 落とし are words, and が and と no particles there


def _part_hiragana(tokens: Iterable[str], function_words: Container[str]) -> list[str]:
    """引 ~ き ~ 上 ~ げを becomes 引き ~ 上げ ~ を (LANG-12)."""
    mended: list[str] = []
    for token in tokens:
        if not _is_hiragana(token[0]):
            mended.append(token)
            continue
        head, endings = endings_of(token, function_words)
        before = mended[-2] if mended[-1:] == [NO_SPACE] else ""
        if head and _is_ideograph(before[:1]) and _ends_a_word(head):
            mended[-2:] = seamed([before + head, *endings])
        elif head and before and head[0] in _PARTICLES:
            mended += seamed([head[0], head[1:], *endings])
        else:
            mended += seamed([head, *endings])
    return mended


def _ends_a_word(kana: str) -> bool:
    return kana[0] not in (_NEVER_IN_A_WORD if len(kana) <= _SHORT_ENDING else _PARTICLES)


def _without_kana(word: str) -> str:
    """An ideograph is the stem of all its forms, and a lone hiragana is no word (LANG-13)."""
    if _is_ideograph(word[:1]):
        return word[0]
    return "" if len(word) == 1 and _is_hiragana(word) else word


def _is_hiragana(character: str) -> bool:
    return "\u3041" <= character <= "\u309f"


def _is_ideograph(character: str) -> bool:
    """Those of the basic plane that TEXT-4 sets apart, and 々, which repeats one."""
    return "\u3400" <= character <= "\u9fff" or character == "々"


GRAMMAR = Grammar(
    function_words="""
        は を が に で と も へ て た な だ ね よ や か から まで より など だけ しか ほど くらい
        ぐらい ながら ので のに なら たら たり けど けれど しかし そして また または および ただし
        つまり さらに ため ように ような よう という といった として について における において
        によって により による によると にとって これ それ あれ この その あの どの ここ そこ どこ
        こと もの とき ところ これら それら こちら わたし あなた なぜ どう どんな こんな そんな
        すべて とても もう まだ すでに ほか さん です でした でしょう だった だろう である であり
        ます ました ましょう ください たい たかった する した して します しました しよう すれば
        すると される された されて され されます されました させる させて できる できた できて
        できます できました いる いた いて います いました ている ていた ています ていました でいる
        でいた でいます おり おります ある あった あって あり あります ありました なる なった なって
        なり なります なりました れる れた れて れます れました られる られた られて られます
        られました しまう しまった しまいました ございます いたします
    """,
    negations="""
        ない なかった なく ません なし しない しません できない できません ありません いない
        いません
    """,
    links="の",
    weak="年 月 日 円 万 億 時 分 一 二 三",
    mend=_part_hiragana,
    trim=_without_kana,
)
