"""A page's title without its site's name, which would draw all pages of the site together."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .page_tree import Line, Tree

LONGEST = 400
"""Characters. A longer title is left as it is."""

_SEPARATOR = re.compile(r"( (?:[-–—/·•«»›~]|--|::|>>?) | ?[|｜] ?)")
_DASHES = " - ", " – ", " — "


def page_title(tree: Tree, main: list[Line], about: Mapping[str, str], url: str) -> str:
    """The part of <title> that is about the `main` text, or else the page's headline."""
    title = about.get("<title>") or about.get("og:title", "")
    if len(title) > LONGEST:
        return title
    headings = [line for line in tree.lines if _heading(tree, line) and len(line.text) <= LONGEST]
    pieces = _SEPARATOR.split(title)
    site = _site_names(about.get("og:site_name", ""), url)
    parts = [part for part in pieces[::2] if _letters(part) not in site]
    if not parts:
        ranked = sorted(headings, key=lambda line: _heading(tree, line))
        return next((h.text for h in ranked if _letters(h.text) not in site), title)

    core = _most_fitting(parts, main, [h.text for h in headings], about.get("og:title"))
    for heading in headings:
        if (core in heading.text and heading.text in title) or core.endswith(f": {heading.text}"):
            return heading.text
    # A dash may as well be the title's own: "Limes - a history - Cook" loses only its last part.
    at = pieces.index(core)
    if at + 4 < len(pieces) and pieces[at + 1] in _DASHES and pieces[at + 2] in parts:
        return "".join(pieces[at : at + 3])
    return core


def _heading(tree: Tree, line: Line) -> str:
    """The name of the main heading that a line is, directly or through a link; or nothing."""
    inner = tree.elements[line.element]
    names = inner.name, tree.elements[inner.parent].name
    return next((name for name in names if name in ("h1", "h2", "h3")), "")


def _most_fitting(
    parts: list[str], main: list[Line], headings: list[str], stated: str | None
) -> str:
    """The part with the most signs of being the title; of two with as many, the longer."""
    if len(parts) == 1:
        return parts[0]
    text = " ".join([line.text for line in main if line.text not in parts]).lower()
    # A banner can be a heading too, but it comes before the article's.
    last_heading = next((heading for heading in reversed(headings) if heading in parts), None)

    def signs(part: str) -> tuple[int, int]:
        words_in_text = sum([word in text for word in re.findall(r"\w{4,}", part.lower())])
        stands_out = 2 * (part == stated) + (part == last_heading) + (part == parts[0])
        return words_in_text + stands_out, len(part)

    return max(parts, key=signs)


def _site_names(stated: str, url: str) -> set[str]:
    """The `_letters` of what a site may call itself. The empty name is among them."""
    host = url.partition("//")[2].partition("/")[0].removeprefix("www.")
    return {"", _letters(stated), _letters(host), _letters(host.rpartition(".")[0])}


def _letters(name: str) -> str:
    return re.sub(r"^the |\W", "", name.lower())
