"""Hearst's TextTiling: a topic ends where the words before have least in common with those after.

The text is cut into pseudo-sentences of one length. Each gap between two of them is scored by the
cosine of the blocks on its two sides, and the deep valleys of that curve are the boundaries.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, chain, groupby
from math import isqrt
from operator import sub

from ..profiles import weights
from ..text.terms import STOPPED

WORDS = 20
"""In a pseudo-sentence, stop words included."""
BLOCK = 6
"""Pseudo-sentences on each side of a gap."""
APART = 3
"""Pseudo-sentences between two boundaries, and between a boundary and either end, at least."""


def texttiling(sentences: Sequence[Sequence[str]], idf: bool = False) -> list[int]:
    """The lengths of the segments of sentences of terms, with "_" in the place of a stop word.

    With `idf`, in the second paper's form: tf×idf across blocks, and a median after the average.

    >>> texttiling([["salsa", "_", "bean"] * 5] * 9 + [["tango", "_", "step"] * 5] * 7)
    [9, 7]
    """
    words = list(chain.from_iterable(sentences))
    if len(sentences) < 2 or len(words) <= (2 * APART - 1) * WORDS:
        return [len(sentences)] if sentences else []
    scores = gap_scores(words, idf)
    smoothed = [sum(three) for three in _threes(scores)]
    if idf:
        smoothed = [sorted(three)[1] for three in _threes(smoothed)]
    gaps = _spaced_out(deep(valleys(scores, smoothed)), len(scores))
    starts = list(accumulate(map(len, sentences[:-1])))
    boundaries = {1 + _nearest(starts, gap * WORDS) for gap in gaps}
    edges = [0, *sorted(boundaries), len(sentences)]
    return list(map(sub, edges[1:], edges))


def gap_scores(words: Sequence[str], idf: bool = False) -> list[int]:
    """SEG-14, SEG-15: for gaps 1, 2, …, the cosine of the blocks before and after, in 65,536ths."""
    pieces = [Counter(words[at : at + WORDS]) for at in range(0, len(words), WORDS)]
    for piece in pieces:
        piece.pop(STOPPED, None)
    if idf:
        blocks = [set().union(*pieces[at : at + BLOCK]) for at in range(0, len(pieces), BLOCK)]
        holders = Counter(chain.from_iterable(blocks))
        rarity = {held: weights.idf(held, len(blocks)) for held in set(holders.values())}
        for piece in pieces:
            for term in piece:
                piece[term] *= rarity[holders[term]]

    # The blocks slide along the text, so only what enters and leaves them is looked at.
    sides = dict.fromkeys(words, 0), dict.fromkeys(words, 0)
    norms, dot, scores = [0, 0], 0, []
    for gap in range(1 - BLOCK, len(pieces)):
        moves = (0, gap - BLOCK - 1, -1), (0, gap - 1, 1), (1, gap - 1, -1), (1, gap + BLOCK - 1, 1)
        for side, number, sign in moves:
            if 0 <= number < len(pieces):
                own, other, norm = sides[side], sides[1 - side], norms[side]
                for term, weight in pieces[number].items():
                    change = sign * weight
                    norm += change * (2 * own[term] + change)
                    dot += change * other[term]
                    own[term] += change
                norms[side] = norm
        if gap > 0:
            scores.append(dot and isqrt((dot * dot << 32) // (norms[0] * norms[1])))
    return scores


def valleys(scores: Sequence[int], smoothed: Sequence[int]) -> dict[int, int]:
    """SEG-17: the lowest gap of each valley of the smoothed scores, and the climb on both sides.

    >>> valleys([5, 9, 7, 1, 2, 3, 6, 4], [5, 9, 7, 2, 2, 2, 6, 4])
    {4: 11}
    """
    runs = [list(run) for _, run in groupby(range(len(smoothed)), smoothed.__getitem__)]
    heights, depths = [smoothed[run[0]] for run in runs], {}
    for at in range(1, len(runs) - 1):
        left = right = at
        if heights[at - 1] > heights[at] < heights[at + 1]:
            while left > 0 and heights[left - 1] > heights[left]:
                left -= 1
            while right < len(runs) - 1 and heights[right + 1] > heights[right]:
                right += 1
            lowest = min(map(scores.__getitem__, runs[at]))
            floor = [index + 1 for index in runs[at] if scores[index] == lowest]
            depths[floor[(len(floor) - 1) // 2]] = heights[left] + heights[right] - 2 * heights[at]
    return depths


def deep(depths: Mapping[int, int]) -> list[int]:
    """SEG-18: the gaps of the valleys no shallower than mean − sd / 2, deepest first.

    That alone would always reject one of two valleys, so half the greatest depth will do too.
    """
    count, total, greatest = len(depths), sum(depths.values()), max(depths.values(), default=0)
    excess = {gap: count * depth - total for gap, depth in depths.items()}
    spread = sum(e * e for e in excess.values())
    return [
        gap
        for gap in sorted(depths, key=depths.__getitem__, reverse=True)
        if excess[gap] >= 0 or 4 * count * excess[gap] ** 2 <= spread or 2 * depths[gap] >= greatest
    ]


def _spaced_out(gaps: list[int], last_gap: int) -> list[int]:
    """SEG-19: those that are not too near an end, or one that came before."""
    free, chosen = set(range(APART, last_gap + 2 - APART)), []
    for gap in gaps:
        if gap in free:
            chosen.append(gap)
            free.difference_update(range(gap - APART + 1, gap + APART))
    return chosen


def _threes(scores: list[int]) -> list[tuple[int, int, int]]:
    """SEG-16: each score with its neighbours. At either end it stands in for the missing one."""
    return list(zip(scores[:1] + scores, scores, scores[1:] + scores[-1:]))


def _nearest(starts: list[int], place: int) -> int:
    """SEG-20: the index of the first of the `starts` that are nearest to `place`."""
    after = bisect_left(starts, place)
    either = starts[max(0, after - 1) : after + 1]
    return bisect_left(starts, min(either, key=lambda start: abs(start - place)))
