"""Section 4 told step by step: what to say about each moment of a run, and what to point at."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..linkage import Branch
from .trace import Key, Trace

WHY_NO_CASE_1 = (
    "Case 1 never arises here, because each bucket is a stack. A new cluster's pairs go on top, so "
    "it keeps growing until it has none left at its own level, and later merges can only lower its "
    "pairs. So it never meets another cluster of its level in that level's bucket. Other orders of "
    "ties do need case 1."
)

_MOST_LISTED = 6  # in one sentence; the tables show them all
_SHORT_ID = re.compile(r"(?!C\d)\w{1,3}")


class Example(NamedTuple):
    """What a run starts from, with the documents in the order of their numbers."""

    ids: Sequence[str]
    labels: Sequence[str]
    rows: Sequence[Mapping[int, int]]
    levels: int
    similarity: Callable[[int, int], float]
    """Of two documents, before rounding."""
    copies: int = 0
    """How many more documents are copies of these."""


class Step(NamedTuple):
    """`matrix` and `lists` are indexes into the trace's states; None is for "not made yet"."""

    stage: str
    title: str
    text: str
    matrix: int | None
    lists: int | None
    searches: int = 0
    """How often step 2 has looked for the best pair."""
    merged: int = 0
    """How many merges the tree shows."""
    chosen: Key | None = None
    case: int | None = None
    entering: Sequence[Key] = ()
    leaving: Sequence[Key] = ()


