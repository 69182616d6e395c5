"""Judge a tree from any implementation against the similarities that it was made from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..corpus import Corpus
from ..document import DocumentLike, as_documents
from ..errors import ReflassiError
from ..hierarchy.json_form import saved_settings
from ..limits import DEFAULT_LIMITS, Limits
from ..pipeline import lassi, prepare
from ..settings import RANGES, Progress, Settings, check_range, make_settings, no_progress
from ..supplied.matrix import matrix_levels
from .legality import Verdict, check
from .tree_forms import plain_tree, unwrap

__all__ = ["Verdict", "verify"]


def verify(
    tree: object,
    matrix: Any = None,
    *,
    documents: Iterable[DocumentLike] | None = None,
    levels: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **settings: Any,
) -> Verdict:
    """Whether complete link yields `tree` under some order of ties, and if not, why not.

    `tree` is a `Hierarchy`, its JSON form, a bare node, or a SciPy linkage whose heights are
    1 − similarity. Give either a `matrix` of similarities, with a row for each of the tree's
    documents in their order, or the `documents`. `levels`, and with `documents` any other setting
    of `cluster()`, default to what the tree has saved, and then to the defaults of `cluster()`.

    >>> matrix = [[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]
    >>> bool(verify([[0, 1, 0.2, 2], [2, 3, 1.0, 3]], matrix))
    True
    >>> verify([[1, 2, 0.6, 2], [0, 3, 1.0, 3]], matrix).witness
    'clusters {0} and {1} are 0.8 similar and should have merged at level 8'
    """
    if (matrix is None) == (documents is None):
        raise ReflassiError("bad-setting", "give either a matrix or the documents", "verify")
    given = unwrap(tree)
    if levels is None:
        levels = given.settings.get("levels", Settings().levels)
    levels = check_range("levels", levels, *RANGES["levels"])

    if documents is None:
        for name in settings:
            raise ReflassiError("bad-setting", "has no effect on a matrix; leave it out", name)
        rows = matrix_levels(matrix, levels, limits)
        ids = [str(number) for number in range(len(rows))] if given.ids is None else given.ids
        if len(ids) != len(rows):
            message = f"has {len(rows)} rows, but the tree lists {len(ids)} documents"
            raise ReflassiError("tree-mismatch", message, "matrix")
        return check(plain_tree(given, ids, levels), rows, levels, ids)

    chosen = make_settings(**{**saved_settings(given.settings), **settings, "levels": levels})
    if chosen.method == "concepts":
        raise ReflassiError("bad-setting", "a concept hierarchy has no levels to verify", "method")
    checked = as_documents(documents, limits)
    ids = [document.id for document in checked]
    plain = plain_tree(given, ids, levels)
    corpus = prepare(checked, chosen, limits, progress or no_progress)
    rows = lassi(corpus, chosen, limits, progress or no_progress).rows
    return check(plain, _levels_by_position(corpus, rows), levels, ids)


def _levels_by_position(corpus: Corpus, levels: Any) -> list[dict[int, int]]:
    """A corpus numbers documents by their content, and a tree by their place in the input."""
    ranks = [copies[0] for copies in corpus.copies]
    rows: list[dict[int, int]] = [{} for _ in corpus.documents]
    for i, row in zip(ranks, levels):
        for number, level in row.items():
            j = ranks[number]
            rows[max(i, j)][min(i, j)] = level
    return rows
