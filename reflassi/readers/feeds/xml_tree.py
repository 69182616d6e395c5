"""XML to a tree, within the limits, and with no entity that could swell or fetch anything."""

from __future__ import annotations

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...errors import ReflassiError, shown
from ...limits import Limits

_RECORD_TAGS = ("item", "entry", "document", "doc")
LINE = " line"
"""The attribute that is added to say where a record starts. No real one has a space in it."""

_PREFIXES = {
    "http://www.w3.org/2005/Atom": "",
    "http://purl.org/rss/1.0/": "",
    "http://my.netscape.com/rdf/simple/0.9/": "",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:",
    "http://purl.org/rss/1.0/modules/content/": "content:",
    "http://purl.org/dc/elements/1.1/": "dc:",
    "http://search.yahoo.com/mrss/": "media:",
    "http://www.itunes.com/dtds/podcast-1.0.dtd": "itunes:",
    "http://a9.com/-/spec/opensearch/1.1/": "opensearch:",
    "http://a9.com/-/opensearch/extensions/relevance/1.0/": "relevance:",
    "http://www.w3.org/1999/xhtml": "",
}
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")  # forbidden, yet pasted in


def parse_xml(text: str, place: str, limits: Limits) -> Element:
    """The root. Names take the usual prefix of a namespace that we know, or else their own."""
    body = text.lstrip()  # many feeds have white space before the declaration, which XML forbids
    lines_above = text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate(namespace_separator=" ")
    builder = TreeBuilder()
    open_tags: list[str] = []
    records = record_depth = 0

    def here() -> str:
        return f"{place}, line {parser.CurrentLineNumber + lines_above}"

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal records, record_depth
        tag = _tag(name)
        attributes = {_tag(key): value for key, value in attributes.items()}
        open_tags.append(tag)
        if len(open_tags) > limits.nesting:
            limits.check("nesting", len(open_tags), here())
        if len(open_tags) <= record_depth:  # that record has ended
            record_depth = 0
        if tag in _RECORD_TAGS and not record_depth:
            records, record_depth = records + 1, len(open_tags)
            attributes[LINE] = here()
            limits.check("documents", records, here())
        builder.start(tag, attributes)

    def declared_entity(name: str, _: bool, value: str | None, *rest: object) -> None:
        if value is None or "&" in value or len(value) > len(f"&{name};"):
            message = f"declares the entity {shown(name)}; write out its text in place"
            raise ReflassiError("bad-xml", message, here())

    def declared_namespace(_: str, name: str | None) -> None:
        if len(name or "") > 1000:  # it is spelled out again for each element in it
            raise ReflassiError("bad-xml", "declares a namespace of over 1,000 letters", here())

    parser.buffer_text = parser.specified_attributes = True
    setattr(parser, "namespace_prefixes", True)  # noqa: B010 - the type stubs lack it
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = declared_entity
    parser.StartNamespaceDeclHandler = declared_namespace
    # Feeds use HTML's entities without declaring them. With a DTD assumed, that is no error.
    parser.UseForeignDTD(True)
    parser.SkippedEntityHandler = lambda name, _: builder.data(html5.get(f"{name};", f"&{name};"))
    try:
        parser.Parse(_CONTROLS.sub(" ", body), True)
    except expat.ExpatError as error:
        message = f"not valid XML: {expat.ErrorString(error.code)} at column {error.offset + 1}"
        raise ReflassiError("bad-xml", message, here()) from None
    finally:
        parser.StartElementHandler = parser.EntityDeclHandler = None  # they refer to the parser
        parser.StartNamespaceDeclHandler = None
    return builder.close()


def _tag(name: str) -> str:
    """Expat gives the namespace, the name and the prefix, of which only the name must be there."""
    if " " not in name:
        return name
    namespace, local, *prefix = name.split(" ")
    return _PREFIXES.get(namespace, f"{prefix[0]}:" if prefix else "") + local
