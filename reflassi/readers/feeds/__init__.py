"""XML that holds records: RSS, Atom, and the XML of Carrot2 and of Solr."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from urllib.parse import parse_qs
from xml.etree.ElementTree import Element

from ...errors import ReflassiError, shown
from ..charsets import decode_markup
from ..markup import plain_text, without_markup
from ..records import Contents
from ..records.fields import USUAL_NAMES, Object, matching
from ..records.replies import QUERIES, query_words
from .xml_tree import elements

_RECORDS_OF_ROOT = {
    "rss": ".//item", "rdf:RDF": "item", "feed": "entry", "entry": ".",
    "searchresult": "document", "response": ".//result/doc",
}  # fmt: skip
_STAND_INS = {  # the elements of a feed's extensions for the usual fields, the best first
    "content:encoded": "content", "dc:description": "description", "dc:title": "title",
    "media:description": "description", "itunes:summary": "summary", "relevance:score": "score",
}  # fmt: skip


def read(data: bytes, contents: Contents) -> None:
    text = decode_markup(data, contents.request.encoding, contents.place, is_page=False)
    *_, root = elements(text, contents.place, contents.limits)
    if root.tag not in _RECORDS_OF_ROOT:
        message = f"is XML with the root {shown(root.tag)}, not RSS, Atom, Carrot2's or Solr's"
        raise ReflassiError("unknown-xml", message, contents.place)
    contents.troubles += [str(e.text) for e in root.iterfind("lst[@name='error']/*[@name='msg']")]
    if root.findtext("lst/*[@name='partialResults']", "false") != "false":
        contents.troubles.append("partialResults")
    contents.is_feed = root.tag not in ("searchresult", "response")
    named = [name for names in contents.named.values() for name in names]
    for number, element in enumerate(root.findall(_RECORDS_OF_ROOT[root.tag]), 1):
        if "arxiv.org/api/errors" in element.findtext("id", ""):
            contents.troubles.append(element.findtext("summary", "Error"))
        else:
            record = _entry(element, named) if contents.is_feed else _named_fields(element)
            contents.add(f"{contents.place}, record {number}", record, is_found=True)
    contents.queries += query_words(_queries(root), contents.named)


def _named_fields(record: Element) -> Object:
    """Solr has <str name="a"> and <arr name="a">; Carrot2 has <a> and <field key="a">."""
    fields: Object = {"id": record.get("id")} if "id" in record.attrib else {}
    for field in record:
        values = [_markup(item) or item.get("value") for item in field]
        name = field.get("name") or field.get("key") or field.tag
        fields[name] = values if field.tag in ("arr", "field") else _markup(field)
    return fields


def _entry(entry: Element, named: list[str]) -> Object:
    """An RSS item or an Atom entry. It may well be a title alone."""
    fields: dict[str, str] = {}
    for field in [*entry, *(f for group in entry if group.tag == "media:group" for f in group)]:
        if field.tag not in ("link", "media:group") and not fields.get(field.tag):
            fields[field.tag] = _text(field, is_atom=entry.tag == "entry")
    for tag, name in _STAND_INS.items():
        if tag in fields and not fields.get(name) and not matching([tag], named):
            fields[name] = fields.pop(tag)
    pages = [link for link in entry.iterfind("link") if link.get("rel", "alternate") == "alternate"]
    links = [(page.get("href") or page.text or "").strip() for page in pages]
    if "://" in fields.get("guid", "") and entry.find("guid[@isPermaLink='false']") is None:
        links.append(fields["guid"])
    link = next(filter(None, links), None)
    blank = {} if matching(fields, USUAL_NAMES["text"]) else {"summary": ""}
    return {"id": entry.get("rdf:about"), "title": "", "link": link, **blank, **fields}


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
    parts, stack = [], [element]
    while stack:  # an end tag stands here as an element, with the text that follows it
        node = stack.pop()
        parts.append(f"<{node.tag}>{escape(node.text or '', quote=False)}")
        for child in reversed(node):
            stack += [end := Element(f"/{child.tag}"), child]
            end.text = child.tail
    return "".join(parts).partition(">")[2]


def _queries(root: Element) -> Iterator[str | None]:
    """What the feed or reply says was asked, or else what its own address or title shows."""
    head = [*root, *root.iterfind("channel/*")]
    yield from (each.get("searchTerms") for each in head if each.get("role") == "request")
    yield root.findtext("query") or root.findtext("lst/lst[@name='params']/str[@name='q']")
    for link in (each for each in head if each.tag == "link"):
        given = parse_qs((link.get("href") or link.text or "").partition("?")[2])
        yield from (given[name][0] for name in matching(given, QUERIES))
    yield from ((e.text or "").partition("Google Alert - ")[2] for e in head if e.tag == "title")
