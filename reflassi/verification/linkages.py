"""A binary tree as a list of merges, from SciPy's `linkage` or R's `hclust`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..document import is_number
from ..errors import ReflassiError, shown
from ..hierarchy.json_form import bad_tree
from ..supplied.grouping import linkage_row
from ..supplied.matrix import float_level
from ..supplied.similarities import NOISE
from .legality import Tree

Growing = tuple[int, list[Any]]


def hclust_rows(tree: Mapping[str, Any]) -> list[list[Any]]:
    """R's `merge` and `height` side by side, as `cbind` would put them."""
    merge, height = listed(tree["merge"]), listed(tree.get("height"))
    heights = [height] if is_number(height) else height  # JSON writers unwrap a vector of one
    if not (isinstance(merge, list) and isinstance(heights, list) and len(merge) == len(heights)):
        raise bad_tree('expected "merge" and "height" as lists of one length', "hclust")
    rows = list(map(listed, merge))
    for r, row in enumerate(rows):
        if not (isinstance(row, list) and len(row) == 2):
            raise bad_tree("expected the two parts of a merge", f"merge[{r}]")
    return [[*row, height] for row, height in zip(rows, heights)]


def linkage_tree(rows: Sequence[Any], size: int, levels: int, lift: float) -> Tree:
    """LEGAL-5: heights are floored to levels, and a cluster at its parent's level gives way."""
    joins = [_join(listed(row), r, len(rows) + 1) for r, row in enumerate(rows)]
    if len(rows) + 1 != size:
        message = f"a linkage of {len(rows)} rows joins {len(rows) + 1} documents, not {size}"
        raise ReflassiError("tree-mismatch", message, "linkage")
    if not rows:
        return 0, [0]
    level_of = [float_level(1 - height + lift, levels) for height, _ in joins]
    a_leaf_of = list(range(size))
    for _, (first, _) in joins:
        a_leaf_of.append(a_leaf_of[first])

    root: Growing = (level_of[-1], [])
    stack, met = [(part, root) for part in joins[-1][1]], set()
    while stack:
        number, parent = stack.pop()
        if number < size or number in met:  # one repeated leaf shows a cluster that is used twice
            parent[1].append(a_leaf_of[number])
            continue
        met.add(number)
        level = level_of[number - size]
        cluster = parent if level == parent[0] else (level, [])
        if cluster is not parent:
            parent[1].append(cluster)
        stack += [(part, cluster) for part in joins[number - size][1]]
    return root


def _join(row: Any, r: int, size: int) -> tuple[float, tuple[int, int]]:
    """Row `r`, as its height and its two parts in SciPy's numbers."""
    if isinstance(row, list) and len(row) == 3:
        row = [_from_r(row[0], r, size), _from_r(row[1], r, size), row[2], 0]
    first, second, height = linkage_row(row, r, size)
    if not -NOISE <= height <= 2 + NOISE:
        message = f"a height is 1 - similarity, from 0 to 2, not {shown(row[2])}"
        raise bad_tree(message, f"linkage[{r}]")
    return height, (first, second)


def _from_r(part: Any, r: int, size: int) -> int:
    """R counts documents down from −1, and merges up from 1."""
    if not (is_whole(part) and -size <= part <= r and part != 0):
        message = (
            f"three columns are R's merge and height, where a part is a document from -1 to "
            f"-{size} or an earlier row from 1, and not {shown(part)}"
        )
        raise bad_tree(message, f"linkage[{r}]")
    return -1 - int(part) if part < 0 else size + int(part) - 1


def listed(value: Any) -> Any:
    """A tuple, an array or a data frame as a list, and anything else as it is."""
    value = value.to_numpy() if hasattr(value, "to_numpy") else value
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, tuple) else value


def is_whole(value: Any) -> bool:
    """SciPy, and many a JSON writer, gives 3 as 3.0."""
    return is_number(value) and value == int(value)
