"""The stages in order: documents → clean text → sentences → profiles → levels → tree → titles.

`lassi` is the paper's method. `prepare` comes before any method, and `finish` after it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from .cleaning import clean
from .corpus import Corpus, Grouping, Members, PseudoTitle, passage, with_copies
from .document import Document
from .errors import ReflassiError
from .limits import DEFAULT_LIMITS, Limits
from .linkage import Branch, link
from .optional import load
from .profiles import count_units, similarity_levels, vocabulary_of, weigh
from .settings import Progress, Settings, no_progress
from .supplied import Supplied, supplied_levels
from .text import analyze, choose_language, language_of
from .titles import Phrasebook, Title, pseudo_titles, titles


def lassi(corpus: Corpus, settings: Settings, limits: Limits, progress: Progress) -> Grouping:
    """Sections 3 to 5 of the paper, on texts that are already sentences of stems."""
    texts, levels = corpus.texts, settings.levels
    vocabulary = vocabulary_of(texts)

    def counts_of(item: int) -> dict[int, int]:
        return count_units(texts[item], vocabulary, settings.units, settings.window)

    # Section 3: a document's profile is its lexical affinities, with their weights.
    items = _reported("indexing", range(len(texts)), progress)
    profiles = weigh(list(map(counts_of, items)), settings.weights, settings.profile_size)

    # Section 4: each cosine is rounded down to a level, and complete link merges the buckets.
    if corpus.supplied is None:
        rows = similarity_levels(profiles, levels, limits, progress)
    else:
        rows = supplied_levels(corpus.supplied, levels, limits, progress)
    root = link(rows, levels)

    # Section 5.1: each cluster is named by its key affinities, and so is each set of copies.
    named = pseudo_titles(root, profiles, counts_of, settings.pseudo_titles, corpus.copied)
    stems = {members: tuple(map(vocabulary.stems, units)) for members, units in named.items()}
    return Grouping(root, stems, rows)


class Method(NamedTuple):
    """A way from a corpus to a tree."""

    summary: str
    group: Callable[[Corpus, Settings, Limits, Progress], Grouping] | None
    """None: the function `group` in the optional folder of the method's name."""
    own_settings: tuple[str, ...]
    has_levels: bool = True
    is_quadratic: bool = True
    takes_supplied: bool = True
    is_complete_link: bool = False


METHODS = {
    "lassi": Method(
        "the paper's small, precise clusters", lassi, ("profile_size",), is_complete_link=True
    ),
    "context": Method("whole subjects", None, ("clusters",), is_quadratic=False),
    "concepts": Method(
        "a hierarchy of terms",
        None,
        ("segmenter", "keywords", "occurrence", "subsumption", "rank"),
        has_levels=False,
        takes_supplied=False,
    ),
}


class Result(NamedTuple):
    """A titled tree of items."""

    corpus: Corpus
    root: Branch
    levels: int | None
    """None for a tree in which nothing has a level."""
    titles: Mapping[Members, Title]
    pseudo_titles: Mapping[Members, PseudoTitle]


def run(
    documents: Sequence[Document],
    settings: Settings,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress = no_progress,
    supplied: Supplied | None = None,
) -> Result:
    """All the stages, under the method that the settings name."""
    method = METHODS[settings.method]
    group = method.group or getattr(load(settings.method), "group", None)
    if group is None:
        raise ReflassiError("bad-setting", f"this copy has no {settings.method}/ folder", "method")
    check_method(settings, supplied)
    corpus = prepare(
        documents, settings, limits if method.is_quadratic else None, progress, supplied
    )
    root, named, _ = group(corpus, settings, limits, progress)
    progress("titling", 0, len(corpus.texts))
    return finish(corpus, root, named, settings, settings.levels if method.has_levels else None)


def prepare(
    documents: Sequence[Document],
    settings: Settings,
    limits: Limits | None = None,
    progress: Progress = no_progress,
    supplied: Supplied | None = None,
) -> Corpus:
    """Number the documents by content, clean them, and turn each into sentences of stems.

    With `limits`, too many to compare are refused before the longest of these steps.
    """
    keys = [(document.title, document.text, document.id) for document in documents]
    order = sorted(range(len(keys)), key=keys.__getitem__)  # DOC-4
    passages = [keys[position][:2] for position in order]
    copies = [[number] for number in range(len(keys))]
    if settings.clean and supplied is None:
        passages, copies = clean(passages)
    elif settings.clean:  # equal texts may have different vectors, so none is a copy
        cleaned = {number: each for each, own in zip(*clean(passages)) for number in own}
        passages = [cleaned[number] for number in range(len(keys))]
    if limits:
        limits.check("compared", len(passages), "documents")

    joined = [passage(title, text) for title, text in passages]
    language = settings.language or choose_language(joined)
    # Tokens, stop words and Porter's stems.
    reading = chain([settings.query or ""], _reported("reading", joined, progress))
    query, *texts = analyze(reading, settings.stop_words, language)
    return Corpus(
        tuple(documents),
        tuple(tuple([order[number] for number in own]) for own in copies),
        tuple(passages),
        tuple(texts),
        language,
        frozenset(query.stems()),
        supplied and supplied.only(order),
    )


def finish(
    corpus: Corpus,
    root: Branch,
    named: Mapping[Members, PseudoTitle],
    settings: Settings,
    levels: int | None,
) -> Result:
    """Put copies together, and title each cluster with phrases from its documents."""
    root = with_copies(root, corpus.copies, levels)
    return Result(corpus, root, levels, titles(root, phrasebook(corpus, settings)), named)


def phrasebook(corpus: Corpus, settings: Settings) -> Phrasebook:
    """All that titles are drawn from, and what they must not be."""
    return Phrasebook(
        corpus.texts,
        list(map(len, corpus.copies)),
        language_of(corpus.language),
        corpus.query,
        analyze(settings.stop_labels, settings.stop_words, corpus.language),
        list(map(" ".join, corpus.passages)),
    )


def check_method(settings: Settings, supplied: Supplied | None = None) -> None:
    """Refuse what the method would have to ignore, where a caller is sure to miss it."""
    method = METHODS[settings.method]
    for name in "clusters", "profile_size":
        if getattr(settings, name) is not None and name not in method.own_settings:
            owner = next(each for each in METHODS if name in METHODS[each].own_settings)
            raise ReflassiError("bad-setting", f'needs the method "{owner}"', name)
    if supplied and not method.takes_supplied:
        raise ReflassiError("bad-setting", f'not for the method "{settings.method}"', supplied.kind)


def recorded(settings: Settings, corpus: Corpus) -> dict[str, Any]:
    """The settings as a hierarchy keeps them: with the language that was chosen."""
    kept = without_other_methods({**settings._asdict(), "language": corpus.language})
    return {**kept, "supplied": corpus.supplied.kind} if corpus.supplied else kept


def changed(saved: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Saved settings under newly given ones. What was saved for another method is dropped."""
    return {**without_other_methods({**saved, **given}), **given}


def without_other_methods(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Those settings that do not belong to another method than the one that they name."""
    chosen = settings.get("method", Settings().method)
    unused = {name for each, m in METHODS.items() if each != chosen for name in m.own_settings}
    return {name: value for name, value in settings.items() if name not in unused}


def _reported(stage: str, work: Sequence[Any], progress: Progress) -> Iterator[Any]:
    for done, each in enumerate(work):
        progress(stage, done, len(work))
        yield each