class Teller:
    """Puts a trace into words. It calls the documents by `names`, and the levels by `values`."""

    def __init__(self, run: Trace, names: Sequence[str], values: Sequence[str]) -> None:
        self.run, self.values = run, values
        self.names = [*names, *(f"C{n + 1}" for n in range(len(run.merges)))]

    def steps(self) -> Iterator[Step]:
        yield from self.start()
        for n in range(len(self.run.merges)):
            yield from self.iteration(n)
        yield self.stop()

    def start(self) -> Iterator[Step]:
        size, stored = self.run.size, len(self.run.states[0].pairs)
        yield Step(
            "start", "Each document is a cluster",
            "Merge the two most similar clusters, again and again. Under complete link, two "
            "clusters are as similar as their least similar two documents. The hard part is to "
            "find the best pair each time without looking at them all.",
            None, None,
        )  # fmt: skip
        yield Step(
            "start", "Round the similarities down",
            f"A reader needs no more than {self.run.levels} levels of similarity. With so few "
            "values, the pairs can be sorted without comparing any two: there is a bucket for each "
            "level.",
            0, None,
        )  # fmt: skip
        yield Step(
            "start", "Drop each pair into its bucket",
            f"Row by row, each pair above 0 goes on top of its level's list: {stored} of "
            f"{size * (size - 1) // 2}. The pointer matrix notes where, so that no list is ever "
            "searched. Bucket 0 is not stored.",
            0, 0,
        )  # fmt: skip

    def iteration(self, n: int) -> Iterator[Step]:
        """Steps 2 and 3 of the paper, for merge `n`. Each keeps what the one before points at."""
        merge = self.run.merges[n]
        before, grown, after = (state.pairs for state in self.run.states[2 * n : 2 * n + 3])
        first, second, new = (self.name(cluster) for cluster in merge[:3])
        chosen = self.run.number(merge.first), self.run.number(merge.second)

        title = f"Take the top pair, {self.pair(chosen)}"
        step = Step("find", title, self.search(n), 2 * n, 2 * n, n + 1, n, chosen)
        yield step

        step = step._replace(merged=n + 1, case=merge.case)
        title = f"Merge {first} and {second} into {new}: case {merge.case}"
        yield step._replace(stage="merge", title=title, text=self.case(n))

        step = step._replace(matrix=2 * n + 1)
        title = f"Give {new} a row and a column"
        yield step._replace(stage="matrix", title=title, text=self.minima(n))

        step = step._replace(lists=2 * n + 1)
        keys = [key for key in grown if key not in before]
        text = f"{new} is above 0 with no other cluster, so it has no pair to store."
        if keys:
            places = _listed(f"{self.pair(key)} on {self.values[grown[key]]}" for key in keys)
            text = f"Each pair of {new} above 0 goes on top of its bucket: {places}. "
            text += "The pointer matrix notes where."
        yield step._replace(stage="enter", title=_moving(keys, "enter"), text=text, entering=keys)

        keys = [key for key in grown if key not in after]
        text = (
            f"Every pair with {first} or {second} is out of date: {_listed(map(self.pair, keys))}. "
            "A pointer leads straight to each, and its neighbours in the list are joined. Then the "
            "old rows and columns go."
        )
        yield step._replace(stage="leave", title=_moving(keys, "leave"), text=text, leaving=keys)

    def stop(self) -> Step:
        run, last = self.run, len(self.run.states) - 1
        if run.root.level:
            title = "One cluster is left"
            text = f"{self.name(run.root)} holds every document, and is the root."
        else:
            title = "Only bucket 0 is left"
            text = "The paper would go on merging at 0, and in any order that builds the same root."
            if run.root.children:
                left = sorted(run.root.children, key=lambda child: not child.children)
                text += f" So what is left hangs under it at once: {_listed(map(self.name, left))}."
            if any(not child.children for child in run.root.children):
                text += " A document that hangs there by itself is an outlier."
        return Step("stop", title, text, last, last, len(run.merges) + 1, len(run.merges))

    def search(self, n: int) -> str:
        level = self.run.merges[n].merged.level
        text = f"The highest bucket that is not empty is {self.values[level]}."
        if ties := len(self.run.states[2 * n].buckets[level]) - 1:
            text += f" Its top pair ties with {_count(ties, 'other')}. The paper allows any,"
            text += " and a stack gives the last one in."
        scanned = _count(self.run.scanned(n + 1) - self.run.scanned(n), "pair")
        return f"{text} That took one look, where the naive method scans {scanned}."

    def case(self, n: int) -> str:
        first, second, merged, case = self.run.merges[n]
        new, level = self.name(merged), self.values[merged.level]
        loose, tight = sorted((first, second), key=lambda cluster: cluster.level)
        if case == 2:
            return (
                f"Both {self.tightness(first)} and {self.tightness(second)} are tighter than "
                f"their union, at {level}. So they are kept, as the two children of {new}."
            )
        return (
            f"{self.tightness(loose)} is no tighter than the union, so it is discarded. {new} "
            f"takes over its {len(loose.children)} children, with {self.tightness(tight)} as one "
            "more. This is how one pass gives a compact tree, and not a binary one."
        )

    def minima(self, n: int) -> str:
        merge, state = self.run.merges[n], self.run.states[2 * n + 1]
        one, other, union = (
            state.similarity[state.unmarked.index(self.run.number(cluster))]
            for cluster in merge[:3]
        )
        parts = {self.run.number(cluster) for cluster in merge[:3]}
        worked = [
            f"min({self.values[a]}, {self.values[b]}) = {self.values[low]} with {self.names[c]}"
            for c, a, b, low in zip(state.unmarked, one, other, union)
            if c not in parts and (a or b)
        ]
        new, level = self.name(merge.merged), self.values[merge.merged.level]
        text = f"Its own level, {level}, goes on the diagonal. "
        if not worked:
            return text + f"Neither part is above 0 with any other cluster, so nor is {new}."
        return text + (
            f"With each other cluster, {new} is as similar as the less similar of its two parts: "
            f"{_listed(worked)}."
        )

    def name(self, cluster: Branch) -> str:
        return self.names[self.run.number(cluster)]

    def pair(self, key: Key) -> str:
        return f"({self.names[key[0]]}, {self.names[key[1]]})"

    def tightness(self, cluster: Branch) -> str:
        if cluster.children:
            return f"{self.name(cluster)} (at {self.values[cluster.level]})"
        return f"document {self.name(cluster)}"


def are_short(ids: Iterable[str]) -> bool:
    """Whether each fits in a cell of a matrix, and none looks like a cluster's name."""
    return all(map(_SHORT_ID.fullmatch, ids))


def _moving(keys: Sequence[Key], verb: str) -> str:
    """
    >>> _moving([], "enter"), _moving([(1, 0), (2, 0)], "leave")
    ('No pair enters the buckets', '2 pairs leave the buckets')
    """
    subject = _count(len(keys), "pair") if keys else "No pair"
    return f"{subject} {verb}{'s' * (len(keys) < 2)} the buckets"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _listed(items: Iterable[str]) -> str:
    """
    >>> _listed("ab"), _listed("abcdefg")
    ('a and b', 'a, b, c, d, e and 2 more')
    """
    *most, last = every = list(items)
    if len(every) > _MOST_LISTED:
        most, last = most[: _MOST_LISTED - 1], f"{len(every) - _MOST_LISTED + 1} more"
    return f"{', '.join(most)} and {last}" if most else last
