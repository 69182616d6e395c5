"""The details, the key and the download, in a browser."""

import csv
import io
from dataclasses import replace

import pytest

from reflassi import Cluster, Document
from reflassi.render.table import to_csv

from .browser import DOWN, END, ENTER, RIGHT, VIEWS
from .trees import MARKUP, concepts, salsa, tree_of

pytestmark = pytest.mark.browser


def test_a_cluster_shows_its_phrases_and_coverage_and_its_documents_mark_them(page):
    texts = "Interest rates rose.", "The interest-rate cut, by the bank.", "An interesting carbon."
    documents = tuple(Document(text, str(n), "News") for n, text in enumerate((*texts, "Cars")))
    cluster = Cluster(documents, title="interest rate, car", coverage=0.75)
    page.open(tree_of(Cluster((cluster,))))
    page.press("#rows", DOWN)
    assert page.texts(".phrases li") == ["interest rate", "car"]
    assert page.texts(".note") == ["Coverage 75%: 3 of its 4 documents say one of these."]
    assert page.texts(".member mark") == ["Interest rates", "interest-rate", "Cars"]
    page.press("#rows", DOWN)
    assert page.texts(".text mark") == ["Interest rates"]


def test_the_pseudo_title_is_explained_and_an_unknown_coverage_is_left_out(page):
    page.open(salsa())
    page.press("#rows", DOWN)
    assert page.texts(".units + .note")[0].startswith("The word stems")
    assert "Coverage" not in page.find("#details").text


def test_a_documents_fields_are_shown_as_text(page):
    fields = {"author": MARKUP[1], MARKUP[4]: [1, 2], "__proto__": 2**70, "gap": None}
    page.open(tree_of(Cluster((Document("Dip", "0", fields=fields),))))
    page.press("#rows", END)
    shown = ["author", MARKUP[1], MARKUP[4], "[1, 2]", "__proto__", str(2**70)]
    assert page.texts(".fields :is(dt, dd)") == shown


@pytest.mark.parametrize("settings", [{}, {"query": "cats"}], ids=["plain", "query"])
def test_only_search_results_have_a_rank_or_a_relevance(page, settings):
    page.open(replace(concepts(), settings=settings))
    everything = "e.textContent + e.getAttribute('aria-label')"
    for keys in DOWN, END:
        page.press("#rows", keys)
        words = " ".join(page.each("#app *", everything)).lower()
        assert ("rank" in words, "relevan" in words) == (bool(settings),) * 2
    shades = page.each(".row > .dot", "e.style.getPropertyValue('--shade')")
    assert len(set(shades)) == (5 if settings else 1)


def test_long_lists_and_texts_come_in_parts(page):
    documents = [Document("word " * 5000 * (n == 0), str(n), f"Title {n}") for n in range(150)]
    page.open(tree_of(Cluster(tuple(documents))))
    page.press("#show-outliers", ENTER)
    assert len(page.texts(".member")) == 25
    page.press("#details .more", ENTER)
    assert len(page.texts(".member")) == 75
    page.press(".member", ENTER)
    page.press("#details .more", ENTER)
    assert page.texts(".text") == [documents[0].text]


@pytest.fixture
def download(page, downloads):
    def download(button, name):
        page.press(button, ENTER)
        path = downloads / name
        page.wait_for(lambda: path.exists() and path.read_bytes().endswith(b"\r\n"))
        content = path.read_bytes()
        path.unlink()
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))

    return download


def test_the_rows_of_a_cluster_or_of_the_filter_download_as_the_table_has_them(page, download):
    tree = salsa()
    heading, *table = csv.reader(io.StringIO(to_csv(tree.to_rows()).removeprefix("\ufeff")))
    table = [[cell.removesuffix(".0") for cell in row] for row in table]  # scores
    page.open(tree)
    page.click("#by-size")
    assert download("#download", "documents.csv") == [heading, *table]
    page.click(".row", "Recipes")
    assert download(".download", "Recipes.csv") == [heading, table[1], table[3], table[5]]
    page.press("#cut", RIGHT + RIGHT)
    page.press("#filter", "dance")
    page.show(VIEWS[1])
    assert download("#download", "dance.csv") == [heading, table[0], table[4]]


def test_a_downloaded_cell_that_starts_like_a_formula_stays_text(page, download):
    fields = {"=name": "@home", "cluster": "+1 for this", "change": -5, "wide": "＝1"}
    document = Document('=1+1, "ñ"\nand more', "0", "-dash", fields=fields)
    page.open(tree_of(Cluster((document,))))
    heading, row = download("#download", "documents.csv")
    assert heading[:6] == ["id", "title", "text", "'=name", "previous_cluster", "change"]
    assert row[:7] == ["0", "'-dash", f"'{document.text}", "'@home", "'+1 for this", "-5", "'＝1"]
