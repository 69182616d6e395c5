"""Choi's C99: a topic is a square of high rank on the diagonal of the sentences' similarities.

The cosine of two sentences rests on a word or two, so its size means little. What counts is its
*rank* among the cosines around it. The text is cut, one boundary at a time, wherever that leaves
the highest density of rank inside the segments, for as long as a cut gains unusually much.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain
from operator import add, mul, sub

from ..lanes import count_lower
from ..text.terms import STOPPED

Table = list[list[int]]

SHORTEST = 4
"""Sentences in a text that can be split."""
REACH = 5
"""Of the mask, each way: 11 × 11."""
FULL_RANK = 120
"""Of a cell above all the others in its mask."""
SMOOTHING = (1, 2, 4, 8, 4, 2, 1)
WINDOW, TRUSTED, STRIDE = 120, 100, 60


def c99(sentences: Sequence[Sequence[str]], settle: bool = True) -> list[int]:
    """The lengths of the segments of sentences of terms. Without `settle`, Choi's steps alone.

    >>> c99([["salsa", "bean"], ["bean", "rice"], ["salsa", "rice"]] * 2 + [["tango"]] * 4)
    [6, 4]
    """
    # SEG-12: the matrix is quadratic, so a long text is read through a window.
    edges, start = [0], 0
    while len(sentences) - start > WINDOW:
        found = _boundaries(sentences[start : start + WINDOW], settle)
        edges += [start + boundary for boundary in found if boundary <= TRUSTED]
        start = max(edges[-1], start + STRIDE)
    edges += [start + boundary for boundary in _boundaries(sentences[start:], settle)]
    return list(map(sub, [*edges[1:], len(sentences)], edges)) if sentences else []


def _boundaries(sentences: Sequence[Sequence[str]], settle: bool) -> list[int]:
    if len(sentences) < SHORTEST:
        return []
    inside = inside_sums(ranks(similarities(sentences)))
    cuts, densities = divide(inside)
    boundaries = sorted(cuts[: unusual_gains(densities)])
    return settled(settled(boundaries, inside), inside) if settle else boundaries


def similarities(sentences: Sequence[Sequence[str]]) -> Table:
    """SEG-4: the squared cosine of each two sentences, in 16,384ths."""
    table = [[0] * len(sentences) for _ in sentences]
    holders: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    norms = []
    for i, sentence in enumerate(sentences):
        counts = Counter(sentence)
        counts.pop(STOPPED, None)
        norms.append(sum(map(mul, counts.values(), counts.values())))
        dots = [0] * (i + 1)
        for term, count in counts.items():
            holders[term].append((i, count))
            for j, other_count in holders[term]:
                dots[j] += count * other_count
        for j, dot in enumerate(dots):
            if dot:
                table[i][j] = table[j][i] = (dot * dot << 14) // (norms[i] * norms[j])
    return table


def ranks(table: Table) -> Table:
    """SEG-5: the share of the other cells in each cell's mask that are lower, in 120ths."""
    size = len(table)
    spans = [min(i, REACH) + 1 + min(size - 1 - i, REACH) for i in range(size)]
    return [
        [FULL_RANK * lower // (height * width - 1) for lower, width in zip(row, spans)]
        for row, height in zip(_lower_neighbours(table), spans)
    ]


def _lower_neighbours(table: Table) -> list[Sequence[int]]:
    """How many cells in each cell's mask are lower.

    With the rows end to end, each place in the mask is one shift of all the cells. A margin around
    the table is lower than no cell.
    """
    size, stride, highest = len(table), len(table) + REACH, 2**15 - 1
    margin = [highest] * (stride * REACH + REACH)
    cells = [*margin, *chain.from_iterable(row + [highest] * REACH for row in table), *margin]
    mask = range(2 * REACH + 1)
    starts = [down * stride + across for down in mask for across in mask]
    shifts = [slice(start, start + size * stride) for start in starts]
    counts = count_lower(cells, shifts, shifts[len(shifts) // 2])
    return [counts[i * stride : i * stride + size] for i in range(size)]


def inside_sums(table: Table) -> Table:
    """SEG-6: `[a][b]` is the sum of the square from sentence a up to b, in a symmetric table."""
    corners = [[0] * (len(table) + 1)]
    for row in table:
        corners.append(list(map(add, corners[-1], accumulate(row, initial=0))))
    diagonal = [row[i] for i, row in enumerate(corners)]
    return [[row[a] + d - 2 * c for d, c in zip(diagonal, row)] for a, row in enumerate(corners)]


def divide(inside: Table) -> tuple[list[int], list[int]]:
    """SEG-7: every boundary, in the order it is cut, and the density before and after each."""
    size = len(inside) - 1
    total, area = inside[0][size], size * size
    places = list(range(1, size))
    around, sum_lost, area_lost = [(0, size)] * len(places), places[:], places[:]

    def weigh(at: int, start: int, end: int) -> None:
        """What a cut would take out of this segment, whose places begin with `places[at]`."""
        for i, place in enumerate(range(start + 1, end), at):
            around[i] = start, end
            sum_lost[i] = inside[start][end] - inside[start][place] - inside[place][end]
            area_lost[i] = 2 * (place - start) * (end - place)

    weigh(0, 0, size)
    cuts, densities = [], [(total << 16) // area]
    while places:
        # These fractions are so small that their floats compare exactly as they do.
        after = [(total - s) / (area - a) for s, a in zip(sum_lost, area_lost)]
        at = after.index(max(after))
        cut, (start, end) = places.pop(at), around.pop(at)
        total -= sum_lost.pop(at)
        area -= area_lost.pop(at)
        weigh(at - (cut - start - 1), start, cut)
        weigh(at, cut, end)
        cuts.append(cut)
        densities.append((total << 16) // area)
    return cuts, densities


def unusual_gains(densities: Sequence[int]) -> int:
    """SEG-8, SEG-9: how many cuts, up to the last whose smoothed gain is over mean + 1.2 sd."""
    gains = list(map(sub, densities[1:], densities))
    count, smoothed = len(gains), []
    for i in range(count):
        near = gains[max(0, i - 3) : i + 4]
        weights = SMOOTHING[max(0, 3 - i) :][: len(near)]
        smoothed.append(sum(map(mul, near, weights)) // sum(weights))
    excesses = [count * gain - sum(smoothed) for gain in smoothed]
    spread = sum(map(mul, excesses, excesses))
    unusual = [k for k, e in enumerate(excesses, 1) if e > 0 and 25 * count * e * e > 36 * spread]
    return max(unusual, default=0)


def settled(boundaries: Sequence[int], inside: Table) -> list[int]:
    """SEG-10, SEG-11: move each boundary to its best place between its neighbours, or drop it.

    An early cut was chosen while its segment still held several topics, and is often a little off.
    """

    def worth(start: int, end: int) -> int:
        return inside[start][end] // (end - start + 3)

    kept = [0]
    for end in [*boundaries, len(inside) - 1][1:]:
        start = kept[-1]
        split = [worth(start, place) + worth(place, end) for place in range(start + 1, end)]
        if max(split) > worth(start, end) + FULL_RANK // 2:
            kept.append(start + 1 + split.index(max(split)))
    return kept[1:]
