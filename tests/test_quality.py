"""The least that clusters and titles must reach on real data, with the default settings."""

from collections import Counter, defaultdict
from functools import cache
from math import comb
from statistics import mean
from unicodedata import normalize

import pytest

import reflassi
from reflassi.text import language_of, sentences, stem
from tests.support import records

pytestmark = pytest.mark.no_cover


@cache
def problems(name, method="lassi"):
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
                method=method,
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


@cache
def stems(phrase):
    return {stem for sentence in sentences(phrase) for stem in sentence}


@pytest.mark.parametrize(
    ("name", "precision", "share"), [("reuters", 0.75, 0.65), ("ambient", 0.84, 0.70)]
)
def test_pair_precision_and_share_clustered(name, precision, share):
    precisions, shares = zip(*(precision_and_share(*problem) for problem in problems(name)))
    assert mean(precisions) >= precision
    assert mean(shares) >= share


TITLED = [
    ("ambient", "lassi"),
    ("reuters", "lassi"),
    ("banking", "lassi"),
    ("banking", "context"),
    ("banking", "concepts"),
]
ENGLISH = language_of("en")


def clusters(name, method):
    """Each with its relatives and its query."""
    trees = [tree for _, tree in problems(name, method)]
    return [(*each, tree.settings["query"] or "") for tree in trees for each in titled(tree.root)]


@cache
def wording(title, text):
    return f"{title} ! {text}", stems(f"{title} ! {text}")


@pytest.mark.parametrize(("name", "method"), TITLED)
def test_two_documents_say_each_phrase_and_few_titles_are_empty(name, method):
    found = clusters(name, method)
    for cluster, _, query in found:
        said = [wording(document.title, document.text)[1] for document in cluster]
        for phrase in cluster.phrases:
            assert sum(stems(phrase) <= each for each in said) >= 2, phrase
            assert phrase.casefold() != query.casefold()
    assert mean(not cluster.title for cluster, _, _ in found) < 0.02


@pytest.mark.parametrize("method", ["lassi", "context", "concepts"])
def test_two_documents_say_each_chinese_phrase(method):
    for cluster, _, _ in clusters("chinese", method):
        texts = [normalize("NFKC", f"{d.title} {d.text}").casefold() for d in cluster]
        for phrase in cluster.phrases:
            assert sum(phrase.casefold() in text for text in texts) >= 2, phrase


@pytest.mark.parametrize(("name", "method"), TITLED)
def test_a_title_is_a_relatives_only_if_the_documents_share_no_more(name, method):
    """But for a few whose other words are negated, or would make another relative's title."""
    found, avoidable = clusters(name, method), []
    for cluster, relatives, query in found:
        own = stems(cluster.title)
        if own and own in [stems(each.title) for each in relatives if len(each) >= len(cluster)]:
            common = set.intersection(*(wording(d.title, d.text)[1] for d in cluster))
            if common - own - stems(query) - set(map(stem, ENGLISH.weak)):
                avoidable.append(cluster.title)
    assert len(avoidable) < 0.05 * len(found), avoidable


@pytest.mark.parametrize("name", ["ambient", "reuters"])
def test_phrases_are_quoted_and_have_no_stray_function_word_at_an_end(name):
    stray = ENGLISH.function_words - ENGLISH.negations - ENGLISH.particles
    for cluster, _, _ in clusters(name, "lassi"):
        texts = [" ".join(wording(d.title, d.text)[0].split()) for d in cluster]
        for phrase in cluster.phrases:
            assert any(phrase in text for text in texts), phrase
            assert stray.isdisjoint([phrase.split()[0], phrase.split()[-1]]), phrase
