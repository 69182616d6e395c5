"""Show the working: one document's profiles, one pair's level, or each merge of a run."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from math import sqrt
from typing import Any

from ..collection import Collection
from ..document import DocumentLike, as_documents
from ..errors import ReflassiError, shown
from ..hierarchy.outline import label, printable
from ..limits import DEFAULT_LIMITS, Limits
from ..linkage import Branch, Merge, link
from ..pipeline import document_levels
from ..profiles import level_of
from ..profiles.weights import all_weights
from ..settings import Progress, check_range, make_settings, no_progress
from ..text.tokens import SENTENCE_END

_WORDS_ON_A_LINE = 11


def explain(
    documents: Iterable[DocumentLike],
    *ids: str,
    top: int = 10,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **settings: Any,
) -> str:
    """A report on the document with one id, on the pair with two, or with none on the whole run.

    Its tables have `top` rows at most. The other arguments are those of `cluster()`.

    >>> print(explain(["Black bean salsa", "Black bean soup", "Salsa dance"]))
    3 documents. Pairs above level 0: 1.
    Merge  Bucket  Case  Clusters   Make  Size
        1       7     2  [1] + [0]  C1       2
    Only bucket 0 is left. Under the root: C1 [2]
    """
    chosen = make_settings(**settings)
    check_range("top", top, 1, 2**31)
    if len(ids) > 2 or (len(ids) == 2 and ids[0] == ids[1]):
        raise ReflassiError("bad-setting", "name one document, two different ones, or none", "ids")
    if chosen.method == "concepts" and len(ids) != 1:
        raise ReflassiError("bad-setting", "a concept hierarchy has no levels or merges", "method")
    collection = Collection(
        as_documents(documents, limits), chosen, limits, progress or no_progress
    )
    numbers = {collection.documents[rank].id: n for n, rank in enumerate(collection.ranks)}
    for name in ids:
        if str(name) not in numbers:
            example = f"; ids look like {shown(collection.documents[0].id)}" if numbers else ""
            raise ReflassiError("unknown-id", f"no document has the id {shown(name)}{example}")
    chosen_numbers = [numbers[str(name)] for name in ids]
    if len(ids) == 1:
        return "\n".join(_document(collection, chosen_numbers[0], top))
    if ids:
        return "\n".join(_pair(collection, chosen_numbers[0], chosen_numbers[1], top))
    return "\n".join(_run(collection))


def _document(collection: Collection, number: int, top: int) -> Iterator[str]:
    """Its sentences, and its two profiles side by side, as in the paper's Tables 1 and 2."""
    yield _heading(collection, number)
    yield "\nSentences, each above its stems (_ is a stop word or a number):"
    text = collection.texts[number]
    words = [word for word in zip(text.tokens, text.terms) if word[1]]
    runs = groupby(words, lambda word: word[1] == SENTENCE_END)
    for position, sentence in enumerate((list(run) for is_end, run in runs if not is_end), 1):
        for start in range(0, len(sentence), _WORDS_ON_A_LINE):
            spelt, terms = _table(list(zip(*sentence[start : start + _WORDS_ON_A_LINE])))
            yield f"{'' if start else position:3}  {spelt}\n     {terms}"

    yield "\nProfiles, scaled to length 1 (brackets: a unit that no other document has):"
    columns = [_profile(collection, units, number, top) for units in ("words", "affinities")]
    rows = [[*left, *right] for left, right in zip_longest(*columns, fillvalue=["", "", ""])]
    header = ["Weight", "Count", "Single word", "Weight", "Count", "Lexical affinity"]
    yield from _table([header, *rows], numeric={0, 1, 3, 4})


