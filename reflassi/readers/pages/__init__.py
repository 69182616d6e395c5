"""A saved web page to its title, main text and address."""

from __future__ import annotations

import re
from itertools import takewhile

from ...document import Document
from ...errors import ReflassiError
from ..charsets import decode_markup
from ..markup import attributes, one_line
from ..records import OWN_RESULT, Contents
from .text import main_lines
from .tree import Line, Tree, parse

LONGEST_TITLE = 400  # characters, which bounds the work of looking for its parts in the page
_SEPARATOR = re.compile(r"( (?:[-–—/·•«»›~]|--|::|>>?) | ?[|｜] ?)")


def read(data: bytes, contents: Contents) -> None:
    place, encoding = contents.place, contents.request.encoding
    tree = parse(decode_markup(data, encoding, place, is_page=True).replace("\0", ""))
    about = _about(tree)
    is_signed = about.get("<title>", "").endswith(" - reflassi") and "no-referrer" in about.values()
    if is_signed or about.get("generator", "").split()[:1] == ["reflassi"]:
        raise ReflassiError("own-result", f"is a page {OWN_RESULT}", place)
    addresses = about.get("canonical", ""), about.get("og:url", "")
    url = next((a for a in addresses if a.startswith(("http://", "https://"))), "")
    full_title = (about.get("<title>") or about.get("og:title", ""))[:LONGEST_TITLE]
    lines = main_lines(tree, full_title)
    title = _title(full_title, tree, lines, about, url)
    text = "\n\n".join([line.text for line in lines if line.text != title])
    if re.search("[\udc80-\udcff]", title + text):
        message = "has text that does not decode; name its encoding, as in --encoding cp1252"
        raise ReflassiError("bad-encoding", message, place)
    contents.add(place, Document(text, contents.path, title, url or None))


def _about(tree: Tree) -> dict[str, str]:
    """What a page first states for "<title>", "og:title", "canonical" and the like."""
    about: dict[str, str] = {}
    for name, source in tree.about:
        given = {"name": "<title>", "content": source} if name == "title" else attributes(source)
        key = given.get("property") or given.get("name") or given.get("rel", "")
        value = given.get("content") or given.get("href", "")
        # In an address, "&copy=1" is not "©=1".
        about.setdefault(key.lower(), one_line(re.sub(r"&(?=\w+=)", "&amp;", value)))
    return about


def _title(title: str, tree: Tree, main: list[Line], about: dict[str, str], url: str) -> str:
    """The part of `title` that is about the text. A site's name would group its pages."""
    pieces = _SEPARATOR.split(title)
    host = url.partition("//")[2].partition("/")[0].removeprefix("www.")
    site = {*map(_letters, ["", about.get("og:site_name", ""), host, host.rpartition(".")[0]])}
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
    if at + 4 < len(pieces) and pieces[at + 1].strip() in "-–—" and pieces[at + 2] in parts:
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


def _letters(name: str) -> str:
    return re.sub(r"^the |\W", "", name.lower())
