"""The documents of one call, numbered and analyzed: what all three methods start from."""

from __future__ import annotations

from collections.abc import Sequence

from .document import Document
from .limits import DEFAULT_LIMITS, Limits
from .profiles import Profile, Vocabulary, count_affinities, count_words, weigh
from .settings import Progress, Settings, no_progress
from .text import Lexicon, Text

_BATCH = 128  # documents whose tokens are in memory at once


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

        self._lexicon = Lexicon(settings.stop_words)
        self.texts: list[Text] = []
        for start in range(0, len(keys), _BATCH):
            progress("reading", start, len(keys))
            batch = map(keys.__getitem__, self.ranks[start : start + _BATCH])
            self.texts += self._lexicon.analyze([f"{title} ! {text}" for title, text, _ in batch])
        self.vocabulary = Vocabulary(self._lexicon.terms.values())
        self._profiles: dict[str, list[Profile]] = {}

    def counts_of(self, units: str, number: int) -> dict[int, int]:
        """How often each unit, of "affinities" or of "words", occurs in one document."""
        if units == "words":
            return count_words(self.texts[number], self.vocabulary)
        return count_affinities(self.texts[number], self.vocabulary, self.settings.window)

    def counts(self, units: str) -> list[dict[int, int]]:
        """The same for each document."""
        return [self.counts_of(units, number) for number in range(len(self.texts))]

    def profiles(self, units: str) -> list[Profile]:
        """Each document's profile of those units, worked out once."""
        if units not in self._profiles:
            self.progress("indexing", 0, len(self.texts))
            self._profiles[units] = weigh(self.counts(units), self.settings.weights)
        return self._profiles[units]

    def stems(self, phrase: str | None) -> frozenset[str]:
        """The stems of a query or a stop label."""
        return frozenset(self._lexicon.analyze([phrase])[0].stems() if phrase else ())
