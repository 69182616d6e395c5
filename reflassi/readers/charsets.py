"""The encoding that a page or a feed declares, taken as a browser takes it."""

from __future__ import annotations

import codecs
import re

from .files import decode
from .markup import attributes, tags

_MARKS = {b"\xef\xbb\xbf": "utf-8-sig", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}

# Each codec, and the other names that mean it on the web (the Encoding Standard, "Names and
# labels"). A page whose label could be read as ASCII is not in UTF-16, whatever it says.
_CODECS = """
    utf-8 utf-16 utf-16-le utf-16-be unicode unicode-1-1-utf-8
    cp1252 iso8859-1 ascii
    cp1254 iso8859-9
    cp874 iso8859-11 tis-620 windows-874 dos-874
    cp932 shift_jis windows-31j
    cp949 euc_kr windows-949
    gb18030 gbk gb2312 gb_2312 gb_2312-80
    big5hkscs big5 x-big5 cn-big5
    iso8859-8 iso-8859-8-i
"""
# The rest of the web's codecs. Python has others, such as "unicode-escape", that no page may pick.
_AS_NAMED = "cp125", "cp866", "iso8859-", "koi8-", "mac-", "euc_jp", "iso2022_jp"


def decode_markup(data: bytes, encoding: str | None, place: str, *, is_page: bool) -> str:
    """By the byte-order mark, else by the caller's `encoding`, else by what the file declares.

    A page keeps a byte that does not decode as a lone surrogate: in a script it does no harm.
    """
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None)
    codec = marked or encoding or _declared(data.decode("latin-1"), is_page)
    # The five bytes that Python's cp1252 lacks are control characters on the web.
    errors = "ignore" if codec == "cp1252" else "surrogateescape" if is_page else "strict"
    return decode(data, codec, place, errors)


def _declared(markup: str, is_page: bool) -> str | None:
    for name, rest, _ in tags(markup if is_page else ""):
        if name == "meta" and "charset" in rest.lower():
            meta = attributes(rest)
            is_type = meta.get("http-equiv", "").lower() == "content-type"
            label = meta.get("content", "") if is_type else "charset=" + meta.get("charset", "")
            if declared := _codec_after(r"charset\s*=", label):
                return declared
    return _codec_after(r"\A<\?xml[^>]*?encoding\s*=", markup.lstrip()[:200])


def _codec_after(pattern: str, text: str) -> str | None:
    label = re.search(pattern + r"""[\s"']*(?:x-)?([\w.:-]{1,40})""", text.lower(), re.ASCII)
    if not label:
        return None
    try:
        name = codecs.lookup(label[1].replace("iso8859", "iso8859-")).name
        if name.startswith(_AS_NAMED) and name not in _CODECS.split():
            return name
    except LookupError:
        name = label[1]
    return next((row[0] for row in map(str.split, _CODECS.splitlines()) if name in row), None)
