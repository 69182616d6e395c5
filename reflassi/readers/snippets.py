"""Take the markup out of a field that may as well be plain text with a "<" or an "&" in it."""

from __future__ import annotations

import re

_TAG = re.compile(r"</[A-Za-z][\w:-]*>|<(?:br|BR|hr|p|li) ?/?>|<(?:b|em|mark|strong)>|<img \w+=")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]+|#[0-9]+|#[xX][0-9A-Fa-f]+);")


def without_markup(field: str) -> str:
    """The plain text of a field with a sure sign of HTML in it. Any other field stays as it is.

    >>> without_markup("<em>Salsa</em> &amp; chips"), without_markup("AT&T <T> and <B>: a<b, c>d")
    ('Salsa & chips', 'AT&T <T> and <B>: a<b, c>d')
    """
    has_tags = _TAG.search(field)
    if not (has_tags or _ENTITY.search(field)):
        return field
    from .markup import plain_text

    field = plain_text(field)
    # Some engines escape their own highlights.
    return plain_text(field) if not has_tags and _TAG.search(field) else field
