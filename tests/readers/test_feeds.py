"""RSS, Atom, and the XML of Carrot2 and Solr."""

import re
from xml.etree import ElementTree

import pytest

from reflassi import Document, readers
from tests.support import shared

URL = "http://a.example/1"
NAMESPACES = """xmlns:c="http://purl.org/rss/1.0/modules/content/" xmlns:x="urn:x"
    xmlns:a="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/"
    xmlns:os="http://a9.com/-/spec/opensearch/1.1/" xmlns:dc="http://purl.org/dc/elements/1.1/"
    xmlns:r="http://a9.com/-/opensearch/extensions/relevance/1.0/" """


def rss(*items, head=""):
    body = "".join(f"<item>{item}</item>" for item in items)
    return f"<rss {NAMESPACES}><channel><title>Feed</title>{head}{body}</channel></rss>"


def atom(*entries, head=""):
    body = "".join(f"<entry>{entry}</entry>" for entry in entries)
    return f'<feed xmlns="http://www.w3.org/2005/Atom" {NAMESPACES}>{head}{body}</feed>'


def test_rss_2(read):
    item = f"""<x:title>no</x:title><title>A &amp;amp; B &lt;IBM></title>
        <a:link rel="self" href="no"/><link> {URL} </link><guid>g&amp;lt;</guid>
        <description>Short</description><dc:description>no</dc:description>
        <c:encoded><![CDATA[<p>One</p><p>Two &amp; <i>three</i></p>]]></c:encoded>"""
    assert read("a.rss", rss(item)) == [Document("One\n\nTwo & three", "g&lt;", "A & B <IBM>", URL)]


def test_rss_1(read):
    content = f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns="http://purl.org/rss/1.0/" {NAMESPACES}>
        <channel><title>Feed</title><items><rdf:Seq><rdf:li rdf:resource="a"/></rdf:Seq></items>
        </channel><item rdf:about="a"><dc:title>T</dc:title><link>{URL}</link>
        <dc:description>b</dc:description></item></rdf:RDF>"""
    assert read("a.rdf", content) == [Document("b", "a", "T", URL)]


def test_atom(read):
    entry = f"""<id>a</id><title>The &lt;b> tag</title><r:score>0.5</r:score>
        <link rel="enclosure" href="no"/><link href="{URL}"/><source><title>no</title></source>
        <summary>Short</summary><content type="html">&lt;b>B&lt;/b>&amp;#39;s</content>"""
    assert read("a.atom", atom(entry)) == [Document("B's", "a", "The <b> tag", URL, 0.5)]


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (
            '<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">'
            "<p>a<b>b</b> &lt;i>&amp;lt;</p>c<br/>d</div></content>",
            "ab <i>&lt;\n\nc\n\nd",
        ),
        ('<content type="image/png">aGk=</content><summary>a</summary>', "a"),
        ('<content src="elsewhere"/><summary>a</summary>', "a"),
        ("<media:group><media:description>a</media:description></media:group>", "a"),
        ("<summary>a</summary><x:part><entry><summary>no</summary></entry></x:part>", "a"),
    ],
)
def test_where_an_entry_has_its_text(read, fields, text):
    assert [document.text for document in read("a.xml", atom(fields))] == [text]


def test_a_lone_entry_with_a_prefix(read):
    content = f"<a:entry {NAMESPACES}><a:title>T</a:title></a:entry>"
    assert read("a.xml", content) == [Document("", "0", "T")]


def test_repeated_guids_and_guids_that_are_links(read):
    documents = read(
        "a.xml", rss(f"<guid>{URL}</guid>", f'<guid isPermaLink="false">{URL}</guid>', "")
    )
    assert [(d.id, d.url) for d in documents] == [(URL, URL), (f"{URL}#2", None), ("2", None)]


def test_elements_can_be_named(read):
    content = rss("<description>no</description><x:blurb>a</x:blurb>")
    assert read("a.xml", content, text_field="x:blurb") == [Document("a", "0")]
    content = rss("<dc:description>a</dc:description><c:encoded>no</c:encoded>")
    assert read("a.xml", content, text_field="dc:description") == [Document("a", "0")]


def test_carrot2(file):
    content = f"""<searchresult><query>salsa</query><document id="7"><title>T</title>
        <snippet>a &amp;lt;b&amp;gt;b&amp;lt;/b&amp;gt;</snippet><url>{URL}</url>
        <field key="score"><value value="2"/></field></document></searchresult>"""
    assert readers.load([file("a.xml", content)])[:2] == (
        [Document("a b", "7", "T", URL, 2)],
        "salsa",
    )


def test_solr(file, refusal):
    content = """<response><lst name="responseHeader"><lst name="params"><str name="q">salsa</str>
        </lst></lst><result><doc><str name="id">7</str><float name="score">2</float>
        <arr name="body_txt"><str>a</str><str>b</str></arr></doc></result></response>"""
    expected = [Document("a\n\nb", "7", score=2)], "salsa"
    assert readers.load([file("a.xml", content)])[:2] == expected
    failure = '<response><lst name="error"><str name="msg">no core</str></lst></response>'
    assert refusal("a.xml", failure).code == "failed-search"


@pytest.mark.parametrize(
    ("content", "query"),
    [
        (atom(head='<os:Query role="request" searchTerms="hot salsa"/>'), "hot salsa"),
        (atom(head='<os:Query role="example" searchTerms="cat"/>'), None),
        (rss(head="<link>http://a.example/search?hl=en&amp;q=hot+salsa</link>"), "hot salsa"),
        (atom(head="<title>Google Alert - salsa</title>"), "salsa"),
        (rss("<link>http://a.example/?q=no</link>"), None),
    ],
)
def test_the_query(file, content, query):
    assert readers.load([file("a.xml", content)]).query == query


