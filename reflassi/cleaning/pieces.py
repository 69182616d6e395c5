"""Titles and texts cut into pieces: clauses, sentences, lines, and the parts of a title.

A piece is known by its key, which is the same however it is dated, numbered or capitalized. Keys
are UTF-8, in which a length means about as much in Chinese as in English.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

_ALWAYS = r"\n\t|()\[\]–—•【】（）。！？，：；｜।،؟"
_BEFORE_SPACE = r".!?,:;/>~·»›…\-"
_SEPARATOR = re.compile(  # CLEAN-4. A pattern that opens with one set is sought far faster.
    rf"""[{_ALWAYS}{_BEFORE_SPACE}_]
    (?: (?<=[^_]) ["'”’]?[ \r\n\xa0] (?<!\b[A-Za-z]\.[ ]) (?<!\b[A-Z][a-z]\.[ ])  # not U.S. or Dr.
      | (?<=[{_ALWAYS}])
      | (?<=[_-]) (?=[\u3041-\u9fff])
    )""",
    re.ASCII | re.VERBOSE,
)
_JOINERS = " \t\r\n\xa0|([–—•【（，：；｜،,:;/>~·»›-_"
_CLOSERS = ")]】）。！？।؟.!?…\"'”’"

_LOWER = bytes.maketrans(ascii_uppercase.encode(), ascii_lowercase.encode())
_NOT_IN_KEYS = (digits + punctuation + "\r").encode()

Span = tuple[int, int]


def keys_of(fields: Iterable[str]) -> list[list[bytes]]:
    """The key of each piece of each field (CLEAN-5). A piece with no word has the empty key.

    >>> keys_of(["Ticket 17: U.S. visa - Help Desk", "(2024)"])
    [[b'ticket', b'us visa', b'help desk'], [b'', b'', b'']]
    """
    lines = _SEPARATOR.sub("\n", "".join([field.replace("\0", "\1") + "\0" for field in fields]))
    folded = _fold(lines).split(b"\0")[:-1]
    return [[key.strip() for key in field.split(b"\n")] for field in folded]


def _fold(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass").translate(_LOWER, _NOT_IN_KEYS)


def spans_of(field: str) -> list[Span]:
    """Where each piece of one field starts and ends."""
    cuts = [cut for separator in _SEPARATOR.finditer(field) for cut in separator.span()]
    return list(zip([0, *cuts[1::2]], [*cuts[::2], len(field)]))


def start_of_ending(field: str, span: Span, key: bytes) -> int | None:
    """Where the last words of a piece start, if they have this key and open with a capital."""
    for word in _CAPITAL.finditer(field, max(span[0], span[1] - 2 * len(key)), span[1]):
        if _fold(field[word.end() : span[1]]).strip() == key:
            return word.end()
    return None


_CAPITAL = re.compile(r"[ \xa0](?=[^ \xa0a-z])")


def without(field: str, spans: Sequence[Span]) -> str:
    """What is left of a field, with a blank line for each gap (CLEAN-14).

    >>> without("[News] Rain again... | Daily Post", [(1, 5), (23, 33)])
    'Rain again...'
    """
    starts, ends = zip(*spans)
    parts = [field[start:end] for start, end in zip([0, *ends], [*starts, len(field)])]
    parts[1:] = [part.lstrip(_JOINERS + _CLOSERS) for part in parts[1:]]
    parts[:-1] = [part.rstrip(_JOINERS) for part in parts[:-1]]
    return "\n\n".join(filter(_fold_strip, parts))


def _fold_strip(part: str) -> bytes:
    return _fold(part).strip()
