from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from reflassi import Cluster
from reflassi.evaluation import Match, dendrogram_purity, title_agreement
from reflassi.evaluation.agreement import Matcher

from .trees import hierarchy, random_nesting

MATCHER = Matcher(hierarchy([("sport", [("tennis", [*"ab"]), ("golf", [*"cde"])]), "f"]))


@pytest.mark.parametrize("seed", range(25))
def test_dendrogram_purity_follows_the_definition(seed):
    random = Random(seed)
    tree = hierarchy(random_nesting(range(14), random))
    classes = {str(n): random.choice("xyz") for n in range(12)}
    clusters = [
        [d.id for d in node.documents if d.id in classes]
        for _, node in tree.root.walk()
        if isinstance(node, Cluster)
    ]
    shares = []
    for a, b in combinations(classes, 2):
        if classes[a] == classes[b]:
            smallest = min((ids for ids in clusters if a in ids and b in ids), key=len)
            shares.append(fmean(classes[name] == classes[a] for name in smallest))
    assert dendrogram_purity(tree, classes) == pytest.approx(fmean(shares))


def test_dendrogram_purity_at_its_ends():
    tree = hierarchy([[["a", "b"], ["c", "d"]], "e"])
    assert dendrogram_purity(tree, dict(zip("abcde", "xxyyz"))) == 1
    assert dendrogram_purity(tree, dict(zip("abcde", "vwxyz"))) is None
    assert dendrogram_purity(tree, {}) is None


def test_the_nearest_class_may_be_at_any_depth():
    golf, sport = hierarchy([("Golf clubs", [*"cdf"])]), hierarchy([("Sports", [*"abcd"])])
    assert MATCHER.match(golf.clusters[0]) == Match(
        "Golf clubs", 3, ("sport", "golf"), 2 / 3, 2 / 3, 2 / 3, (*"cdf",)
    )
    assert MATCHER.match(sport.clusters[0]) == Match("Sports", 4, ("sport",), 1, 0.8, 1, (*"abcd",))


def test_a_single_document_is_matched_too():
    a, f = hierarchy([*"af"]).documents
    assert MATCHER.match(a) == Match("", 1, ("sport", "tennis"), 1, 0.5, None, ("a",))
    assert MATCHER.match(f) == Match("", 1, (), 1, 1, None, ("f",))


def test_a_tie_does_not_depend_on_display_order():
    x, y = ("x", ["a"]), ("y", ["b"])
    for reference, members in ([x, y], [*"ab"]), ([y, x], [*"ba"]):
        assert Matcher(hierarchy(reference)).match(hierarchy(members).root).nearest == ("x",)


def test_titles_agree_by_their_stems():
    assert title_agreement("The DANCING", "dances") == 1
    assert title_agreement("Bank of England", "Republic of China") == 0
    assert title_agreement("", "salsa") == 0
    assert title_agreement("salsa", "1.19") is None
