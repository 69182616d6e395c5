"""Tags and text of HTML, and the plain text of snippets."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi.readers.markup import attributes, plain_text, tags

PIECES = [
    *"<>/=\"'&;!-? \n\0é",
    *"<a <p> </p> <b> </b> <br> <!-- --> <![ <script> </script> <title> </title>".split(),
    *"&# &amp; x 9".split(),
]
SOUP = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@pytest.mark.parametrize(
    ("fragment", "text"),
    [
        ("", ""),
        ("Re<b>fried</b> <EM>bean</EM>s", "Refried beans"),
        ("<span class='hit'>Lime</span>s<wbr>tone", "Limestone"),
        ("<hit>Lime</hit> juice<x-icon/>", "Lime juice"),
        ("<h2>Salsa</h2>Chop<br>Stir<ul><li>a<li>b</ul>", "Salsa\n\nChop\n\nStir\n\na\n\nb"),
        ("<td>1</td><td>2</td>", "1\n\n2"),
        ("<p>one\n\n  line</p>", "one line"),
        ("<b>one</b>\r\n\r\ntwo", "one\n\ntwo"),
        (
            "a &amp; b&nbsp;&#233;&#xE9;&eacute; &lt;b&gt; &amp;amp; AT&T",
            "a & b ééé <b> &amp; AT&T",
        ),
        ("<p>a<script>if (b<c) '</p>'</script><style>p{}</style><!-- <p>d -->e</p>", "ae"),
        (
            "<jats:title>a</jats:title><jats:p>b</jats:p><jats:p>c<sep />d</jats:p>",
            "a\n\nb\n\nc\n\nd",
        ),
        ('<a title="1 > 0" href=\'u\'>a</a><img alt="b"><input checked type="c">', "a"),
        ("<a href=it's>a</a> b's", "a b's"),
    ],
)
def test_markup_is_taken_out(fragment, text):
    assert plain_text(fragment) == text


@pytest.mark.parametrize(
    "text",
    [
        "1 < 2 > 0 <3", "a<b and so on", "if a<b and c>d then", "List<String>", "<a@example.com>",
        "a <script> tag", "<script>alert(1)</script> runs", "an open <!-- comment", "<title> x",
        "use <textarea> or <style> there", "<?php and so on", "?a=1&copy=2",
    ],
)  # fmt: skip
def test_what_only_looks_like_a_tag_is_kept(text):
    assert plain_text(text) == text
    assert plain_text(f"{text} <em>too</em>") == f"{text} too"


def test_character_references_of_any_length():
    assert plain_text(f"a&#{'9' * 5000};b") == "a\ufffdb"
    assert plain_text(f"a&#x{'f' * 5000};b") == "a\ufffdb"
    assert plain_text(f"a&#{'0' * 5000}66;c") == "aBc"


def test_attributes():
    assert attributes("<p A=1 b = '2 3' c=\"'\" d>") == {"a": "1", "b": "2 3", "c": "'", "d": ""}


@pytest.mark.parametrize(
    "opening", ["<a ", "<a b='", "<a =", "<a", "<!--", "<!", "<?", "</ ", "<script>", "<title "]
)
def test_what_is_never_closed_is_scanned_once(opening):
    """The first takes the rest of the input. If it gave up, each later one would scan it again."""
    assert len(list(tags(opening * 250_000))) == 2


@given(st.text())
def test_escaped_text_comes_back(text):
    assert plain_text(f"<p>{html.escape(text)}</p>") == " ".join(text.split())


@given(SOUP)
def test_any_fragment_gives_tidy_paragraphs(fragment):
    for paragraph in plain_text(fragment).split("\n\n"):
        assert paragraph == " ".join(paragraph.split())


@pytest.mark.parametrize(
    ("fragment", "text"),
    [
        ("<a href='u' color='red''>Follow</a>", "Follow"),
        ('<b>See</b> <a href="http://exa', "See"),
        ('<b>I</b> typed <a href="x and it broke', 'I typed <a href="x and it broke'),
    ],
)
def test_a_tag_that_is_malformed_or_cut_off(fragment, text):
    assert plain_text(fragment) == text
