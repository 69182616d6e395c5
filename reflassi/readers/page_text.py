"""Which lines of a page are its main text.

1. A line is *prose* unless it is mostly links, or a notice of copyright.
2. An element scores the characters of prose inside it, without those in furniture. Text counts a
   little less for each container that it is gathered from, so the tightest element wins.
3. The main text is the prose in the best element and in its *twins*, again without furniture.
   Twins are the other posts of a thread, or the other parts of an article cut up by adverts.

Markup misleads, so it only tilts the scores: a page that is all inside <header> is still read.
Parents are numbered before children, so each step is one loop over the elements, up or down.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from .page_hints import Hint, Marks, marks
from .page_tree import Element, Line, Tree

MOST_LINKED = 0.6
"""The share of a line of prose that may be links."""
GATHERED = 0.7
"""What a container's score is worth to a parent that holds other text too."""
TILTS = {
    Hint.NONE: 1.0,
    Hint.CONTENT: 2.0,
    Hint.SUSPECT: 0.25,
    Hint.FURNITURE: 0.02,
    Hint.COMMENT: 0.02,
}
"""The factor for the score of such an element, and of those inside it."""
SHORTEST_ARTICLE = 150
"""Characters. Under a shorter text, the comments are what the page is about."""

_NOT_CONTAINERS = frozenset("blockquote dd dl li ol p pre section table tbody tr ul".split())
_NOTICE = re.compile(r"©|(?:\(c\)|copyright) ?[0-9]{4}|all rights reserved")


def main_lines(tree: Tree) -> list[Line]:
    """The lines of the main text. A page that has any text has some."""
    elements = tree.elements
    line_counts = _totals(elements, _amounts(tree, [1] * len(tree.lines)))
    own_prose = _amounts(tree, map(_prose, tree.lines))
    marked = _marks(elements, line_counts)
    hints = _believed(elements, [mark.hint for mark in marked], _totals(elements, own_prose))
    kinds = _kinds(elements, marked)

    def best_lines(hints: list[Hint]) -> list[Line]:
        scores = _scores(elements, hints, own_prose, line_counts)
        best = scores.index(max(scores))
        has_twins = marked[best].style or elements[best].name == "article"
        inside = _inside(elements, hints, best, kinds if has_twins else range(len(elements)))
        return [line for line in tree.lines if inside[line.element]]

    lines = best_lines(hints)
    if Hint.COMMENT in hints:
        in_comment = _below(elements, [hint is Hint.COMMENT for hint in hints])
        if sum([_prose(line) for line in lines if not in_comment[line.element]]) < SHORTEST_ARTICLE:
            lines = best_lines([Hint.NONE if hint is Hint.COMMENT else hint for hint in hints])
    if _is_list_of_links(lines):
        return lines
    return list(filter(_prose, lines)) or lines or tree.lines


def _prose(line: Line) -> int:
    """The characters of prose in a line."""
    length = len(line.text)
    if line.linked > MOST_LINKED * length or (length < 200 and _NOTICE.search(line.text.lower())):
        return 0
    return length - line.linked


def _is_list_of_links(lines: list[Line]) -> bool:
    """Whether links are most of the text, even without the short ones that menus are made of."""
    return sum([line.linked for line in lines if line.linked > 20]) > 2 * sum(map(_prose, lines))


def _amounts(tree: Tree, of_lines: Iterable[int]) -> list[int]:
    """For each element, the sum of an amount over its own lines."""
    amounts = [0] * len(tree.elements)
    for line, amount in zip(tree.lines, of_lines):
        amounts[line.element] += amount
    return amounts


def _totals(elements: list[Element], amounts: Iterable[int]) -> list[int]:
    """For each element, the sum of its own amount and those of all inside it."""
    totals = list(amounts)
    for number in range(len(elements) - 1, 0, -1):
        totals[elements[number].parent] += totals[number]
    return totals


def _below(elements, flags):
    for number, element in enumerate(elements):
        flags[number] |= flags[element.parent]
    return flags


def _marks(elements: list[Element], line_counts: list[int]) -> list[Marks]:
    """Start tags are most of the work, so each is read once, and only if it holds a line."""
    start_tags = {source: name for (name, source, _), n in zip(elements, line_counts) if n}
    read = {source: marks(name, source) for source, name in start_tags.items()}
    unread = Marks()
    return [read.get(element.source, unread) for element in elements]


def _believed(elements: list[Element], hints: list[Hint], prose: list[int]) -> list[Hint]:
    """What holds most of the prose and the content or the headline is a wrapper, not furniture."""
    page = prose[0]
    contents = _totals(elements, [h is Hint.CONTENT and 3 * p > page for h, p in zip(hints, prose)])
    headlines = _totals(elements, [element.name == "h1" for element in elements])
    believed = []
    for element, hint, amount, content, headline in zip(
        elements, hints, prose, contents, headlines
    ):
        if hint > Hint.CONTENT and 2 * amount > page:
            is_banner = hint is Hint.FURNITURE and element.name != "article"
            if content or (headline and not is_banner):
                hint = Hint.NONE
        believed.append(hint)
    return believed


def _kinds(elements: list[Element], marked: list[Marks]) -> list[int]:
    """A number for each path of names and styles from the page down. Twins have the same."""
    numbers: dict[tuple[int, str, str], int] = {}
    kinds = [0]
    for (name, _, parent), mark in zip(elements[1:], marked[1:]):
        kinds.append(numbers.setdefault((kinds[parent], name, mark.style), len(kinds)))
    return kinds


def _scores(
    elements: list[Element], hints: list[Hint], own_prose: list[int], line_counts: list[int]
) -> list[float]:
    scores = list(map(float, own_prose))
    for number in range(len(elements) - 1, 0, -1):
        if scores[number] and hints[number] <= Hint.CONTENT:
            name, _, parent = elements[number]
            is_whole = name in _NOT_CONTAINERS or line_counts[number] in (1, line_counts[parent])
            scores[parent] += scores[number] * (1 if is_whole else GATHERED)
    strongest = hints.copy()
    for number, element in enumerate(elements):
        hint = strongest[number] = max(hints[number], strongest[element.parent])
        scores[number] *= TILTS[hint]
    return scores


def _inside(elements, hints, best, kinds):
    doubted = _below(elements, [hint > Hint.CONTENT for hint in hints])
    inside = [kind == kinds[best] and d <= doubted[best] for kind, d in zip(kinds, doubted)]
    for number, element in enumerate(elements):
        inside[number] |= inside[element.parent] and hints[number] <= Hint.CONTENT
    return inside
