"""Two documents: the units that they share, each one's part of the cosine, and the level."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt

from ..hierarchy.outline import aligned
from ..profiles import level_of
from .title import cluster_table
from .working import Working, first_few


def pair_report(working: Working, first: int, second: int, top: int) -> Iterator[str]:
    yield f"{working.heading(first)}\n{working.heading(second)}\n"
    if not working.method.is_complete_link:
        yield from _without_a_level(working, first, second, top)
        return
    items, levels = (working.item(first), working.item(second)), working.settings.levels
    if items[0] == items[1]:
        yield "They are copies, so they count as one document and stay together."
        level = levels - 1
    else:
        profiles = working.profiles(working.settings.units)
        (one, a), (other, b) = (profiles[item] for item in items)
        shared = {unit: (weight, other[unit]) for unit, weight in one.items() if unit in other}
        yield from _cosine(working, shared, a, b, top)
        level = level_of(sum(x * y for x, y in shared.values()), a, b, levels)
    yield f"Level: {level}, of 0 to {levels - 1}"


def _cosine(
    working: Working, shared: dict[int, tuple[int, int]], a: int, b: int, top: int
) -> Iterator[str]:
    """`shared` has each unit's two weights, and `a` and `b` are the squared norms."""
    if not shared:
        yield f"They share no {working.settings.units}, so the cosine is 0."
        return
    parts = [(working.unit(unit), str(x), str(y), x * y) for unit, (x, y) in shared.items()]
    parts.sort(key=lambda part: -part[3])
    dot = sum(part[3] for part in parts)
    if rest := parts[top:]:
        parts[top:] = [(f"{len(rest):,} more", "", "", sum(part[3] for part in rest))]
    header = ["Shared unit", "Weight 1", "Weight 2", "Product", "Of cosine", "Share"]
    rows = [[*cells, str(p), f"{p / sqrt(a * b):.3f}", f"{p / dot:.0%}"] for *cells, p in parts]
    yield from aligned([header, *rows], numeric={1, 2, 3, 4, 5})
    yield f"\nCosine: {dot} / sqrt({a} * {b}) = {dot / sqrt(a * b):.4f}"


def _without_a_level(working: Working, first: int, second: int, top: int) -> Iterator[str]:
    above, other = working.clusters_above(first), working.clusters_above(second)
    one, another = (working.counts("words", working.item(each)) for each in (first, second))
    shared = sorted(
        one.keys() & another.keys(), key=lambda u: (-one[u] * another[u], working.unit(u))
    )
    yield f"Stems that they share: {first_few(list(map(working.unit, shared)), top) or 'none'}"
    yield f"The method {working.settings.method} has no one level for each pair.\n"
    if common := {number: cluster for number, cluster in above.items() if number in other}:
        yield "The clusters that both are in:"
        yield from cluster_table(common)
    else:
        yield "No cluster has both."
