"""Chinese, in both scripts. A character is listed only if it is rarely part of a word."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from ..tokens import NO_SPACE
from .grammar import Grammar

_LONGEST = 3  # characters in a function word


def _join_words(tokens: Sequence[str], function_words: Container[str]) -> Iterator[str]:
    """因 ~ 为 is one function word, though each of its characters has a meaning (LANG-12)."""
    at = 0
    while at < len(tokens):
        word, end = tokens[at], at + 1
        run = word
        for last in range(at + 2, at + 2 * _LONGEST, 2):
            if last >= len(tokens) or tokens[last - 1] != NO_SPACE:
                break
            run += tokens[last]
            if run in function_words:
                word, end = run, last + 1
        yield word
        at = end


GRAMMAR = Grammar(
    function_words="""
        的 了 是 在 和 与 與 及 或 也 很 又 就 都 还 還 而 但 被 把 将 將 之 这 這 那 我 你 您 他 她
        它 们 們 吗 嗎 呢 吧 啊 呀 么 麼 个 個 些 已 却 卻 让 讓 从 從 我们 我們 你们 你們 他们 他們
        她们 她們 它们 它們 自己 这个 這個 这些 這些 这样 這樣 这种 這種 这里 這裡 那个 那個 那些
        那样 那樣 什么 什麼 怎么 怎麼 怎样 怎樣 如何 为何 為何 为什么 為什麼 哪些 哪里 哪裡 一个
        一個 一些 一种 一種 其他 其它 其中 所有 任何 因为 因為 所以 因此 但是 可是 不过 不過 然而
        虽然 雖然 如果 而且 并且 並且 或者 以及 还是 還是 还有 還有 就是 只是 只有 于是 於是 然后
        然後 即使 除了 不仅 不僅 由于 由於 对于 對於 关于 關於 根据 根據 为了 為了 通过 通過 按照
        作为 作為 之后 之後 之前 之间 之間 以后 以後 以前 已经 已經 正在 曾经 曾經 现在 現在 目前
        可以 可能 能够 能夠 应该 應該 必须 必須 是否 非常 仍然 同时 同時 表示
    """,
    negations="不 没 沒 没有 沒有 不是 不能 不会 不會 不要 无法 無法 并非 並非 尚未",
    weak="说 說 称 稱 年 月 日 元 万 萬 亿 億 一 二 三 两 兩",
    mend=_join_words,
)
