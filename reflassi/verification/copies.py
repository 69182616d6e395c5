"""Judge a tree of documents by the levels of items, each of which is a document and its copies.

Copies are at the top level with each other. Two of them then stand for any number, so thousands
of copies do not become millions of pairs.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..errors import shown
from .legality import Tree, Verdict, check


def check_items(
    tree: Tree,
    rows: Sequence[Mapping[int, int]],
    copies: Sequence[Sequence[int]],
    levels: int,
    ids: Sequence[str],
) -> Verdict:
    """`rows` are by item, and `copies` has each item's leaves. The tree is used up."""
    verdict = check(tree, [{}] * len(ids), levels, ids)
    if verdict.condition == 1:  # which no level has a say in; any other tree is safe to walk
        return verdict
    clusters = list(_clusters(tree))
    parents = {leaf: each for each in clusters for leaf in each[1] if isinstance(leaf, int)}
    for first, *others in copies:
        for other in others:
            if parents[other] is not parents[first] or parents[first][0] != levels - 1:
                witness = (
                    f"documents {shown(ids[first])} and {shown(ids[other])} are copies, and "
                    f"should have merged at level {levels - 1}"
                )
                return Verdict(4, witness, ((ids[first],), (ids[other],)))

    kept = sorted(position for own in copies for position in own[:2])
    number = {position: n for n, position in enumerate(kept)}
    for _, children in clusters:
        below = [child for child in children if not isinstance(child, int) or child in number]
        children[:] = [number[child] if isinstance(child, int) else child for child in below]
    leaves = [[number[position] for position in own[:2]] for own in copies]
    return check(tree, _by_leaf(rows, leaves, levels), levels, [ids[n] for n in kept])


def _clusters(tree: Tree) -> Iterator[Any]:
    stack = [tree]
    while stack:
        yield (cluster := stack.pop())
        stack += [child for child in cluster[1] if not isinstance(child, int)]


def _by_leaf(
    rows: Sequence[Mapping[int, int]], leaves: Sequence[Sequence[int]], levels: int
) -> list[dict[int, int]]:
    table: list[dict[int, int]] = [{} for own in leaves for _ in own]
    for item, row in enumerate(rows):
        for other, level in {**row, item: levels - 1}.items():
            for i in leaves[item]:
                for j in leaves[other]:
                    if i != j:
                        table[max(i, j)][min(i, j)] = level
    return table
