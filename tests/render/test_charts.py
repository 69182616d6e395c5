"""The circle and the fish-eye, in a browser."""

from itertools import combinations

import pytest

from .browser import DESKTOP, DOWN, END, LEFT, PHONE, RIGHT, UP, VIEWS
from .trees import crowded, salsa, subjects

pytestmark = pytest.mark.browser

# The corners of a line of text on the screen, without the blank above and below its letters.
CORNERS = """(({ x, y, width, height }) =>
    [[x, y + 2], [x + width, y + 2], [x + width, y + height - 2], [x, y + height - 2]]
        .map(([x, y]) => new DOMPoint(x, y).matrixTransform(e.getScreenCTM()))
        .map(({ x, y }) => [x, y]))(e.getBBox())"""
# Each shape of a path on the screen, as a function from a share of its length to a point.
SHAPES = """const shapes = (path) => path.getAttribute("d").split(/(?=M)/).map((d) => {
    const shape = path.cloneNode();
    shape.setAttribute("d", d);
    return (share) => {
        const { x, y } = shape.getPointAtLength(share * shape.getTotalLength());
        return new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
    };
});
const between = (a, b, t) => [a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)].map(Math.round);"""
# The middles of the outliers' dots, which are drawn last and in order.
DOTS = f"""{SHAPES} return shapes([...document.querySelectorAll(".documents")].at(-1))
    .map((at) => between(at(0), at(0.5), 0.5));"""
# For each island, from the largest: its middle, and points all round just within its edge.
ISLANDS = f"""{SHAPES} return shapes(document.querySelector(".island.loose")).map((at) => ({{
    middle: between(at(0), at(0.5), 0.5),
    edge: [0.1, 0.35, 0.6, 0.85].map((share) => between(at(share), at((share + 0.5) % 1), 0.02)),
}}));"""


def are_apart(a, b):
    """Whether some side of one rectangle has the whole of the other beyond it."""
    for one, other in (a, b), (b, a):
        for (x0, y0), (x1, y1) in zip(one, one[1:] + one[:1]):
            if all((x1 - x0) * (y - y0) <= (y1 - y0) * (x - x0) for x, y in other):
                return True
    return False


def test_the_check_for_collisions_can_tell():
    square = [(0, 0), (2, 0), (2, 2), (0, 2)]
    assert not are_apart(square, [(x + 1, y + 1) for x, y in square])
    assert are_apart(square, [(x + 3, y + 1) for x, y in square])


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("count", [40, 2000])
def test_captions_never_collide_or_leave_the_chart(page, count, size):
    page.open(crowded(count), size=size)
    for view in VIEWS[1:]:
        page.show(view)
        for keys in UP * 3, RIGHT, DOWN:
            page.press(f"#{view}-chart", keys)
            lines = page.each(f"#{view} text", CORNERS)
            assert len(lines) >= 3
            assert all(are_apart(a, b) for a, b in combinations(lines, 2))
            box = page.box("main")
            for x, y in (corner for line in lines for corner in line):
                assert box["left"] <= x <= box["right"] and box["top"] <= y <= box["bottom"]


@pytest.mark.parametrize("view", VIEWS[1:])
def test_a_chart_names_clusters_and_follows_the_controls(page, view):
    page.open(salsa(), view)
    assert {"Recipes3 · 20%", "Salsa lessons2 · 50%"} <= set(page.texts(f"#{view} .caption"))
    assert page.texts(f"#{view} .caption.outliers")[0].startswith("Outliers")
    page.press("#cut", END)
    assert [text.replace(" ", "") for text in page.texts(f"#{view} .caption.cluster")] == [
        "Blackbeansalsa2·80%"
    ]
    page.press("#filter", "lime")
    assert page.texts(f"#{view} .caption.cluster .facts") == ["1 of 2 · 80%"]


@pytest.mark.parametrize("view", VIEWS[1:])
def test_the_keyboard_walks_a_chart_and_each_step_is_spoken(page, view):
    page.open(salsa(), view)
    for keys, spoken in [
        (RIGHT, "Recipes, 3 documents, cohesion 20%"),
        (LEFT, "Outliers, 1 document"),
        (LEFT + DOWN, "Evening classes, rank 1, link to example.org"),
        (UP + LEFT + DOWN + DOWN + END, "Hot dip, rank 4"),
    ]:
        page.press(f"#{view}-chart", keys)
        assert page.texts("#spoken") == [spoken]
    page.show("tree")
    assert page.texts("[aria-selected] .name") == ["Hot dip"]


