"""Take the markup out of a field that may as well be plain text with a "<" or an "&" in it.

Only what is surely a tag goes, so a mention of `<script>` or `a<b` cuts nothing.
"""

from __future__ import annotations

import re

from ..markup import BLOCKS, one_line

_SIGN = re.compile(r"</[A-Za-z][\w:-]*>|<(?:br|BR|hr|p|li) ?/?>|<(?:b|em|mark|strong)>|<img \w+=")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]+|#[0-9]+|#[xX][0-9A-Fa-f]+);")
_TAG = re.compile(
    r"""</?(?:\w+:)?([A-Za-z][\w-]*)
    ((?:\s+[\w:.-]+ (?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>][^\s<>]*))? ){0,50}) \s*/?>""",
    re.VERBOSE,
)
_UNSEEN = re.compile(r"(?is)<!--(?:(?!<!--).)*?-->|<(script|style)\b(?:(?!<\1).)*?</\1>")
_OFTEN_UNCLOSED = frozenset("b br em hr li mark p strong wbr".split())
_APART = BLOCKS | {"title", "sec", "sep"}  # JATS has the first two, and Vespa the last


def without_markup(field: str) -> str:
    """The plain text of a field with a sure sign of HTML in it. Any other field stays as it is.

    >>> without_markup("<em>Salsa</em> &amp; chips"), without_markup("AT&T <T> and <B>: a<b, c>d")
    ('Salsa & chips', 'AT&T <T> and <B>: a<b, c>d')
    """
    has_tags = _SIGN.search(field)
    if not (has_tags or _ENTITY.search(field)):
        return field
    field = plain_text(field)
    # Some engines escape their own highlights.
    return (
        plain_text(field) if not has_tags and re.search("</(?:b|em|mark|strong)>", field) else field
    )


def plain_text(fragment: str) -> str:
    """The text of a search snippet or a feed entry. Block elements leave a blank line.

    >>> plain_text("<p>Re<b>fried</b> beans &amp; rice</p><p>List<String></p>")
    'Refried beans & rice\\n\\nList<String>'
    """
    closed = {name.lower() for name in re.findall(r"</(?:\w+:)?([\w-]+)\s*>", fragment)}
    if not closed.isdisjoint(BLOCKS):  # it was written as HTML, so a script is meant as one
        fragment = _UNSEEN.sub("", fragment)
    blocks: list[list[str]] = [[]]
    end = 0
    for tag in _TAG.finditer(fragment):
        name, attributes = tag[1].lower(), tag[2]
        is_bare = not attributes and (name in _OFTEN_UNCLOSED or tag[0].endswith("/>"))
        is_sure = is_bare or name in closed or re.search(r"""^\s+[\w:-]+=|=["']""", attributes)
        if (
            is_sure
            and name not in ("script", "style")
            and (not attributes or "=" in attributes or name != "b")
        ):
            blocks[-1].append(fragment[end : tag.start()])
            blocks += [[]] * (name in _APART)
            end = tag.end()
    blocks[-1].append(fragment[end:])
    texts = [re.sub(r"&(?!#?\w+;)", "&amp;", "".join(block)) for block in blocks]
    if len(texts) == 1:  # without block elements, a blank line is the writer's own
        texts = re.split(r"\n[ \t\r]*\n", texts[0])
    return "\n\n".join(filter(None, map(one_line, texts)))
