"""Another tool's clusters, as flat labels or as SciPy's linkage, read into a tree of positions."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Any

from ..document import is_gap, is_number
from ..errors import ReflassiError, shown
from ..linkage import Branch
from .matrix import float_level

OUTLIER = -1


def given_tree(grouping: Any, ids: Sequence[str], levels: int) -> Branch:
    """The tree, with every cluster at level 0: nothing is known of its cohesion."""
    if isinstance(grouping, Mapping) or hasattr(grouping, "isna"):  # by id; a Series may be too
        by_id = {str(name): label for name, label in grouping.items()}
        if isinstance(grouping, Mapping) or by_id.keys() == set(ids):
            return _from_labels(_in_order(by_id, ids))
    given = grouping.tolist() if hasattr(grouping, "tolist") else grouping
    if not isinstance(given, (list, tuple, range)):
        raise _bad(f"expected labels or a linkage, not {shown(given)}")
    is_linkage = len(given) > 0 and hasattr(given[0], "__len__") and not isinstance(given[0], str)
    if len(given) + is_linkage != len(ids):
        what = (
            f"a linkage of {len(given):,} rows is" if is_linkage else f"{len(given):,} labels are"
        )
        raise _bad(f"{what} not for {len(ids):,} documents")
    return _from_linkage(given, levels) if is_linkage else _from_labels(given)


def linkage_row(row: Any, number: int, size: int) -> tuple[int, int, float]:
    """The two parts and the height in one row of a linkage of `size` documents."""
    place = f"linkage[{number}]"
    row = row.tolist() if hasattr(row, "tolist") else row
    if not (isinstance(row, (list, tuple)) and len(row) == 4 and all(map(is_number, row))):
        message = "a row of a linkage is four numbers: two parts, a height and a size"
        raise ReflassiError("bad-hierarchy", message, place)
    for part in row[:2]:
        if not (part == int(part) and 0 <= part < size + number):
            message = (
                f"a part must be a whole number from 0 to {size + number - 1}, not {shown(part)}"
            )
            raise ReflassiError("bad-hierarchy", message, place)
    return int(row[0]), int(row[1]), float(row[2])


def joined(children: Sequence[Branch]) -> Branch:
    """A cluster with no level."""
    return Branch(0, tuple(chain.from_iterable(c.members for c in children)), tuple(children))


def _in_order(by_id: Mapping[str, object], ids: Sequence[str]) -> list[object]:
    if unknown := sorted(by_id.keys() - set(ids)):
        raise _bad(f"no document has the id {shown(unknown[0])}")
    return [by_id.get(name) for name in ids]


def _from_labels(labels: Sequence[object]) -> Branch:
    groups: dict[object, list[Branch]] = {}
    for position, label in enumerate(labels):
        if not isinstance(label, Hashable):
            raise _bad(f"a label is a number or a string, not {shown(label)}", f"[{position}]")
        is_outlier = label is None or is_gap(label) or label in (OUTLIER, str(OUTLIER))
        groups.setdefault(None if is_outlier else label, []).append(Branch(0, (position,)))
    outliers = groups.pop(None, [])
    return joined([*map(joined, groups.values()), *outliers])


def _from_linkage(rows: Sequence[Any], levels: int) -> Branch:
    """Compact, as in the paper's Figure 4: merges in one of `levels` bands of height are one node.

    The bands divide the greatest height, so the highest of them is the root.
    """
    size = len(rows) + 1
    merges = [linkage_row(row, number, size) for number, row in enumerate(rows)]
    greatest = max(height for _, _, height in merges)
    # The clusters that are not yet merged: each one's band, and its children.
    left = {position: (levels, [Branch(0, (position,))]) for position in range(size)}
    for number, (first, second, height) in enumerate(merges):
        if first == second or first not in left or second not in left:
            raise ReflassiError("bad-hierarchy", "a part is merged twice", f"linkage[{number}]")
        parts = sorted([left.pop(first), left.pop(second)], key=lambda part: -len(part[1]))
        own = float_level(1 - height / greatest, levels) if greatest > 0 else levels - 1
        band = min(own, parts[0][0], parts[1][0])  # the centroid method can merge lower, later
        children, more = (_as_children(*part, band) for part in parts)
        children += more
        left[size + number] = band, children
    (top,) = left.values()
    return joined(_as_children(*top, 0))


def _as_children(band: int, children: list[Branch], parents_band: int) -> list[Branch]:
    return children if band == parents_band or len(children) == 1 else [joined(children)]


def _bad(message: str, index: str = "") -> ReflassiError:
    return ReflassiError("bad-labels", message, f"grouping{index}")