def test_a_wedge_leads_in_and_the_hub_back_out(page):
    page.open(salsa(), "circle")
    page.click("#circle .caption", "Recipes")
    assert (page.chosen(), page.texts(".hub text")[0]) == ("Recipes", "Recipes")
    page.click("#circle .caption", "Fruit relish")
    assert page.texts(".text") == ["Mango and onion."]
    page.click(".hub")
    assert (page.chosen(), page.hub()) == ("", "root")


def test_turning_the_circles_pages_shows_every_cluster_once(page):
    tree = crowded(430)
    page.open(tree, "circle")
    seen = []
    for number in range(1, int(page.texts("#page")[0].split()[-1]) + 1):
        assert page.texts("#page")[0].startswith(f"{number} of ")
        seen += page.each("#circle svg > g > .wedge > .caption.cluster", "e.dataset.key")
        last = page.texts(".caption.more")
        page.click(".caption.more")
    assert last[0].startswith("Back to")
    assert len(seen) == len(set(seen)) == len(tree.clusters)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_fisheye_names_the_largest_the_chosen_and_the_main_parts(page, size):
    page.open(subjects(), "fisheye", size=size)
    largest = page.named() - {"outliers"}
    assert len(largest) == 5
    page.press("#fisheye-chart", RIGHT)
    assert largest <= page.named()
    assert sum(text.startswith("busi part") for text in page.texts("#fisheye .caption")) >= 3
    for keys in DOWN, DOWN + END, DOWN, UP * 3 + LEFT + DOWN + END:
        page.press("#fisheye-chart", keys)
        assert {page.driver.current_url.split("at=")[1], *largest} <= page.named()


def test_what_is_dragged_under_the_lens_has_its_parts_named(page):
    page.open(subjects(), "fisheye")
    middle = page.middle("#fisheye-chart")
    island = page.run(ISLANDS)[1]
    page.trace([island["middle"], middle])
    page.press("#fisheye-chart", "++")
    assert sum(text.startswith("foot part") for text in page.texts("#fisheye .caption")) == 5


def test_a_click_on_an_outliers_dot_opens_that_outlier(page):
    page.open(subjects([20], outliers=600), "fisheye")
    dots = page.run(DOTS)
    for number in range(0, 600, 43):
        page.trace([dots[number]])
        assert page.chosen() == f"Story {20 + number}"


def test_a_click_just_within_an_islands_edge_opens_that_island(page):
    tree = subjects()
    page.open(tree, "fisheye")
    for island, cluster in zip(page.run(ISLANDS), tree.clusters):
        for point in island["edge"]:
            page.trace([point])
            assert page.texts("#details :is(h2, nav button)")[1] == cluster.title
            page.back()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_click_brings_a_cluster_under_the_lens(page, motion):
    page.open(salsa(), "fisheye", motion=motion)
    page.click("#fisheye .caption", "Recipes")
    assert page.chosen() == "Recipes"
    middle = page.middle("#fisheye-chart")
    page.wait_for(lambda: page.middle(".ring"), middle)
    page.click("#fisheye .caption", "Hot dip")
    assert page.chosen() == "Hot dip"


def test_the_lens_can_be_dragged_and_made_stronger(page):
    page.open(salsa(), "fisheye")
    page.press("#fisheye-chart", RIGHT)
    x, y = page.middle(".ring")
    page.trace([(x, y), (x + 60, y)])
    dragged, _ = page.middle(".ring")
    assert 50 < dragged - x <= 60
    page.click("#zoom-in")
    assert page.middle(".ring")[0] > dragged + 15
    assert page.chosen() == "Recipes"


def test_a_chart_follows_the_window(page):
    page.open(salsa(), "circle")
    page.resize(PHONE)
    page.wait_for(lambda: page.each("#circle svg", "e.viewBox.baseVal.width"), [PHONE[0]])
