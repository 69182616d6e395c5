"""A hierarchy as a page to browse. What runs in it is in `browser/`: start at `app.js`."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any

from ..document import Document
from ..hierarchy import Cluster, Hierarchy
from ..hierarchy.outline import label, printable
from ..hierarchy.rows import own_columns, with_places
from .bundle import bundle
from .table import as_text

_FILES = """
    page.html page.css details.css tree.css charts.css
    elements.js search.js model.js state.js table.js rows.js details.js tree.js
    pointer.js charts.js circle.js wedges.js lens.js islands.js labels.js captions.js
    fisheye.js controls.js app.js
""".split()
_PLAIN_SHADE = 0.5


def to_html(tree: Hierarchy) -> str:
    """One offline page, all in ASCII, with the three views of Section 5.2."""
    title = _query(tree) or "Clusters"
    return bundle(__package__, "browser", _FILES, _data(tree), title=title, outline=str(tree))


def notebook_view(tree: Hierarchy) -> str:
    """The page in a frame, where it can neither touch the notebook nor meet another like it."""
    return (
        '<iframe title="Clusters" style="width: 100%; height: 620px; border: 1px solid #8884" '
        'sandbox="allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox" '
        f'srcdoc="{escape(to_html(tree))}"></iframe>'
    )


def _data(tree: Hierarchy) -> dict[str, Any]:
    """What the scripts start from: `Data`, in `types.d.ts`."""
    documents = tree.documents
    position = {document.id: n for n, document in enumerate(documents)}
    is_ranked = bool(_query(tree)) or any(document.score is not None for document in documents)
    shades = _shades(documents) if is_ranked else [_PLAIN_SHADE] * len(documents)
    rows = own_columns(documents)
    names = dict.fromkeys(name for row in rows for name in row)
    (headings,) = with_places([names], [None])
    # Before `clean` was a setting, `context` gave levels that bound no pair's similarity.
    has_cohesion = tree.settings.get("method") != "context" or "clean" in tree.settings
    return {
        "documents": list(map(_document_data, documents, rows, shades)),
        "clusters": [_cluster_data(top, position, has_cohesion) for top in tree.clusters if top],
        "outliers": [position[document.id] for document in tree.outliers],
        "columns": {"names": list(names), "headings": list(headings)},
        "isRanked": is_ranked,
    }


def _cluster_data(cluster: Cluster, position: dict[str, int], has_cohesion: bool) -> dict[str, Any]:
    return {
        "label": label(cluster),
        "title": cluster.title,
        "cohesion": cluster.cohesion if has_cohesion else None,
        "phrases": list(map(printable, cluster.phrases)),
        "coverage": cluster.coverage,
        "units": [printable("*".join(unit)) for unit in cluster.pseudo_title],
        "children": [
            _cluster_data(child, position, has_cohesion)
            if isinstance(child, Cluster)
            else position[child.id]
            for child in cluster.children
        ],
    }


def _document_data(document: Document, row: dict[str, Any], shade: float) -> dict[str, Any]:
    # A matrix's documents, and those of another tool's tree, have only their ids.
    has_name = document.title or document.text or document.url
    fields = list(row.items())[len(row) - len(document.fields) :]
    return {
        **document._asdict(),
        "label": label(document) if has_name else f"Document {printable(document.id)}",
        "fields": [(name, as_text(value)) for name, value in fields],
        "shade": shade,
    }


def _query(tree: Hierarchy) -> str:
    query = tree.settings.get("query")
    return printable(query) if isinstance(query, str) else ""


def _shades(documents: Sequence[Document]) -> list[float]:
    """From 1 for the most relevant down to 0 (Section 5.1): by score, or failing that by rank.

    Only the order of the scores counts, so that one huge score cannot leave all others pale.

    >>> _shades([Document("", score=s) for s in (2, 900, None, 3)]), _shades([Document("")] * 3)
    ([0.0, 1.0, 0.0, 0.5], [1.0, 0.5, 0.0])
    """
    relevance = [document.score for document in documents]
    if len(set(relevance) - {None}) < 2:
        relevance = [-rank for rank in range(len(documents))]
    best_first = sorted({value for value in relevance if value is not None}, reverse=True)
    steps = max(len(best_first) - 1, 1)
    shade = {value: round(1 - n / steps, 2) for n, value in enumerate(best_first)}
    return [0.0 if value is None else shade[value] for value in relevance]
