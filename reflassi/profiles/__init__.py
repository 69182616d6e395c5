"""The second stage: texts to profiles, and profiles to the level of each pair.

The rules are in chapters 3 and 4 of spec/.
"""

from .similarity import level_of, similarity_levels
from .units import Vocabulary, count_affinities, count_units, count_words, vocabulary_of
from .weights import Profile, weigh

__all__ = [
    "Profile",
    "Vocabulary",
    "count_affinities",
    "count_units",
    "count_words",
    "level_of",
    "similarity_levels",
    "vocabulary_of",
    "weigh",
]
