"""One document, from its text to its profiles and its place in the tree."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, zip_longest
from math import sqrt

from ..cleaning import left_out
from ..hierarchy.outline import aligned, printable
from ..profiles.weights import all_weights
from ..text.tokens import SENTENCE_END
from .title import cluster_table
from .working import Working, first_few

_WORDS_ON_A_LINE = 11
_WHY_LEFT_OUT = {
    "address": "a URL or an e-mail address is not a word",
    "reply mark": "it marks a reply or a forward",
    "boilerplate": "it recurs in {:,} documents that have little else in common",
}


def document_report(working: Working, position: int, top: int) -> Iterator[str]:
    above = working.clusters_above(position)
    item = working.item(position)
    yield working.heading(position)
    yield from _cleaning(working, position)
    yield from _copies(working, position, top)
    yield from _sentences(working, item)
    yield from _profiles(working, item, top)
    if above:
        yield "\nThe clusters that it is in:"
        yield from cluster_table(above)
    else:
        yield "\nIt is an outlier."


def _cleaning(working: Working, position: int) -> Iterator[str]:
    if not working.settings.clean:
        return
    passages = sorted((document.title, document.text) for document in working.documents)
    own = working.documents[position]
    if parts := left_out(passages, passages.index((own.title, own.text))):
        yield "\nLeft out by cleaning:"
    for text, kind, holders in parts:
        yield f'  "{printable(text)}"\n    {kind}: {_WHY_LEFT_OUT[kind].format(holders)}'


def _copies(working: Working, position: int, top: int) -> Iterator[str]:
    copies = working.corpus.copies[working.item(position)]
    if others := [other for other in sorted(copies) if other != position]:
        names = first_few(list(map(working.id, others)), top)
        yield f"\nIts copies, which count as one with it: {names}"
    if copies[0] != position:
        yield f"The words below are those of {working.id(copies[0])}."


def _sentences(working: Working, item: int) -> Iterator[str]:
    language = "" if working.corpus.language == "en" else f" in {working.corpus.language}"
    yield f"\nSentences, each above its stems (_ is a stop word{language} or a number):"
    text = working.corpus.texts[item]
    words = [word for word in zip(text.tokens, text.terms) if word[1]]
    runs = groupby(words, lambda word: word[1] == SENTENCE_END)
    for number, sentence in enumerate((list(run) for is_end, run in runs if not is_end), 1):
        for start in range(0, len(sentence), _WORDS_ON_A_LINE):
            spelt, terms = aligned(list(zip(*sentence[start : start + _WORDS_ON_A_LINE])))
            yield f"{'' if start else number:3}  {spelt}\n     {terms}"


def _profiles(working: Working, item: int, top: int) -> Iterator[str]:
    """Of words and of affinities, side by side, as in the paper's Tables 1 and 2."""
    yield "\nProfiles, scaled to length 1 (brackets: a unit that no other document has):"
    columns = [_profile(working, units, item, top) for units in ("words", "affinities")]
    rows = [[*left, *right] for left, right in zip_longest(*columns, fillvalue=["", "", ""])]
    header = ["Weight", "Count", "Single word", "Weight", "Count", "Lexical affinity"]
    yield from aligned([header, *rows], numeric={0, 1, 3, 4})
    if not working.method.is_complete_link:
        yield f"These are the paper's weights. The method {working.settings.method} has its own."


def _profile(working: Working, units: str, item: int, top: int) -> list[list[str]]:
    counts, settings = working.counts(units, item), working.settings
    # Whole profiles, since a cut one no longer knows which of its units are shared.
    profiles = working.profiles(units, is_whole=True)
    profile = profiles[item]
    weights = all_weights(counts, profile, len(profiles), settings.weights)
    kept = sorted(weights, key=weights.__getitem__, reverse=True)[: settings.profile_size]
    length = sqrt(sum(weights[unit] ** 2 for unit in kept))
    rows = [
        [
            f"{weights[unit] / length:.2f}",
            str(counts[unit]),
            ("{}" if unit in profile.weights else "({})").format(working.unit(unit)),
        ]
        for unit in kept[:top]
    ]
    return rows + [["", "", f"and {len(kept) - top:,} more"]] * (len(kept) > top)
