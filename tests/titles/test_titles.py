"""Titles as a user meets them. The single rules are tested by conformance/cases/phrases.json."""

import random
import re

import pytest

import reflassi
from conformance.adapters import reference
from conformance.inputs.phrases import phrases
from reflassi.text import stem
from tests.conformance import oracle
from tests.support import lines_run, records

METHODS = ["lassi", "context", "concepts"]


def title_of(texts, **settings):
    """Of the texts as one cluster."""
    (cluster,) = reflassi.describe(texts, [0] * len(texts), **settings).clusters
    return cluster.title


def every_cluster(tree):
    nodes = [node for top in tree.clusters for _, node in top.walk()]
    return [node for node in nodes if isinstance(node, reflassi.Cluster)]


def test_the_oracle_agrees_on_any_tree():
    for seed in range(30):
        given = phrases(random.Random(seed))
        assert reference.phrases(**given) == oracle.phrases(**given), seed


def test_a_broad_cluster_is_not_named_by_what_a_few_repeat():
    texts = [
        "Steroid inhalers for asthma: steroid inhalers compared",
        "Why steroid inhalers calm asthma",
        "Asthma in toddlers",
        "Does pollen worsen asthma?",
        "Running with asthma",
    ]
    assert title_of(texts) == "asthma"


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["It is not worth the money", "Frankly not worth the money"], "not worth the money"),
        (["This thing doesn’t charge", "Mine doesn't charge either"], "doesn’t charge"),
        (["Sadly no longer supported", "It is no longer supported"], "no longer supported"),
        (["I was never refunded", "We were not refunded", "Still not refunded"], "not refunded"),
        (["Ce modèle ne marche pas.", "Le mien ne marche pas !"], "ne marche pas"),
    ],
)
def test_a_title_keeps_its_negation(texts, expected):
    assert title_of(texts, language="fr" if "ne " in expected else "en") == expected


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["A web-based editor", "The Java-based editor"], "editor"),
        (["Sonar technology using sound", "Radar technology using waves"], "technology"),
        (["Dividend 5 cts, it said", "A dividend of 9 cts, they said"], "dividend"),
        (["Upgrading to Windows 11", "Is Windows 11 slow?"], "Windows 11"),
        (["Help with my top-up", "Where is that top up", "Why is this top up so slow"], "top up"),
        (["Texaco Inc is up", "Why is it Texaco Inc?"], "Texaco"),
        (["Wind-power is clean", "A power-hungry chip"], "power"),
        (["The mayor told us", "A nurse told them"], ""),
    ],
)
def test_a_phrase_is_a_natural_unit(texts, expected):
    assert title_of(texts) == expected


@pytest.mark.parametrize("method", METHODS)
def test_identical_answers_are_titled_by_the_answer(method):
    answers = ["N/A", "Don't know", "Nothing to add", "No, thanks"]
    tree = reflassi.cluster(answers * 3 + ["Parking is dear", "More parking please"], method=method)
    found = {c.title: c.coverage for c in every_cluster(tree) if len(c) == 3}
    assert found == dict.fromkeys(answers, 1)


def test_a_stop_label_or_the_query_removes_one_phrase_and_leaves_the_rest():
    texts = ["Kawasaki disease in infants", "When infants get Kawasaki disease"]
    assert title_of(texts) == "Kawasaki disease, infants"
    assert title_of(texts, query="Kawasaki") == "infants, Kawasaki disease"
    assert title_of(texts, stop_labels=["infant"]) == "Kawasaki disease"
    assert title_of(texts, query="Kawasaki disease") == "infants"


def says(document, phrase):
    def stems(text):
        words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))
        return f" {' '.join(map(stem, words))} "

    return stems(phrase) in stems(f"{document.title} {document.text}")


@pytest.mark.parametrize("method", METHODS)
def test_on_real_questions_the_coverage_is_true_and_siblings_differ(method):
    questions = [record["text"] for record in records("clustering/banking.jsonl")[:200]]
    tree = reflassi.cluster(questions, method=method)
    for cluster in every_cluster(tree):
        covered = sum(any(says(d, phrase) for phrase in cluster.phrases) for d in cluster)
        assert len(cluster.phrases) <= 3
        assert (cluster.coverage or 0) == pytest.approx(covered / len(cluster)), cluster.title
    titles = [cluster.title for cluster in tree.clusters]
    assert len(set(titles)) >= 0.9 * len(titles)


def test_the_work_grows_no_faster_than_the_clusters():
    def work(size):
        texts = [f"a w{n // 2} ferry and the v{n // 2} oar {n}" for n in range(size)]
        return lines_run(reflassi.describe, texts, [n // 2 for n in range(size)])

    assert work(400) < 4.4 * work(100)
