"""The report on a cluster agrees with the tree that `cluster()` gives."""

import re

import pytest

import reflassi
from reflassi import ReflassiError, explain

from ..support import ROOT

SALSA = reflassi.readers.read(ROOT / "spec/guide/salsa.jsonl")
SIX = reflassi.readers.read(ROOT / "spec/guide/six.jsonl")


@pytest.mark.parametrize("method", ["lassi", "context", "concepts"])
def test_the_phrases_and_the_coverage_are_the_clusters(method):
    tree = reflassi.cluster(SALSA, method, "salsa")
    for number, cluster in enumerate(tree.clusters[:2]):
        report = explain(SALSA, cluster=number, method=method, query="salsa")
        assert report.startswith(f"Cluster {number}: {cluster.title}\n")
        assert tuple(re.findall(r"  (\S+(?: \S+)*) +in the title", report)) == cluster.phrases
        said = round(cluster.coverage * len(cluster))
        assert f"Of its {len(cluster)} documents, {said} say" in report


def test_a_word_is_counted_here_and_elsewhere_and_a_stop_label_is_named():
    texts = ["Tango shoes are red", "Tango shoes for sale", "Tango music"]
    assert re.search(r"\nshoe +2 +0 .* Tango shoes +in the title", explain(texts, cluster=0))
    assert "stop label" in explain(texts, cluster=0, stop_labels=["tango shoes"])


def test_an_inner_cluster_goes_by_its_path():
    inner = reflassi.cluster(SIX).clusters[0].children[0]
    assert re.search(rf"\n0\.0 +2  {inner.title}$", explain(SIX, cluster=0))
    assert explain(SIX, cluster="0.0").startswith(f"Cluster 0.0: {inner.title}\n")


def test_identical_answers_and_documents_without_a_word():
    assert "this one short text" in explain(["N/A", "N/A", "Tango"], cluster=0)
    report = explain(["Tango"] * 3, cluster=0, stop_labels=["tango"], top=2)
    assert "0 say a phrase of the title.\nThe others: [0] [1] and 1 more" in report
    wordless = "and then it was so, but it is not as it was before or after that"
    assert "no word that could be a title" in explain([wordless] * 2, cluster=0)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (2, "no cluster 2; .* there are 2"),
        ("0.1", "no cluster 0.1; .* there are 1"),
        *((bad, "must be a number from 0") for bad in (-1, "x", 0.1, True, "")),
    ],
)
def test_a_cluster_that_is_not_there(number, words):
    with pytest.raises(ReflassiError, match=words):
        explain(SIX, cluster=number)
