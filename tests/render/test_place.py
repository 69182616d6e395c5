"""The page keeps the reader's place, in a browser."""

import pytest

from reflassi.render import to_html

from .browser import BACKSPACE, DOWN, END, ENTER, ESCAPE, LEFT, RIGHT, TAB, VIEWS
from .trees import crowded, outliers_only, salsa

pytestmark = pytest.mark.browser


def place(page):
    (view,) = page.texts("#views [aria-pressed=true]")
    return view, page.chosen(), page.each("#filter", "e.value")[0], page.texts("#cut-value")[0]


def test_a_reload_keeps_the_place_and_back_undoes_one_step_at_a_time(page):
    page.open(salsa())
    page.click(".row", "Black bean salsa")
    page.press("#filter", "lime")
    page.press("#cut", RIGHT + RIGHT)
    page.show("circle")
    page.driver.refresh()
    for expected in [
        ("Circle", "Black bean salsa", "lime", "≥ 50%"),
        ("Tree", "Black bean salsa", "lime", "≥ 50%"),
        ("Tree", "Black bean salsa", "lime", "any"),
        ("Tree", "Black bean salsa", "", "any"),
    ]:
        assert place(page) == expected
        page.back()
    assert place(page) == ("Tree", "", "", "any")


def test_a_cluster_can_be_bookmarked(page):
    page.open(crowded(400))
    page.click("#open-all")
    page.press("#rows", DOWN * 30 + LEFT)
    chosen = page.chosen()
    assert page.driver.title.startswith(chosen)
    page.load(to_html(crowded(400)), fragment="#" + page.driver.current_url.split("#")[1])
    assert page.texts("[aria-selected] .name") == [page.chosen()] == [chosen]
    assert chosen in page.rows_in_sight()


def test_an_address_that_makes_no_sense_leads_to_the_top(page):
    page.open(salsa(), fragment="#view=constructor&at=__proto__&cohesion=x&%&in")
    assert place(page) == ("Tree", "", "", "any")


def test_open_clusters_and_the_scroll_outlast_a_filter_another_view_and_a_reload(page):
    page.open(crowded(400))
    page.press("#rows", DOWN + RIGHT + DOWN + RIGHT + ESCAPE)
    page.scroll_to(900)
    before = page.rows_in_sight(), page.middle(".current")
    page.press("#filter", "lime")
    assert page.each("#tree", "e.scrollTop") == [0]
    page.type(BACKSPACE * 4)
    assert (page.rows_in_sight(), page.middle(".current")) == before
    page.show("fisheye")
    page.show("tree")
    assert (page.rows_in_sight(), page.middle(".current")) == before
    page.driver.refresh()
    assert (page.rows_in_sight(), page.middle(".current")) == before


def test_a_held_key_is_one_step_and_stays_within_the_browsers_limit_on_history(page):
    page.open(outliers_only(*map(str, range(150))))
    writes = page.run("""let writes = 0;
        const write = history.replaceState.bind(history);
        history.replaceState = (...state) => (writes++, write(...state));
        for (let n = 0; n < 120; n++)
            await rows.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
        return writes;""")
    assert writes < 100
    (key,) = page.each("[aria-selected]", "e.id")
    page.wait_for(lambda: page.run("return location.hash"), f"#at={key}")
    page.back()
    assert page.chosen() == ""


@pytest.mark.parametrize("view", VIEWS[1:])
def test_a_chart_stays_in_its_cluster_through_a_typo_and_when_the_details_close(page, view):
    page.open(salsa(), view)
    page.click(f"#{view} .caption", "Recipes")
    inside = page.named()
    assert "document-5" in inside
    for typo in "zq", "dance":  # nothing at all, and nothing in this cluster
        page.press("#filter", typo + BACKSPACE * len(typo))
        assert (page.chosen(), page.named()) == ("Recipes", inside)
    page.click("#dismiss")
    assert (page.chosen(), page.named()) == ("", inside)


def test_the_circle_comes_back_to_its_page_and_starts_a_filter_on_the_first(page):
    page.open(crowded(1000), "circle")
    page.press("#filter", "lime")
    largest = page.named()
    page.type(ESCAPE)
    page.press("#next-page", ENTER * 4)
    fifth = page.named()
    for go_back in page.back, lambda: page.click(".hub"):
        page.click(".wedge .caption.cluster")
        assert page.hub() != "root"
        go_back()
        assert (page.texts("#page")[0][:5], page.named()) == ("5 of ", fifth)
    page.press("#filter", "lime")
    assert (page.texts("#page")[0][:5], page.named()) == ("1 of ", largest)
    page.type(ESCAPE)
    assert page.named() == fifth


def test_raising_the_slider_shows_the_tight_clusters(page):
    page.open(crowded(1000))
    page.scroll_to(9000)
    page.press("#cut", END)
    assert page.rows_in_sight()[:3] == page.texts(".row.cluster .name")[:3]


def test_the_keyboard_carries_on_from_its_row(page):
    page.open(salsa())
    page.press("#by-size", TAB + ENTER)
    assert (page.chosen(), "First steps" in page.rows()) == ("Salsa lessons", False)
    page.type(DOWN * 3)
    assert page.chosen() == "Quick dip"
    page.type(ESCAPE + DOWN)
    assert page.chosen() == "Hot dip"


@pytest.mark.parametrize("close", [ESCAPE, ENTER], ids=["escape", "button"])
def test_the_focus_returns_from_the_details_to_the_row(page, close):
    page.open(salsa())
    page.click(".row", "Recipes")
    page.press(".member.document", ENTER)
    assert page.run("return document.activeElement.id") == "panel"
    page.press("#dismiss", close + DOWN)
    assert page.chosen() == "Hot dip"
