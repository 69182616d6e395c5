"""How wide a context to take: the documents' subjects, without being told how many there are.

Forty small subjects want a narrow context, and five broad ones a wide one. So all widths are
tried. The first *rung* of a ladder groups each document with its nearest neighbour. From one
rung to the next, misplaced documents move and the most closely tied groups merge. The subjects
are the groups of the rung on which documents are most clearly in one group and not in another.
"""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable, Iterator
from math import isqrt
from operator import attrgetter, floordiv, truediv
from typing import NamedTuple, TypeVar

from ..settings import Progress
from .vectors import ONE, Cosines, pack

SCALE = 1024
"""Of a lift and of a silhouette in fixed point."""
MAX_PAIRS = 2_000_000
"""Within the groups of a rung. The linkage must store them all."""
_KEPT = 2**24  # pulls of a rung, up to which its totals stay in memory

Groups = list[list[int]]
Link = tuple[int, int]
Label = TypeVar("Label", bound=Hashable)


class Rung:
    """A division of the items into groups, which are numbered by their first members."""

    def __init__(self, cosines: Cosines, groups: Groups, totals: list[int]) -> None:
        """`totals` are the groups' packed rows, which change little from one rung to the next."""
        self.cosines = cosines
        self.groups = groups
        self.totals = totals
        self.pairs = sum(len(group) * (len(group) - 1) // 2 for group in self.groups)

        # CTX-10. The rows lie end to end, so that one slice has an item's pull from each group.
        self._pulls = cosines.lanes.unpack(totals)
        degrees = cosines.lanes.unpack([sum(totals)])
        self.own_pulls = [0] * cosines.size
        self.inner, self.volumes = [], []
        for start, group in zip(range(0, len(self._pulls), cosines.size), groups):
            inner = volume = 0
            for item in group:
                pull = self.own_pulls[item] = self._pulls[start + item]
                self._pulls[start + item] = 0
                inner += pull
                volume += degrees[item]
            self.inner.append(inner)
            self.volumes.append(volume)
        self.squares = [inner + ONE * len(group) for inner, group in zip(self.inner, self.groups)]

    def pulls(self, item: int) -> array[int]:
        """Each group's pull on an item, with 0 for its own."""
        return self._pulls[item :: self.cosines.size]

    def ties(self, group: int) -> list[int]:
        """A group's tie to each other group: the sum of the cosines between them."""
        pulls, lanes = map(self.pulls, self.groups[group]), self.cosines.lanes
        if self.volumes[group] >= lanes.high_bit:  # a tie might not fit in a lane
            return list(map(sum, zip(*pulls)))
        return lanes.unpack([sum(map(pack, pulls))], len(self.groups)).tolist()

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
        better, moves = [fit + 1 for fit in self.fits()], {}
        for item in self.cosines.lanes.reaching(self.totals, lengths, better):
            fits = list(map(floordiv, self.pulls(item), lengths))
            moves[item] = fits.index(max(fits))
        return moves

    def closest_links(self) -> list[Link]:
        """Merges for the quarter of the groups that are most closely tied to a partner (CTX-13).

        A tie is measured by its lift over chance, so that a large group does not draw all others.
        """
        offers = sorted(self._offers())
        links = [offer[1:] for offer in offers[: len(offers) // 4 or 1]]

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
            for group, square in enumerate(self.squares)
            for other, tie in enumerate(self.ties(group))
            if (6 * tie) ** 2 >= square * self.squares[other]
        ]

    def modularity(self) -> int:
        """How much more similarity lies within the groups than chance would put there (CTX-15)."""
        return sum(self.volumes) * sum(self.inner) - sum(volume**2 for volume in self.volumes)

    def clarity(self) -> int:
        """Rousseeuw's silhouette, leaning to small groups: when in doubt, keep apart (CTX-16)."""
        sizes = list(map(len, self.groups))
        silhouette = 0
        for group, size in zip(self.groups, sizes):
            for item in group:
                own = self.own_pulls[item] // (size - 1 or 1)
                rival = max(map(floordiv, self.pulls(item), sizes))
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
            if labels[item] != merged[target]:
                row = self.cosines.packed_row(item)
                totals[labels[item]] -= row
                labels[item] = merged[target]
                totals[labels[item]] += row
        members = members_by_label(labels)
        return Rung(self.cosines, list(members.values()), [totals[label] for label in members])

    def _offers(self) -> Iterator[tuple[int, int, int]]:
        """(−lift, group, partner) for each group and the first partner of greatest lift."""
        scale = SCALE * sum(self.volumes) or 1
        volumes = [volume or 1 for volume in self.volumes]
        for group, volume in enumerate(volumes):
            ties = self.ties(group)
            # Rounding never reverses an order, so floats can safely rule out most partners.
            shares = list(map(truediv, ties, volumes))
            likely = shares.index(max(shares))
            lift = scale * ties[likely] // (volume * volumes[likely])
            least = max(lift, 1) * volume / scale
            lifts = {
                other: scale * ties[other] // (volume * volumes[other])
                for other, share in enumerate(shares)
                if share >= least
            }
            if lift := max(lifts.values(), default=0):
                yield -lift, group, max(lifts, key=lifts.__getitem__)


class _Step(NamedTuple):
    """What is kept of a rung. Most cannot win, so clarity waits, unless the totals have to go."""

    modularity: int
    groups: Groups
    totals: list[int] | None = None
    clarity: int = 0


def find_subjects(
    cosines: Cosines, nearest: Iterable[Link], is_sparse: bool, progress: Progress
) -> Rung:
    """Climb the ladder from the groups that the `nearest` links make, and keep its best rung."""
    first = list(members_by_label(components(cosines.size, nearest)).values())
    best = _clearest(cosines, _candidates(cosines, first, progress))

    # Modularity splits a subject that fills most of the collection. Where most pairs share no
    # word, the parts give themselves away by sharing many (CTX-17).
    if is_sparse and (joined := best.regrouped(best.alike_links())).pairs <= MAX_PAIRS:
        return joined.regrouped([])
    return best.regrouped([]).regrouped([])


def _clearest(cosines: Cosines, steps: list[_Step]) -> Rung:
    def clarity(step: _Step) -> int:
        return Rung(cosines, step.groups, step.totals).clarity() if step.totals else step.clarity

    best = max(steps, key=clarity)
    return Rung(cosines, best.groups, best.totals or _totals(cosines, best.groups))


def _candidates(cosines: Cosines, first: Groups, progress: Progress) -> list[_Step]:
    """The rungs from half the peak of modularity up to the peak (CTX-16).

    Above the peak, groups are strangers put together. Far below it, they are series of
    near-duplicates: clear, but not what the collection is about.
    """
    ladder = []
    for rung in _climb(cosines, first):
        if len(rung.groups) * cosines.size <= _KEPT:
            ladder.append(_Step(rung.modularity(), rung.groups, totals=rung.totals))
        else:
            ladder.append(_Step(rung.modularity(), rung.groups, clarity=rung.clarity()))
        peak = max(ladder, key=attrgetter("modularity"))
        ladder = [step for step in ladder if step is peak or 2 * step.modularity >= peak.modularity]
        progress("grouping", len(first) - len(rung.groups), len(first))
    return ladder[: ladder.index(peak) + 1]


def _climb(cosines: Cosines, first: Groups) -> Iterator[Rung]:
    """The rungs of the ladder (CTX-15)."""
    rung = Rung(cosines, first, _totals(cosines, first))
    yield rung
    while (links := rung.closest_links()) and (rung := rung.regrouped(links)).pairs <= MAX_PAIRS:
        yield rung


def _totals(cosines: Cosines, groups: Groups) -> list[int]:
    return [sum(map(cosines.packed_row, group)) for group in groups]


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
