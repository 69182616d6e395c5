"""HTML to tags and text, in one pass over any input.

`html.parser` is not used: depending on the Python, it raises on `<![foo]>` and takes quadratic
time on `<a <a <a …`. The rules here are the HTML standard's ("Tokenization"), in short.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

BLOCKS = frozenset(
    """address article aside blockquote body br caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
    main menu nav ol option p pre section select summary table tbody td tfoot th thead tr
    ul""".split()
)
"""The elements that a browser sets apart from the text around them."""

_COMMON_INLINE = frozenset("a b code em font i img mark small span strong sub sup u wbr".split())

# Once its first characters fit, each branch matches, if need be up to the end of the input. So
# nothing is scanned twice, but for what follows the last quotation mark of each kind. The bound
# on attributes is a bound on the memory that `re` keeps for going back.
_MARKUP = re.compile(
    r"""<(?:
      (script|style|title|textarea|iframe|noembed|noframes) (?=[\s/>])  # no tags inside these
      [^>]* (?: (?<=/)> | >? (.*?) (?: </\1 (?=[\s/>]) [^>]* >? | \Z ) )
    | (/?[a-z][^\s/<>]*)
      ( [^>=]* (?: = \s* (?:"[^"]*"|'[^']*')? [^>=]* ){0,200} [^>]* >? )
    | !-- (?: -?> | .*? (?:--!?>|\Z) )
    | [!?/] [^>]* >?
    )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def tags(markup: str) -> Iterator[tuple[str, str, str]]:
    """Each tag as its name, the rest of it, and the text that follows, all as they were written.

    The name is empty for a comment, a script and the like, and for the start of the input. A
    title is one tag, whose rest is its content.

    >>> list(tags("A<!-- b --><p id=c>D</p>"))
    [('', '', 'A'), ('', '', ''), ('p', ' id=c>', 'D'), ('/p', '>', '')]
    """
    parts = iter([None, None, None, None, *_MARKUP.split(markup)])
    for raw, content, name, rest, text in zip(parts, parts, parts, parts, parts):
        if raw and raw.lower() == "title":
            name, rest = "title", content
        yield name or "", rest or "", text or ""


def plain_text(fragment: str) -> str:
    """The text of a search snippet or a feed entry. Block elements leave a blank line.

    Such text is often not escaped, so what only looks like a tag is kept.

    >>> plain_text("<p>Re<b>fried</b> beans &amp; rice</p><p>List<String></p>")
    'Refried beans & rice\\n\\nList<String>'
    """
    found = list(tags(fragment))
    if len(found) == 1:
        return paragraphs(re.split(r"\n[ \t\r]*\n", fragment))
    elements = BLOCKS | _COMMON_INLINE | {n[1:].lower() for n, _, _ in found if n[:1] == "/"}
    blocks: list[list[str]] = [[]]
    for name, rest, text in found:
        element = name.lstrip("/").lower()
        if element in BLOCKS:
            blocks.append([])
        elif element not in elements and element not in ("", "title") and not _is_tag(rest):
            text = f"<{name}{rest}{text}"
        blocks[-1].append(text)
    return paragraphs(map("".join, blocks))


def _is_tag(rest: str) -> bool:
    return '="' in rest or "='" in rest or rest.endswith("/>")


def paragraphs(blocks: Iterable[str]) -> str:
    """The blocks that hold any text, with a blank line between them."""
    return "\n\n".join(filter(None, map(one_line, blocks)))


def one_line(text: str) -> str:
    """`text` with its character references resolved and single spaces between its words."""
    if "&" in text:
        from html import unescape

        # `unescape` raises on thousands of digits. Eight are already beyond Unicode.
        text = unescape(re.sub("&#(?=[0-9]{9})0*([0-9]{1,8})[0-9]*", r"&#\1", text))
    return " ".join(text.split())
