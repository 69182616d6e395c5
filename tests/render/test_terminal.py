import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Cluster, Document, Hierarchy, ReflassiError
from reflassi.render import to_text
from reflassi.render.terminal import columns

from .trees import deepest, hostile, salsa


def line_of(title, name="0", **how):
    document = Document("", name, title)
    return to_text(Hierarchy(Cluster((document,)), (document,), {}), **how).splitlines()[-1]


def test_unfitted_text_is_the_outline_with_every_document(edge):
    text = to_text(edge)
    assert text == f"{edge}\n"
    assert sorted(re.findall(r"\[(\d+)\]$", text, re.M)) == sorted(d.id for d in edge.documents)


@pytest.mark.parametrize("width", [1, 5, 20, 80])
def test_every_line_fits_and_none_is_lost(edge, width):
    lines = to_text(edge, width=width).splitlines()
    assert len(lines) == len(str(edge).splitlines())
    assert max(map(columns, lines)) <= width


@given(st.text(), st.text(min_size=1), st.integers(1, 60), st.sampled_from(["utf-8", "ascii"]))
def test_any_text_fits_and_can_be_written(title, name, width, encoding):
    line = line_of(title, name, width=width, encoding=encoding)
    assert columns(line) <= width
    assert line.encode(encoding).decode(encoding) == line


def test_depth():
    assert to_text(salsa(), depth=1).splitlines()[1:] == [
        "Salsa lessons (2, 50%)",
        "Recipes (3, 20%)",
        "Outliers (1)",
    ]
    assert "Black bean salsa" in to_text(salsa(), depth=2)
    assert "Hot dip" not in to_text(salsa(), depth=2)


@pytest.mark.parametrize(
    ("title", "name", "line"),
    [
        ("Black bean dip!!!", "0", "└─ Black bean dip!!! [0]"),
        ("Black bean dip!!!!", "0", "└─ Black bean dip... [0]"),
        ("莎莎舞蹈课程莎莎舞蹈", "0", "└─ 莎莎舞蹈课程莎... [0]"),
        ("e\u0301" * 17, "0", "└─ " + "e\u0301" * 17 + " [0]"),
        ("❤\ufe0f" * 9, "0", "└─ " + "❤\ufe0f" * 7 + "... [0]"),
        ("Dip", "pages/recipes/bean.html", "└─ Dip [pages/recipe...]"),
        ("Black bean dip", "pages/recipes/bean.html", "└─ Black be... [page...]"),
    ],
)
def test_the_label_and_the_id_share_the_width(title, name, line):
    assert line_of(title, name, width=24) == line


def test_a_deep_indent_leaves_room_for_the_label():
    line = to_text(deepest(), width=40).splitlines()[100]
    assert line == "...  │  │  │  │  ├─ (untitled) (101)"


@pytest.mark.parametrize(
    ("encoding", "line"),
    [
        ("ascii", "`- Cafe fit ? [0]"),
        ("latin-1", "`- Café fit ? [0]"),
        ("cp437", "└─ Café fit ? [0]"),
        ("gbk", "└─ Café fit 莎 [0]"),
    ],
)
def test_an_encoding_gets_the_nearest_it_can_write(encoding, line):
    assert line_of("Cafe\u0301 ﬁt 莎", encoding=encoding) == line


def test_colour_adds_nothing_but_its_codes():
    coloured = to_text(salsa(), colour=True, width=20)
    assert "\x1b[1;36mRecipes\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == to_text(salsa(), width=20)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_no_control_character_is_passed_on(encoding):
    text = to_text(hostile(), encoding=encoding)
    assert "evil" in text
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["depth", "width"])
def test_a_bad_number_is_refused(name):
    with pytest.raises(ReflassiError, match=f"{name}: must be a whole number"):
        to_text(salsa(), **{name: 0})
