"""Copies: documents with the same words in the same order."""

from __future__ import annotations

import re
import unicodedata

_MARKS = b'\t\n\r!"()*,-./:;?[]_|'  # not + # $ % and the like, which tell C++ from C#
_TO_SPACES = bytes.maketrans(_MARKS, b" " * len(_MARKS))
_OTHER_MARKS = re.compile("[¡«»¿،؟।\u2010-\u2017\u201a-\u2027、。「」【】]")


def wording(text: str) -> bytes:
    """What is the same in two copies: the words, without their case and punctuation (CLEAN-15).

    >>> wording("Don’t know…"), wording(" dont  KNOW")
    (b'dont know', b'dont know')
    """
    if not text.isascii():
        text = _OTHER_MARKS.sub(" ", unicodedata.normalize("NFKC", text)).replace("’", "")
    encoded = text.casefold().encode("utf-8", "surrogatepass")
    return b" ".join(encoded.translate(_TO_SPACES, b"'").split())
