"""What is fuzzed. Each target takes any bytes, and lets out no error but `ReflassiError`."""

import gzip
import io
import json
from contextlib import suppress
from unittest import mock

from reflassi import Hierarchy, Limits, ReflassiError, cluster, readers

from .workbooks import row, workbook

LIMITS = Limits(documents=200, file_bytes=1_000_000)
OPTIONS = [
    {},
    *({"input_format": kind} for kind in readers.FORMATS),
    {"text_field": "a.b", "id_field": "title"},
    {"text_field": ["text", "title"], "records": "hits.hits"},
    {"encoding": "utf-16"},
    {"encoding": "cp1252"},
]


def from_standard_input(reader, data, **options):
    with mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))):
        return reader("-", limits=LIMITS, **options)


def read(data):
    """The first byte picks the options."""
    options, data = OPTIONS[sum(data[:1]) % len(OPTIONS)], data[1:]
    if not options:
        for reader in readers.read_json, readers.read_records:
            with suppress(ReflassiError):
                from_standard_input(reader, data)
    with suppress(ReflassiError):
        reading = from_standard_input(readers.load, data, **options)
        documents = reading.documents
        assert [n for _, n in reading.rows if n is not None] == list(range(len(documents)))
        assert len({document.id for document in documents} - {""}) == len(documents)
        assert all(isinstance(field, str) for document in documents for field in document[:3])
        json.dumps(documents, allow_nan=False)


def sheet(data):
    """The bytes are those of a sheet's rows, since changed bytes of a zip file fail its check."""
    read(b"\0" + workbook({"S": data.decode("utf-8", "ignore")}))


def text(data):
    """The text is read in two ways, the second of which gives lone surrogates."""
    texts = [
        data.decode("utf-8", "ignore"),
        data[: len(data) & ~1].decode("utf-16-le", "surrogatepass"),
    ]
    assert len(cluster(texts)) == 2


def hierarchy(data):
    with suppress(ReflassiError):
        open_hierarchy(from_standard_input(readers.read_json, data))


def open_hierarchy(value):
    """Whatever opens can be shown, labelled, saved and opened again."""
    try:
        tree = Hierarchy.from_dict(value)
    except ReflassiError:
        return
    str(tree).encode()
    assert len(tree.labels()) == len(tree.labels(depth=3)) == len(tree.documents)
    assert Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict()))).root == tree.root
    with suppress(ReflassiError):
        assert len(tree.to_linkage()) == len(tree.documents) - 1


SAVED = cluster(["Black bean salsa", "Black bean salsa dip", "Tango"], query="salsa").to_dict()
VALUES = [
    [{"id": 1, "title": ["T"], "text": "a", "url": "u", "score": 1.5, "a": {"b": "c"}}, "b"],
    {"hits": {"hits": [{"_id": "a", "_score": 1, "_source": {"body": "<b>a</b> &amp; b"}}]}},
    {"response": {"docs": [{"id": "a", "title_t": "T"}]}, "highlighting": {"a": {"text": ["a"]}}},
    {"grouped": {"a": {"groups": [{"doclist": {"docs": [{"summary": {"en": "a"}}]}}]}}},
    {"responses": [{"hits": {"hits": [{"_index": "i", "_id": 1, "fields": {"text": ["a"]}}]}}]},
    {"query": "q", "name": "n", "results": [{"content": "a", "link": "u"}], "error": {"msg": "m"}},
    {"root": {"relevance": 1, "children": [{"fields": {"body": "a"}}], "errors": [{"code": 1}]}},
    {"query": {"original": "a:(b -c)", "pages": {"1": {"text": "a"}}}, "posts": [{"text": "b"}]},
    {"algorithm": "a", "language": "l", "documents": [{"title": "a", "b": ["c"]}]},
    {"id": [1, 2], "text": ["a", "b"]},
    SAVED,
]
SHEET = row(1, "text", "score") + (
    '<row r="3"><c r="A3" t="s"><v>1</v></c><c s="1"><v>43831.5</v></c><c t="b"><v>1</v></c></row>'
)
FILES = [
    workbook({"S": SHEET}),
    *(json.dumps(value).encode() for value in VALUES),
    gzip.compress(b'{"text": "a"}\n', mtime=0),
    b'sep=;\r\nTitle\r\nid;text;score\r\n1;"a ""b""\nc";1.234,5\r\nTotal;;2\r\n',
    b'id\ttext\n1\t"a\n2\tb\n',
    b'<?xml version="1.0" encoding="latin1"?><!DOCTYPE rss [<!ENTITY e "a">]><rss><channel>'
    b"<link>u?q=a</link><item><guid>u://g</guid><title>&e;&nbsp;</title>"
    b"<description><![CDATA[<p>a</p>]]></description></item></channel></rss>",
    b'<feed xmlns="http://www.w3.org/2005/Atom" xmlns:a="b"><entry a:b="c"><link href="u"/>'
    b'<content type="xhtml"><div>a<b>c</b></div></content></entry></feed>',
    b'<searchresult><query>q</query><document id="1"><snippet>a</snippet>'
    b'<field key="a"><value value="b"/></field></document></searchresult>',
    b'<response><result><doc><arr name="text"><str>a</str></arr></doc></result></response>',
    b'<!DOCTYPE html><meta charset="utf-8"><link rel=canonical href="http://a.example/">'
    b"<title>T | S</title><nav><a href=u>n</a></nav><h1>T</h1><p class=a>One &#65;, two.</p>",
]
TARGETS = {
    "read": (read, [b"\0" + data for data in FILES]),
    "sheet": (sheet, [SHEET.encode()]),
    "text": (text, ["U.S. wheat isn’t 3.5 pct. C++ ca\xadfé 中文 हिन्दी.\n\nB-52".encode()]),
    "hierarchy": (hierarchy, [json.dumps(value).encode() for value in (SAVED, SAVED["root"])]),
}
"""Each target, with inputs to start from."""