def _profile(collection: Collection, units: str, number: int, top: int) -> list[list[str]]:
    counts, profiles = collection.counts_of(units, number), collection.profiles(units)
    profile = profiles[number]
    weights = all_weights(counts, profile, len(profiles), collection.settings.weights)
    rows = [
        [
            f"{weights[unit] / sqrt(profile.squared_norm):.2f}",
            str(counts[unit]),
            ("{}" if unit in profile.weights else "({})").format(_unit(collection, unit)),
        ]
        for unit in sorted(weights, key=weights.__getitem__, reverse=True)[:top]
    ]
    return rows + [["", "", f"and {len(weights) - top:,} more"]] * (len(weights) > top)


def _pair(collection: Collection, first: int, second: int, top: int) -> Iterator[str]:
    """The units that they share, each one's part of the cosine, and the level."""
    settings = collection.settings
    units = "words" if settings.method == "context" else settings.units
    (one, a), (other, b) = (collection.profiles(units)[number] for number in (first, second))
    products = {unit: weight * other[unit] for unit, weight in one.items() if unit in other}
    dot = sum(products.values())

    yield f"{_heading(collection, first)}\n{_heading(collection, second)}\n"
    if dot:
        parts = [
            (_unit(collection, unit), str(one[unit]), str(other[unit]), products[unit])
            for unit in sorted(products, key=products.__getitem__, reverse=True)
        ]
        if rest := parts[top:]:
            parts[top:] = [(f"{len(rest):,} more", "", "", sum(part[3] for part in rest))]
        header = ["Shared unit", "Weight 1", "Weight 2", "Product", "Of cosine", "Share"]
        rows = [[*cells, str(p), f"{p / sqrt(a * b):.3f}", f"{p / dot:.0%}"] for *cells, p in parts]
        yield from _table([header, *rows], numeric={1, 2, 3, 4, 5})
        yield f"\nCosine: {dot} / sqrt({a} * {b}) = {dot / sqrt(a * b):.4f}"
    else:
        yield f"They share no {units}, so the cosine is 0."

    if settings.method == "context":
        yield "The method context goes on from words to compare the documents that each resembles."
        level = document_levels(collection)[max(first, second)].get(min(first, second), 0)
    else:
        level = level_of(dot, a, b, settings.levels)
    yield f"Level: {level}, of 0 to {settings.levels - 1}"


def _run(collection: Collection) -> Iterator[str]:
    """Each merge, as `link` itself reports it."""
    rows = document_levels(collection)
    merges: list[Merge] = []
    root = link(rows, collection.settings.levels, merges.append)
    made = {id(merge.merged): f"C{n}" for n, merge in enumerate(merges, 1)}

    def name(branch: Branch) -> str:
        return made[id(branch)] if branch.children else _id(collection, branch.members[0])

    yield f"{len(rows):,} documents. Pairs above level 0: {sum(map(len, rows)):,}."
    table = [["Merge", "Bucket", "Case", "Clusters", "Make", "Size"]]
    for n, (first, second, merged, case) in enumerate(merges, 1):
        cells = n, merged.level, case, f"{name(first)} + {name(second)}", name(merged)
        table.append([*map(str, cells), str(len(merged.members))])
    if merges:
        yield from _table(table, numeric={0, 1, 2, 5})
    if root.level:
        yield f"One cluster is left. {name(root)} is the root."
    else:
        left = map(name, sorted(root.children, key=lambda child: not child.children))
        yield " ".join(["Only bucket 0 is left. Under the root:", *left])


def _heading(collection: Collection, number: int) -> str:
    return f"{_id(collection, number)} {label(collection.documents[collection.ranks[number]])}"


def _id(collection: Collection, number: int) -> str:
    return f"[{printable(collection.documents[collection.ranks[number]].id)}]"


def _unit(collection: Collection, unit: int) -> str:
    return "*".join(collection.vocabulary.stems(unit))


def _table(rows: Sequence[Sequence[str]], numeric: Container[int] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        cells = (
            cell.rjust(width) if n in numeric else cell.ljust(width)
            for n, (cell, width) in enumerate(zip(row, widths))
        )
        yield "  ".join(cells).rstrip()