@pytest.mark.parametrize(
    ("declared", "actual", "given"),
    [
        ("ISO-8859-1", "latin-1", None),
        ("EUC-JP", "euc-jp", None),
        ("UTF-16", "utf-16", None),
        ("UTF-16", "utf-8", None),
        ("ISO-8859-1", "utf-8", "utf-8"),
        ("ISO-8859-1", "utf-8-sig", "cp1252"),
        ("klingon", "utf-8", None),
        ("US-ASCII", "cp1252", "cp1252"),
    ],
)
def test_encodings(read, declared, actual, given):
    content = f'\n <?xml version="1.0" encoding="{declared}"?>' + rss("<title>café</title>")
    assert read("a.xml", content.encode(actual), encoding=given)[0].title == "café"


@pytest.mark.parametrize(
    ("label", "codec", "title"), [("latin1", "cp1252", "“œuvre” €5"), ("GB2312", "gbk", "總理")]
)
def test_a_label_means_what_it_means_for_a_page(read, label, codec, title):
    content = f'<?xml version="1.0" encoding="{label}"?>' + rss(f"<title>{title}</title>")
    assert read("a.xml", content.encode(codec))[0].title == title


def test_the_markup_of_an_entry_declares_nothing(read):
    text = '<meta charset="koi8-r"> and <!ENTITY a "b"> in café &nbsp;'
    [entry] = read("a.xml", atom(f"<summary><![CDATA[{text}]]></summary>"))
    assert entry.text == text


def test_the_rows_of_a_feed_are_its_documents(load):
    item = f"<pubDate>May</pubDate><link>{URL}</link><c:encoded>b</c:encoded><title>T</title>"
    assert load("a.xml", rss(item)).rows == [
        ({"title": "T", "text": "b", "url": URL, "pubDate": "May"}, 0)
    ]


def test_a_search_that_failed_or_is_partial(load, refusal):
    error = "<id>https://arxiv.org/api/errors#x</id><title>Error</title><summary>bad id</summary>"
    assert "failed: 'bad id'" in refusal("a.xml", atom(error)).message
    reply = """<response><lst name="responseHeader"><bool name="partialResults">true</bool></lst>
        <result><doc><str name="text">a</str></doc></result></response>"""
    assert load("a.xml", reply).warnings == ["a.xml: the results are partial: 'partialResults'"]


def test_entities_of_html_and_control_characters(read):
    assert read("a.xml", rss("<title>caf&eacute;\x0b&odd;</title>"))[0].title == "café &odd;"


def test_an_entity_that_cannot_swell_may_be_declared(read):
    content = '<!DOCTYPE rss [<!ENTITY ea "&#233;">]>' + rss("<title>caf&ea;</title>")
    assert read("a.xml", content)[0].title == "café"


@pytest.mark.parametrize("entity", ['"longer than its name"', '"&b;"', 'SYSTEM "secret.txt"'])
def test_any_other_entity_is_refused(file, refusal, entity):
    file("secret.txt", "secret")
    error = refusal("a.xml", f"<!DOCTYPE rss [<!ENTITY a {entity}>]>" + rss("<title>&a;</title>"))
    assert error.code == "bad-xml" and "ENTITY a" in error.message


def test_an_outside_dtd_is_not_read(file, read):
    file("a.dtd", '<!ENTITY secret "leak">')
    content = '<!DOCTYPE rss SYSTEM "a.dtd">' + rss("<title>&secret;</title>")
    assert read("a.xml", content)[0].title == "&secret;"


def test_faults_name_the_line(refusal):
    error = refusal("a.xml", "\n\n<rss>\n<a></b></rss>")
    assert (error.code, error.location) == ("bad-xml", "a.xml, line 4")
    assert refusal("a.xml", "<svg/>").code == "unknown-xml"


@pytest.mark.parametrize(
    ("name", "count", "query"),
    [
        ("atom-google-alerts", 20, "Slack"),
        ("carrot2-data-mining", 101, "data mining"),
        ("opensearch-atom-arxiv-testing", 100, "testing"),
        ("rss2-techcrunch", 20, None),
    ],
)
def test_real_feeds(name, count, query):
    path = shared(f"responses/{name}.xml")
    reading = readers.load([path])
    root = ElementTree.fromstring(path.read_bytes().lstrip())
    raw = [e for tag in ("item", "{*}entry", "document") for e in root.findall(f".//{tag}")]
    assert (len(reading.documents), len(raw), reading.query) == (count, count, query)

    def letters(markup):
        tag = r"<(script|style|iframe).*?</\1>|<!--.*?-->|(<|&lt;)/?[a-z]\w*(\s[^>]*)?/?(>|&gt;)"
        return re.sub(rf"(?is){tag}|&#?\w+;|[^a-z]", "", markup)

    for document, element in zip(reading.documents, raw):
        tags = "encoded", "content", "summary", "snippet"
        text = next(t for tag in tags if (t := element.findtext("{*}" + tag)) is not None)
        link = [*element.findall("{*}link"), *element.findall("url")][0]
        assert letters(document.text) == letters(text)
        assert letters(document.title) == letters(element.findtext("{*}title"))
        assert document.url == link.get("href", link.text)
        assert not re.search(r"(?i)</?(b|br|p|a)>|&#?\w+;", document.title + document.text)
