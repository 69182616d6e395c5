"""`describe`: our titles for another tool's clusters."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .corpus import Corpus
from .document import DocumentLike, as_documents
from .hierarchy import Hierarchy
from .hierarchy.assembly import assemble
from .limits import DEFAULT_LIMITS, Limits
from .linkage import Branch
from .pipeline import Result, phrasebook, prepare
from .settings import Progress, make_settings, no_progress
from .supplied.grouping import given_tree, joined
from .titles import titles


def describe(
    documents: Iterable[DocumentLike],
    grouping: Any,
    *,
    query: str | None = None,
    levels: int = 10,
    language: str | None = None,
    clean: bool = True,
    stop_words: Iterable[str] | None = None,
    stop_labels: Iterable[str] | None = (),
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
) -> Hierarchy:
    """Title a `grouping`: a label for each document, -1 for an outlier; or a SciPy linkage.

    A linkage's heights are rounded to `levels` bands. The other keywords are those of `cluster()`.

    >>> texts = ["Black bean salsa", "Salsa dance class", "A black bean soup", "Tango class"]
    >>> [cluster.title for cluster in describe(texts, [7, 3, 7, 3]).clusters]
    ['black bean', 'class']
    """
    given = dict(query=query, levels=levels, language=language, clean=clean)  # noqa: C408
    settings = make_settings(**given, stop_words=stop_words, stop_labels=stop_labels)
    checked = as_documents(documents, limits)
    tree = given_tree(grouping, [document.id for document in checked], settings.levels)
    corpus, root = _by_items(prepare(checked, settings, None, progress or no_progress), tree)
    result = Result(corpus, root, None, titles(root, phrasebook(corpus, settings)), {})
    kept = {name: getattr(settings, name) for name in (*given, "stop_words", "stop_labels")}
    return Hierarchy(
        assemble(result), checked, {"method": "given", **kept, "language": corpus.language}
    )


def _by_items(corpus: Corpus, tree: Branch) -> tuple[Corpus, Branch]:
    """A tree of items for one of positions. Copies that it keeps apart become several items."""
    item_of = {position: item for item, own in enumerate(corpus.copies) for position in own}
    together: dict[tuple[int, int], list[int]] = {}
    clusters = [tree]
    for number, cluster in enumerate(clusters):
        for child in cluster.children:
            if child.children:
                clusters.append(child)
            else:
                together.setdefault((item_of[child.members[0]], number), []).append(*child.members)
    items = [(item, tuple(positions)) for (item, _), positions in sorted(together.items())]
    corpus = corpus._replace(
        copies=tuple(positions for _, positions in items),
        passages=tuple(corpus.passages[item] for item, _ in items),
        texts=tuple(corpus.texts[item] for item, _ in items),
    )
    return corpus, _renumbered(tree, {own[0]: item for item, own in enumerate(corpus.copies)})


def _renumbered(cluster: Branch, item_of_first: dict[int, int]) -> Branch:
    children = [_renumbered(child, item_of_first) for child in cluster.children if child.children]
    own = [child.members[0] for child in cluster.children if not child.children]
    return joined(children + [Branch(0, (item_of_first[p],)) for p in own if p in item_of_first])
