"""Judge a tree from any implementation against the similarities that it was made from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..document import DocumentLike, as_documents
from ..errors import ReflassiError, shown
from ..hierarchy.json_form import saved_settings
from ..limits import DEFAULT_LIMITS, Limits
from ..pipeline import METHODS, changed, check_method, lassi, prepare
from ..settings import MoreSettings, Progress, make_settings, no_progress
from ..supplied.matrix import rounded_down
from ..supplied.similarities import Similarities, as_similarities, check_source
from .copies import check_items
from .legality import Verdict, check
from .tree_forms import Given, plain_tree, unwrap

if TYPE_CHECKING:
    from typing import Unpack  # type: ignore[attr-defined, unused-ignore]

__all__ = ["Verdict", "verify"]


def verify(
    tree: object,
    matrix: Any = None,
    *,
    documents: Iterable[DocumentLike] | None = None,
    distances: bool = False,
    limits: Limits = DEFAULT_LIMITS,
    progress: Progress | None = None,
    **settings: Unpack[MoreSettings],
) -> Verdict:
    """Whether complete link yields `tree` under some order of ties, and if not, why not.

    `tree` is a `Hierarchy`, its JSON form, a bare node, a SciPy linkage, or R's `merge` and
    `height` in a mapping; heights are 1 − similarity. Give either a `matrix` as for
    `complete_link`, or the `documents`. `levels`, and with `documents` any other setting of
    `cluster()`, default to what the tree has saved, and then to the defaults of `cluster()`.

    >>> matrix = [[1, 0.8, 0], [0.8, 1, 0.4], [0, 0.4, 1]]
    >>> bool(verify([[0, 1, 0.2, 2], [2, 3, 1.0, 3]], matrix))
    True
    >>> verify([[1, 2, 0.6, 2], [0, 3, 1.0, 3]], matrix).witness
    'clusters {0} and {1} are 0.8 similar and should have merged at level 8'
    """
    own = {name: value for name, value in settings.items() if (name, value) != ("levels", None)}
    check_source(matrix, documents, distances, own, "verify")
    given = unwrap(tree)
    saved = saved_settings(given.settings)
    if documents is None:  # of a tree's settings, only these two bear on a matrix
        saved = {name: saved[name] for name in ("method", "levels") if name in saved}
    chosen = make_settings(**changed(saved, own))
    if not METHODS[chosen.method].is_complete_link:
        message = (
            f"only a tree of complete link can be verified, and {shown(chosen.method)} builds its "
            "own in another way"
        )
        raise ReflassiError("bad-setting", message, "method")

    if documents is None:
        similarities = as_similarities(matrix, distances, limits)
        verdict = _by_matrix(given, similarities, chosen.levels, limits)
        if not verdict and similarities.lift:  # a port takes 32-bit cells as they stand (LINK-3)
            exact = as_similarities(matrix, distances, limits, lift=0.0)
            return _by_matrix(given, exact, chosen.levels, limits) or verdict
        return verdict

    if "supplied" in given.settings:
        message = "the tree was not made from the texts; give its similarities as a matrix"
        raise ReflassiError("bad-setting", message, "documents")
    check_method(chosen)
    checked = as_documents(documents, limits)
    ids = [document.id for document in checked]
    plain = plain_tree(given, ids, chosen.levels)
    corpus = prepare(checked, chosen, limits, progress or no_progress)
    rows = lassi(corpus, chosen, limits, progress or no_progress).rows
    return check_items(plain, rows, corpus.copies, chosen.levels, ids)


def _by_matrix(given: Given, matrix: Similarities, levels: int, limits: Limits) -> Verdict:
    """Rows go by name if they have the tree's ids as names, and else in its documents' order."""
    rows, ids = rounded_down(matrix.rows, levels, limits), matrix.ids
    if given.ids is not None and not (matrix.names and sorted(ids) == sorted(given.ids)):
        ids = given.ids
    if len(ids) != len(rows):
        message = f"has {len(rows)} rows, but the tree lists {len(ids)} documents"
        raise ReflassiError("tree-mismatch", message, "matrix")
    return check(plain_tree(given, ids, levels, matrix.lift), rows, levels, ids)
