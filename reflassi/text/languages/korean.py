"""Korean, which joins a particle, or a form of "to do" or "to be", to the noun before it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from ..language import words
from .grammar import Grammar, seamed

_AFTER_CONSONANT = words("이 은 을 과 으로 으로는 으로서 으로써 으로부터 이나 이라는 이라고")
_AFTER_VOWEL = words("가 는 를 와")
_AFTER_EITHER = words(
    """
    의 에 도 만 로 들 에서 에게 에는 에도 에서는 에서도 에서의 로는 로서 로부터 부터 까지 보다
    처럼 마다 라는 라고 와의 과의 들이 들은 들을 들의 이다 입니다 이었다 였다 이며
    한 할 해 한다 했다 하다 하는 하고 하며 하여 해야 하기 하지 하면 합니다 했습니다 해요 하세요
    된 될 된다 됐다 되다 되는 되고 되어 되지 되었다 됩니다 되었습니다
    """
)
_ENDINGS = _AFTER_CONSONANT | _AFTER_VOWEL | _AFTER_EITHER
_SURE = words("은 을 를 에")  # hardly any noun of two syllables ends in one of these
_LONGEST = max(map(len, _ENDINGS))
_FINALS = 28  # Unicode lists each syllable without a final consonant, then with each of the 27


def _part_endings(tokens: Iterable[str], function_words: Container[str]) -> Iterator[str]:
    """삼성전자가 becomes 삼성전자 ~ 가 (LANG-11)."""
    for token in tokens:
        at = len(token) if token in function_words else _start_of_ending(token, len(token))
        yield from seamed([token[:at], token[at:]])


def _without_endings(word: str) -> str:
    """제주도 ends as if in a particle. So that it equals 제주도 ~ 에, both lose all (LANG-15)."""
    end = len(word)
    while (start := _start_of_ending(word, end)) < end:
        end = start
    return word[:end]


def _start_of_ending(word: str, end: int) -> int:
    """Of the longest ending of word[:end] that can follow what stands before it; else `end`."""
    for start in range(max(1, end - _LONGEST), end):
        ending = word[start:end]
        if ending in _ENDINGS and _can_follow(word[start - 1], ending):
            return start if start > 1 or len(ending) > 1 or ending in _SURE else end
    return end


def _can_follow(syllable: str, ending: str) -> bool:
    if not "가" <= syllable <= "힣":
        return True  # a foreign word or a number, whose sound we do not know
    ends_in_vowel = (ord(syllable) - ord("가")) % _FINALS == 0
    return ending not in (_AFTER_CONSONANT if ends_in_vowel else _AFTER_VOWEL)


GRAMMAR = Grammar(
    function_words=" ".join(_ENDINGS)
    + """
        가장 각 같은 같이 거기 거의 것 것으로 것은 것을 것이 경우 계속 곳 관한 그 그가 그것 그녀
        그는 그래서 그러나 그러면 그런 그런데 그리고 나 나는 내 내가 너 너무 누구 다른 다시 다음
        당신 대부분 대하여 대한 대해 대해서 더 동안 등 따라 따라서 따르면 따른 때 때문 또 또는
        또다른 또한 만큼 많이 말했다 매우 모두 모든 무엇 바로 비해 뿐 수 수도 아주 아직 어느 어디
        어떤 어떻게 언제 여기 여러 여러분 왜 우리 위하여 위한 위해 위해서 의해 이것 이런 이미 이번
        인해 일부 있고 있는 있다 있다고 있다면 있도록 있습니다 있어 있어요 있었다 있으며 있을 있지만
        자신 잘 저 저것 저는 저런 저희 전 제 제가 좀 중 즉 통한 통해 특히 하나 하지만 함께 항상 해당
        혹은 후
    """,
    negations="""
        안 못 않다 않는 않은 않고 않았다 않는다 않습니다 없다 없는 없이 없습니다 아니다 아닌 아니라
    """,
    links="의 및 와 과",
    weak="밝혔다 오늘 어제 지난 올해 원 만원 억원 년 월 일 명 개",
    mend=_part_endings,
    trim=_without_endings,
)
