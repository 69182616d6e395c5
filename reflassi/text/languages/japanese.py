"""Japanese. One run of hiragana can hold the end of a word, a particle and auxiliaries."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable

from ..characters import HIRAGANA, IDEOGRAPH
from ..tokens import NO_SPACE
from .grammar import Grammar, seamed

_HIRAGANA, _IDEOGRAPH = re.compile(HIRAGANA), re.compile(IDEOGRAPH)
_LONGEST = 6  # kana in a function word
_NEVER_IN_A_WORD = "のはをにへ"  # after an ideograph these are particles, whatever follows
_PARTICLES = _NEVER_IN_A_WORD + "がでともや"
_SHORT_ENDING = 3  # kana: 上がる and 落とし are words, and が and と no particles there


def _part_hiragana(tokens: Iterable[str], function_words: Container[str]) -> list[str]:
    """引 ~ き ~ 上 ~ げを becomes 引き ~ 上げ ~ を (LANG-13)."""
    mended: list[str] = []
    for token in tokens:
        if not _HIRAGANA.match(token):
            mended.append(token)
            continue
        head, endings = _endings(token, function_words)
        before = mended[-2] if mended[-1:] == [NO_SPACE] else ""
        if head and _IDEOGRAPH.match(before) and _ends_a_word(head):
            mended[-2:] = seamed([before + head, *endings])
        elif head and before and head[0] in _PARTICLES:
            mended += seamed([head[0], head[1:], *endings])
        else:
            mended += seamed([head, *endings])
    return mended


def _endings(run: str, listed: Container[str]) -> tuple[str, list[str]]:
    """Take the longest function word off the end, again and again: what is left, and those."""
    end, endings = len(run), []
    while starts := [at for at in range(max(0, end - _LONGEST), end) if run[at:end] in listed]:
        endings.append(run[starts[0] : end])
        end = starts[0]
    return run[:end], endings[::-1]


def _ends_a_word(kana: str) -> bool:
    return kana[0] not in (_NEVER_IN_A_WORD if len(kana) <= _SHORT_ENDING else _PARTICLES)


def _without_kana(word: str) -> str:
    """An ideograph is the stem of all its forms, and a lone hiragana is no word (LANG-15)."""
    if _IDEOGRAPH.match(word):
        return word[0]
    return "" if _HIRAGANA.fullmatch(word) else word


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
        られました しまう しまった しまいました ございます いたします のみ おそらく ごく いくつ
        いくつか いずれ いずれか もしくは あるいは うち もし それぞれ はず べき かつ すぐ どちら
        どれ そう ならば あれば なければ なりません ならない いけません さえ とは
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
