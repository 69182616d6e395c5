import re
from itertools import combinations

import pytest

import reflassi
from reflassi import ReflassiError, explain

from ..support import ROOT

SALSA = reflassi.readers.read(ROOT / "spec/guide/salsa.jsonl")


def test_a_document_shows_its_sentences_stems_and_both_profiles():
    report = explain(["The dancers danced. Salsa!", "dancers danced"], "0")
    assert "  1  The  dancers  danced\n     _    dancer   danc\n  2  Salsa\n     salsa" in report
    assert re.search(r"1  dancer +1.00 +1  danc\*dancer\n", report)
    assert "(salsa)" in report


def test_a_long_sentence_is_folded_and_a_long_profile_cut():
    report = explain([" ".join(f"w{n}x" for n in range(30))], "0", top=4)
    assert max(map(len, report.splitlines()[1:])) < 100
    assert "and 26 more" in report


@pytest.mark.parametrize("method", ["lassi", "context"])
def test_the_least_level_of_a_clusters_pairs_is_its_level(method):
    documents = reflassi.readers.read(ROOT / "spec/guide/six.jsonl")
    settings = {"method": method, "levels": 100}
    for cluster in reflassi.cluster(documents, **settings).clusters:
        reports = [
            explain(documents, a.id, b.id, **settings)
            for a, b in combinations(cluster.documents, 2)
        ]
        levels = [int(re.search(r"Level: (\d+), of 0 to 99$", report)[1]) for report in reports]
        assert min(levels) == cluster.level
    assert levels


def test_the_products_shown_add_up_to_the_cosine():
    texts = ["black bean salsa with lime juice", "black bean salsa with lime", "tango"]
    report = explain(texts, "0", "1", top=2)
    products = [int(n) for n in re.findall(r"(\d+) +0\.\d{3} +\d+%", report)]
    assert len(products) == 3
    assert f"Cosine: {sum(products)} /" in report


def test_the_run_lists_the_merges_that_made_the_tree():
    merges = re.findall(r"^ +\d+ +(\d) +([123])  .* C\d+ +(\d+)$", explain(SALSA), re.MULTILINE)
    tree = reflassi.cluster(SALSA)
    clusters = [
        n for top in tree.clusters for _, n in top.walk() if isinstance(n, reflassi.Cluster)
    ]
    assert len(merges) == len(SALSA) - len(tree.root.children)
    assert sum(case == "2" for _, case, _ in merges) == len(clusters)
    made = {(int(bucket), int(size)) for bucket, _, size in merges}
    assert {(cluster.level, len(cluster.documents)) for cluster in clusters} <= made


def test_runs_that_end_in_one_cluster_or_in_none():
    assert explain(["black beans"] * 3).endswith("One cluster is left. C2 is the root.")
    assert explain([]).endswith("Under the root:")
    assert "They share no affinities" in explain(["", "tango"], "0", "1")


def test_users_text_cannot_drive_the_terminal():
    documents = [{"id": "\x1b[2J", "title": "\x1b]0;x\x07", "text": "a\x9b b\u202e"}] + ["x y"] * 2
    for ids in [], ["\x1b[2J"], ["\x1b[2J", "1"]:
        assert explain(documents, *ids).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("documents", "ids", "settings", "code"),
    [
        (["a"], ["7"], {}, "unknown-id"),
        ([], ["0"], {}, "unknown-id"),
        (["a"], ["0", "0"], {}, "bad-setting"),
        (["a", "b", "c"], ["0", "1", "2"], {}, "bad-setting"),
        (["a"], [], {"method": "concepts"}, "bad-setting"),
        (["a"], [], {"top": 0}, "bad-setting"),
    ],
)
def test_refusals(documents, ids, settings, code):
    with pytest.raises(ReflassiError) as caught:
        explain(documents, *ids, **settings)
    assert caught.value.code == code
