"""How wide a subject is: communities at a falling price, and the rung that is clearest.

No one price suits every collection. Forty commodities with ten stories each need four times the
mean tie. Five sports need the mean. Where one sense of a query fills most of the results, the
mean is itself a tie within that sense, and the price must be lower still. So all are tried.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from math import isqrt

from ..profiles.weights import log2_eighths
from .communities import ONE, Communities, Rung, Ties

LADDER = (4, 2, 1)
"""Prices, as multiples of the mean tie. Finer steps found no better subjects."""
ITEMS_A_STEP = 80
"""Each such multiple makes about ten more groups, and groups of under eight items are mostly
chance. So a small collection is spared the higher prices, which also steadies it."""
FAINT = ONE // 50
"""What two documents on one broad subject have in common, beyond what any two have."""
BIT = ONE // 56
"""The clarity that an item must gain for each further bit in the name of its group."""
_ROWS = 16  # of the ties: enough to show their lower quartile


def subjects(ties: Ties, count: int | None = None) -> Rung:
    """The clearest rung or, with a `count`, the last that has so many groups, merged down to it."""
    found = Communities(ties)
    if count is None:
        rungs = list(ladder(found, ties, len(ties) // ITEMS_A_STEP or 1))
        return max(reversed(rungs), key=worth)

    price, groups = found.mean_tie * LADDER[0], found.first
    for rung in ladder(found, ties, LADDER[0]):
        if len(rung.groups) < count:
            break
        price, groups = rung.price, rung.groups
    return found.settled(groups, price, fewest=count, most=count)


def subtopics(ties: Ties, most: int) -> Rung:
    """At the mean tie. Merging stops at two groups, and not before `most` (CTX-40)."""
    found = Communities(ties)
    return found.settled(found.first, found.mean_tie, fewest=2, most=most)


def ladder(found: Communities, ties: Ties, highest: int) -> Iterator[Rung]:
    """Each rung goes on from the groups of the one before (CTX-36)."""
    prices = [found.mean_tie * times for times in LADDER if times <= highest]
    if (lowest := _lowest_price(ties)) < found.mean_tie:
        prices.append(lowest)
    groups = found.first
    for price in prices:
        yield (rung := found.settled(groups, price))
        groups = rung.groups


def _lowest_price(ties: Ties) -> int:
    """Strangers are tied at about twice the lower quartile, even if most pairs are not (CTX-35)."""
    some = sorted(chain.from_iterable(ties[:: len(ties) // _ROWS + 1])) or [0]
    return 2 * some[len(some) // 4] + FAINT


def worth(rung: Rung) -> int:
    """How clearly the items belong, less the cost of saying where (CTX-37).

    An item's clarity is its fit times its lead over the rival. The lead alone would reward the
    small groups that chance makes among short texts; their fits are too low to count here.
    """
    size = sum(map(len, rung.groups))
    clarity = sum([fit * (fit - rival) for fit, rival in zip(rung.fits, rung.rivals)])
    eighths = sum([len(group) * log2_eighths(size, len(group)) for group in rung.groups])
    return clarity - BIT * eighths // 8
