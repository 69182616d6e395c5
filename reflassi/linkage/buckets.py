"""Section 4's buckets: for each level, a doubly-linked list of the pairs of clusters at it."""

from __future__ import annotations


class Pair:
    """One entry of a bucket. It knows its neighbours, so it can leave in constant time."""

    __slots__ = ("above", "below", "first", "second")
    first: int
    second: int
    above: Pair
    below: Pair | None


class Buckets:
    """Each list hangs from a head that is no pair, so its top needs no case of its own.

    The paper leaves the order in a list open. Here a list is a stack: last in, first out.
    """

    def __init__(self, levels: int) -> None:
        self.heads = [Pair() for _ in range(levels)]
        for head in self.heads:
            head.below = None

    def push(self, level: int, first: int, second: int) -> Pair:
        """Put a pair on top of a bucket, and return the pointer to it."""
        pair = Pair()
        pair.first = first
        pair.second = second
        pair.above = head = self.heads[level]
        pair.below = head.below
        if pair.below:
            pair.below.above = pair
        head.below = pair
        return pair

    def remove(self, pair: Pair) -> None:
        """Take a pair out of whichever bucket it is in."""
        pair.above.below = pair.below
        if pair.below:
            pair.below.above = pair.above

    def top(self) -> Pair | None:
        """The pair on top of the highest bucket that is not empty."""
        for head in reversed(self.heads):
            if head.below:
                return head.below
        return None
