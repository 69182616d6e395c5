"""The last stage: a pseudo-title and a phrase for each cluster (chapter 6 of spec/)."""

from .phrases import Phrasebook, phrases
from .pseudo_titles import digests, pseudo_titles

__all__ = ["Phrasebook", "digests", "phrases", "pseudo_titles"]
