"""XML to elements, within the limit on nesting, and with no entity that could swell or fetch."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import ErrorString

from ...errors import ReflassiError, shown
from ...limits import Limits

_PREFIXES = {  # by a telling part of the namespace; any other keeps the prefix that the file gives
    "/Atom": "", "/xhtml": "", "/spreadsheetml/": "", "rdf-syntax": "rdf:", "/dc/": "dc:",
    "/modules/content": "content:", "/mrss": "media:", "itunes.com": "itunes:",
    "/spec/opensearch": "opensearch:", "/relevance": "relevance:", "/officeDocument/": "r:",
}  # fmt: skip
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")  # forbidden, yet pasted in
_ENTITY = re.compile(r"(<!\[CDATA\[.*?(?:]]>|\Z))|&(?!(?:amp|lt|gt|quot|apos);)(\w+;)", re.DOTALL)
# A declaration that is more than one character, or a long namespace, swells with each use.
_DECLARATION = re.compile(r'<!(?:ATTLIST|ENTITY(?! \w+ "&#\w+;"))\s+\S*')
_NAMESPACE = re.compile(r"""xmlns[^\s=]{0,99}\s*=\s*(?:"[^"]{1001}|'[^']{1001})""")


def elements(text: str, place: str, limits: Limits) -> Iterator[Element]:
    """Each element when it ends, so the root last. Names have a prefix in place of a namespace."""
    body = text.lstrip()  # many feeds have white space before the declaration, which XML forbids
    has_prolog = not re.match(r"(?:<\?[^>]*\?>\s*)*<\w", body)
    if swelling := (has_prolog and _DECLARATION.search(body)) or _NAMESPACE.search(body):
        message = f"declares {shown(swelling[0])}; write out what it stands for in place"
        raise ReflassiError("bad-xml", message, place)
    body = body if has_prolog and "<!ENTITY" in body else _ENTITY.sub(_declared, body)
    prefixes, depth = {"": ""}, 0
    try:
        for event, found in _events(_CONTROLS.sub(" ", body)):
            if event == "start-ns":
                usual = (prefix for part, prefix in _PREFIXES.items() if part in found[1])
                prefixes.setdefault("{" + found[1], next(usual, found[0] and f"{found[0]}:"))
            elif event == "start":
                limits.check("nesting", depth := depth + 1, place)
            else:
                depth -= 1
                found.tag = _prefixed(found.tag, prefixes)
                found.attrib = {_prefixed(key, prefixes): each for key, each in found.items()}
                yield found
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(text.lstrip()))
        message = f"not valid XML: {ErrorString(error.code)}"
        raise ReflassiError("bad-xml", message, f"{place}, line {line}") from None


def _events(text: str) -> Iterator[Any]:
    parser: Any = XMLPullParser(("start-ns", "start", "end"))
    for start in range(0, len(text), size := max(1 << 16, len(text) // 100)):
        parser.feed(text[start : start + size])
        yield from parser.read_events()
    parser.close()
    yield from parser.read_events()


def _prefixed(name: str, prefixes: dict[str, str]) -> str:
    return prefixes.get(name.rpartition("}")[0], "xml:") + name.rpartition("}")[2]


def _declared(found: re.Match[str]) -> str:
    """Feeds use HTML's entities without declaring them. One that HTML lacks too is text."""
    return found[1] or "".join(f"&#{ord(c)};" for c in html5.get(found[2], found[0]))
