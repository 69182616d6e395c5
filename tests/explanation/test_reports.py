"""The reports on a document and on a pair, and what `explain` refuses."""

import re
from itertools import combinations

import pytest

import reflassi
from reflassi import ReflassiError, explain

from ..support import ROOT

SIX = reflassi.readers.read(ROOT / "spec/guide/six.jsonl")


def test_a_document_shows_its_sentences_stems_and_both_profiles():
    report = explain(["The dancers danced. Salsa!", "dancers danced"], "0")
    assert "  1  The  dancers  danced\n     _    dancer   danc\n  2  Salsa\n     salsa" in report
    assert re.search(r"1  dancer +1.00 +1  danc\*dancer\n", report)
    assert "(salsa)" in report


def test_a_long_sentence_is_folded_and_a_long_profile_cut():
    words = [" ".join(f"w{n}x" for n in range(30))]
    report = explain(words, "0", top=4)
    assert max(map(len, report.splitlines()[1:])) < 100
    assert "and 26 more" in report
    assert re.findall(r"\n +(\S+) +1  \(w", explain(words, "0", profile_size=4)) == ["0.50"] * 4


def test_a_document_shows_the_clusters_above_it():
    outer = reflassi.cluster(SIX).clusters[0]
    rows = [line.split(None, 2) for line in explain(SIX, "b").splitlines()[-2:]]
    assert rows == [["0", "3", outer.title], ["0.0", "2", outer.children[0].title]]
    assert explain(SIX, "f").endswith("It is an outlier.")


def test_a_document_shows_what_cleaning_left_out():
    notice = "This message is confidential and meant for its addressee alone."
    documents = [{"title": d.title, "text": f"{d.text} {notice}"} for d in SIX]
    documents[2] = {"title": "Re: Mango salsa", "text": f"See https://example.com/a. {notice}"}
    before, _, after = explain(documents, "2").partition("Sentences")
    for words in notice[:-1], "recurs in 6 documents", "https://example.com/a", "a reply":
        assert words in before
    assert "confidential" not in after
    assert "Left out" not in explain(documents, "2", clean=False) + explain(SIX, "a")


def test_copies():
    texts = ["Black beans"] * 4 + ["Tango"]
    assert "count as one with it: [1] [2] and 1 more\n\nSent" in explain(texts, "0", top=2)
    assert "[0] [1] [2]\nThe words below are those of [0]." in explain(texts, "3")
    assert explain(texts, "1", "2").endswith("stay together.\nLevel: 9, of 0 to 9")
    assert explain(texts).startswith("2 documents, and 3 copies")


def test_the_language_is_named_unless_it_is_english():
    assert "a stop word in de or" in explain(["Der Hund und die Katze"], "0", language="de")


@pytest.mark.parametrize("settings", [{}, {"units": "words", "profile_size": 6}])
def test_the_least_level_of_a_clusters_pairs_is_its_level(settings):
    settings = {"levels": 100, **settings}
    for cluster in reflassi.cluster(SIX, **settings).clusters:
        reports = [explain(SIX, a.id, b.id, **settings) for a, b in combinations(cluster, 2)]
        levels = [int(re.search(r"Level: (\d+), of 0 to 99$", report)[1]) for report in reports]
        assert min(levels) == cluster.level
    assert levels


def test_the_products_shown_add_up_to_the_cosine():
    texts = ["black bean salsa with lime juice", "black bean salsa with lime", "tango"]
    report = explain(texts, "0", "1", top=2)
    products = [int(n) for n in re.findall(r"(\d+) +0\.\d{3} +\d+%", report)]
    assert len(products) == 3
    assert f"Cosine: {sum(products)} /" in report
    assert "They share no affinities" in explain(["", "tango"], "0", "1")


def test_context_is_not_explained_by_levels_that_it_does_not_have():
    title = reflassi.cluster(SIX, "context").clusters[0].title
    together, apart = (explain(SIX, "a", other, method="context", top=2) for other in "bf")
    run = explain(SIX, method="context")
    assert "share: bean black and" in together and title in together and title in run
    assert "share: none" in apart and apart.endswith("No cluster has both.")
    assert not re.search("Level|Cosine|Bucket", together + apart + run)
    assert "has its own" in explain(SIX, "a", method="context")


def test_users_text_cannot_drive_the_terminal():
    documents = [
        {"id": "\x1b[2J", "title": "\x1b]0;x\x07", "text": "a\x9b b\u202e http://a.b/\x1b"}
    ]
    documents += ["x y \x1b[0m"] * 2
    for ids in [], ["\x1b[2J"], ["\x1b[2J", "1"]:
        assert explain(documents, *ids).replace("\n", "").isprintable()
    assert explain(documents, cluster=0).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("documents", "ids", "options", "fault"),
    [
        (["a"], ["7"], {}, "no document has the id '7'; ids look like '0'"),
        ([], ["0"], {}, "no document has the id '0'"),
        (["a"], ["0", 0], {}, "ids: "),
        (["a", "b", "c"], ["0", "1", "2"], {}, "ids: "),
        (["a"], [], {"method": "concepts"}, "method: "),
        (["a"], [], {"method": "context", "format": "html"}, "method: "),
        (["a"], [], {"clusters": 2}, "clusters: "),
        (["a"], [], {"top": 0}, "top: "),
        (["a"], [], {"format": "pdf"}, "format: "),
        (["a"], ["0"], {"format": "html"}, "format: "),
        (["a"], ["0"], {"cluster": 0}, "cluster: "),
        (None, [], {}, "explain: "),
        (None, ["0"], {"matrix": [[1]]}, "matrix: "),
        (None, [], {"matrix": [[1]], "window": 2}, "window: "),
    ],
)
def test_refusals(documents, ids, options, fault):
    with pytest.raises(ReflassiError) as caught:
        explain(documents, *ids, **options)
    assert str(caught.value).startswith(fault)
