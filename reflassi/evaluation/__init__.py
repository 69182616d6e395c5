"""Measures of partitions and of trees, from both papers. `evaluate` takes them all."""

from .agreement import Match, dendrogram_purity, title_agreement
from .depths import clean, flatten
from .distance import Costs, iterative_tree_distance, tree_distance
from .ordering import ordered_alike
from .partitions import (
    adjusted_rand_index,
    dom_quality,
    entropy,
    pair_precision,
    pair_recall,
    purity,
)
from .reference import reference_tree
from .report import Depth, Evaluation, Variant, evaluate

__all__ = [
    "Costs",
    "Depth",
    "Evaluation",
    "Match",
    "Variant",
    "adjusted_rand_index",
    "clean",
    "dendrogram_purity",
    "dom_quality",
    "entropy",
    "evaluate",
    "flatten",
    "iterative_tree_distance",
    "ordered_alike",
    "pair_precision",
    "pair_recall",
    "purity",
    "reference_tree",
    "title_agreement",
    "tree_distance",
]
