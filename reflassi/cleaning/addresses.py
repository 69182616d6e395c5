"""What is never a word, whatever the collection: addresses, and the marks that mail adds."""

from __future__ import annotations

import re

_SPACES = " \t\r\n"
# Chinese and Japanese go on after an address without a space, so their characters end it.
_REST = r"""[^\0- <>"\x7f-\xbf\u2000-\u9fff\uff00-\uffef]*(?<![.,;:!?')\]])"""
_NAME = r"[0-9A-Za-zÀ-ɏ_.%+-]"
_ADDRESS = rf"""(?x)  # slow to compile, so that waits for the first address
    (?<![0-9A-Za-z]) (?: [A-Za-z]{{2,8}}:// | www\. | WWW\. ) {_REST}
  | (?<!{_NAME}) (?: (?:mailto:)? {_NAME}+ @ (?:[0-9A-Za-z-]+\.)+ [A-Za-z]{{2,}}
                   | (?:[0-9a-z-]+\.)+ (?!js)[a-z]{{2,3}} / {_REST} )  # but not node.js/npm
"""
_SLASH_OF_URL = re.compile(r"/(?:/|(?<=\.[a-z]{2}/)|(?<=\.[a-z]{3}/))")

# "Re" and "Fwd" as mail programs write them in other languages. A thread may be a mark's only
# holder, so these cannot be found from the collection.
_REPLY_MARKS = re.compile(
    r"(?:(?:re|fwd?|aw|wg|sv|vs|vb|tr|rv|res|enc|rif|antw|odp|ynt|回复|回覆|答复|转发|轉寄)"
    r"(?:\[[0-9]+\])? ?[:：] *)+",
    re.ASCII | re.IGNORECASE,
)


def without_addresses(field: str) -> tuple[str, list[str]]:
    """A title or text with no URL or e-mail address, and those that it had (CLEAN-2).

    >>> without_addresses("Amazon.com has it (see https://a.co/d/x1), says ann@example.org.")
    ('Amazon.com has it (see), says.', ['https://a.co/d/x1', 'ann@example.org'])
    """
    if not (
        "@" in field
        or "www." in field
        or "WWW." in field
        or ("/" in field and _SLASH_OF_URL.search(field))
    ):  # The pattern is tried at every word, and few fields have an address.
        return field.strip(_SPACES), []
    found = re.findall(_ADDRESS, field)
    *before, last = re.split(_ADDRESS, field)
    return ("".join(part.rstrip(" ") for part in before) + last).strip(_SPACES), found


def without_reply_marks(subject: str) -> tuple[str, str]:
    """The same for the marks at the start of a subject line (CLEAN-3).

    >>> without_reply_marks("AW: Re: Office move")
    ('Office move', 'AW: Re:')
    """
    marks = _REPLY_MARKS.match(subject)
    return (subject[marks.end() :].lstrip(_SPACES), marks[0].rstrip()) if marks else (subject, "")
