"""The filter, in a browser."""

import pytest

from reflassi import Cluster, Document

from .browser import END, PHONE, UP, VIEWS
from .trees import outliers_only, salsa, tree_of

pytestmark = pytest.mark.browser

TEXTS = [
    "The EU met Reuters",
    "Europe's museum",
    "Crude\noil isn’t dear",
    "oil, crude or not, isn't",
    "İZMİR IŞIK",
    "izmir ışık",
    "Straße ﬁnal cafe\u0301 soft\u00adly",
    "東京の台風でiPhone",
    "ΟΔΟΣ مَدْرَسَة",
    "C++ (.*[ 😀smile",
]
# What is typed, and what is then marked in each document that is left.
SEARCHES = {
    "EU": {0: ["EU"], 1: ["Eu"]},
    '"eu"': {0: ["EU"]},
    "use": {},
    "crude oil": {2: ["Crude", "oil"], 3: ["oil", "crude"]},
    '"crude oil"': {2: ["Crude oil"]},
    "“crude oil” dear": {2: ["Crude oil", "dear"]},
    '"crude o': {2: ["Crude o"], 3: ["crude o"]},
    "isn't": {2: ["isn’t"], 3: ["isn't"]},
    "isn’t": {2: ["isn’t"], 3: ["isn't"]},
    "İZMİR ışık": {4: ["İZMİR", "IŞIK"], 5: ["izmir", "ışık"]},
    "strasse final CAFÉ softly": {6: ["Straße", "ﬁnal", "cafe\u0301", "soft\u00adly"]},
    "台風 iphone": {7: ["台風", "iPhone"]},
    "οδοσ مدرسة": {8: ["ΟΔΟΣ", "مَدْرَسَة"]},
    "c++ (.*[ smile": {9: ["C++", "(.*[", "smile"]},
    "e eu": {0: ["EU"], 1: ["Eu"]},
    '""': {n: [] for n in range(len(TEXTS))},
}
ENTER_FILTER = """const filter = document.getElementById("filter");
    filter.value = arguments[0];
    filter.dispatchEvent(new Event("input"));"""


def test_words_match_from_their_start_however_they_are_written_and_are_marked(page):
    page.open(outliers_only(*TEXTS))
    marks = "[+e.id.slice(9), [...e.querySelectorAll('mark')].map((m) => m.textContent)]"
    for typed, expected in SEARCHES.items():
        page.run(ENTER_FILTER, typed)
        found = dict(page.each(".row.document", marks)) if page.find("#rows").text else {}
        assert (typed, found) == (typed, expected)


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("JALAPENO", ["Recipes", "Black bean salsa", "Hot dip"]),
        ("salsa", ["Outliers", "Salsa20"]),  # four more have it only in a title above them
        ("example.org/0", ["Salsa lessons", "Evening classes"]),
    ],
)
def test_only_a_documents_own_words_count(page, words, rows):
    page.open(salsa())
    page.click("#close-all")
    page.press("#rows", "/" + words)
    assert page.rows() == rows
    assert page.summary().startswith("1 of 6 documents")


def test_every_view_says_when_nothing_matches(page):
    page.open(salsa())
    page.press("#filter", "tango")
    for view in VIEWS:
        page.show(view)
        assert page.find("main").text == "No document matches."


def test_each_row_shows_its_reason_even_on_a_phone_and_the_details_scroll_to_it(page):
    filler = "Many other words come first. "
    documents = (
        Document(filler * 9 + "quota " + filler, "0"),
        Document("Nothing here.", "1", filler * 3 + "quota"),
        Document("Nothing here.", "2", "In the address", "https://example.org/a/long/way/to/quota"),
        Document(filler * 900 + "quota " + filler * 50, "3", "Far down"),
        Document("", "4", filler * 3 + "quota"),
        Document("No title", "5", "", "https://example.org/quota"),
    )
    page.open(tree_of(Cluster(documents)), size=PHONE)
    page.press("#filter", "quota")
    in_sight = """(({ x, y, width }) => document.elementFromPoint(x + width - 2, y + 5) === e)
        (e.getBoundingClientRect())"""
    for number in range(6):
        assert True in page.each(f"#document-{number} mark", in_sight)
    page.press("#rows", END + UP * 2)
    assert page.each(".text mark", in_sight) == [True]
