"""The title, main text, address and encoding of web pages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reflassi
from reflassi import Document
from reflassi.readers.pages.tree import parse
from tests.benchmarks.pages import articles, score, with_reflassi
from tests.readers.conftest import read_page
from tests.readers.test_markup import PIECES
from tests.support import lines_run, records, shared

A = "The river rose two metres overnight and closed the old stone bridge to all traffic."
B = "Engineers will inspect the arches on Monday, once the flood water has gone down again."
C = "Until then the buses take the ring road."
STORY = f"<p>{A}</p><p>{B}</p>"
BLURB = "We are the valley's oldest paper and bring you trusted local reporting every day. "
MENU = "".join(f"<li><a href=/{n}>Section {n}</a>" for n in range(30))


def page(markup):
    return read_page(markup.encode(), None, "page.html")


def lines(markup):
    return page(markup).text.split("\n\n")


FURNITURE = [
    "<nav>{}</nav>",
    "<header><h1>Valley Post</h1>{}</header>",
    "<footer>{}</footer>",
    "<aside>{}</aside>",
    "<noscript>{}</noscript>",
    "<script>{}</script>",
    "<!-- {} -->",
    "<div role=complementary>{}</div>",
    "<div class=banner><h1>Valley Post</h1>{}</div>",
    "<div ID='siteFooter'>{}</div>",
    "<div class='cookie-notice'>{}</div>",
    "<div id=comments><div class=comment><p>{}</div></div>",
    "<div hidden>{}</div>",
    "<span style='color: red; display: none'>{}</span>",
]


@pytest.mark.parametrize("furniture", FURNITURE)
@pytest.mark.parametrize("body", ["{}", "<div>{}</div>", "<main>{}</main>"])
def test_furniture_is_left_out_however_much_longer_it_is(furniture, body):
    furniture = furniture.format(BLURB * 20)
    assert lines(furniture + body.format(STORY) + furniture) == [A, B]
    assert lines(body.format(f"<p>{A}</p>{furniture}<p>{B}</p>")) == [A, B]


@pytest.mark.parametrize(
    "markup",
    [
        f"<ul>{MENU}</ul>{STORY}<p>© 2020 Valley Post",
        f"<p>{A}<div>Advertisement</div><div class=share-bar>Tell a friend</div><p>{B}",
        f"<div>Valley Post</div><div>{STORY}</div><div>Write to us</div>",
        f"<div>{BLURB}</div><article>{STORY}</article>",
        f"<table><tr><td><ul>{MENU}</ul>Call us<td>{A}<br>{B}<tr><td>Since 1900</table>",
        f"<title>River floods</title><div>{f'<p>{BLURB}' * 3}</div><nav><h2>River floods</h2></nav>"
        f"<div id=content>{STORY}</div>",
    ],
)
def test_surroundings_without_a_name_are_left_out(markup):
    assert lines(markup) == [A, B]


@pytest.mark.parametrize(
    "wrapper",
    [
        "<header>{}</header>",
        "<nav><main>{}</main>",
        "<form>{}</form>",
        "<div class='has-sidebar tag-cookies'>{}</div>",
        "<div class=content-sidebar-wrap><h1></h1>{}</div>",
        "<article class='post comments-open'><h1></h1>{}</article>",
        "<div class=social-embed>{}</div>",
        "<div style='display:none'>{}</div>",
    ],
)
def test_a_misleading_wrapper_loses_no_text(wrapper):
    assert lines(wrapper.format(STORY) + f"<footer>{C}</footer>") == [A, B]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("Hello", ["Hello"]),
        (f"<nav><ul>{MENU}</ul></nav><p>Hello", ["Hello"]),
        (f"{A}<br><br>{B}<hr>Bye", [A, B, "Bye"]),
        (f"<div>{A * 9}</div><div>Bye</div>", [A * 9, "Bye"]),
        (f"<p>{A * 9}<h2>Next</h2><p>Bye", [A * 9, "Next", "Bye"]),
        ("Buy<ul><li>limes<li>salt<ol><li>fine</ol></ul>", ["Buy", "limes", "salt", "fine"]),
        ("<dl><dt>Lime<dd>A fruit<dt>Salt<dd>A rock", ["Lime", "A fruit", "Salt", "A rock"]),
        ("Prices<table>" + "<tr><th>Lime<td>2" * 20, ["Prices", *["Lime", "2"] * 20]),
        ("<pre>x = 1\ny = <span class=comment>2</span></pre>", ["x = 1 y = 2"]),
        (f"<p>Links<ul><li><a href=/a>{A}</a><li><a href=/b>{B}</a></ul>", ["Links", A, B]),
        ("<a href=/a>Limes</a>", ["Limes"]),
        ("<p>if a<b, stop</p><p>go", ["if a<b, stop", "go"]),
        ("a<script src=b />c<title/>d<![foo]>e<?c?>f<!DOCTYPE e>g<!-->h", ["acdefgh"]),
        ("a<p>&nbsp;<p>b", ["a", "b"]),
        ("<nav><a href=/a>Limes</a></nav>", ["Limes"]),
        (f"<a name=top><p>{A}<p>{C}", [A, C]),
        (f"<div><a href=/>Home</div><p>{A}", [A]),
        (
            "<meta charset=utf-8>Re<b>fried</b> <i>beans</i>\0, <a href=/r>r</a>ice",
            ["Refried beans, rice"],
        ),
        ("<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>に", ["山に"]),
        ("<p>a<svg><title>icon</title><path/></svg> <span class=none>b</span>", ["a b"]),
    ],
)
def test_small_and_plain_pages_keep_their_text(markup, expected):
    assert lines(markup) == expected


@pytest.mark.parametrize(
    "post",
    [
        "<div class='post row{n}'><div class=author>user{n}</div><div class=text>{}</div></div>",
        "<article>{}</article>",
        "<div class=comment><p>{}</p></div>",
        "<table><tr><td><a href=/u>user{n}</a><td class=message>{}</table>",
    ],
)
def test_a_thread_keeps_every_post(post):
    posts = [f"{A * 9}<br>{B}", f"Thanks.<br>{C}", "Me too."]
    thread = "".join(post.format(text, n=n) for n, text in enumerate(posts))
    assert lines(f"<nav>{BLURB}</nav><div>{thread}</div>") == [A * 9, B, "Thanks.", C, "Me too."]


@pytest.mark.parametrize(
    ("markup", "parents"),
    [
        ("<p>a<p>b<br>c<div>d", ["p", "p", "p", "div"]),
        ("<h1>a</h2>b", ["h1", ""]),
        ("<b><div>a</b>b</div>c", ["div", "b"]),
        ("<div><table><td>a</div>b</table>c", ["td", "td", "div"]),
        ("</div></p>a<div/>b", ["", "div"]),
        ("<li><b>a</b> <i>b</i><li><b>c</b>", ["li", "b"]),
    ],
)
def test_broken_markup_is_mended(markup, parents):
    tree = parse(markup)
    assert [tree.elements[line.element].name for line in tree.lines] == parents


@pytest.mark.parametrize(
    ("head", "body", "title"),
    [
        ("", "", ""),
        ("<TITLE>\n Rivers &amp; <i>bridges\n</TITLE>", "", "Rivers & <i>bridges"),
        ("<title>Never closed</head>", "", "Never closed"),
        ("<title>First</title>", "<title>Second</title>", "First"),
        ("<title>River floods | Valley Post</title>", "", "River floods"),
        ("<title>The Valley Evening Post :: Bridge closed</title>", "", "Bridge closed"),
        (
            "<title>Wet | The Valley Post</title>",
            "<header><h1>The Valley Post</h1></header>",
            "Wet",
        ),
        ("<title>Post - Wet</title>", "<h1>Post</h1><h2><a href=/>Wet</a></h2>", "Wet"),
        ("<title>Post: Wet</title>", "<h1>Wet</h1>", "Wet"),
        ("<title>Post: Wet</title>", "<h1>Wet</h1><h2>Rain all night</h2>", "Wet"),
        ("<title>Post: Wet</title>", "<header>The Post</header>", "Wet"),
        ("<title>River: a history</title>", "", "River: a history"),
        ("<title>River - a flood | Post</title>", "<h1>River - a flood</h1>", "River - a flood"),
        ("<title>River - a history - Post</title>", "", "River - a history"),
        ("<title>The River | Wet</title><meta property=og:site_name content=River>", "", "Wet"),
        ("<title>River | Wet</title><link rel=canonical href=https://river.example/>", "", "Wet"),
        ("<title>Post | Wet</title><meta property=og:title content=Wet>", "", "Wet"),
        ("<title>Post</title><meta property=og:site_name content=Post>", "<h1>Wet</h1>", "Wet"),
        ("<meta property='og:title' content='Wet'>", "", "Wet"),
        ("", "<h2>News</h2><h1>Wet</h1>", "Wet"),
        ("", "<header><h1>Valley Post</h1></header><h2>Wet</h2>", "Wet"),
        ("", "<nav><h3>Menu</h3></nav>", ""),
        (f"<title>{'a' * 500}</title>", "", "a" * 400),
    ],
)
def test_the_title_is_without_the_site(head, body, title):
    found = page(f"{head}<body>{body}{STORY}")
    assert found.title == title
    assert found.text.endswith(f"{A}\n\n{B}")


@pytest.mark.parametrize("element", ["section", "div", "p"])
@pytest.mark.parametrize(
    "name", ["market-share", "oat-cookie-dough", "comments-in-c", "RelatedWork"]
)
def test_an_id_that_is_made_of_a_heading_cuts_nothing(element, name):
    assert lines(f"<article>{STORY}<{element} id={name}>{C}</{element}></article>") == [A, B, C]


def test_a_section_may_be_about_furniture():
    parts = f"<section id=cookie-consent>{C}</section><section id=comments>{BLURB}</section>"
    assert lines(f"<article>{STORY}{parts}<div id=share-bar>Tell</div></article>") == [A, B, C]


@pytest.mark.parametrize("opening", ["<div>{}</div>", "<div><div class=intro>{}</div></div>"])
def test_a_recipe_keeps_its_lists_and_steps(opening):
    parts = "<div><ul><li><label>2 limes</label></ul></div><div><h2>Steps</h2><p>Chop.</div>"
    markup = f"<main>{opening.format(STORY * 3)}{parts}<div><h2>More</h2><ul>{MENU}</ul></div>"
    assert lines(markup) == [A, B] * 3 + ["2 limes", "Steps", "Chop."]


@pytest.mark.parametrize(
    ("fold", "shown"),
    [
        ("<button>Why?</button><div hidden><p>{}</div>", ["Why?", C]),
        ("<h3><button><b>Buses</b></button></h3><div style=display:none>{}</div>", ["Buses", C]),
        ("<h3>Why?</h3><p hidden>{}", ["Why?", C]),
        ("<button>Why?</button><div class=collapse>{}</div>", ["Why?", C]),
        ("<details><summary>Why?</summary>{}</details>", ["Why?", C]),
        ("<button>Menu</button><div hidden><a href=/>{}</a></div>", []),
    ],
)
def test_questions_and_folded_answers_are_text(fold, shown):
    assert lines(STORY + fold.format(C)) == [A, B, *shown]


def test_white_space_between_blocks_is_no_line():
    assert lines(f"<div>\n  <p>{A}</p>\n  <p>{B}</p>\n</div>") == [A, B]


def test_a_heading_in_the_footer_is_no_headline():
    markup = f"<title>Wet - Post</title><h1>Wet</h1>{STORY}<footer><h2>Post</h2></footer>"
    assert page(markup).title == "Wet"


def test_the_headline_is_not_repeated_in_the_text():
    assert page("<title>Wet</title><h1>Wet</h1>Rain.") == Document("Rain.", title="Wet")


@pytest.mark.parametrize(
    ("head", "url"),
    [
        ("<link rel=canonical href='https://example.com/?a&amp;b'>", "https://example.com/?a&b"),
        (
            "<link href='http://example.com/?a&copy=1' rel=canonical>",
            "http://example.com/?a&copy=1",
        ),
        ("<meta property=og:url content=http://example.org/a>", "http://example.org/a"),
        ("<link rel=canonical href=/a><link rel=icon href=http://example.org/i>", None),
        ("<link rel=canonical href='javascript:go()'>", None),
    ],
)
def test_the_address(head, url):
    assert page(head + STORY).url == url


SITES = [
    "<title>{0} | The Valley Evening Post</title><header><h1>The Valley Evening Post</h1>"
    f"{BLURB * 4}</header><h2>{{0}}</h2><p>{{1}}<footer>{BLURB * 4}</footer>",
    "<title>Coast and Harbour Daily News - {0}</title><div id=masthead>Coast and Harbour Daily News"
    f"</div><ul>{MENU}</ul><div>{{1}}</div><div class=sidebar>{'Sail with us today. ' * 30}</div>",
]


def on_both_sites(*stories):
    return [page(site.format(*story)) for story in stories for site in SITES]


def test_one_article_on_two_sites_is_a_duplicate():
    one, other = on_both_sites(("Bridge closed", A))
    assert one == other == Document(A, title="Bridge closed")


def test_pages_group_by_subject_and_not_by_site():
    pages = on_both_sites(("Bridge closed", A), ("Ripe mango", "Dice a ripe mango and add lime."))
    assert reflassi.cluster(pages).labels() == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("head", "codec", "text"),
    [
        ("\ufeff<meta charset=koi8-r>", "utf-8", "café"),
        ("\ufeff", "utf-16-le", "café"),
        ("\ufeff", "utf-16-be", "café"),
        ("<meta charset=ISO-8859-1>", "cp1252", "“café” €"),
        ("<meta charset=' us-ascii '>", "cp1252", "café"),
        ("<meta charset=iso88592>", "iso8859-2", "Łódź"),
        ("<meta charset=latin5>", "cp1254", "“ığ”"),
        ("<META CONTENT='text/html; CHARSET=x-cp1251' HTTP-EQUIV=Content-Type>", "cp1251", "соус"),
        ("<meta charset=Shift_JIS>", "cp932", "①日本"),
        ("<meta charset=windows-31j>", "cp932", "①日本"),
        ("<meta charset=gb2312>", "gbk", "辣醬"),
        ("<meta charset=ks_c_5601-1987>", "cp949", "똠"),
        ("<meta charset=utf-16>", "utf-8", "café"),
        ("<?xml version='1.0' encoding='koi8-r'?>", "koi8-r", "соус"),
        ("<!-- <meta charset=utf-8> --><meta charset=no><meta charset=koi8-r>", "koi8-r", "соус"),
        (f"<script>{' ' * 5000}</script><meta charset=koi8-r>", "koi8-r", "соус"),
    ],
)
def test_a_page_declares_its_encoding(head, codec, text):
    assert read_page(f"{head}<p>{text}".encode(codec), None, "a.html").text == text


@pytest.mark.parametrize("label", ["", "none", "rot13", "unicode_escape", "utf-7", "idna", "cp037"])
def test_a_charset_that_is_not_of_the_web_is_ignored(label):
    assert page(f"<meta charset='{label}'>café \\x41 +AGE-").text == "café \\x41 +AGE-"


def test_the_given_encoding_comes_before_the_declared_one():
    assert read_page("<meta charset=latin1>café".encode(), "utf-8", "a.html").text == "café"


@pytest.mark.parametrize("head", [b"", b"<meta charset=utf-8>"])
def test_text_that_does_not_decode_is_named_with_the_option_that_mends_it(head):
    data = head + b"<p>caf\xe9"
    with pytest.raises(reflassi.ReflassiError, match=r"^a\.html.*--encoding") as raised:
        read_page(data, None, "a.html")
    assert raised.value.code == "bad-encoding"
    assert read_page(data, "cp1252", "a.html").text == "café"


@pytest.mark.parametrize(
    "data", [b"<meta charset=utf-8><img alt=\xe9>caf\xc3\xa9", b"<meta charset=latin1>caf\xe9\x9d"]
)
def test_a_stray_byte_that_no_reader_sees_is_passed_over(data):
    assert read_page(data, None, "a.html").text == "café"


@pytest.mark.parametrize(
    "fault", ["<![foo]>", "<![", "</>", "<?php", "<!--x--!>", "<p a='>", "</a"]
)
def test_text_after_a_fault_is_read(fault):
    assert lines(f"<p>{A}</p>{fault}<br><p>{B}") == [A, B]


def test_a_huge_character_reference():
    assert lines(f"<p>{A}&#{'9' * 5000};") == [f"{A}\ufffd"]


def test_a_megabyte_of_unfinished_tags():
    assert lines(STORY + "<a " * 350_000) == [A, B]


def test_depth_is_no_obstacle():
    assert lines("<div><b>" * 3000 + STORY) == [A, B]


def steps(markup):
    return lines_run(page, markup)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("<div>a", "</p>"),
        ("<b>a", "</i>b"),
        ("<b><div>", "a</b>"),
        ("<span>", "<li>a"),
        ("<table><td>", "</div><tr>a"),
        ("<div class=comment>a", "</div>b"),
        ("<h1>a", "<title>b | c</title>"),
        ("<meta charset=no>", "<a href=a>b"),
    ],
)
def test_work_grows_no_faster_than_the_page(first, second):
    assert steps(first * 400 + second * 400) < 4.2 * steps(first * 100 + second * 100)


TAGS = "<div> </div> <li> <td> <table> </table> <h1> <nav> <main> <svg> <article> |".split()
MORE = ["<a href=a>", "<i hidden>", "<p class=comment>", "<meta charset=", "gbk>", "utf-8>", " - "]
SOUP = st.lists(st.sampled_from(PIECES + TAGS + MORE), max_size=60).map("".join)


@settings(max_examples=40)
@given(st.lists(SOUP.map(str.encode) | st.binary(max_size=4), max_size=4).map(b"".join))
def test_any_bytes_give_a_page_or_our_error(data):
    try:
        found = read_page(data, None, "a.html")
    except reflassi.ReflassiError as error:
        assert error.location.startswith("a.html")
    else:
        assert found.text == found.text.strip()


@settings(max_examples=50)
@given(st.lists(st.sampled_from(TAGS + MORE[:3]), max_size=30).map("".join))
def test_the_only_text_of_a_page_is_never_lost(markup):
    found = page(markup.replace("|", "") + A)
    assert A in (found.title, found.text)


@pytest.mark.no_cover  # which would take three times as long
def test_the_article_benchmark():
    pages, expected = articles()
    assert score(map(with_reflassi, pages), expected)[0] >= 0.97


@pytest.mark.no_cover
def test_every_encoded_page_is_read():
    kept = []
    for row in records("encoded-pages.jsonl"):
        found = read_page(shared(row["file"]).read_bytes(), None, row["file"])
        kept.append([" ".join(s.split()) in f"{found.title} {found.text}" for s in row["with"]])
    assert all(map(any, kept))
    assert sum(map(sum, kept)) >= 0.9 * sum(map(len, kept))
