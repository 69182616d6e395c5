"""How wide a subject is: communities at a falling price, and the rung that is clearest.

No one price suits every collection. Forty commodities with ten stories each need four times the
mean tie. Five sports need the mean. Where one sense of a query fills most of the results, the
mean is itself a tie within that sense, and the price must be lower still. So each is tried.
"""

from __future__ import annotations

from itertools import chain

from ..profiles.weights import log2_eighths
from .communities import ONE, Communities, Groups, Rung, Ties

LADDER = (4, 2, 1)
"""Prices, as multiples of the mean tie. Finer steps found no better subjects."""
ITEMS_A_STEP = 100
"""Each such multiple makes about ten more groups, and groups of under ten items are mostly
chance. So a small collection is spared the higher prices, which also steadies it."""
FAINT = ONE // 50
"""What two documents on one broad subject have in common, beyond what any two have."""
RESULTS = 200
"""The most items that get the lowest price. A subject that fills most of a list of results is one
sense, but among more items it is what the whole collection is about, and no overview."""
HANDFUL = 15
"""Of more items, one group that holds them all tells a reader nothing."""
BIT = ONE // 56
"""The clarity that an item must gain for each further bit in the name of its group."""
_ROWS = 16  # of the ties: enough to show their lower quartile


def subjects(ties: Ties, count: int | None = None) -> Rung:
    """The rung of most clarity for its cost; with a `count`, the clearest so many groups."""
    found = Communities(ties)
    if count:  # CTX-38
        prices = _prices(ties, found.mean_tie, LADDER[0])
        rungs = [found.settled(found.first, price, fewest=count, most=count) for price in prices]
        return max(reversed(rungs), key=clarity)

    groups, rungs = found.first, []
    for price in _prices(ties, found.mean_tie, len(ties) // ITEMS_A_STEP or 1):  # CTX-37
        rungs.append(found.settled(groups, price))
        groups = rungs[-1].groups
    if len(groups) == 1 < len(rungs) and len(ties) > HANDFUL:
        rungs.pop()
    return max(reversed(rungs), key=lambda rung: clarity(rung) - cost(rung.groups))


def subtopics(ties: Ties, most: int) -> Rung:
    """The groups at the mean tie, merged further if they are more than `most` (CTX-39)."""
    found = Communities(ties)
    return found.settled(found.first, found.mean_tie, most=most)


def _prices(ties: Ties, mean: int, highest: int) -> list[int]:
    """Strangers are tied at about twice the lower quartile, even if most pairs are not (CTX-35)."""
    prices = [times * mean for times in LADDER if times <= highest]
    some = sorted(chain.from_iterable(ties[:: len(ties) // _ROWS + 1])) or [0]
    lowest = 2 * some[len(some) // 4] + FAINT
    return [*prices, lowest] if lowest < mean and len(ties) <= RESULTS else prices


def clarity(rung: Rung) -> int:
    """Each item's fit, times its lead over the rival (CTX-36).

    The lead alone would reward the small groups that chance makes among short texts. Their fits
    are too low to count here.
    """
    return sum([fit * (fit - rival) for fit, rival in zip(rung.fits, rung.rivals)])


def cost(groups: Groups) -> int:
    """Of the bits that it takes to say which group each item is in (CTX-36)."""
    size = sum(map(len, groups))
    return BIT * sum([len(group) * log2_eighths(size, len(group)) for group in groups]) // 8
