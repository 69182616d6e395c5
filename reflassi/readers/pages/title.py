"""A page's title without its site's name, which would draw all pages of the site together."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import takewhile

from .tree import Line, Tree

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
    banner = tree.lines[0].text if tree.lines[:1] != main[:1] else ""
    end = tree.lines.index(main[-1]) + 1 if main else 0
    # A heading in the site's banner or after the text is no headline. The nearest comes first.
    headings = [h.text for h in reversed(tree.lines[bool(banner) : end]) if tree.heading(h)]
    headline = next((heading for heading in headings if heading in parts), "")
    core = _most_fitting(parts, main, (headline, about.get("og:title", "")))
    before, _, after = core.partition(": ")
    if after and _letters(before) in (*site, _letters(banner)):
        return after
    for heading in headings:
        if core.endswith(f": {heading}") or (core in heading and heading in title):
            return heading
    # A dash may as well be the title's own: "Limes - a history - Cook" loses only its last part.
    at = pieces.index(core)
    if at + 4 < len(pieces) and pieces[at + 1] in _DASHES and pieces[at + 2] in parts:
        return "".join(pieces[at : at + 3])
    return core


def _most_fitting(parts: list[str], main: list[Line], headlines: tuple[str, str]) -> str:
    """The part with the most signs of being the title; of two with as many, the longer."""
    text = " ".join([line.text for line in main if line.text not in parts]).lower()

    def signs(part: str) -> tuple[int, int]:
        words_in_text = sum([word in text for word in re.findall(r"\w{4,30}", part.lower())])
        return words_in_text + 2 * headlines.count(part) + (part == parts[0]), len(part)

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
