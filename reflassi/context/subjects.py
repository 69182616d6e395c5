"""How wide a subject is: communities at a falling price, and the rung that is clearest.

No one price suits every collection. Forty commodities with ten stories each need four times the
mean tie. Five sports need the mean. Where one sense of a query fills most of the results, the
mean is itself a tie within that sense, and the price must be lower still. So all are tried.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain
from math import isqrt
from typing import NamedTuple

from ..profiles.weights import log2_eighths
from .communities import ONE, Communities, Fit, Groups, Ties

LADDER = (40, 28, 20, 14, 10)
"""Prices, in tenths of the mean tie. Each is about √2 times the next."""
FAINT = ONE // 50
"""What two documents on one broad subject have in common, beyond what any two have."""
BIT = 380
"""Thousandths of clarity that one more bit in the name of a group must buy, times √items. The
more items there are, the less of a difference in their mean clarity can be chance."""
FEW = 100
"""Fewer items than this count as so many in that root, or no dozen could ever be divided."""
_ROWS = 16  # of the ties, enough to show their lower quartile


class Rung(NamedTuple):
    """The groups at one price."""

    price: int
    groups: Groups
    fits: Mapping[int, Fit]


def subjects(ties: Ties, count: int | None = None) -> Rung:
    """The clearest groups or, with a `count`, so many if the finest rung has as many (CTX-39)."""
    found = Communities(ties)
    prices = [found.mean_tie * tenths // 10 for tenths in LADDER]
    if (lowest := _lowest_price(ties)) < found.mean_tie:
        prices.append(lowest)
    ladder = [Rung(price, found.settle(price), found.fits()) for price in prices]
    if count is None:
        return max(reversed(ladder), key=worth)

    price, groups, _ = next((r for r in reversed(ladder) if len(r.groups) >= count), ladder[0])
    found.start(groups)
    return Rung(price, found.settle(price, most=count, fewest=count), found.fits())


def subtopics(ties: Ties, most: int) -> Rung:
    """Two groups at least, and `most` at most, at the mean tie (CTX-40)."""
    found = Communities(ties)
    return Rung(found.mean_tie, found.settle(found.mean_tie, most, fewest=2), found.fits())


def _lowest_price(ties: Ties) -> int:
    """Strangers are tied at about twice the lower quartile, even if most pairs are not (CTX-36)."""
    some = sorted(chain.from_iterable(ties[:: len(ties) // _ROWS + 1])) or [0]
    return 2 * some[len(some) // 4] + FAINT


def worth(rung: Rung) -> int:
    """How clearly the items belong, less the cost of saying where (CTX-37, CTX-38).

    An item's clarity is its fit times its lead over the rival. The lead alone would reward the
    small groups that chance makes among short texts; their fits are too low to count here.
    """
    size = len(rung.fits)
    clarity = sum([own * (own - rival) for own, rival in rung.fits.values()])
    eighths = sum([len(group) * log2_eighths(size, len(group)) for group in rung.groups])
    return clarity - BIT * ONE * eighths // (8000 * isqrt(max(size, FEW)))
