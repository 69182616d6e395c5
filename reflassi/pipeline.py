"""The stages in order: documents → texts → profiles → levels → tree → titles."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .collection import Collection
from .document import Document, DocumentLike, as_documents
from .errors import ReflassiError
from .hierarchy import Hierarchy
from .hierarchy.assembly import assemble, titled
from .limits import DEFAULT_LIMITS, Limits
from .linkage import link
from .profiles import similarity_levels
from .settings import RANGES, Progress, check_range, make_settings, no_progress


def cluster(
    documents: Iterable[DocumentLike],
    method: str = "lassi",
    query: str | None = None,
    levels: int = 10,
    *,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **more: Any,
) -> Hierarchy:
    """Cluster strings, `Document`s, or mappings with text and any of id, title, url and score.

    `method` is "lassi" (the paper: small, precise clusters), "context" (whole subjects) or
    "concepts" (the second paper). No title is only the `query`. Similarity is rounded down to
    one of `levels` levels. `Settings` lists the further keywords. The order of the documents
    decides only the order in which they are shown.

    >>> print(cluster(["Black bean salsa.", "Salsa dance class.", "Easy black bean salsa."]))
    3 documents, 1 cluster, 1 outlier
    Black bean salsa (2, 90%)
    ├─ Black bean salsa. [0]
    └─ Easy black bean salsa. [2]
    Outliers (1)
    └─ Salsa dance class. [1]
    """
    settings = make_settings(method=method, query=query, levels=levels, **more)
    checked = as_documents(documents, limits)
    collection = Collection(checked, settings, limits, progress or no_progress)
    if method == "concepts":
        return _concept_hierarchy(collection)
    tree = link(document_levels(collection), settings.levels)
    return titled(tree, collection)


def document_levels(collection: Collection) -> list[dict[int, int]]:
    """The level of each similar pair of documents, under the collection's method."""
    settings = collection.settings
    if settings.method == "context":
        from .context import context_levels

        return context_levels(collection)
    profiles = collection.profiles(settings.units)
    return similarity_levels(profiles, settings.levels, collection.limits, collection.progress)


def _concept_hierarchy(collection: Collection) -> Hierarchy:
    try:
        from .concepts import concept_hierarchy
    except ModuleNotFoundError:
        raise ReflassiError("bad-setting", "this copy has no concepts/ folder", "method") from None
    return concept_hierarchy(collection)


def complete_link(matrix: Any, levels: int = 10, *, limits: Limits = DEFAULT_LIMITS) -> Hierarchy:
    """Section 4 alone, on a symmetric matrix of similarities from 0 to 1. Ids are "0", "1", …

    >>> complete_link([[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]).labels()
    [0, 0, -1]
    """
    from .supplied.matrix import matrix_levels

    levels = check_range("levels", levels, *RANGES["levels"])
    rows = matrix_levels(matrix, levels, limits)
    documents = tuple(Document("", str(number)) for number in range(len(rows)))
    root = assemble(link(rows, levels), documents, range(len(rows)), levels, {}, {})
    return Hierarchy(root, documents, {"method": "matrix", "levels": levels})
