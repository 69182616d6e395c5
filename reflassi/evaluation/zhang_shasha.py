"""Zhang and Shasha's edit distance between ordered trees.

Deleting all of one tree and inserting all of the other always works. Each pair of nodes that is
*matched* instead saves a deletion and an insertion, less a renaming if the labels differ. So the
distance comes from the greatest saving of a matching that keeps ancestors and siblings in order.

Number the nodes in postorder. The subtree of node i is then the run from its leftmost leaf l(i)
to i. For the forests that end at i and at j, the greatest saving is

    S[i][j] = max(S[i − 1][j], S[i][j − 1], S[l(i) − 1][l(j) − 1] + matched(i, j))

where matched(i, j) is the saving on i and j themselves plus that on the forests of their children.
The latter is S[i − 1][j − 1] in the table of forests that *start* at l(i) and l(j). There is a
table for each two *keyroots*: the highest nodes that have their leftmost leaves.

Two things make it quick. A leaf has no children and so needs no table, and in a cluster tree most
keyroots are leaves. And matched(i, j) needs only the row above, so the tables of all the second
tree's keyroots lie side by side in one long row, and the first tree is passed through once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple


class Postorder(NamedTuple):
    """An ordered tree as two lists: each node's label, and the number of its leftmost leaf."""

    labels: list[Hashable]
    leftmost: list[int]

    def keyroots(self) -> dict[int, int]:
        """{leftmost leaf: keyroot}, for the root and each other keyroot that is no leaf."""
        highest = {leaf: node for node, leaf in enumerate(self.leftmost)}
        return {leaf: node for leaf, node in highest.items() if node > leaf or leaf == 0}

    def span(self) -> int:
        """How many rows or columns its tables have. Those of two trees multiply to the cells."""
        return sum(node - leaf + 2 for leaf, node in self.keyroots().items())


def greatest_saving(a: Postorder, b: Postorder, if_same: int, if_renamed: int) -> int:
    """Of any matching of `a` with `b`, given what one pair saves with equal and unequal labels."""
    columns = Columns(b)
    keyroots = a.keyroots()
    rows: list[list[int]] = []  # the latest row for each keyroot above the node, innermost last
    rows_at_start: list[list[list[int]]] = []  # `rows` as it was when each of them was entered

    for node, (label, leaf) in enumerate(zip(a.labels, a.leftmost)):
        if node in keyroots:
            rows.append(columns.zeros)
            rows_at_start.append(rows)
        if node == leaf:
            matched, rows_before = [if_renamed] * len(columns.zeros), rows
        else:
            matched = [if_renamed + saving for saving in columns.of_children(rows[-1])]
            rows_before = rows_at_start[-1]
        for column in columns.with_label.get(label, ()):
            matched[column] += if_same - if_renamed
        rows = [columns.next_row(*two, matched) for two in zip(rows, rows_before)]
        if keyroots.get(leaf) == node and leaf > 0:
            del rows[-1], rows_at_start[-1]
    return rows[0][len(b.labels)]


class Columns:
    """For each keyroot of a tree, the root first: a column for no node, then one for each node."""

    def __init__(self, tree: Postorder) -> None:
        self.with_label: defaultdict[Hashable, list[int]] = defaultdict(list)
        self.is_node: list[bool] = []
        keyroots = tree.keyroots()
        starts = dict(zip(keyroots, accumulate([0, *(k - n + 2 for n, k in keyroots.items())])))
        before, children = [], []
        for first, keyroot in keyroots.items():
            self.is_node += [False] + [True] * (keyroot - first + 1)
            before.append(0)
            children.append(0)
            for node in range(first, keyroot + 1):
                leaf = tree.leftmost[node]
                self.with_label[tree.labels[node]].append(len(before))
                before.append(starts[first] + leaf - first)
                children.append(starts[leaf] + node - leaf if node > leaf else 0)
        self.zeros = [0] * len(before)
        self.before_subtree = itemgetter(*before)  # for each column j, the cell at l(j) − 1
        self.of_children = itemgetter(*children)  # and the cell at j − 1 in the table from l(j)

    def next_row(self, above: list[int], before: list[int], matched: list[int]) -> list[int]:
        """Row i of the recurrence, from rows i − 1 and l(i) − 1."""
        row, best = [], 0
        for is_node, up, rest, pair in zip(
            self.is_node, above, self.before_subtree(before), matched
        ):
            if is_node:
                if up > best:
                    best = up
                if rest + pair > best:
                    best = rest + pair
            else:
                best = 0
            row.append(best)
        return row
