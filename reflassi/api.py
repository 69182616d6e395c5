"""The calls that make a hierarchy. They check what they are given, and leave the rest to others."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NoReturn

from .document import Document, DocumentLike, as_documents
from .hierarchy import Hierarchy
from .hierarchy.assembly import untitled
from .hierarchy.tree import clustered
from .limits import DEFAULT_LIMITS, Limits
from .linkage import link
from .settings import (
    RANGES,
    Keywords,
    Method,
    Occurrence,
    Progress,
    PseudoTitles,
    Segmenter,
    Units,
    Weights,
    check_range,
    make_settings,
)
from .supplied import check_supplied
from .supplied.matrix import rounded_down
from .supplied.similarities import as_similarities


def cluster(
    documents: Iterable[DocumentLike],
    method: Method = "lassi",
    query: str | None = None,
    levels: int = 10,
    *,
    language: str | None = None,
    clean: bool = True,
    stop_words: Iterable[str] | None = None,
    stop_labels: Iterable[str] | None = (),
    units: Units = "affinities",
    window: int = 5,
    weights: Weights = "idf",
    pseudo_titles: PseudoTitles = "inferred",
    profile_size: int | None = None,
    clusters: int | None = None,
    segmenter: Segmenter = "c99",
    keywords: Keywords = "local",
    occurrence: Occurrence = "latent",
    subsumption: int = 80,
    rank: int | None = None,
    vectors: Any = None,
    similarities: Any = None,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **unknown: NoReturn,  # a type checker refuses any, and so does `make_settings`
) -> Hierarchy:
    """Cluster strings, `Document`s, a data frame's rows, or mappings that have a "text".

    `method` is "lassi" (the paper: small, precise clusters), "context" (whole subjects) or
    "concepts" (the second paper). No title is only the `query`. Similarity is rounded down to
    one of `levels` levels. With `vectors` or `similarities`, a row for each document, the texts
    give only the titles. The order of the documents decides only the order in which they are shown.

    >>> print(cluster(["Black bean salsa.", "Salsa dance class.", "Easy black bean salsa."]))
    3 documents, 1 cluster, 1 outlier
    black bean salsa (2, 90%)
    ├─ Black bean salsa. [0]
    └─ Easy black bean salsa. [2]
    Outliers (1)
    └─ Salsa dance class. [1]
    """
    settings = make_settings(
        method=method, query=query, levels=levels, language=language, clean=clean,
        stop_words=stop_words, stop_labels=stop_labels, units=units, window=window,
        weights=weights, pseudo_titles=pseudo_titles, profile_size=profile_size,
        clusters=clusters, segmenter=segmenter, keywords=keywords, occurrence=occurrence,
        subsumption=subsumption, rank=rank, **unknown,
    )  # fmt: skip
    checked = as_documents(documents, limits)
    supplied = check_supplied(vectors, similarities, len(checked), limits)
    return clustered(checked, settings, limits, progress, supplied)


def complete_link(
    matrix: Any, levels: int = 10, *, distances: bool = False, limits: Limits = DEFAULT_LIMITS
) -> Hierarchy:
    """Section 4 alone, on a square matrix, a data frame or a condensed vector of similarities.

    With `distances`, a cell is 1 − similarity. Ids are a data frame's labels, or "0", "1", …

    >>> complete_link([[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]).labels()
    [0, 0, -1]
    """
    levels = check_range("levels", levels, *RANGES["levels"])
    given = as_similarities(matrix, distances, limits)
    documents = tuple(Document("", name) for name in given.ids)
    root = untitled(link(rounded_down(given.rows, levels, limits), levels), documents, levels)
    return Hierarchy(root, documents, {"method": "matrix", "levels": levels})
