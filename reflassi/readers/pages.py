"""A saved web page to its title, main text and address."""

from __future__ import annotations

import re
from typing import NamedTuple

from .files import decode
from .markup import attributes, one_line
from .page_charset import own_encoding
from .page_text import main_lines
from .page_title import LONGEST_TITLE, page_title
from .page_tree import Tree, parse


class Page(NamedTuple):
    title: str
    text: str
    url: str | None = None


def read_page(data: bytes, encoding: str, place: str) -> Page:
    """A page in the encoding that it claims or, failing that, in `encoding`. Errors name `place`.

    >>> read_page(b"<title>Salsa | Cook</title><nav>Cook</nav><p>Chop.<p>Stir.", "utf-8", "a.html")
    Page(title='Salsa', text='Chop.\\n\\nStir.', url=None)
    """
    if own := own_encoding(data):
        try:
            return _page(data.decode(own))
        except UnicodeError:
            # A stray byte in a script or a banner does no harm. Nor do the five that Python's
            # cp1252 lacks, which a browser takes for control characters and does not show.
            page = _page(data.decode(own, "ignore" if own == "cp1252" else "replace"))
            if "\ufffd" not in page.title + page.text:
                return page
    return _page(decode(data, encoding, place))


def _page(markup: str) -> Page:
    tree = parse(markup.replace("\0", ""))
    about = _about(tree)
    addresses = about.get("canonical", ""), about.get("og:url", "")
    url = next((a for a in addresses if a.startswith(("http://", "https://"))), "")
    full_title = (about.get("<title>") or about.get("og:title", ""))[:LONGEST_TITLE]
    lines = main_lines(tree, full_title)
    title = page_title(full_title, tree, lines, about, url)
    text = "\n\n".join([line.text for line in lines if line.text != title])
    return Page(title, text, url or None)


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
