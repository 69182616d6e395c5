"""Titles and texts cut into pieces: clauses, sentences, lines, and the parts of a title.

A piece is known by its key, which is the same however it is dated, numbered or capitalized. Keys
are UTF-8, in which a length means about as much in Chinese as in English.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase, ascii_uppercase, digits

_ALWAYS = r"\n\t|()\[\]–—•【】（）。！？，：；｜।،؟"
_SEPARATOR = re.compile(  # CLEAN-4. A pattern that opens with one set is sought far faster.
    rf"""[{_ALWAYS}.!?,:;/>~·»›…_-]
    (?: (?<=[{_ALWAYS}])
      | (?<!_) ["'”’]?[ \r\n\xa0] (?<!\b[A-Za-z]\.[ ]) (?<!\b[A-Z][a-z]\.[ ])  # not U.S. or Dr.
      | (?<=[_-]) (?=[\u3041-\u9fff])
    )""",
    re.ASCII | re.VERBOSE,
)
_JOINERS = " \t\r\n\xa0|([–—•【（，：；｜،,:;/>~·»›_-"
_CLOSERS = ")]】）。！？।؟.!?…\"'”’"
_BEFORE_CAPITAL = re.compile(r"[ \xa0](?=[^ \xa0a-z])")

_FOLDED = bytes.maketrans(f"{ascii_uppercase}'-/".encode(), f"{ascii_lowercase}   ".encode())
_DROPPED = f'{digits}\r!"#$%&()*+,.:;<=>?@[\\]^_`{{|}}~'.encode()

Span = tuple[int, int]


def keys_of(fields: Iterable[str]) -> list[list[bytes]]:
    """The key of each piece of each field (CLEAN-5). A piece with no word has the empty key.

    >>> keys_of(["Ticket 17: U.S. visa - Help Desk", "(2024)"])
    [[b'ticket', b'us visa', b'help desk'], [b'', b'', b'']]
    """
    joined = "\0".join([field.replace("\0", "#") for field in fields])
    folded = _fold(_SEPARATOR.sub("\n", joined))
    return [list(map(bytes.strip, field.split(b"\n"))) for field in folded.split(b"\0")]


def spans_of(field: str) -> list[Span]:
    """Where each piece of one field starts and ends."""
    cuts = [cut for separator in _SEPARATOR.finditer(field) for cut in separator.span()]
    return list(zip([0, *cuts[1::2]], [*cuts[::2], len(field)]))


def endings(field: str, piece: Span, longest: int) -> Iterable[tuple[int, bytes]]:
    """The start and key of each ending of a piece that might be a sentence of its own."""
    start, end = piece
    for space in _BEFORE_CAPITAL.finditer(field, max(start, end - longest - 1), end):
        yield space.end(), _key(field[space.end() : end])


def without(field: str, spans: Sequence[Span]) -> str:
    """What is left of a field, with a blank line for each gap (CLEAN-18).

    >>> without("[News] Rain again... | Daily Post", [(1, 5), (23, 33)])
    'Rain again...'
    """
    starts, ends = zip(*spans)
    parts = [field[start:end] for start, end in zip([0, *ends], [*starts, len(field)])]
    parts[1:] = [part.lstrip(_JOINERS + _CLOSERS) for part in parts[1:]]
    parts[:-1] = [part.rstrip(_JOINERS) for part in parts[:-1]]
    return "\n\n".join(filter(_key, parts))


def _key(text: str) -> bytes:
    return _fold(text.replace("\0", "")).strip()


def _fold(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass").translate(_FOLDED, _DROPPED)
