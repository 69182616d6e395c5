"""The last stage: a pseudo-title and some phrases for each cluster."""

from .phrasebook import Phrasebook
from .phrases import Title, titles
from .pseudo_titles import pseudo_titles

__all__ = ["Phrasebook", "Title", "pseudo_titles", "titles"]
