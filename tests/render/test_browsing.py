"""The tree control and the controls, in a browser."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from reflassi import Cluster, Document
from reflassi.render import to_html

from .browser import (
    DESKTOP,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    PATIENCE,
    PHONE,
    RIGHT,
    TAB,
    UP,
    VIEWS,
)
from .trees import MARKUP, UNSAFE_URLS, concepts, crowded, hostile, salsa, subjects, tree_of

pytestmark = pytest.mark.browser


def test_every_view_shows_every_kind_of_tree(page, edge):
    page.open(edge)
    assert page.summary().startswith(f"{len(edge.documents):,} document")
    if not edge.documents:
        assert page.find("#nothing").text == "There are no documents."
        return
    page.click("#open-all")
    page.wait_for(lambda: len(page.texts(".row.document")), len(edge.documents))
    assert len(page.texts(".row.outliers")) == bool(edge.outliers)
    for view in VIEWS[1:]:
        page.show(view)
        page.press(f"#{view}-chart", RIGHT + DOWN)
        assert page.chosen()
        assert page.texts(f"#{view} .caption")


def test_the_tree_comes_first_with_sizes_and_cohesions_and_the_outliers_apart(page):
    page.open(salsa())
    assert page.texts("[aria-pressed=true]") == ["Tree"]
    assert page.summary() == "6 documents · 2 clusters · 1 outlier"
    cells = page.texts(".row[aria-level='1'] :is(.name, .size, .cohesion)")
    assert cells == ["Salsa lessons", "2", "50%", "Recipes", "3", "20%", "Outliers", "1", ""]


def test_a_click_shows_a_cluster_and_then_one_of_its_documents(page):
    page.open(salsa())
    page.click(".row", "Salsa lessons")
    assert page.texts(".units li") == ["danc*salsa", "class*danc"]
    assert page.texts("dl div") == ["Documents2", "Cohesion50%", "Best rank1"]
    page.click(".member", "First steps")
    assert page.texts(".text") == ["Dance for beginners."]
    assert page.texts("[aria-selected] .name") == ["First steps"]
    page.click("nav button", "Salsa lessons")
    page.click(".row", "Salsa lessons")
    assert "First steps" not in page.rows()
    page.click("#dismiss")
    assert page.chosen() == ""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_higher_score_stands_out_more_from_the_page(page, scheme):
    if scheme == "dark" and page.driver.name == "firefox":
        pytest.skip("only Chromium can be told of a colour scheme")
    page.open(salsa(), scheme=scheme)
    red = int(page.each("body", "getComputedStyle(e).backgroundColor")[0][4:].split(",")[0])
    assert (red < 128) == (scheme == "dark")
    colours = page.each(".row > .dot", "getComputedStyle(e).backgroundColor")
    lightness = [float(colour.split("(")[1].split()[0]) for colour in colours]
    by_score = [
        light for _, light in sorted(zip((d.score for d in salsa().root.documents), lightness))
    ]
    assert by_score == sorted(set(by_score), reverse=scheme == "light")


def test_the_slider_cuts_the_tree_and_loses_no_document(page):
    page.open(salsa())
    page.press("#cut", RIGHT + RIGHT)
    assert page.find("#cut").get_attribute("aria-valuetext") == "at least 50%"
    assert page.texts("[aria-level='1'] .name") == ["Salsa lessons", "Black bean salsa", "Outliers"]
    assert page.rows()[-2:] == ["Salsa20", "Fruit relish"]
    page.press("#cut", END)
    assert page.summary() == "6 documents · 1 cluster · 4 outliers"
    page.press("#cut", HOME)
    assert page.summary() == "6 documents · 2 clusters · 1 outlier"


def test_subjects_without_a_cohesion_claim_none_and_give_way_to_the_slider(page):
    page.open(subjects([40, 20], outliers=2))
    assert page.texts("[aria-level='1'] .cohesion") == ["", "", ""]
    assert "A green cluster" in page.find("#key").text
    page.show("circle")
    assert page.each("#circle g > .wedge:not(.wedge *) > .body", "e.matches('.loose')")[:2] == [
        1,
        1,
    ]
    page.show("tree")
    page.press("#cut", RIGHT)
    assert page.summary() == "62 documents · 30 clusters · 2 outliers"
    assert set(page.texts(".row.cluster .cohesion")) == {"60%"}


def test_clusters_can_be_ordered_by_size(page):
    page.open(salsa())
    page.click("#by-size")
    assert page.texts("[aria-level='1'] .name") == ["Recipes", "Salsa lessons", "Outliers"]
    page.click("#by-size")
    assert page.texts("[aria-level='1'] .name") == ["Salsa lessons", "Recipes", "Outliers"]


def test_a_concept_hierarchy_shows_no_cohesion(page):
    page.open(concepts())
    page.click(".row", "Cats")
    assert page.rows()[:5] == ["Cats", "Jaguar", "Text 0", "Text 1", "Text 2"]
    assert "Cohesion" not in page.find("body").text


def test_the_keyboard_walks_the_tree(page):
    page.open(salsa())
    for keys, chosen, rows in [
        (DOWN + DOWN, "Evening classes", 10),
        (LEFT + LEFT, "Salsa lessons", 8),
        (DOWN + RIGHT + ENTER, "Black bean salsa", 6),
        (RIGHT + RIGHT, "Quick dip", 8),
        (END + DOWN + UP, "Outliers", 8),
        (HOME + " ", "Salsa lessons", 10),
        (ESCAPE, "", 10),
    ]:
        page.press("#rows", keys)
        assert (page.chosen(), len(page.rows())) == (chosen, rows)


def test_a_long_tree_keeps_its_place_when_a_cluster_opens(page):
    page.open(crowded(2000))
    page.press("#rows", END + LEFT + UP)
    place = page.middle("[aria-selected]")
    page.press("#rows", RIGHT)
    assert page.each("[aria-selected]", "e.ariaExpanded") == ["true"]
    assert page.middle("[aria-selected]") == place
    assert 0 < place[1] < DESKTOP[1]


def test_a_screen_reader_gets_names_states_and_the_current_row(page):
    page.open(salsa())
    page.press("#by-size", TAB + DOWN)
    assert page.driver.switch_to.active_element.aria_role == "tree"
    row = page.find("#" + page.find("#rows").get_attribute("aria-activedescendant"))
    assert row.accessible_name == "Salsa lessons 2 documents, cohesion 50%"
    states = [row.get_attribute(f"aria-{name}") for name in ("expanded", "posinset", "setsize")]
    assert states == ["true", "1", "3"]


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize(("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_no_fault(page, size, scheme):
    page.open(salsa(), size=size, scheme=scheme)
    page.press("#show-key", ENTER)
    assert page.accessibility_faults() == []
    page.press("#filter", "bean")
    for view, chart in zip(VIEWS, ("#rows", "#circle-chart", "#fisheye-chart")):
        page.show(view)
        page.press(chart, DOWN + DOWN * (view == "circle"))
        assert page.accessibility_faults() == []
    page.run("document.getElementById('filter').removeAttribute('aria-label')")
    page.run("document.getElementById('filter').removeAttribute('placeholder')")
    assert page.accessibility_faults()[0].startswith("label: ")


def test_users_text_stays_text_and_only_web_addresses_are_links(page):
    page.open(hostile())
    assert page.texts("h1") == [MARKUP[2]]
    assert page.rows()[:6] == [MARKUP[0], *MARKUP]
    assert page.each("a", "e.href") == ["https://example.org/%22'%3E"]
    page.press("#rows", DOWN)
    assert page.texts(".units li")[0].startswith(MARKUP[1])
    for text, url in zip(MARKUP, UNSAFE_URLS):
        page.press("#rows", DOWN + ENTER)
        assert page.texts("#details :is(h2, .address, .text, a)") == [text, url, text]
    for view in VIEWS:
        page.show(view)
        assert page.texts("img, [onload], [onerror]") == []
    assert page.run("return window.ran") is None
    assert len(page.driver.window_handles) == 1


def test_the_policy_stops_a_script_that_is_not_the_pages_own(page):
    page.load(to_html(salsa()).replace("<body>", "<body><script>window.ran = 1</script>"))
    assert page.run("return window.ran") is None
    assert page.complaints() == ["script-src-elem"]


@pytest.fixture
def site():
    """A server of the test's own, which notes what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 2  # a browser may connect ahead of need

        def do_GET(self):
            server.visits.append((self.path, self.headers["Referer"]))
            self.send_response(200)
            self.end_headers()
            server.visited.set()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.visits, server.visited = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_link_is_fetched_only_when_followed_and_opens_apart(page, site, by):
    document = Document("", "0", "Dip", f"http://127.0.0.1:{site.server_port}/dip")
    page.open(tree_of(Cluster((document,))))
    own_window = page.driver.current_window_handle
    page.press("#rows", END)
    assert site.visits == []
    page.click(".site") if by == "mouse" else page.press("#rows", ENTER)
    assert site.visited.wait(PATIENCE)
    page.wait_for(lambda: len(page.driver.window_handles), 2)
    (opened,) = set(page.driver.window_handles) - {own_window}
    page.driver.switch_to.window(opened)
    opener = page.driver.execute_script("return window.opener")
    page.driver.close()
    page.driver.switch_to.window(own_window)
    assert (site.visits[0], opener) == (("/dip", None), None)


def test_two_in_a_notebook_leave_it_and_each_other_alone(page):
    page.load(f"<!doctype html><h1>Notes</h1>{salsa()._repr_html_()}{concepts()._repr_html_()}")
    assert page.each("h1", "getComputedStyle(e).fontSize") == ["32px"]
    steps = page.run("return history.length")
    page.driver.switch_to.frame(0)
    page.find("#close-all").click()
    page.find(".row.outliers").click()
    assert page.rows() == ["Salsa lessons", "Recipes", "Outliers", "Salsa20"]
    page.driver.switch_to.parent_frame()
    page.driver.switch_to.frame(1)
    assert page.driver.execute_script("return rows.children[0].children.length") == 8
    page.driver.switch_to.parent_frame()
    assert page.run("return history.length") == steps
