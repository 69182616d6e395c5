"""The page on a small screen and under a finger, in a browser."""

import pytest

from reflassi import Cluster, Document

from .browser import DOWN, ENTER, PHONE, RIGHT, VIEWS
from .trees import crowded, salsa, subjects, tree_of

pytestmark = pytest.mark.browser


def test_nothing_scrolls_sideways_and_the_details_come_below(page):
    page.open(crowded(100), size=PHONE)
    assert not page.find("aside").is_displayed()
    page.click(".row")
    for view in VIEWS:
        page.show(view)
        assert page.each("html, #tree, #panel", "e.scrollWidth > e.clientWidth") == [False] * 3
    main, details = page.box("main"), page.box("aside")
    assert main["bottom"] <= details["top"] < details["bottom"] <= PHONE[1]


def test_a_tap_does_not_press_what_the_sheet_brings_under_the_finger(page):
    page.open(salsa(), "fisheye", size=PHONE)
    page.run("window.clicks = []; onclick = (e) => clicks.push(!!e.target.closest('aside'))")
    x, y = page.middle(".caption.outliers")
    page.trace([(x, y)], kind="touch")
    page.wait_for(lambda: page.run("return clicks"), [False])
    assert page.chosen() == "Outliers"
    assert page.box("aside")["top"] < y


def test_the_sheet_grows_and_shrinks_and_keeps_the_selection(page):
    page.open(salsa(), "circle", size=PHONE)
    page.press("#circle-chart", RIGHT)
    usual = page.box("aside")["height"]
    heights = []
    for _ in range(3):
        page.press("#handle", ENTER)
        heights.append(page.box("aside")["height"])
    assert heights[0] > 0.6 * PHONE[1] > usual == heights[2] > heights[1]
    x, y = page.middle("#handle")
    page.trace([(x, y), (x, y - 50), (x, y - 120)], kind="touch")
    page.wait_for(lambda: page.box("aside")["height"], pytest.approx(usual + 120, abs=1))
    assert page.chosen() == "Recipes"


def test_the_circles_titles_can_be_read_beside_the_sheet(page):
    titles = ["Panthera onca", "Atari Jaguar games"] * 15
    pairs = [(Document("", str(2 * n)), Document("", str(2 * n + 1))) for n in range(30)]
    clusters = (Cluster(pair, 3, 0.3, title) for pair, title in zip(pairs, titles))
    page.open(tree_of(Cluster(tuple(clusters))), "circle", size=PHONE)
    page.press("#circle-chart", RIGHT)
    captions = page.texts("#circle .caption")
    assert len(captions) > 6
    assert [text for text in captions if "…" in text] == []


@pytest.mark.parametrize(("view", "shape"), [("circle", ".disc"), ("fisheye", ".forks.loose")])
def test_a_pinch_magnifies_and_chooses_nothing(page, view, shape):
    page.open(subjects([40]), view, size=PHONE)
    before = page.box(shape)["width"]
    x, y = page.middle(f"#{view}-chart")
    page.trace(*([(x + side * far, y) for far in (30, 50, 80)] for side in (-1, 1)), kind="touch")
    page.wait_for(lambda: page.box(shape)["width"] > 1.2 * before)
    assert page.chosen() == ""


def test_a_row_has_its_site_and_a_snippet_in_the_tree_and_in_the_sheet(page):
    page.open(salsa(), size=PHONE)
    page.press("#rows", DOWN)
    for row in "#document-0", ".member.document":
        site, snippet = (page.find(f"{row} {part}") for part in (".site", ".snippet"))
        page.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", site)
        assert (site.text, snippet.text) == ("example.org", "Dance on Fridays.")
        assert page.each(f"{row} .site", "e.scrollWidth > e.clientWidth")[0] is False


def test_the_colours_are_explained(page):
    page.open(salsa(), size=PHONE)
    page.click("#show-key")
    assert "The stronger the blue" in page.find("aside").text
    page.click("#dismiss")
    assert not page.find("aside").is_displayed()
