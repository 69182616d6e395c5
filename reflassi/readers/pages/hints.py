"""What a page's markup says of its parts: which are the site's furniture, and which content."""

from __future__ import annotations

import re
from enum import IntEnum

from ..markup import attributes
from .tree import is_hidden


class Hint(IntEnum):
    NONE = 0
    CONTENT = 1  # such as <main> or id="content"
    SUSPECT = 2  # a word of furniture within a name: "share-bar", but also "content-sidebar-wrap"
    FURNITURE = 3  # such as <nav>, class="sidebar", or anything hidden
    COMMENT = 4  # furniture under an article, but the very content of a discussion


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
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")


def marks(name: str, source: str) -> tuple[Hint, str]:
    """What a start tag suggests, and the first of its classes."""
    given = attributes(source)
    classes, role = given.get("class", "").split(), given.get("role", "").lower()
    names = [each for each in classes if not each.startswith(_DESCRIPTIONS)]
    # An id may be made of a heading, as "market-share" is. A designer's has two words of design.
    words = _words(given.get("id", ""))
    is_prose = re.fullmatch("section|p|h[1-6]", name) and words != ["comments"]
    if sum(word in _DESIGN_WORDS for word in words) >= (2 if is_prose else min(2, len(words))):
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
    return " ".join(_WORD.findall(names)).lower().split()
