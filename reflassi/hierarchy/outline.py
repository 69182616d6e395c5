"""A hierarchy as lines of plain text: `str(tree)`, and what the terminal view starts from."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple
from unicodedata import category, east_asian_width

from ..document import Document
from .clusters import Cluster, Node, outliers_of, top_clusters

_LONGEST_LABEL = 200
# Control characters, line and paragraph separators, and the marks that reorder text.
_UNSAFE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], " "
)


class Line(NamedTuple):
    """`label` is users' text, made safe to print; `branches` and `note` stand around it."""

    branches: str
    label: str
    note: str
    is_heading: bool


def outline(root: Cluster, depth: int | None = None, top: int | None = None) -> Iterator[Line]:
    """A summary, each cluster and then the outliers, down to `depth` (1: no lines below them).

    With `top`, only so many of any siblings are shown, the largest first, and the rest summed up.
    """
    clusters, outliers = top_clusters(root), outliers_of(root)
    counts = (root.documents, "document"), (clusters, "cluster"), (outliers, "outlier")
    yield Line("", ", ".join(_counted(len(them), noun) for them, noun in counts), "", False)
    below = None if depth is None else depth - 1
    for cluster in _largest(clusters, top):
        yield _line("", cluster)
        if isinstance(cluster, Cluster):
            yield from _branches(cluster.children, "", below, top)
    if outliers:
        yield Line("", "Outliers", f" ({len(outliers)})", True)
        yield from _branches(outliers, "", below, top)


def label(node: Node) -> str:
    """What to call a node, on one line: its title or, failing that, the next best thing."""
    if isinstance(node, Document):
        return printable(node.title) or printable(node.text) or printable(node.url or "(empty)")
    return printable(node.title or "; ".join(map("*".join, node.pseudo_title)) or "(untitled)")


def printable(text: str) -> str:
    """The start of `text` on one line, with nothing that a terminal would obey."""
    line = " ".join(text.lstrip()[: 2 * _LONGEST_LABEL].translate(_UNSAFE).split())
    line = line.encode("utf-8", "replace").decode()  # a lone surrogate cannot be printed
    return line if len(line) <= _LONGEST_LABEL else line[: _LONGEST_LABEL - 3] + "..."


def aligned(rows: Sequence[Sequence[str]], numeric: Container[int] = ()) -> Iterator[str]:
    """The lines of a table. The columns that are `numeric` stand to the right.

    >>> list(aligned([["Word", "Count"], ["salsa", "2"]], numeric={1}))
    ['Word   Count', 'salsa      2']
    """
    widths = [max(map(columns, column)) for column in zip(*rows)]
    for row in rows:
        gaps = (" " * (width - columns(cell)) for cell, width in zip(row, widths))
        cells = (
            g + cell if n in numeric else cell + g for n, (cell, g) in enumerate(zip(row, gaps))
        )
        yield "  ".join(cells).rstrip()


def columns(text: str) -> int:
    """How wide a terminal shows `text`: a wide character counts twice, and a mark not at all.

    >>> columns("salsa"), columns("莎莎舞"), columns("cafe\\u0301")
    (5, 6, 4)
    """
    return len(text) if text.isascii() else sum(map(character_columns, text))


def character_columns(character: str) -> int:
    if character == "\ufe0f":  # makes the narrow symbol before it a wide emoji
        return 1
    if category(character) in ("Mn", "Me", "Cf") and character != "\xad":
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def _branches(
    nodes: Sequence[Node], indent: str, depth: int | None, top: int | None
) -> Iterator[Line]:
    if depth == 0:
        return
    entries = _largest(nodes, top)
    for position, node in enumerate(entries, 1):
        branch, stem = ("└─ ", "   ") if position == len(entries) else ("├─ ", "│  ")
        yield _line(indent + branch, node)
        if isinstance(node, Cluster):
            yield from _branches(node.children, indent + stem, depth and depth - 1, top)


def _largest(nodes: Sequence[Node], top: int | None) -> Sequence[Node | str]:
    """The nodes to show, and the words that sum up the rest."""
    if top is None:
        return nodes
    ranked = sorted(nodes, key=_size, reverse=True)
    if not (rest := ranked[top:]):
        return ranked
    clusters = [node for node in rest if isinstance(node, Cluster)]
    parts = []
    if clusters:
        inside = _counted(sum(map(len, clusters)), "document")
        parts.append(f"{_counted(len(clusters), 'more cluster')} ({inside})")
    if len(rest) > len(clusters):
        parts.append(_counted(len(rest) - len(clusters), "more document"))
    return [*ranked[:top], " and ".join(parts)]


def _size(node: Node) -> int:
    return len(node) if isinstance(node, Cluster) else 1


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _line(branches: str, node: Node | str) -> Line:
    if isinstance(node, str):
        return Line(branches, node, "", False)
    if isinstance(node, Document):
        return Line(branches, label(node), f" [{printable(node.id)}]", False)
    cohesion = "" if node.cohesion is None else f", {node.cohesion:.0%}"
    return Line(branches, label(node), f" ({len(node)}{cohesion})", True)
