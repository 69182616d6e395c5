"""Which lines of a page are its main text.

1. A line is *prose* unless it is mostly links, or a notice such as that of copyright.
2. An element scores the characters of prose inside it, without those in furniture. Text counts a
   little less for each container that it is gathered from, so the tightest element wins.
3. The main text is the prose in the best element and in its *twins*, again without furniture.
   Twins are the other posts of a thread, or the other parts of an article cut up by adverts.
   Lists beside it and headed parts after it, such as a recipe's, belong to it too.

Markup misleads, so it only tilts the scores: a page that is all inside <header> is still read.
Parents are numbered before children, so each step is one loop over the elements, up or down.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from ..markup import attributes
from .tree import Line, Tree, is_hidden


class Hint(IntEnum):
    NONE = 0
    CONTENT = 1  # such as <main> or id="content"
    SUSPECT = 2  # a word of furniture within a name: "share-bar", but also "content-sidebar-wrap"
    FURNITURE = 3  # such as <nav>, class="sidebar", or anything hidden
    COMMENT = 4  # furniture under an article, but the very content of a discussion


MOST_LINKED = 0.6  # the share of a line of prose that may be links
GATHERED = 0.7  # what a container's score is worth to a parent that holds other text too
TILTS = 1.0, 2.0, 0.25, 0.02, 0.02  # by `Hint`: the factor for an element's score, and those inside
SHORTEST_ARTICLE = 150  # characters; under a shorter text, the comments are what a page is about

_NOT_CONTAINERS = frozenset("blockquote dd dl li ol p pre section table tbody tr ul".split())
_NOTICE = re.compile(r"©|(?:\(c\)|copyright) ?[0-9]{4}|all rights reserved|^advert(?:isement)?$")
_FURNITURE_TAGS = frozenset(
    """aside audio button canvas dialog figcaption footer header menu nav noscript object
    select svg template time video""".split()
)
_FURNITURE_WORDS = frozenset(
    """ad ads advert advertisement advertising author banner bio breadcrumb breadcrumbs byline
    caption credit date dateline disclaimer gallery header login masthead menu meta modal nav
    navbar navigation newsletter pager pagination popular popup promo recommended related share
    sharing sidebar signature signup skip slideshow social sponsor sponsored subscribe
    subscription tags timestamp toolbar topbar trending widget""".split()
)
_SURE_WORDS = frozenset(("consent", "cookie", "cookies", "copyright", "footer"))
_FURNITURE_NAMES = _FURNITURE_WORDS.union(
    "alertdialog complementary contentinfo dialog hidden menubar search sr-only".split()
)
_CONTENT_NAMES = frozenset(("article", "content", "main", "story"))
_DESIGN_WORDS = _FURNITURE_NAMES.union(_SURE_WORDS, _CONTENT_NAMES).union(
    """area articles bar block bottom box buttons comment comments container form left links list
    notice page post posts right section site top wrap wrapper""".split()
)
# class="has-sidebar" and class="tag-cookies" describe an element, and do not say what it is.
_DESCRIPTIONS = "has-", "is-", "no-", "with-", "tag-", "category-"


def main_lines(tree: Tree, title: str) -> list[Line]:
    """The lines of the main text. A page that has any text has some."""
    prose = list(map(_prose, tree.lines))
    line_counts = _totals(tree, _by_element(tree, [1] * len(prose)))
    # Start tags are slow to read, so each is read once, and only if it holds a line.
    names = {e.source: e.name for e, count in zip(tree.elements, line_counts) if count}
    read = {source: _marks(name, source) for source, name in names.items()}
    given, styles = zip(*[read.get(element.source, (Hint.NONE, "")) for element in tree.elements])
    hints = _believed(tree, _unfolded(tree, [*given]), _totals(tree, _by_element(tree, prose)))

    # What stands above the headline, such as a news ticker, is seldom the article.
    headings = [(n, line.text) for n, line in enumerate(tree.lines) if tree.heading(line)]
    start = next((n for n, text in headings if len(title) < 2 * len(text) and text in title), 0)
    points = _by_element(tree, [amount // 3 for amount in prose[:start]] + prose[start:])

    lines = _best(tree, styles, hints, _scores(tree, hints, points, line_counts))
    if Hint.COMMENT in hints:
        strongest = _strongest(tree, hints)
        article = [line for line in lines if strongest[line.element] is not Hint.COMMENT]
        if sum(map(_prose, article)) < SHORTEST_ARTICLE:
            hints = [Hint.NONE if hint is Hint.COMMENT else hint for hint in hints]
            lines = _best(tree, styles, hints, _scores(tree, hints, points, line_counts))
    # A list of links is text too, but not one of the short links that menus are made of.
    if sum([line.linked for line in lines if line.linked > 20]) > 2 * sum(map(_prose, lines)):
        return lines
    return list(filter(_prose, lines)) or lines or tree.lines


def _prose(line: Line) -> int:
    """The characters of prose in a line."""
    length = len(line.text)
    if line.linked > MOST_LINKED * length or (length < 200 and _NOTICE.search(line.text.lower())):
        return 0
    return length - line.linked


def _marks(name: str, source: str) -> tuple[Hint, str]:
    """What a start tag suggests, and the first of its classes."""
    given = attributes(source)
    classes, role = given.get("class", "").split(), given.get("role", "").lower()
    names = [each for each in classes if not each.startswith(_DESCRIPTIONS)]
    # An id may be made of a heading, as "market-share" is. A designer's has two words of design.
    words = _words(given.get("id", ""))
    is_prose = re.fullmatch("section|p|h[1-6]", name) and words != ["comments"]
    if not is_prose and sum(word in _DESIGN_WORDS for word in words) >= min(2, len(words)):
        names.append(given.get("id", ""))
    whole_names, words = [role, *map(str.lower, names)], _words(" ".join(names))
    if name in _FURNITURE_TAGS or is_hidden(source):
        hint = Hint.FURNITURE
    elif "main" in (name, role) or given.get("itemprop") == "articleBody":
        hint = Hint.CONTENT
    elif "comment" in words or "comments" in words:
        hint = Hint.COMMENT
    elif not (_FURNITURE_NAMES.isdisjoint(whole_names) and _SURE_WORDS.isdisjoint(words)):
        hint = Hint.FURNITURE
    elif not _FURNITURE_WORDS.isdisjoint(words) and "embed" not in words:  # which is a quotation
        hint = Hint.SUSPECT
    else:
        hint = Hint.NONE if _CONTENT_NAMES.isdisjoint([name, *whole_names]) else Hint.CONTENT
    return hint, classes[0] if classes else ""


def _words(names: str) -> list[str]:
    return " ".join(re.findall("[A-Z]?[a-z]+|[A-Z]+", names)).lower().split()


def _unfolded(tree: Tree, hints: list[Hint]) -> list[Hint]:
    """A question on a button is text, and so is what is hidden until a button unfolds it."""
    for asked, answer in zip(tree.lines, tree.lines[1:]):
        buttons = [n for n in tree.around(asked) if tree.elements[n].name == "button"]
        after = [n for n in tree.around(answer) if n > asked.element and hints[n] is Hint.FURNITURE]
        folded = [n for n in after if is_hidden(tree.elements[n].source)]
        if asked.text.endswith(("?", "？")) or (buttons and folded and _prose(answer)):
            for number in buttons + folded:
                hints[number] = Hint.NONE
    return hints


def _believed(tree: Tree, hints: list[Hint], prose: list[int]) -> list[Hint]:
    """What holds most of the prose, and the content or an <h1>, is a wrapper and not furniture."""
    page = prose[0]
    contents = _totals(tree, [h is Hint.CONTENT and 3 * p > page for h, p in zip(hints, prose)])
    h1s = _totals(tree, [element.name == "h1" for element in tree.elements])
    for number, hint in enumerate(hints):
        if hint > Hint.CONTENT and 2 * prose[number] > page:
            may_be_banner = hint is Hint.FURNITURE and tree.elements[number].name != "article"
            if contents[number] or (h1s[number] and not may_be_banner):
                hints[number] = Hint.NONE
    return hints


def _scores(tree: Tree, hints: list[Hint], points: list[int], counts: list[int]) -> list[float]:
    """Step 2."""
    scores = list(map(float, points))
    for number in range(len(scores) - 1, 0, -1):
        if scores[number] and hints[number] <= Hint.CONTENT:
            name, _, parent = tree.elements[number]
            in_full = name in _NOT_CONTAINERS or counts[number] in (1, counts[parent])
            scores[parent] += scores[number] * (1 if in_full else GATHERED)
    return [score * TILTS[hint] for score, hint in zip(scores, _strongest(tree, hints))]


def _best(tree: Tree, styles: Sequence[str], hints: list[Hint], scores: list[float]) -> list[Line]:
    """Step 3."""
    best = scores.index(max(scores))
    has_twins = styles[best] or tree.elements[best].name == "article"
    kinds = _kinds(tree, styles, hints) if has_twins else range(len(scores))
    inside, parts = [kind == kinds[best] for kind in kinds], _parts_beside(tree, best)
    for number, element in enumerate(tree.elements):
        if (inside[element.parent] or number in parts) and hints[number] <= Hint.CONTENT:
            inside[number] = True
    return [line for line in tree.lines if inside[line.element]]


def _parts_beside(tree: Tree, best: int) -> set[int]:
    """The siblings that have a list, or after `best` a heading, and under a quarter of links."""
    names = enumerate(element.name for element in tree.elements)
    signs = _totals(tree, [tag == "li" or (n > best and tag in ("h2", "h3")) for n, tag in names])
    prose = _totals(tree, _by_element(tree, [len(t) - 4 * linked for t, linked, _ in tree.lines]))
    parent = tree.elements[best].parent
    while parent and prose[parent] == prose[best]:  # it wraps nothing else
        parent = tree.elements[parent].parent
    siblings = [n for n, element in enumerate(tree.elements) if n and element.parent == parent]
    return {number for number in siblings if signs[number] and prose[number] > 0}


def _kinds(tree: Tree, styles: Sequence[str], hints: list[Hint]) -> list[int]:
    """A number for each path of like elements from the page down. Twins have the same."""
    numbers: dict[tuple[int, str, str, Hint], int] = {}
    kinds = [0]
    for number, (name, _, parent) in enumerate(tree.elements[1:], 1):
        path = kinds[parent], name, styles[number], hints[number]
        kinds.append(numbers.setdefault(path, number))
    return kinds


def _by_element(tree: Tree, of_lines: Sequence[int]) -> list[int]:
    """For each element, the sum of an amount over its own lines."""
    amounts = [0] * len(tree.elements)
    for line, amount in zip(tree.lines, of_lines):
        amounts[line.element] += amount
    return amounts


def _totals(tree: Tree, amounts: Iterable[int]) -> list[int]:
    """For each element, the sum of its own amount and those of all inside it."""
    totals = list(amounts)
    for number in range(len(totals) - 1, 0, -1):
        totals[tree.elements[number].parent] += totals[number]
    return totals


def _strongest(tree: Tree, hints: list[Hint]) -> list[Hint]:
    """For each element, the highest of its own hint and those of all around it."""
    strongest = hints.copy()
    for number, element in enumerate(tree.elements):
        strongest[number] = max(strongest[element.parent], hints[number])
    return strongest
