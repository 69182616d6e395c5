"""The first stage: text to sentences of stems (chapters 1, 2 and 12 of spec/)."""

from .english import STOP_WORDS
from .language import Language
from .languages import check_language, choose_language, language_of
from .porter import stem
from .terms import Text, analyze, fold, sentences
from .tokens import spell, split_sentences, tokenize

__all__ = [
    "STOP_WORDS",
    "Language",
    "Text",
    "analyze",
    "check_language",
    "choose_language",
    "fold",
    "language_of",
    "sentences",
    "spell",
    "split_sentences",
    "stem",
    "tokenize",
]
