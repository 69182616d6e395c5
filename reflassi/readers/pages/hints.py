"""What a page's markup says of its parts: which are the site's furniture, and which content."""

from __future__ import annotations

import re
from enum import IntEnum
from typing import NamedTuple

from ..markup import attributes
from .tree import is_hidden


class Hint(IntEnum):
    NONE = 0
    CONTENT = 1
    """Such as <main> or id="content"."""
    SUSPECT = 2
    """A word of furniture within a name: class="share-bar", but also "content-sidebar-wrap"."""
    FURNITURE = 3
    """Such as <nav>, class="sidebar", or anything hidden."""
    COMMENT = 4
    """Furniture under an article, but the very content of a discussion."""


class Marks(NamedTuple):
    hint: Hint = Hint.NONE
    style: str = ""
    """The first of an element's classes."""


_FURNITURE_TAGS = frozenset(
    """aside audio button canvas dialog figcaption footer header label menu nav noscript object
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
# class="has-sidebar" and class="tag-cookies" describe an element, and do not say what it is.
_DESCRIPTIONS = "has-", "is-", "no-", "with-", "tag-", "category-"
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")


def marks(name: str, source: str) -> Marks:
    """What a start tag suggests.

    >>> marks("div", '<div class="box shareBar">')
    Marks(hint=<Hint.SUSPECT: 2>, style='box')
    """
    if name in _FURNITURE_TAGS or is_hidden(source):
        return Marks(Hint.FURNITURE)
    given = attributes(source)
    classes = given.get("class", "").split()
    return Marks(_hint(name, classes, given), classes[0] if classes else "")


def _hint(name: str, classes: list[str], given: dict[str, str]) -> Hint:
    role = given.get("role", "").lower()
    if name == "main" or role == "main" or given.get("itemprop") == "articleBody":
        return Hint.CONTENT
    names = " ".join([c for c in classes if not c.startswith(_DESCRIPTIONS)])
    names += " " + given.get("id", "")
    whole_names = [role, *names.lower().split()]
    words = " ".join(_WORD.findall(names)).lower().split()
    if "comment" in words or "comments" in words:
        return Hint.COMMENT
    if not (_FURNITURE_NAMES.isdisjoint(whole_names) and _SURE_WORDS.isdisjoint(words)):
        return Hint.FURNITURE
    if not _FURNITURE_WORDS.isdisjoint(words) and "embed" not in words:  # an embed is a quotation
        return Hint.SUSPECT
    if name == "article" or not _CONTENT_NAMES.isdisjoint(whole_names):
        return Hint.CONTENT
    return Hint.NONE
