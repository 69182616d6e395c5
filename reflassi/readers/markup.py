"""HTML to tags and text, in one pass over any input.

`html.parser` is not used: depending on the Python, it raises on `<![foo]>` and takes quadratic
time on `<a <a <a …`. The rules here are the HTML standard's ("Tokenization"), in short.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape

BLOCKS = frozenset(
    """address article aside blockquote body br caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
    main menu nav ol option p pre section select summary table tbody td tfoot th thead tr
    ul""".split()
)
"""The elements that a browser sets apart from the text around them."""

# Once its first characters fit, each branch matches, if need be up to the end of the input. So
# nothing is scanned twice, but for what follows the last quotation mark of each kind. The bound
# on attributes is a bound on the memory that `re` keeps for going back.
_MARKUP = re.compile(
    r"""<(?:
      (script|style|textarea|iframe|noembed|noframes) (?=[\s/>])  # these hold no tags
      [^>]* (?: (?<=/)> | [^<]* .*? (?: </\1 (?=[\s/>]) [^>]* >? | \Z ) )
    | title (?=[\s/>])  # nor does a title, but one left open must not take the page with it
      [^>]* (?: (?<=/)> | >? (.*?) (?= </?(?:title|head|meta|body|div|h1|p)[\s>] | \Z ) )
    | (?![^<>=]*</)  # as in <p>if a<b, stop</p>, where a browser would lose the rest
      (/?[a-z][^\s/<>]*) [^>=]* (?: = \s* (?:"[^"]*"|'[^']*')? [^>=]* ){0,200} [^>]* >?
    | !-- (?: -?> | .*? (?:--!?>|\Z) )
    | [!?/] [^>]* >?
    )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s/>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""", re.ASCII)


def tags(markup: str) -> Iterator[tuple[str, str, str]]:
    """Each tag as its name in lower case, its source, and the text that follows it.

    The name is empty for a comment, a script and the like, and for the start of the input. A
    title is one tag, whose source is its content.

    >>> list(tags("A<!-- b --><P id=c>D</p>"))
    [('', '', 'A'), ('', '', ''), ('p', '<P id=c>', 'D'), ('/p', '</p>', '')]
    """
    name, source, end = "", "", 0
    for tag in _MARKUP.finditer(markup):
        yield name, source, markup[end : tag.start()]
        end = tag.end()
        if name := tag[3]:
            name, source = name.lower(), tag[0]
        elif tag[2]:
            name, source = "title", tag[2]
        else:
            name = source = ""
    yield name, source, markup[end:]


def attributes(source: str) -> dict[str, str]:
    """The attributes of a tag, with character references left as they are.

    >>> attributes("<a HREF='/?a>b' id=c hidden>")
    {'href': '/?a>b', 'id': 'c', 'hidden': ''}
    """
    return {name.lower(): a or b or c for name, a, b, c in _ATTRIBUTE.findall(source)[1:]}


def one_line(text: str) -> str:
    """`text` with its character references resolved and single spaces between its words."""
    if "&" in text:
        # `unescape` raises on thousands of digits. Eight are already beyond Unicode.
        text = unescape(re.sub("&#(?=[0-9]{9})0*([0-9]{1,8})[0-9]*", r"&#\1", text))
    return " ".join(text.split())
