"""What is below the subjects: levels to browse, and true cohesion."""

from collections import Counter
from itertools import combinations
from math import log2, sqrt

import pytest

import reflassi
from reflassi.context.tree import subject_tree
from reflassi.context.words import from_words, word_profiles

from ..support import lines_run
from .planted import WORDS, below_root, misplaced, planted, tree_of, truth

CROWDED = {
    "one broad subject": planted(1, [300]),
    "nothing to tell them apart": [f"disk full {word}" for word in WORDS[:480]],
    "many pairs": [f"disk {WORDS[n // 2]} {WORDS[500 + n]}" for n in range(80)],
    "all copied": planted(1, [50]) * 2,
    "copies that share nothing": WORDS[:70] * 2 + planted(1, [0] * 9 + [6, 6], noise=0),
}


@pytest.mark.parametrize("name", CROWDED)
def test_no_cluster_is_too_wide_to_browse(name):
    tree = tree_of(CROWDED[name], clusters=1, clean=len(set(CROWDED[name])) < len(CROWDED[name]))
    assert len(tree.clusters[0]) > 30 and len(tree) == len(CROWDED[name])
    for cluster in below_root(tree):
        loose = {child.text for child in cluster.children if isinstance(child, reflassi.Document)}
        assert sum(isinstance(child, reflassi.Cluster) for child in cluster.children) <= 15
        assert len(loose) <= 30 and len(cluster.children) > 1


def test_a_subject_opens_on_its_subtopics():
    broad, narrow = planted(1, [60, 60], length=8), planted(2, [0, 0] + [20] * 6, 4, noise=0)
    tree = tree_of(list(map(" ".join, zip(broad, narrow))), clusters=2)
    assert misplaced(tree.labels(), truth([60, 60])) == 0
    assert misplaced(tree.labels(depth=2), truth([20] * 6)) <= 12


def test_cohesion_is_true_where_it_is_shown():
    texts = planted(3, [40, 15], length=5)
    holders = Counter(word for text in texts for word in set(text.split()))

    def vector(text):
        counts = Counter(text.split()).items()
        own = {w: (1 + int(log2(c))) * (1 + log2(len(texts) / holders[w])) for w, c in counts}
        return {w: x / sqrt(sum(y * y for y in own.values())) for w, x in own.items()}

    clusters = below_root(tree_of(texts))
    assert {cluster.cohesion is None for cluster in clusters} == {True, False}
    for cluster in clusters:
        for one, other in combinations([vector(d.text) for d in cluster.documents], 2):
            cosine = sum(x * other.get(word, 0) for word, x in one.items())
            assert cosine + 0.02 >= (cluster.cohesion or 0)  # the logarithm is in eighths


def test_every_cluster_has_a_pseudo_title_of_its_own_words():
    for cluster in below_root(tree_of(planted(1, [40, 10]) + [WORDS[800]] * 2)):
        said = {word for document in cluster.documents for word in document.text.split()}
        assert cluster.pseudo_title and {stem for (stem,) in cluster.pseudo_title} <= said


def test_work_grows_little_faster_than_the_collection():
    def work(size):
        texts = planted(1, [size // 4] * 4, length=4)
        profiles = word_profiles([Counter(map(WORDS.index, text.split())) for text in texts])
        return lines_run(lambda: subject_tree(from_words(profiles, set(), sample=40), set(), 10))

    assert work(800) < 8 * work(200)  # half of what a square would take


def test_progress_is_reported_by_subject():
    reports = []
    tree_of(planted(1, [20, 20]), progress=lambda *report: reports.append(report))
    assert [report[1:] for report in reports if report[0] == "grouping"] == [(0, 40), (20, 40)]
