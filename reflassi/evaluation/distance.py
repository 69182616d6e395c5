"""Tree edit distance as the second paper's Section 3.2 uses it: overall, and iteratively."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from ..document import is_number
from ..errors import ReflassiError, shown
from ..hierarchy import Cluster, Hierarchy
from ..settings import check_range
from .depths import nodes_by_depth
from .ordering import Tree, ordered, ordered_alike
from .zhang_shasha import Postorder, greatest_saving

MAX_CELLS = 1_000_000_000
"""Of Zhang and Shasha's tables: half a minute, or two cluster trees of 10,000 documents."""

MAX_NODES = 2_000_000
"""Of one tree. It also stops the reading of a tree that contains itself."""


class Costs(NamedTuple):
    """What each kind of edit costs. Renaming a node to the label that it has is free."""

    insert: float = 1
    delete: float = 1
    rename: float = 1


UNIT_COSTS = Costs()


class TooManyCells(ReflassiError):
    """The one refusal after which `evaluate` goes on with its other measures."""


def tree_distance(
    a: Hierarchy | Tree,
    b: Hierarchy | Tree,
    costs: Costs = UNIT_COSTS,
    *,
    max_cells: int = MAX_CELLS,
) -> float:
    """The least cost of the edits that turn `a` into `b`; an int if the costs are whole.

    A tree given as (label, [children]) is taken in its order, and the distance is exact. In a
    `Hierarchy` only the shape and the ids count; see `ordering.py` for the order of its children.

    >>> tree_distance(("f", [("a", []), ("b", [])]), ("f", [("c", [("a", []), ("x", [])])]))
    2
    >>> tree_distance(("f", [("a", [])]), ("g", []), Costs(delete=0.5, rename=0.25))
    0.75
    """
    a, b = _as_hierarchy(a), _as_hierarchy(b)
    if isinstance(a, Hierarchy) and isinstance(b, Hierarchy):
        a, b = ordered_alike(a, b)
    first, second = (ordered(tree) if isinstance(tree, Hierarchy) else tree for tree in (a, b))
    return _distances([(first, second)], costs, max_cells)[0]


def iterative_tree_distance(
    a: Hierarchy, b: Hierarchy, costs: Costs = UNIT_COSTS, *, max_cells: int = MAX_CELLS
) -> list[float]:
    """The distance as both trees collapse from the leaves up. `max_cells` is for all steps.

    The first is `tree_distance(a, b)`. Each step replaces the clusters at the greatest depth by
    their documents, until only the roots are left. So `[-1 - d]` compares them down to depth d.

    >>> from .reference import reference_tree
    >>> a, b = reference_tree(["x/p", "x/q", "y"]), reference_tree(["x", "x", "x"])
    >>> iterative_tree_distance(a, b)
    [5, 3, 0]
    """
    for name, tree in ("a", a), ("b", b):
        if not isinstance(tree, Hierarchy):
            raise ReflassiError("bad-tree", f"expected a Hierarchy, not {shown(tree)}", name)
    deepest = max(0, *(len(list(nodes_by_depth(tree))) - 2 for tree in (a, b)))
    steps = (ordered_alike(a, b, depth) for depth in range(deepest, -1, -1))
    return _distances(steps, costs, max_cells)


def _distances(pairs: Iterable[tuple[Tree, Tree]], costs: Costs, max_cells: int) -> list[float]:
    """All the work is counted before any is done, so that a refusal comes at once."""
    scale, insert, delete, rename = _whole(costs)
    check_range("max_cells", max_cells, 0, 2**62)
    jobs, cells = [], 0
    for a, b in pairs:
        # Mirroring both trees keeps their distance, and spares the tables a deep right side.
        sides = [
            (_postorder(a, "a", mirror), _postorder(b, "b", mirror)) for mirror in (False, True)
        ]
        jobs.append(min(sides, key=_cells))
        cells += _cells(jobs[-1])
        if cells > max_cells:
            message = (
                f"over the limit of {max_cells:,} table cells; "
                "raise it with --max-cells or max_cells=..."
            )
            raise TooManyCells("limit-exceeded", message, "tree distance")

    distances = []
    for first, second in jobs:
        total = 0
        if first != second:
            saving = greatest_saving(first, second, delete + insert, delete + insert - rename)
            total = delete * len(first.labels) + insert * len(second.labels) - saving
        distances.append(total if scale == 1 else total / scale)
    return distances


def _cells(pair: tuple[Postorder, Postorder]) -> int:
    return 0 if pair[0] == pair[1] else pair[0].span() * pair[1].span()


def _whole(costs: Costs) -> list[int]:
    """A scale, and the costs times it: integers, so that three edits of 0.1 cost 0.3."""
    if not isinstance(costs, tuple) or len(costs) != len(Costs._fields):
        message = f"must be Costs(insert, delete, rename), not {shown(costs)}"
        raise ReflassiError("bad-setting", message, "costs")
    for name, cost in zip(Costs._fields, costs):
        if not (is_number(cost) and 0 <= cost <= 1e15):
            message = f"must be a number from 0 to 1e15, not {shown(cost)}"
            raise ReflassiError("bad-setting", message, f"{name} cost")
    fractions = [Fraction(repr(float(cost))) for cost in costs]
    scale = lcm(*(fraction.denominator for fraction in fractions))
    return [scale, *(int(scale * fraction) for fraction in fractions)]


def _as_hierarchy(tree: Hierarchy | Tree) -> Hierarchy | Tree:
    """A cluster is a tuple too, but not (label, [children])."""
    return Hierarchy(tree, tree.documents, {}) if isinstance(tree, Cluster) else tree


def _postorder(tree: Tree, name: str, mirror: bool) -> Postorder:
    numbered = Postorder([], [])
    stack: list[tuple[Any, int | None]] = [(tree, None)]  # with its leftmost leaf, once entered
    while stack:
        node, leaf = stack.pop()
        if leaf is not None:
            numbered.labels.append(node[0])
            numbered.leftmost.append(leaf)
            continue
        if not _is_node(node):
            message = f"expected a Hierarchy or (label, [children]), not {shown(node)}"
            raise ReflassiError("bad-tree", message, name)
        stack.append((node, len(numbered.labels)))
        stack += [(child, None) for child in (node[1] if mirror else reversed(node[1]))]
        if len(stack) + len(numbered.labels) > MAX_NODES:
            raise ReflassiError("limit-exceeded", f"has more than {MAX_NODES:,} nodes", name)
    return numbered


def _is_node(node: object) -> bool:
    if not (isinstance(node, (tuple, list)) and len(node) == 2):
        return False
    try:
        hash(node[0])
    except TypeError:
        return False
    return isinstance(node[1], (tuple, list))
