"""A saved web page to its title and main text."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import ReflassiError
from .markup import one_line, plain_text, tags


class Page(NamedTuple):
    title: str
    text: str
    url: str | None = None


def read_page(data: bytes, encoding: str, place: str) -> Page:
    """The title and text of a page. Errors name `place`."""
    try:
        markup = data.decode(encoding)
    except UnicodeError:
        message = f"is not {encoding} text; name its encoding with --encoding"
        raise ReflassiError("bad-encoding", message, place) from None
    title = next((rest for name, rest, _ in tags(markup) if name == "title"), "")
    return Page(one_line(title), plain_text(markup))
