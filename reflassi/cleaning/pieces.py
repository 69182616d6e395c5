"""Titles and texts cut into pieces: clauses, sentences, lines, and the parts of a title.

A piece is known by its key, which is the same however it is dated, numbered or capitalized. Keys
are UTF-8, in which a length means about as much in Chinese as in English.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase, digits

LONGEST_ENDING = 300
"""Characters. No clause of a footer is longer, and the work on one text stays bounded."""

_ALWAYS = r"\t|()\[\]–—•”【】（）。！？，：；｜।،؟"
_SEPARATOR = re.compile(  # CLEAN-4. A pattern that opens with one set is sought far faster.
    rf"""[{_ALWAYS}.!?,:;/>~·»›…_-]
    (?: (?=["']?[ \r\n]) (?<!\b[A-Za-z]\.(?=[ ])) (?<!\b[A-Z][a-z]\.(?=[ ]))  # not U.S. or Dr.
      | (?<=[{_ALWAYS}])
      | (?<=[_-]) (?=[\u3041-\u9fff])
    )""",
    re.ASCII | re.VERBOSE,
)
_JOINERS = " \t\r\n\xa0|([–—•【（，：；｜،,:;/>~·»›_-"
_CLOSERS = ")]】）。！？।؟.!?…\"'”’"
_BEFORE_CAPITAL = re.compile(r" (?=[A-Z\x80-\U0010ffff])")

_FOLDED = bytes.maketrans(f"{ascii_uppercase}'-/\v\f".encode(), f"{ascii_lowercase}     ".encode())
_DROPPED = f'{digits}\r!"#$%&()*+,.:;<=>?@[\\]^_`{{|}}~'.encode()

Span = tuple[int, int]


def lines_of(fields: Iterable[str]) -> list[str]:
    r"""Each field with a line feed in place of each separator, so that a piece is a line.

    >>> lines_of(["U.S. visas, again - Help Desk"])
    ['U.S. visas\n again \n Help Desk']
    """
    joined = "".join([field.replace("\0", "#") + "\0" for field in fields])
    return _SEPARATOR.sub("\n", joined.replace("\xa0", " ")).split("\0")[:-1]


def keys_of(lines: Iterable[str]) -> list[list[bytes]]:
    r"""The key of each piece of each field (CLEAN-5). A piece with no word has the empty key.

    >>> keys_of(["Ticket 17\n U.S. visas \n 2024"])
    [[b'ticket', b'us visas', b'']]
    """
    return [list(map(bytes.strip, _fold(field).split(b"\n"))) for field in lines]


def spans_of(lines: str, indices: Iterable[int]) -> list[Span]:
    """Where the pieces of one field that have these indices start and end."""
    before = [0, *accumulate(map(len, lines.split("\n")))]
    return [(before[index] + index, before[index + 1] + index) for index in indices]


def endings(lines: str, index: int) -> dict[bytes, int]:
    r"""The endings of a piece that may be sentences, longest first, and the space before each.

    >>> endings("Hi\n it fails Sent from my Phone", 1)
    {b'sent from my phone': 12, b'phone': 25}
    """
    ((start, end),) = spans_of(lines, [index])
    spaces = _BEFORE_CAPITAL.finditer(lines, max(start, end - LONGEST_ENDING - 1), end)
    return {_fold(lines[space.end() : end]).strip(): space.start() for space in spaces}


def without(field: str, spans: Sequence[Span]) -> str:
    """What is left of a field, with a blank line for each gap (CLEAN-18).

    >>> without("[News] Rain again... | Daily Post", [(1, 5), (23, 33)])
    'Rain again...'
    """
    starts, ends = zip(*spans)
    parts = [field[start:end] for start, end in zip([0, *ends], [*starts, len(field)])]
    parts[1:] = [part.lstrip(_JOINERS + _CLOSERS) for part in parts[1:]]
    parts[:-1] = [part.rstrip(_JOINERS) for part in parts[:-1]]
    return "\n\n".join([part for part in parts if any(map(str.isalpha, part))])


def _fold(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass").translate(_FOLDED, _DROPPED)
