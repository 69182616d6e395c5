"""A page's title without its site's name, which would draw all pages of the site together."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import takewhile

from .page_tree import Line, Tree

LONGEST_TITLE = 400
"""Characters. A longer one is cut, which bounds the work of looking for its parts in the page."""

_SEPARATOR = re.compile(r"( (?:[-–—/·•«»›~]|--|::|>>?) | ?[|｜] ?)")
_DASHES = " - ", " – ", " — "


def page_title(title: str, tree: Tree, main: list[Line], about: Mapping[str, str], url: str) -> str:
    """The part of `title` that is about the `main` text, or else the heading over that text."""
    pieces = _SEPARATOR.split(title)
    site = _site_names(about.get("og:site_name", ""), url)
    parts = [part for part in pieces[::2] if _letters(part) not in site]
    if not parts:
        return _opening_heading(tree, main) or title
    headings = list(filter(tree.heading, tree.lines))
    core = _most_fitting(parts, main, headings, about.get("og:title", ""))
    for heading, _, _ in reversed(headings):
        if core.endswith(f": {heading}") or (core in heading and heading in title):
            return heading
    # A dash may as well be the title's own: "Limes - a history - Cook" loses only its last part.
    at = pieces.index(core)
    if at + 4 < len(pieces) and pieces[at + 1] in _DASHES and pieces[at + 2] in parts:
        return "".join(pieces[at : at + 3])
    return core


def _most_fitting(parts: list[str], main: list[Line], headings: list[Line], stated: str) -> str:
    """The part with the most signs of being the title; of two with as many, the longer."""
    text = " ".join([line.text for line in main if line.text not in parts]).lower()
    # A site's banner can be a heading too, but it comes first and lies outside the main text.
    matches = [heading for heading in headings if heading.text in parts]
    is_headline = matches and (matches[-1] in main or matches[-1].text != matches[0].text)
    headline = matches[-1].text if is_headline else ""

    def signs(part: str) -> tuple[int, int]:
        words_in_text = sum([word in text for word in re.findall(r"\w{4,30}", part.lower())])
        return words_in_text + 2 * (part in (headline, stated)) + (part == parts[0]), len(part)

    return max(parts, key=signs)


def _opening_heading(tree: Tree, main: list[Line]) -> str:
    """The highest heading that opens the main text, or else the last <h1> before it."""
    if opening := list(takewhile(tree.heading, main)):
        return min(opening, key=tree.heading).text
    before = tree.lines[: tree.lines.index(main[0])] if main else []
    return next((line.text for line in reversed(before) if tree.heading(line) == "h1"), "")


def _site_names(stated: str, url: str) -> set[str]:
    """The `_letters` of what a site may call itself. The empty name is among them."""
    host = url.partition("//")[2].partition("/")[0].removeprefix("www.")
    return {"", _letters(stated), _letters(host), _letters(host.rpartition(".")[0])}


def _letters(name: str) -> str:
    return re.sub(r"^the |\W", "", name.lower())
