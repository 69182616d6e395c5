"""The least that the method "lassi" must reach on labelled data, with the default settings."""

from collections import Counter, defaultdict
from functools import cache
from math import comb
from statistics import mean

import pytest

import reflassi
from reflassi.text import analyze, sentences
from tests.support import records


@cache
def problems(name):
    """For each problem of a file: its human labels, and our tree."""
    groups = defaultdict(list)
    for record in records(f"clustering/{name}.jsonl"):
        groups[record["group"]].append(record)
    return [
        (
            [record["label"] for record in group],
            reflassi.cluster(
                [{"title": record["title"], "text": record["text"]} for record in group],
                query=group[0].get("query"),
            ),
        )
        for group in groups.values()
    ]


def pairs(items):
    return sum(comb(count, 2) for count in Counter(items).values())


def precision_and_share(classes, tree):
    """Over the labelled documents. One that is alone among them in its cluster is not clustered."""
    rows = [(c, k) for c, k in zip(classes, tree.labels()) if c is not None]
    clustered = [(c, k) for c, k in rows if k >= 0]
    sizes = Counter(k for _, k in clustered)
    share = sum(size for size in sizes.values() if size > 1) / len(rows)
    return pairs(clustered) / (pairs(sizes.elements()) or 1), share


def titled(parent):
    """Each cluster below a node, with its parent and its sibling clusters."""
    clusters = [child for child in parent.children if isinstance(child, reflassi.Cluster)]
    for cluster in clusters:
        yield cluster, [parent, *(other for other in clusters if other is not cluster)]
        yield from titled(cluster)


def stems(phrase):
    return {stem for sentence in sentences(phrase) for stem in sentence}


@pytest.mark.parametrize(
    ("name", "precision", "share"), [("reuters", 0.75, 0.65), ("ambient", 0.84, 0.70)]
)
def test_pair_precision_and_share_clustered(name, precision, share):
    precisions, shares = zip(*(precision_and_share(*problem) for problem in problems(name)))
    assert mean(precisions) >= precision
    assert mean(shares) >= share


def test_few_titles_are_empty_repeated_or_only_the_query():
    """Run with -s to see the figure. Titles with the same stems count as repeats."""
    poor = [
        stems(cluster.title) <= stems(tree.settings["query"])
        or stems(cluster.title) in [stems(relative.title) for relative in relatives]
        for _, tree in problems("ambient")
        for cluster, relatives in titled(tree.root)
    ]
    print(f"{sum(poor)} of {len(poor)} titles")
    assert len(poor) > 500
    assert mean(poor) <= 0.02


@pytest.mark.parametrize("name", ["ambient", "reuters"])
def test_titles_are_quoted_from_the_cluster_and_end_in_no_stop_word(name):
    for _, tree in problems(name):
        for cluster, _ in titled(tree.root):
            if cluster.title:
                fields = [" ".join(f.split()) for d in cluster.documents for f in (d.title, d.text)]
                assert any(cluster.title in field for field in fields)
                *terms, _ = analyze([cluster.title])[0].terms
                assert "_" not in (terms[0], terms[-1]), cluster.title
