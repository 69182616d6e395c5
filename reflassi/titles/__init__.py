"""The last stage: a pseudo-title and some phrases for each cluster."""

from .phrases import Phrasebook, Title, titles
from .pseudo_titles import own_units, pseudo_titles

__all__ = ["Phrasebook", "Title", "own_units", "pseudo_titles", "titles"]
