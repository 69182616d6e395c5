"""A hierarchy as one HTML file that needs nothing else. What runs in it is in `browser/`.

Users' text reaches the scripts as JSON, and they put it on the page only as text nodes. The
page's policy allows its own script and style, by their hashes, and nothing more.
"""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from ..document import Document
from ..hierarchy import Cluster, Hierarchy
from ..hierarchy.outline import label, printable

_STYLES = ("page.css", "details.css", "tree.css", "charts.css")
# They become one script, in this order.
_SCRIPTS = (
    "elements.js",
    "model.js",
    "details.js",
    "tree.js",
    "charts.js",
    "circle.js",
    "lens.js",
    "islands.js",
    "captions.js",
    "fisheye.js",
    "app.js",
)


def to_html(tree: Hierarchy) -> str:
    """A page with the three views of Section 5.2. It is all ASCII, so any encoding will save it."""
    style, script = _read(_STYLES), _read(_SCRIPTS)
    query = tree.settings.get("query")
    page = Template(_read(["page.html"])).substitute(
        title=escape((isinstance(query, str) and printable(query)) or "Clusters"),
        outline=escape(str(tree)),
        # With no "<" in it, nothing in the data can end its element.
        data=json.dumps(_data(tree), separators=(",", ":")).replace("<", "\\u003c"),
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def notebook_view(tree: Hierarchy) -> str:
    """The page in a frame, where it can neither touch the notebook nor meet another like it."""
    return (
        '<iframe title="Clusters" style="width: 100%; height: 620px; border: 1px solid #8884" '
        'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" '
        f'srcdoc="{escape(to_html(tree))}"></iframe>'
    )


def _data(tree: Hierarchy) -> dict[str, Any]:
    """What `model.js` starts from. In a cluster, a document is its position in the input."""
    position = {document.id: n for n, document in enumerate(tree.documents)}

    def entry(cluster: Cluster) -> dict[str, Any]:
        return {
            "label": label(cluster),
            "cohesion": cluster.cohesion,
            "units": [printable("*".join(unit)) for unit in cluster.pseudo_title],
            "children": [
                entry(child) if isinstance(child, Cluster) else position[child.id]
                for child in cluster.children
            ],
        }

    shades = _shades(tree.documents)
    return {
        "documents": [
            {**document._asdict(), "label": _document_label(document), "shade": shade}
            for document, shade in zip(tree.documents, shades)
        ],
        "clusters": [entry(cluster) for cluster in tree.clusters if cluster.children],
        "outliers": [position[document.id] for document in tree.outliers],
    }


def _document_label(document: Document) -> str:
    """A matrix's documents, and those of another tool's tree, have only their ids."""
    has_name = document.title or document.text or document.url
    return label(document) if has_name else f"Document {printable(document.id)}"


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


def _read(names: Sequence[str]) -> str:
    folder = files(__package__) / "browser"
    return "\n".join((folder / name).read_text(encoding="ascii") for name in names)


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
