"""What can be told of the page without a browser."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import reflassi
from reflassi import Hierarchy
from reflassi.render import to_html

from ..support import ROOT
from .trees import MARKUP, hostile, salsa


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def data(html):
    return json.loads(re.search(r'<script id="data"[^>]*>([^<]*)</script>', html)[1])


def test_no_tree_changes_the_markup(edge):
    html = to_html(edge)
    assert html.isascii()
    assert tags(html) == tags(to_html(salsa()))
    assert '<meta name="generator" content="reflassi">' in html[:200]
    assert [d["text"] for d in data(html)["documents"]] == [d.text for d in edge.documents]


def test_users_markup_is_nowhere_as_it_was_written():
    html = to_html(hostile())
    assert [text for text in MARKUP if text in html] == []


def test_the_page_refers_to_nothing_and_its_policy_allows_nothing():
    html = to_html(salsa())
    assert not [tag for tag, attributes in tags(html) if {"src", "href"} & set(attributes)]
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', html)[1]
    assert policy.startswith("default-src 'none';")
    assert all(re.fullmatch("none|sha256-.+", source) for source in re.findall("'(.*?)'", policy))


def test_without_scripts_the_outline_is_shown():
    assert (
        "Black bean salsa (2, 80%)" in re.search("(?s)<noscript>.*</noscript>", to_html(salsa()))[0]
    )


@pytest.mark.parametrize(
    ("scores", "shades"),
    [
        ([1, 1e308, -1e308, 1, 0, 2], [0.5, 1, 0, 0.5, 0.25, 0.75]),
        ([None] * 6, [1, 0.8, 0.6, 0.4, 0.2, 0]),
        ([7] * 6, [1, 0.8, 0.6, 0.4, 0.2, 0]),
    ],
)
def test_shades_follow_scores_or_else_ranks(scores, shades):
    tree = salsa()
    documents = tuple(d._replace(score=score) for d, score in zip(tree.documents, scores))
    html = to_html(replace(tree, documents=documents))
    assert [d["shade"] for d in data(html)["documents"]] == shades


@pytest.mark.parametrize(
    ("settings", "cohesion"),
    [({"method": "context"}, None), ({"method": "context", "clean": True}, 0.5), ({}, 0.5)],
)
def test_a_tree_of_the_former_context_shows_no_cohesion(settings, cohesion):
    assert data(to_html(replace(salsa(), settings=settings)))["clusters"][0]["cohesion"] == cohesion


def test_fields_reach_the_page_as_text():
    fields = {"n": 2**70, "tags": ["é", 1], "note": "as is", "gap": None}
    tree = reflassi.cluster([{"text": "salsa", **fields}, "tango"])
    assert [dict(d["fields"]) for d in data(to_html(tree))["documents"]] == [
        {"n": "1180591620717411303424", "tags": '["é", 1]', "note": "as is", "gap": ""},
        {},
    ]


@pytest.mark.parametrize("query", [None, " ", 7, ["salsa"]])
def test_a_saved_query_may_be_anything(query):
    assert "<title>Clusters" in to_html(replace(salsa(), settings={"query": query}))


def test_a_notebook_gets_the_page_in_a_sandboxed_frame():
    ((tag, attributes),) = tags(hostile()._repr_html_())
    assert tag == "iframe"
    assert attributes["srcdoc"] == to_html(hostile())
    assert "allow-same-origin" not in attributes["sandbox"]


def python(program, *arguments, **options):
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, **options
    )
    assert done.stderr == b""
    return done.stdout.decode()


def test_a_zipped_copy_under_another_name_gives_the_same_bytes(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "reflassi", tmp_path / "tree" / "vendor" / "lassi", ignore=ignore)
    (tmp_path / "tree" / "vendor" / "__init__.py").touch()
    archive = shutil.make_archive(tmp_path / "vendored", "zip", tmp_path / "tree")
    program = (
        "import json, sys; sys.path.insert(0, sys.argv[1]); from vendor import lassi;"
        "page = lassi.render.to_html(lassi.Hierarchy.from_dict(json.loads(sys.argv[2])));"
        "sys.stdout.buffer.write(page.encode())"
    )
    saved = salsa().to_dict()
    page = python(program, archive, json.dumps(saved), cwd=tmp_path)
    assert page == to_html(Hierarchy.from_dict(saved)) == to_html(salsa())


def test_the_text_tree_loads_nothing_of_the_page():
    program = "import sys, reflassi.cli.views; reflassi.render.to_text; print(*sys.modules)"
    loaded = python(program, cwd=ROOT).split()
    assert [name for name in loaded if ".render." in name] == ["reflassi.render.terminal"]


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="to_pdf"):
        _ = reflassi.render.to_pdf
