"""Show the working: of a `document`, a `pair`, a `title`, or a `run` as text or as a `page`."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, get_args

from ..document import DocumentLike, as_documents
from ..errors import ReflassiError, shown
from ..limits import DEFAULT_LIMITS, Limits
from ..optional import load
from ..pipeline import METHODS
from ..settings import (
    LARGEST,
    MoreSettings,
    Progress,
    check_choice,
    check_range,
    make_settings,
    no_progress,
)
from ..supplied.matrix import rounded_down
from ..supplied.similarities import Similarities, as_similarities, check_source
from .document import document_report
from .pair import pair_report
from .run import run_report
from .steps import Example
from .title import clusters_report, title_report
from .working import Working

if TYPE_CHECKING:
    from typing import Unpack  # type: ignore[attr-defined, unused-ignore]

Format = Literal["text", "html"]
FORMATS = get_args(Format)


def explain(
    documents: Iterable[DocumentLike] | None = None,
    *ids: str,
    matrix: Any = None,
    distances: bool = False,
    cluster: int | str | None = None,
    format: Format = "text",
    top: int = 10,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **settings: Unpack[MoreSettings],
) -> str:
    """A report on the document with one id, on the pair with two, or with none on the whole run.

    `cluster` asks instead why that cluster has its title: a number as in `labels()`, or "0.1" for
    the second cluster in the first. A run can start from a `matrix` as for `complete_link`, and
    its `format` can be "html". Tables have `top` rows. The rest is as for `cluster()`.

    >>> print(explain(["Black bean salsa", "Black bean soup", "Salsa dance"]))  # doctest: +ELLIPSIS
    3 documents. Pairs above level 0: 1.
    Merge  Bucket  Case  Clusters   Make  Size
        1       7     2  [1] + [0]  C1       2
    Only bucket 0 is left. Under the root: C1 [2]
    ...
    """
    check_source(matrix, documents, distances, settings, "explain")
    chosen = make_settings(**settings)
    check_range("top", top, 1, LARGEST)
    check_choice("format", format, FORMATS)
    if len(ids) > 2 or len(set(map(str, ids))) < len(ids):
        raise ReflassiError("bad-setting", "name one document, two different ones, or none", "ids")
    if ids and cluster is not None:
        raise ReflassiError("bad-setting", "name documents or a cluster, not both", "cluster")
    is_of_run = not ids and cluster is None
    if not is_of_run and (documents is None or format == "html"):
        message = "is for a whole run, and not for a document, a pair or a cluster"
        raise ReflassiError("bad-setting", message, "matrix" if documents is None else "format")
    method = METHODS[chosen.method]
    needs_levels = is_of_run or len(ids) == 2
    if (needs_levels and not method.has_levels) or (
        format == "html" and not method.is_complete_link
    ):
        message = (
            f"{shown(chosen.method)} has no one run of merges to show; name a document or a cluster"
        )
        raise ReflassiError("bad-setting", message, "method")

    if documents is None:
        example = _of_matrix(as_similarities(matrix, distances, limits), chosen.levels, limits)
    else:
        working = Working(as_documents(documents, limits), chosen, limits, progress or no_progress)
        positions = [working.position(str(name)) for name in ids]
        if cluster is not None:
            return "\n".join(title_report(working, cluster, top))
        if len(ids) == 1:
            return "\n".join(document_report(working, positions[0], top))
        if ids:
            return "\n".join(pair_report(working, positions[0], positions[1], top))
        if not method.is_complete_link:
            return "\n".join(clusters_report(working))
        example = working.example()
    return _page(example) if format == "html" else "\n".join(run_report(example))


def _page(example: Example) -> str:
    if not load("render"):
        raise ReflassiError("bad-setting", "this copy has no render/ folder", "format")
    return str(import_module(".page", __package__).page(example))


def _of_matrix(matrix: Similarities, levels: int, limits: Limits) -> Example:
    rows = rounded_down(matrix.rows, levels, limits)
    return Example(matrix.ids, [""] * len(rows), rows, levels, lambda i, j: matrix.rows[i][j])
