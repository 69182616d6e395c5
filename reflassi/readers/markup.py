"""HTML to tags and text, in one pass over any input: whole pages, and snippets.

`html.parser` is not used: depending on the Python, it raises on `<![foo]>` and takes quadratic
time on `<a <a <a …`. The rules here are the HTML standard's ("Tokenization"), in short.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape

BLOCKS = frozenset(  # the elements that a browser sets apart from the text around them
    """address article aside blockquote body br caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
    main menu nav ol option p pre section select summary table tbody td tfoot th thead tr
    ul""".split()
)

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

# A snippet is often not escaped, so there only what is surely a tag counts as one.
_SIGN = re.compile(r"</[A-Za-z][\w:-]*>|<(?:br|BR|hr|p|li) ?/?>|<(?:b|em|mark|strong)>|<img \w+=")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]+|#[0-9]+|#[xX][0-9A-Fa-f]+);")
_TAG = re.compile(
    r"""</?(?:\w+:)?([A-Za-z][\w-]*)
    ( (?:\s+[\w:.-]+ (?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>][^\s<>]*))? ){0,50} \s*/?>
    | \s+[\w:-]+=["'] (?:[^<>]*>|[^<>\s]*\Z) )  # one that is malformed, or cut off""",
    re.VERBOSE,
)
_VALUE = re.compile(r"""^[\w:-]+=|=["']""")  # which tells a tag from a<b and c>d
_UNSEEN = r"(?is)<!--(?:(?!<!--).){,99999}?-->|<(script|style)\b(?:(?!<\1).){,99999}?</\1>"
_UNCLOSED = frozenset("b br em hr li mark p strong wbr".split())
_APART = BLOCKS | {"title", "sec", "sep"}  # JATS has the first two, and Vespa the last


def tags(markup: str) -> Iterator[tuple[str, str, str]]:
    """Each tag as its name in lower case, its source, and the text that follows it.

    The name is empty for a comment, a script and the like, and for the start of the input. A
    title is one tag, whose source is its content.
    """
    name, source, end = "", "", 0
    for tag in _MARKUP.finditer(markup):
        yield name, source, markup[end : tag.start()]
        end = tag.end()
        name = "title" if tag[2] else (tag[3] or "").lower()
        source = tag[2] or (tag[0] if name else "")
    yield name, source, markup[end:]


def attributes(source: str) -> dict[str, str]:
    """The attributes of a tag, with character references left as they are."""
    return {name.lower(): a or b or c for name, a, b, c in _ATTRIBUTE.findall(source)[1:]}


def without_markup(field: str) -> str:
    """The plain text of a field with a sure sign of HTML in it. Any other field stays as it is."""
    has_tags = _SIGN.search(field)
    if has_tags or _ENTITY.search(field):
        field = plain_text(field)
    # Some engines escape their own highlights.
    return plain_text(field) if not has_tags and _SIGN.search(field) else field


def plain_text(fragment: str) -> str:
    """A snippet's text, where a block leaves a blank line. `<script>` or `a<b` cuts nothing."""
    closed = {name.lower() for name in re.findall(r"</(?:\w+:)?([\w-]+)\s*>", fragment)}
    if not closed.isdisjoint(BLOCKS):  # it was written as HTML, so a script is meant as one
        fragment = re.sub(_UNSEEN, "", fragment)
    blocks: list[list[str]] = [[]]
    end = 0
    for tag in _TAG.finditer(fragment):
        name, given = tag[1].lower(), tag[2][:-1].rstrip("/").strip()
        is_bare = not given and (name in closed or name in _UNCLOSED or tag[0].endswith("/>"))
        if (is_bare or _VALUE.search(given)) and name not in ("script", "style"):
            blocks[-1].append(fragment[end : tag.start()])
            blocks += [[]] if name in _APART else []
            end = tag.end()
    blocks[-1].append(fragment[end:])
    texts = [re.sub(r"&(?!#?\w+;)", "&amp;", "".join(block)) for block in blocks]
    if len(texts) == 1:  # without block elements, a blank line is the writer's own
        texts = re.split(r"\n[ \t\r]*\n", texts[0])
    return "\n\n".join(filter(None, map(one_line, texts)))


def one_line(text: str) -> str:
    """`text` with its character references resolved and single spaces between its words."""
    if "&" in text:
        # `unescape` raises on thousands of digits. Eight are already beyond Unicode.
        text = unescape(re.sub("&#(?=[0-9]{9})0*([0-9]{1,8})[0-9]*", r"&#\1", text))
    return " ".join(text.split())
