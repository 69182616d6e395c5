"""A saved web page to its title, main text and address."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...errors import ReflassiError
from ..charsets import decode_markup
from ..markup import attributes, one_line
from ..records import Contents
from .text import main_lines
from .title import LONGEST_TITLE, page_title
from .tree import Tree, parse


class Page(NamedTuple):
    title: str
    text: str
    url: str | None = None


def read(data: bytes, contents: Contents) -> None:
    page = read_page(data, contents.request.encoding, contents.place)
    contents.add_whole({"id": contents.path, **page._asdict()})


def read_page(data: bytes, encoding: str | None, place: str) -> Page:
    """Errors name `place`.

    >>> read_page(b"<title>Salsa | Cook</title><nav>Cook</nav><p>Chop.<p>Stir.", None, "a.html")
    Page(title='Salsa', text='Chop.\\n\\nStir.', url=None)
    """
    tree = parse(decode_markup(data, encoding, place, is_page=True).replace("\0", ""))
    about = _about(tree)
    if about.get("generator", "").split()[:1] == ["reflassi"]:
        message = "is a page that reflassi wrote; only a hierarchy saved as JSON can be read back"
        raise ReflassiError("own-result", message, place)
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
