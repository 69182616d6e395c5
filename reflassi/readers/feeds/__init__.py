"""XML that holds records: RSS, Atom, and the XML of Carrot2 and of Solr."""

from __future__ import annotations

from typing import Any
from urllib.parse import parse_qs
from xml.etree.ElementTree import Element

from ...errors import ReflassiError, shown
from ..charsets import decode_markup
from ..records import Contents
from ..records.replies import query_words
from ..records.snippets import plain_text, without_markup
from .xml_tree import LINE, parse_xml

_RECORD_OF_ROOT = {
    "rss": "item",
    "rdf:RDF": "item",
    "feed": "entry",
    "entry": "entry",
    "searchresult": "document",
    "response": "doc",
}
# The elements of a feed's extensions that stand in for the usual fields, the best first.
_STAND_INS = {
    "content:encoded": "content",
    "dc:description": "description",
    "media:description": "description",
    "itunes:summary": "summary",
    "dc:title": "title",
    "relevance:score": "score",
}
_PARAMETERS = "q", "query", "search_query"
_ALERT = "Google Alert - "


def read(data: bytes, contents: Contents) -> None:
    request, place = contents.request, contents.place
    text = decode_markup(data, request.encoding, place, is_page=False)
    root = parse_xml(text, place, request.limits)
    if root.tag not in _RECORD_OF_ROOT:
        message = f"is XML with the root {shown(root.tag)}, not RSS, Atom, Carrot2's or Solr's"
        raise ReflassiError("unknown-xml", message, place)
    contents.troubles += [str(e.text) for e in root.iterfind("lst[@name='error']/*[@name='msg']")]
    if root.findtext("lst/*[@name='partialResults']", "false") != "false":
        contents.troubles.append("partialResults")
    contents.is_plain = _RECORD_OF_ROOT[root.tag] in ("item", "entry")
    for element in root.iter(_RECORD_OF_ROOT[root.tag]):
        if "arxiv.org/api/errors" in element.findtext("id", ""):
            contents.troubles.append(element.findtext("summary", "Error"))
        elif LINE in element.attrib:  # else it is a part of another record
            record = _entry(element) if contents.is_plain else _named_fields(element)
            contents.add(element.attrib[LINE], record, is_found=True)
    contents.queries += query_words(_queries(root), request.fields)


def _named_fields(record: Element) -> dict[str, Any]:
    """Solr has <str name="a"> and <arr name="a">; Carrot2 has <a> and <field key="a">."""
    return ({"id": record.get("id")} if "id" in record.attrib else {}) | {
        field.get("name") or field.get("key") or field.tag: (
            [_markup(item) or item.get("value") for item in field]
            if field.tag in ("arr", "field")
            else _markup(field)
        )
        for field in record
    }


def _entry(entry: Element) -> dict[str, Any]:
    """An RSS item or an Atom entry. It may well be a title alone."""
    fields: dict[str, str] = {}
    for field in [*entry, *(f for group in entry if group.tag == "media:group" for f in group)]:
        if field.tag not in ("link", "media:group") and not fields.get(field.tag):
            fields[field.tag] = _text(field, is_atom=entry.tag == "entry")
    for tag, name in _STAND_INS.items():
        if tag in fields and not fields.get(name):
            fields[name] = fields[tag]
    links = [
        (link.get("href") or link.text or "").strip()
        for link in entry.iterfind("link")
        if link.get("rel", "alternate") == "alternate"
    ]
    guid = entry.find("guid")
    if guid is not None and guid.get("isPermaLink", "true") == "true" and "://" in fields["guid"]:
        links.append(fields["guid"])
    usual = {"id": entry.get("rdf:about"), "title": "", "summary": ""}
    return {**usual, "link": next(filter(None, links), None), **fields}


def _text(field: Element, *, is_atom: bool) -> str:
    """Atom says which fields are markup. In RSS any may be."""
    kind, content = field.get("type", "text"), _markup(field)
    if field.tag in ("id", "guid"):
        return content
    if "html" in kind or len(field):
        return plain_text(content)
    if is_atom and field.tag in ("title", "summary", "content"):
        return content if kind.startswith("text") else ""  # other media come in base64
    return without_markup(content)


def _markup(element: Element) -> str:
    """The content of an element, with the elements inside it written out again as bare tags."""
    if not len(element):
        return (element.text or "").strip()
    parts: list[str] = []
    stack: list[Element | str] = [element]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            parts.append(node)
            continue
        parts.append(_escaped(node.text))
        for child in reversed(node):
            stack += [f"</{child.tag}>{_escaped(child.tail)}", child, f"<{child.tag}>"]
    return "".join(parts)


def _escaped(text: str | None) -> str:
    return (text or "").replace("&", "&amp;").replace("<", "&lt;")


def _queries(root: Element) -> list[str | None]:
    """What the feed or reply says was asked, or else what its own address or title shows."""
    head = [*root, *root.iterfind("channel/*")]
    asked = [
        element.get("searchTerms")
        for element in head
        if element.tag == "opensearch:Query" and element.get("role") == "request"
    ]
    addresses = [link.get("href") or link.text or "" for link in head if link.tag == "link"]
    parameters = [parse_qs(address.partition("?")[2]) for address in addresses]
    titles = [title.text or "" for title in head if title.tag == "title"]
    return [
        *asked,
        root.findtext("query"),
        root.findtext("lst/lst[@name='params']/str[@name='q']"),
        *(given[name][0] for given in parameters for name in _PARAMETERS if name in given),
        *(title.removeprefix(_ALERT) for title in titles if title.startswith(_ALERT)),
    ]
