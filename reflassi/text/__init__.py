"""The first stage: text to sentences of stems (chapters 1 and 2 of spec/)."""

from .porter import stem
from .stop_words import STOP_WORDS
from .terms import Lexicon, Text, analyze, sentences
from .tokens import split_sentences, tokenize

__all__ = [
    "STOP_WORDS",
    "Lexicon",
    "Text",
    "analyze",
    "sentences",
    "split_sentences",
    "stem",
    "tokenize",
]
