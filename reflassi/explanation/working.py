"""What the pipeline makes of some documents on its way, worked out when a report asks for it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from .. import pipeline
from ..corpus import Corpus
from ..document import Document
from ..errors import ReflassiError, shown
from ..hierarchy import Cluster
from ..hierarchy.assembly import assemble
from ..hierarchy.clusters import inner_clusters, paths, top_clusters
from ..hierarchy.outline import label, printable
from ..limits import Limits
from ..profiles import Profile, Vocabulary, count_units, similarity_levels, vocabulary_of, weigh
from ..settings import Progress, Settings
from .steps import Example


class Working:
    """A document goes by its position in the input, and its profile by its item."""

    def __init__(
        self, documents: Sequence[Document], settings: Settings, limits: Limits, progress: Progress
    ) -> None:
        pipeline.check_method(settings)
        self.documents, self.settings = documents, settings
        self.limits, self.progress = limits, progress
        self.method = pipeline.METHODS[settings.method]

    @cached_property
    def result(self) -> pipeline.Result:
        return pipeline.run(self.documents, self.settings, self.limits, self.progress)

    @cached_property
    def root(self) -> Cluster:
        return assemble(self.result)

    @cached_property
    def corpus(self) -> Corpus:
        if "result" in vars(self):
            return self.result.corpus
        limits = self.limits if self.method.is_quadratic else None
        return pipeline.prepare(self.documents, self.settings, limits, self.progress)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.corpus.texts)

    def counts(self, units: str, item: int) -> dict[int, int]:
        return count_units(self.corpus.texts[item], self.vocabulary, units, self.settings.window)

    def profiles(self, units: str, is_whole: bool = False) -> list[Profile]:
        counts = [self.counts(units, item) for item in range(len(self.corpus.texts))]
        return weigh(
            counts, self.settings.weights, None if is_whole else self.settings.profile_size
        )

    def example(self) -> Example:
        """The input of the linkage. The first of an item's copies stands for them all."""
        profiles, levels = self.profiles(self.settings.units), self.settings.levels

        def cosine(i: int, j: int) -> float:
            (one, a), (other, b) = profiles[i], profiles[j]
            dot = sum(weight * other.get(unit, 0) for unit, weight in one.items())
            return dot / sqrt(a * b) if dot else 0

        firsts = [self.documents[copies[0]] for copies in self.corpus.copies]
        rows = similarity_levels(profiles, levels, self.limits, self.progress)
        copies = len(self.documents) - len(firsts)
        return Example(
            [d.id for d in firsts], list(map(label, firsts)), rows, levels, cosine, copies
        )

    def position(self, name: str) -> int:
        for position, document in enumerate(self.documents):
            if document.id == name:
                return position
        example = f"; ids look like {shown(self.documents[0].id)}" if self.documents else ""
        raise ReflassiError("unknown-id", f"no document has the id {shown(name)}{example}")

    def item(self, position: int) -> int:
        return next(item for item, copies in enumerate(self.corpus.copies) if position in copies)

    def clusters_above(self, position: int) -> dict[str, Cluster]:
        """From the top down, by the numbers that `cluster=` takes."""
        found, numbers, siblings = {}, [], top_clusters(self.root)
        for cluster in paths(self.root)[self.documents[position].id]:
            numbers.append(next(str(n) for n, each in enumerate(siblings) if each is cluster))
            found[".".join(numbers)] = cluster
            siblings = inner_clusters(cluster)
        return found

    def unit(self, unit: int) -> str:
        return printable("*".join(self.vocabulary.stems(unit)))

    def id(self, position: int) -> str:
        return f"[{printable(self.documents[position].id)}]"

    def heading(self, position: int) -> str:
        return f"{self.id(position)} {label(self.documents[position])}"


def first_few(names: Sequence[str], top: int) -> str:
    """
    >>> first_few("abc", 2)
    'a b and 1 more'
    """
    return " ".join(names[:top]) + f" and {len(names) - top:,} more" * (len(names) > top)
