"""The second paper's system: a hierarchy of terms, with the documents hung on it.

Start reading at `tree.py`. The manual is `spec/guide/concepts.md`, and the rules that comments
cite are in `spec/10-concepts.md`.
"""

from .lsi import largest_gap, latent_space, resemblances, subjects, term_rows
from .placing import grow, place, rearrange, without_strays
from .segments import segment, segment_terms
from .subsumption import Concept, subsume
from .svd import Decomposition, truncated_svd
from .tree import group, strongest
from .weightings import keywords

__all__ = [
    "Concept",
    "Decomposition",
    "group",
    "grow",
    "keywords",
    "largest_gap",
    "latent_space",
    "place",
    "rearrange",
    "resemblances",
    "segment",
    "segment_terms",
    "strongest",
    "subjects",
    "subsume",
    "term_rows",
    "truncated_svd",
    "without_strays",
]
