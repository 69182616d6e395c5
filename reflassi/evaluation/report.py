"""Every measure of one tree, depth by depth."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, repeat
from math import fsum
from typing import Any, NamedTuple

from ..errors import ReflassiError, shown
from ..hierarchy import Cluster, Hierarchy, Node
from ..settings import check_range
from . import partitions
from .agreement import Match, Matcher, dendrogram_purity
from .depths import clean, ids_in, nodes_by_depth, restrict
from .distance import UNIT_COSTS, Costs, TooManyCells, iterative_tree_distance, tree_distance
from .internal import WordSpace
from .reference import Truth, as_reference

QUICK_CELLS = 200_000_000
"""Some seconds of tree distance: the other measures should not wait long for it."""


class Depth(NamedTuple):
    """The partition at one depth. A measure is None where it is not defined or has no input."""

    depth: int
    nodes: int
    """The members of the partition: clusters, and documents that stand alone."""
    clusters: int
    cohesion: float | None = None
    separation: float | None = None
    classes: int | None = None
    dom_quality: float | None = None
    dom_bits: float | None = None
    """`dom_quality` times the number of documents."""
    entropy: float | None = None
    purity: float | None = None
    adjusted_rand_index: float | None = None
    pair_precision: float | None = None
    pair_recall: float | None = None
    precision: float | None = None
    """The plain mean of `matches`, as are the next two."""
    recall: float | None = None
    title_agreement: float | None = None
    tree_distance: float | None = None
    """With the clusters of both trees below this depth replaced by their documents."""
    matches: tuple[Match, ...] = ()


class Variant(NamedTuple):
    """The measures of the raw tree, or of the cleaned one. `depths[d]` is depth d."""

    documents: int
    depths: tuple[Depth, ...]
    dendrogram_purity: float | None = None
    tree_distance: float | None = None


class Evaluation(NamedTuple):
    """What `evaluate` finds."""

    raw: Variant
    cleaned: Variant
    kept: float | None
    """The share of the raw documents that cleaning keeps."""
    unlabelled: int
    """Documents of the tree that the reference lacks. They are left out."""
    absent: int
    """Documents of the reference that the tree lacks. They are left out too."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return dict(_plain(self))


def evaluate(
    tree: Hierarchy,
    truth: Truth | None = None,
    *,
    separator: str = "/",
    class_depth: int | None = None,
    costs: Costs = UNIT_COSTS,
    max_cells: int = QUICK_CELLS,
) -> Evaluation:
    """Measure `tree` by itself, or against a reference tree, labels by id or labels in order.

    The classes at a depth are the reference's at that depth, or at `class_depth` throughout.
    Tree distances that would take more than `max_cells` are None.

    >>> from .. import cluster
    >>> tree = cluster(["Black bean salsa.", "Salsa dance class.", "Easy black bean salsa."])
    >>> top = evaluate(tree, ["food", "dance", "food"]).raw.depths[1]
    >>> top.nodes, top.purity, top.adjusted_rand_index, top.tree_distance
    (2, 1.0, 1.0, 1)
    """
    if not isinstance(tree, Hierarchy):
        raise ReflassiError("bad-tree", f"expected a Hierarchy, not {shown(tree)}", "tree")
    if class_depth is not None:
        check_range("class_depth", class_depth, 1, 2**31)
    space = WordSpace(tree.documents) if any(d.text or d.title for d in tree.documents) else None
    raw, reference, absent = tree, None, 0
    if truth is not None:
        reference = as_reference(truth, tree, separator)
        raw = restrict(tree, set(ids_in(reference.root)))
        absent = len(reference.documents) - len(raw.documents)
        if not raw.documents:
            raise ReflassiError("no-labels", _no_labels(tree, reference))

    def measured(part: Hierarchy) -> Variant:
        variant = _by_itself(part, space)
        if reference is None or not part.documents:
            return variant
        common = restrict(reference, set(ids_in(part.root)))
        variant = _with_classes(variant, part, common, class_depth)
        return _with_distances(variant, part, common, costs, max_cells)

    whole = measured(raw)
    cleaned = measured(clean(raw)) if raw.outliers else whole
    kept = partitions.ratio(cleaned.documents, whole.documents)
    return Evaluation(whole, cleaned, kept, len(tree.documents) - whole.documents, absent)


def _by_itself(tree: Hierarchy, space: WordSpace | None) -> Variant:
    depths = []
    for depth, nodes in enumerate(nodes_by_depth(tree)):
        clusters = sum(isinstance(node, Cluster) for node in nodes)
        quality = space.quality(list(map(ids_in, nodes))) if space else (None, None)
        depths.append(Depth(depth, len(nodes), clusters, *quality))
    return Variant(len(tree.documents), tuple(depths))


def _with_classes(
    variant: Variant, tree: Hierarchy, reference: Hierarchy, class_depth: int | None
) -> Variant:
    matcher = Matcher(reference)
    depths = tuple(
        _compared(row, nodes, _classes(reference, class_depth or row.depth or 1), matcher)
        for row, nodes in zip(variant.depths, nodes_by_depth(tree))
    )
    purity = dendrogram_purity(tree, _classes(reference, class_depth or 2**31))
    return variant._replace(depths=depths, dendrogram_purity=purity)


def _classes(reference: Hierarchy, depth: int) -> dict[str, Hashable]:
    """A class that ends above `depth` stays whole, and an outlier is a class of its own."""
    numbers = zip(reference.documents, reference.labels(depth))
    return {document.id: document.id if number < 0 else number for document, number in numbers}


def _compared(
    row: Depth, nodes: Sequence[Node], class_of: dict[str, Hashable], matcher: Matcher
) -> Depth:
    cluster_of = {name: number for number, node in enumerate(nodes) for name in ids_in(node)}
    lists = [class_of[name] for name in cluster_of], cluster_of.values()
    matches = tuple(map(matcher.match, nodes))
    quality = partitions.dom_quality(*lists)
    return row._replace(
        classes=len(set(class_of.values())),
        dom_quality=quality,
        dom_bits=quality * len(cluster_of),
        entropy=partitions.entropy(*lists),
        purity=partitions.purity(*lists),
        adjusted_rand_index=partitions.adjusted_rand_index(*lists),
        pair_precision=partitions.pair_precision(*lists),
        pair_recall=partitions.pair_recall(*lists),
        precision=_mean(match.precision for match in matches),
        recall=_mean(match.recall for match in matches),
        title_agreement=_mean(match.title_agreement for match in matches) if row.depth else None,
        matches=matches,
    )


def _with_distances(
    variant: Variant, tree: Hierarchy, reference: Hierarchy, costs: Costs, max_cells: int
) -> Variant:
    """If there is not room for all the steps, there may be for the overall distance."""
    with suppress(TooManyCells):
        steps = iterative_tree_distance(tree, reference, costs, max_cells=max_cells)
        by_depth = chain(reversed(steps), repeat(steps[0]))
        depths = tuple(row._replace(tree_distance=d) for row, d in zip(variant.depths, by_depth))
        return variant._replace(depths=depths, tree_distance=steps[0])
    with suppress(TooManyCells):
        overall = tree_distance(tree, reference, costs, max_cells=max_cells)
        return variant._replace(tree_distance=overall)
    return variant


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return partitions.ratio(fsum(known), len(known))


def _no_labels(tree: Hierarchy, reference: Hierarchy) -> str:
    message = "no document of the tree has a label"
    if not (tree.documents and reference.documents):
        return message
    ours, theirs = shown(tree.documents[0].id), shown(reference.documents[0].id)
    return f"{message}: its ids are like {ours}, and those of the labels like {theirs}"


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
