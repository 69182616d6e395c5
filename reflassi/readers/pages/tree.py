"""A page's markup to its elements and its lines of text.

Broken markup is mended roughly as a browser mends it. Nothing recurses or searches the open
elements, so the depth of a page costs nothing.
"""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from typing import NamedTuple

from ..markup import BLOCKS, attributes, one_line, tags

_HEADINGS = "h1", "h2", "h3", "h4", "h5", "h6"
_APART = BLOCKS | {"audio", "button", "canvas", "noscript", "object", "template", "video"}
_VOID = frozenset("area base br col embed hr img input param source track wbr".split())
_FRAME = frozenset(("", "html", "head", "body", "/html", "/head", "/body"))
_FORMATTING = frozenset("a b big code em font i small span strong u".split())

# End tags may be left out. Each of these ends an open element of the first kinds, unless one of
# the second kinds has been opened since.
_IMPLIED_ENDS = {
    "li": (("li",), ("ul", "ol", "menu", "table")),
    **dict.fromkeys(["dd", "dt"], (("dd", "dt"), ("dl", "table"))),
    **dict.fromkeys(["td", "th"], (("td", "th"), ("table",))),
    "tr": (("tr",), ("table",)),
}


class Element(NamedTuple):
    name: str
    source: str  # of its start tag
    parent: int  # the lower number, as elements are numbered when they open; the page is 0


class Line(NamedTuple):
    text: str  # from the edge of one block to the next edge
    linked: int  # how many of its characters are inside links
    element: int  # the innermost one that holds all of it


class Tree(NamedTuple):
    elements: list[Element]
    lines: list[Line]
    about: list[tuple[str, str]]  # the name and source of each title, meta and link tag

    def around(self, line: Line) -> tuple[int, int, int]:
        """The three innermost elements that hold a line."""
        parent = self.elements[line.element].parent
        return line.element, parent, self.elements[parent].parent

    def heading(self, line: Line) -> str:
        """Which of h1, h2 and h3 a line is, directly or through a link, if any."""
        names = [self.elements[number].name for number in self.around(line)[:2]]
        return next((name for name in names if name in ("h1", "h2", "h3")), "")


def parse(markup: str) -> Tree:
    """The tree of any text at all."""
    builder = _Builder()
    for name, source, text in tags(markup):
        if name.startswith("/") and name not in _FRAME:
            builder.end_tag(name[1:])
        elif name not in _FRAME:
            builder.start_tag(name, source)
        if text and name not in ("rt", "rp"):  # these spell out the word before them
            builder.add_text(text)
    builder.end_line()
    return builder.tree


def is_hidden(source: str) -> bool:
    """Whether a start tag keeps its element from being shown."""
    given = attributes(source) if "hidden" in source.lower() or "none" in source.lower() else {}
    style = given.get("style", "").lower().replace(" ", "")
    return "hidden" in given or "display:none" in style or "visibility:hidden" in style


class _Builder:
    def __init__(self) -> None:
        self.tree = Tree([Element("", "", 0)], [], [])
        self.open = [0]  # the open elements, outermost first; the place of each is its depth
        self.depths: defaultdict[str, list[int]] = defaultdict(list)  # of those with each name
        self.block_depths = [0]
        self.in_link = False
        self.pieces: list[str] = []  # of the line so far: `linked` characters in links, in `holder`
        self.linked = self.holder = 0

    def start_tag(self, name: str, source: str) -> None:
        if name in ("title", "meta", "link"):
            if not self.depths["svg"]:  # where a title is a picture's
                self.tree.about.append((name, source))
            return
        if name in BLOCKS:
            self.end_line()
            self._imply_ends(name)
        elif name == "a":
            self.in_link = "href" in source.lower()
        # A browser heeds "/>" only in SVG and MathML, and <a href=/> must open a link.
        if name in _VOID or (source.endswith("/>") and name != "a" and name not in BLOCKS):
            return
        if name in _APART or is_hidden(source):
            self.end_line()
            self.block_depths.append(len(self.open))
        self.depths[name].append(len(self.open))
        self.tree.elements.append(Element(name, source, self.open[-1]))
        self.open.append(len(self.tree.elements) - 1)

    def end_tag(self, name: str) -> None:
        if name in BLOCKS:
            self.end_line()
        elif name == "a":
            self.in_link = False
        depth = self._innermost(_HEADINGS if name in _HEADINGS else (name,))
        # A stray end tag closes no table, and that of <b> and the like no block at all.
        floor = self.block_depths[-1] if name in _FORMATTING else self._innermost(("table",))
        if depth and depth >= floor:
            self._close(depth)

    def add_text(self, text: str) -> None:
        if not text.isspace():
            # The last element that is still open and is no later than the holder so far.
            self.holder = self.open[bisect(self.open, self.holder) - 1 if self.pieces else -1]
            self.linked += len(one_line(text)) if self.in_link else 0
        if self.pieces or not text.isspace():
            self.pieces.append(text)

    def end_line(self) -> None:
        if self.pieces:
            if text := one_line("".join(self.pieces)):
                self.tree.lines.append(Line(text, min(self.linked, len(text)), self.holder))
            self.pieces, self.linked = [], 0

    def _imply_ends(self, name: str) -> None:
        if name != "br" and self._innermost(("p",)) == self.block_depths[-1] != 0:
            self._close(self.block_depths[-1])
        if name in _IMPLIED_ENDS:
            ended, shield = map(self._innermost, _IMPLIED_ENDS[name])
            if ended > shield:
                self._close(ended)

    def _innermost(self, names: tuple[str, ...]) -> int:
        """The depth of the last open element of these names, or 0."""
        return max([self.depths[name][-1] for name in names if self.depths[name]], default=0)

    def _close(self, depth: int) -> None:
        """Close the element at `depth`, and all that are open inside it."""
        while len(self.open) > depth:
            name = self.tree.elements[self.open.pop()].name
            if self.depths[name].pop() == self.block_depths[-1]:
                self.block_depths.pop()
                self.end_line()
            if name == "a":
                self.in_link = False
