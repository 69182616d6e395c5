"""The documents of one call, numbered and analyzed: what all three methods start from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from .document import Document
from .limits import DEFAULT_LIMITS, Limits
from .profiles import Profile, count_affinities, count_words, vocabulary_of, weigh
from .settings import Progress, Settings, no_progress
from .text import analyze


class Collection:
    """Documents are numbered by their content, so that the order of the input decides no tie.

    `ranks[number]` is a document's position in the input, and `texts[number]` its analysis.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        settings: Settings,
        limits: Limits = DEFAULT_LIMITS,
        progress: Progress = no_progress,
    ) -> None:
        self.documents = tuple(documents)
        self.settings = settings
        self.limits = limits
        self.progress = progress
        keys = [(document.title, document.text, document.id) for document in documents]
        self.ranks = sorted(range(len(keys)), key=keys.__getitem__)

        progress("reading", 0, len(keys))
        contents = (f"{keys[rank][0]}\n\n{keys[rank][1]}" for rank in self.ranks)
        self.texts = analyze(contents, settings.stop_words)
        self.vocabulary = vocabulary_of(self.texts)
        self._profiles: dict[str, list[Profile]] = {}

    def counts(self, units: str) -> list[Counter[int]]:
        """How often each unit, of "affinities" or of "words", occurs in each document."""
        if units == "words":
            return [count_words(text, self.vocabulary) for text in self.texts]
        return [count_affinities(t, self.vocabulary, self.settings.window) for t in self.texts]

    def profiles(self, units: str) -> list[Profile]:
        """Each document's profile of those units, worked out once."""
        if units not in self._profiles:
            self.progress("indexing", 0, len(self.texts))
            self._profiles[units] = weigh(self.counts(units), self.settings.weights)
        return self._profiles[units]

    def stems(self, phrase: str | None) -> frozenset[str]:
        """The stems of a query or a stop label."""
        return frozenset(analyze([phrase or ""], self.settings.stop_words)[0].stems())
