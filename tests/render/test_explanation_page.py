"""The page of `explain`, used as a student would use it."""

import pytest

from reflassi import explain

from ..explanation.screenshot import blackboard
from .browser import END, ENTER, HOME, LEFT, PHONE, RIGHT

pytestmark = pytest.mark.browser


def title(page):
    return page.texts("#title")[0]


def test_stepping_through_one_merge_and_back(page):
    page.load(blackboard())
    assert ".92" in page.texts("#similarity td") and not page.texts(".pair")
    page.press("#next", ENTER * 3)
    assert title(page) == "Take the top pair, (b, a)"
    assert page.texts(".pair.chosen .names") == ["b, a"]
    assert page.texts("#pointer td.chosen") == page.texts(".pair.chosen .tag") * 2
    page.press("#next", RIGHT)
    assert page.texts("#cases [aria-current=true] b") == ["2. Both parts are tighter."]
    assert page.texts("#tree .badge") == ["C1"]
    page.press("#next", RIGHT * 2)
    assert page.texts(".pair.entering .names") == ["C1, d", "C1, c"]
    page.press("#next", RIGHT)
    assert len(page.texts(".pair.leaving")) == len(page.texts("#arrows g")) == 6
    assert page.texts(".count b") == ["21", "15"]
    page.press("#next", LEFT * 4)
    assert title(page) == "Take the top pair, (b, a)" and not page.texts("#tree .badge")


def test_the_ends_the_slider_and_whole_merges(page):
    page.load(blackboard())
    page.press("#next", END + RIGHT)
    assert title(page) == "Only bucket 0 is left"
    assert page.texts("#tree .badge") == ["C1", "C4", "C2"]
    page.press("#slider", HOME + LEFT + RIGHT)
    assert page.texts("#position") == ["2 / 24"]
    page.run("for (const _ of 'ab') dispatchEvent(new KeyboardEvent('keydown', arguments[0]))",
             {"key": "ArrowRight", "shiftKey": True})  # fmt: skip
    assert title(page) == "Take the top pair, (f, e)"
    page.run("location.hash = '#20'")
    assert title(page) == "Merge C3 and c into C4: case 3"
    page.press("#next", "p")
    assert page.texts("#play") + page.texts("#position") == ["Pause", "21 / 24"]
    page.click("#back")
    assert page.texts("#play") == ["Play"]


def test_pointing_at_a_pair_follows_its_pointer(page):
    page.load(blackboard(), motion="no-preference")
    page.press("#next", RIGHT * 2)
    page.click("#pointer td", "12")
    assert page.texts(".pair.followed .names") == ["f, e"]
    assert page.texts("#similarity .followed") == [".8", ".8"]
    assert len(page.texts("#arrows g")) == 1


@pytest.mark.parametrize("size", [0, 1, 6, 31])
def test_a_phone_never_scrolls_sideways(page, size):
    matrix = [[1 - abs(i - j) / size for j in range(size)] for i in range(size)]
    page.load(explain(matrix=matrix, format="html"), size=PHONE, scheme="dark")
    for keys in RIGHT * 6, END:
        page.press("#next", keys)
        assert page.run("const e = document.documentElement; return e.scrollWidth <= e.clientWidth")
    assert page.each("#notice", "e.hidden") == [size <= 30]


def test_users_text_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    documents = [{"id": f"</script>{n}", "title": markup, "text": n} for n in ("one", "two")]
    page.load(explain(documents, format="html", clean=False))
    page.press("#next", END)
    assert page.texts("#tree .label title")[0] == f"{markup} [</script>one]"
    assert not page.texts("img")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_step_has_a_fault_of_accessibility(page, axe, scheme):
    page.load(blackboard(), scheme=scheme)
    for steps in 0, 5, 1, 1:
        page.press("#next", RIGHT * steps)
        assert page.accessibility_faults() == []
