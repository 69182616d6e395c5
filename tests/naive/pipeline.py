"""Chapters 1 to 7 of the spec, rule by rule and with no regard for speed.

This is the oracle for the package, so it imports nothing from it. Documents, settings and trees
are in their JSON forms. A level matrix has a row for each document, in the order of the input.
"""

from .form import Refusal, cluster, level_matrix
from .porter import stem
from .profiles import levels, units, weights
from .text import sentences, terms, tokens

__all__ = [
    "Refusal",
    "cluster",
    "level_matrix",
    "levels",
    "sentences",
    "stem",
    "terms",
    "tokens",
    "units",
    "weights",
]
