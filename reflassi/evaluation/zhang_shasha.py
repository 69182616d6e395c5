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

Three things make it quick.

- A leaf has no children and so needs no table, and in a cluster tree most keyroots are leaves.
- A row needs only earlier rows. So the tables of all the second tree's keyroots lie side by side
  in one long row, and the first tree is passed through once, keeping just the rows still needed.
- To rename a leaf as a parent never saves more than to rename it as one of that parent's leaves.
  So leaves are tried with leaves, parents with parents, and otherwise only equal labels.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

Row = list[int]


class Postorder(NamedTuple):
    """An ordered tree as two lists: each node's label, and the number of its leftmost leaf."""

    labels: list[Hashable]
    leftmost: list[int]

    def forests(self) -> dict[int, range]:
        """The nodes of each table, by the first: the whole tree, then those below each keyroot."""
        keyroots = {leaf: node for node, leaf in enumerate(self.leftmost)}
        keyroots[0] += 1
        return {leaf: range(leaf, keyroot) for leaf, keyroot in keyroots.items() if keyroot > leaf}

    def span(self) -> int:
        """How many rows or columns its tables have. Those of two trees multiply to the cells."""
        return sum(map(len, self.forests().values()))


def greatest_saving(a: Postorder, b: Postorder, if_same: int, if_renamed: int) -> int:
    """Of any matching of `a` with `b`, given what one pair saves with equal and unequal labels."""
    columns, forests = Columns(b), a.forests()
    rows: list[Row] = []  # row i − 1 of each table that node i is in, the innermost last
    rows_at_start: list[list[Row]] = []  # `rows` as it was when each of those tables began

    for i, (label, leaf) in enumerate(zip(a.labels, a.leftmost)):
        if i in forests:
            rows.append(columns.zeros)
            rows_at_start.append(rows)
        if i == leaf:
            rows_before, children = rows, columns.zeros
            rows = [columns.with_leaf_renamed(above, if_renamed) for above in rows]
        else:
            rows_before, children = rows_at_start[-1], rows[-1]
            if i not in forests[leaf]:  # a keyroot, whose own table is now complete
                del rows[-1], rows_at_start[-1]
            rows = [above.copy() for above in rows]
        for row, before in zip(rows, rows_before):
            _try_matches(row, columns.with_label.get(label, ()), before, children, if_same)
            if i != leaf and columns.labels_of_parents != {label}:
                _try_matches(row, columns.parents, before, children, if_renamed)
    return rows[0][len(b.labels)]


class Column(NamedTuple):
    """A node j in one table, as places in the long row. Place 0 is the empty forest of them all."""

    place: int
    before: int
    """Of l(j) − 1."""
    children: int
    """Of j − 1 in the table that starts at l(j)."""
    end: int
    """Of the table."""


class Columns:
    """The layout of the long row."""

    def __init__(self, tree: Postorder) -> None:
        self.parents: list[Column] = []
        self.labels_of_parents: set[Hashable] = set()
        self.with_label: defaultdict[Hashable, list[Column]] = defaultdict(list)
        forests = tree.forests()
        starts = dict(zip(forests, accumulate(map(len, forests.values()), initial=1)))

        def place(first: int, node: int) -> int:
            return starts[first] + node - first if node >= first else 0

        before_last_leaf = [0]
        for first, nodes in forests.items():
            for j in nodes:
                label, leaf = tree.labels[j], tree.leftmost[j]
                column = Column(
                    place(first, j),
                    place(first, leaf - 1),
                    place(leaf, j - 1),
                    place(first, nodes.stop),
                )
                self.with_label[label].append(column)
                before_last_leaf.append(column.before if j == leaf else before_last_leaf[-1])
                if j != leaf:
                    self.parents.append(column)
                    self.labels_of_parents.add(label)
        self.zeros = [0] * len(before_last_leaf)
        self._before_last_leaf = itemgetter(*before_last_leaf)

    def with_leaf_renamed(self, above: Row, saving: int) -> Row:
        """The row of a leaf that is left out, or else renamed as the last leaf of the forest."""
        if above is self.zeros:  # a table's first row, and most tables have only two or three
            return [0] + [max(0, saving)] * (len(above) - 1)
        cells = zip(above, self._before_last_leaf(above))
        row = [up if up > rest + saving else rest + saving for up, rest in cells]
        row[0] = 0
        return row


def _try_matches(row: Row, columns: Iterable[Column], before: Row, children: Row, own: int) -> None:
    """The third term of the recurrence. By the second, a gain carries on to the right."""
    for place, before_j, children_of_j, end in columns:
        saving = before[before_j] + children[children_of_j] + own
        if saving > row[place]:
            stop = bisect_left(row, saving, place, end)
            row[place:stop] = [saving] * (stop - place)
