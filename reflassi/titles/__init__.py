"""The last stage: a pseudo-title and some phrases for each cluster."""

from .phrasebook import Phrasebook
from .phrases import Title, titles
from .pseudo_titles import own_units, pseudo_titles

__all__ = ["Phrasebook", "Title", "own_units", "pseudo_titles", "titles"]
