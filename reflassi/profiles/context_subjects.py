"""How wide a context to take: the documents' subjects, without being told how many there are.

Forty small subjects want a narrow context, and five broad ones a wide one. So all widths are
tried. The first *rung* of a ladder groups each document with its nearest neighbour. From one
rung to the next, misplaced documents move and the most closely tied groups merge. The subjects
are the groups of the rung on which documents are most clearly in one group and not in another.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import repeat
from math import isqrt
from operator import floordiv, itemgetter
from typing import TypeVar

from ..settings import Progress
from .context_vectors import ONE, Cosines

SCALE = 1024
"""Of a lift and of a silhouette in fixed point."""
MAX_PAIRS = 2_000_000
"""Within the groups of a rung. The linkage must store them all."""

Link = tuple[int, int]
Label = TypeVar("Label", bound=Hashable)


class Rung:
    """A division of the items into groups, which are numbered by their first members."""

    def __init__(self, cosines: Cosines, groups: list[list[int]], totals: list[int]) -> None:
        """`totals` are the groups' packed rows, which change little from one rung to the next."""
        self.cosines = cosines
        self.groups = groups
        self.totals = totals
        self.pairs = sum(len(group) * (len(group) - 1) // 2 for group in self.groups)

        # CTX-10: each group's pull on the items outside it, and on its own.
        self.pulls = list(map(cosines.unpack, self.totals))
        self.volumes = list(map(sum, self.pulls))
        self.own_pulls = [0] * cosines.size
        self.inner = []
        for group, pulls in zip(self.groups, self.pulls):
            for item in group:
                self.own_pulls[item], pulls[item] = pulls[item], 0
            self.inner.append(sum(map(self.own_pulls.__getitem__, group)))
        self.squares = [inner + ONE * len(group) for inner, group in zip(self.inner, self.groups)]

    def fits(self) -> list[int]:
        """Each item's cosine with the centre of the rest of its group, in 512ths (CTX-11)."""
        fits = self.own_pulls[:]
        for group, square in zip(self.groups, self.squares):
            for item in group:
                fits[item] //= isqrt(square - 2 * fits[item] - ONE) or 1
        return fits

    def moves(self) -> dict[int, int]:
        """{item: group} for each item that fits another group better (CTX-12)."""
        lengths = list(map(isqrt, self.squares))
        moves = {}
        for item, (fit, best) in enumerate(zip(self.fits(), self._greatest_pulls(lengths))):
            if best > fit:
                fits = [pulls[item] // length for pulls, length in zip(self.pulls, lengths)]
                moves[item] = fits.index(best)
        return moves

    def closest_links(self) -> list[Link]:
        """Merges for the quarter of the groups that are most closely tied to a partner (CTX-13).

        A tie is measured by its lift over chance, so that a large group does not draw all others.
        """
        scale, offers = SCALE * sum(self.volumes), []
        for group, (volume, ties) in enumerate(zip(self.volumes, self._ties())):
            lifts = [tie and scale * tie // (volume * v) for tie, v in zip(ties, self.volumes)]
            if lift := max(lifts):
                offers.append((-lift, group, lifts.index(lift)))
        links = [offer[1:] for offer in sorted(offers)[: len(offers) // 4 or 1]]

        disjoint, taken = [], set[int]()
        for link in links:
            if taken.isdisjoint(link):
                disjoint.append(link)
                taken.update(link)
        # When most groups want one partner, a merge at a time would take cubic time.
        return disjoint if 4 * len(disjoint) >= len(links) else links

    def alike_links(self) -> list[Link]:
        """The pairs of groups whose centres have a cosine of 1/6 or more (CTX-17)."""
        return [
            (group, other)
            for group, ties in enumerate(self._ties())
            for other, tie in enumerate(ties)
            if (6 * tie) ** 2 >= self.squares[group] * self.squares[other]
        ]

    def modularity(self) -> int:
        """How much more similarity lies within the groups than chance would put there (CTX-15)."""
        return sum(self.volumes) * sum(self.inner) - sum(volume**2 for volume in self.volumes)

    def clarity(self) -> int:
        """Rousseeuw's silhouette, leaning to small groups: when in doubt, keep apart (CTX-16)."""
        sizes = list(map(len, self.groups))
        rivals = list(self._greatest_pulls(sizes))
        silhouette = 0
        for group, size in zip(self.groups, sizes):
            for item in group:
                own, rival = self.own_pulls[item] // (size - 1 or 1), rivals[item]
                silhouette += SCALE * (own - rival) // (max(own, rival) or 1)
        return max(silhouette, 0) ** 10 // sum(size**2 for size in sizes)

    def regrouped(self, links: Iterable[Link]) -> Rung:
        """The rung after the moves, with linked groups merged (CTX-14)."""
        merged = components(len(self.groups), links)
        labels = [0] * self.cosines.size
        totals = dict.fromkeys(merged, 0)
        for label, group, total in zip(merged, self.groups, self.totals):
            totals[label] += total
            for item in group:
                labels[item] = label
        for item, target in self.moves().items():
            row = self.cosines.packed_rows([item])
            totals[labels[item]] -= row
            labels[item] = merged[target]
            totals[labels[item]] += row
        members = members_by_label(labels)
        return Rung(self.cosines, list(members.values()), [totals[label] for label in members])

    def _greatest_pulls(self, divisors: Sequence[int]) -> Iterator[int]:
        """For each item, the greatest pull // divisor of any group but its own."""
        divided = [map(floordiv, pulls, repeat(by)) for pulls, by in zip(self.pulls, divisors)]
        return map(max, zip(*divided))

    def _ties(self) -> Iterator[Iterator[int]]:
        """For each group, its tie to each group: the sum of the cosines between them."""
        flat = self.pulls[0][:0]  # end to end, so that one slice has an item's pull from each group
        for pulls in self.pulls:
            flat += pulls
        for group in self.groups:
            yield map(sum, zip(*[flat[item :: self.cosines.size] for item in group]))


def find_subjects(
    cosines: Cosines, nearest: Iterable[Link], is_sparse: bool, progress: Progress
) -> Rung:
    """Climb the ladder from the groups that the `nearest` links make, and keep its best rung."""
    first = list(members_by_label(components(cosines.size, nearest)).values())
    ladder = []
    for rung in _climb(cosines, first):
        ladder.append((rung.modularity(), rung.clarity(), rung.groups))
        progress("grouping", len(first) - len(rung.groups), len(first))

    # Above the peak of modularity, groups are strangers put together. Far below it, they are
    # series of near-duplicates: clear, but not what the collection is about (CTX-16).
    modularities = [modularity for modularity, _, _ in ladder]
    peak = modularities.index(max(modularities))
    eligible = [step for step in ladder[:peak] if 2 * step[0] >= modularities[peak]]
    best = _rung(cosines, max([*eligible, ladder[peak]], key=itemgetter(1))[2])

    # Modularity splits a subject that fills most of the collection. Where most pairs share no
    # word, the parts give themselves away by sharing many (CTX-17).
    if is_sparse and (joined := best.regrouped(best.alike_links())).pairs <= MAX_PAIRS:
        return joined.regrouped([])
    return best.regrouped([]).regrouped([])


def _climb(cosines: Cosines, first: list[list[int]]) -> Iterator[Rung]:
    """The rungs of the ladder, of which only two at a time are in memory (CTX-15)."""
    rung = _rung(cosines, first)
    yield rung
    while (links := rung.closest_links()) and (rung := rung.regrouped(links)).pairs <= MAX_PAIRS:
        yield rung


def _rung(cosines: Cosines, groups: list[list[int]]) -> Rung:
    return Rung(cosines, groups, list(map(cosines.packed_rows, groups)))


def components(size: int, links: Iterable[Link]) -> list[int]:
    """A label for each of `size` things, the same for those that a chain of links joins.

    >>> components(4, [(0, 3), (1, 3)])
    [0, 0, 2, 0]
    """
    labels = list(range(size))
    for first, second in links:
        while first != labels[first]:
            first = labels[first]
        while second != labels[second]:
            second = labels[second]
        labels[max(first, second)] = min(first, second)
    for thing, label in enumerate(labels):
        labels[thing] = labels[label]
    return labels


def members_by_label(labels: Iterable[Label]) -> dict[Label, list[int]]:
    """The positions of each label, in order of first appearance."""
    members: dict[Label, list[int]] = {}
    for position, label in enumerate(labels):
        members.setdefault(label, []).append(position)
    return members
