"""Take the markup out of a field that may as well be plain text with a "<" or an "&" in it."""

from __future__ import annotations

import re

_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_END_TAG = re.compile(r"</([A-Za-z][\w:-]*)\s*>")
_ANGLE = re.compile(r"<(?:/?([A-Za-z][\w:-]*)(\s+[\w:-]+=[^<>]*>|\s*/>|\s*>)|(!--))?")
# A snippet may end before its highlight does, and these others need no end tag.
_UNCLOSED = frozenset("b em mark strong br BR hr li p wbr".split())


def without_markup(field: str) -> str:
    """A "<" is a tag's only if that is closed, has attributes, or is one of a common few.

    >>> without_markup("<em>Salsa</em> &amp; chips: a < b at <IBM>")
    'Salsa & chips: a < b at <IBM>'
    """
    plain = _without_tags(field)
    if plain is None and "&" in field:
        from html import unescape

        field = _ENTITY.sub(lambda entity: unescape(entity[0]), field)
        plain = _without_tags(field)  # some engines escape their own highlights
    return field if plain is None else plain


def _without_tags(field: str) -> str | None:
    """None if there are no tags."""
    if ">" not in field:
        return None
    closed = set(map(str.lower, _END_TAG.findall(field)))

    def escaped_unless_tag(angle: re.Match[str]) -> str:
        name, rest, comment = angle.groups("")
        is_tag = comment or name in _UNCLOSED or name.lower() in closed or rest.strip(" >")
        return angle[0] if is_tag else "&lt;" + angle[0][1:]

    markup = _ANGLE.sub(escaped_unless_tag, field)
    if "<" not in markup:
        return None
    from .markup import plain_text

    return plain_text(markup)
