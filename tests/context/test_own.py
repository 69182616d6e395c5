"""The caller's own vectors or similarities."""

import random
from itertools import combinations
from math import sqrt

import pytest

from reflassi.context.own import from_supplied
from reflassi.context.tree import subject_tree
from reflassi.limits import DEFAULT_LIMITS
from reflassi.supplied import check_supplied

from .planted import WORDS, below_root, misplaced, tree_of, truth

SIZES = [40, 20, 10]


def embedded(sizes, shared=0.0, seed=1):
    """Noise around an axis for each subject. A `shared` axis makes all of them alike."""
    draw = random.Random(seed)
    return [
        [shared, *(draw.gauss(axis == subject, 0.1) for axis in range(24))]
        for subject in truth(sizes)
    ]


def cosine(one, other):
    dot = sum(x * y for x, y in zip(one, other))
    return dot / sqrt(sum(x * x for x in one) * sum(y * y for y in other))


@pytest.mark.parametrize("shared", [0, 1, 3])
def test_vectors_give_the_subjects_however_alike_they_all_are(shared):
    tree = tree_of(WORDS[:70], vectors=embedded(SIZES, shared))
    assert len(tree.clusters) == 3 and misplaced(tree.labels(), truth(SIZES)) == 0


def test_similarities_give_them_too_and_so_many_as_are_asked_for():
    vectors = embedded(SIZES)
    matrix = [[min(1, max(0, cosine(one, other))) for other in vectors] for one in vectors]
    assert misplaced(tree_of(WORDS[:70], similarities=matrix).labels(), truth(SIZES)) == 0
    for count in 2, 9, 20:
        assert len(tree_of(WORDS[:70], similarities=matrix, clusters=count).clusters) == count


def test_cohesion_is_of_the_vectors():
    vectors = dict(zip(WORDS, embedded(SIZES)))
    clusters = below_root(tree_of(list(vectors), vectors=list(vectors.values())))
    tight = [cluster for cluster in clusters if cluster.cohesion]
    assert tight
    for cluster in tight:
        pairs = combinations([vectors[document.text] for document in cluster.documents], 2)
        assert 0 <= min(cosine(*pair) for pair in pairs) - cluster.cohesion < 0.1


def test_a_sample_of_vectors_seats_the_others():
    supplied = check_supplied(embedded(SIZES), None, 70, DEFAULT_LIMITS)
    root = subject_tree(from_supplied(supplied, sample=16), set(), 10)
    spans = sorted((min(each.members), len(each.members)) for each in root.children)
    assert spans == [(0, 40), (40, 20), (60, 10)]


@pytest.mark.parametrize(
    ("vectors", "labels"),
    [
        ([], []),
        ([[1, 2]], [-1]),
        ([[1, 2], [2, 4]], [0, 0]),
        ([[1, 0], [-1, 0], [0, 0]], [-1, -1, -1]),
        ([[1, 1]] * 5, [0] * 5),
    ],
)
def test_a_handful_of_vectors(vectors, labels):
    assert tree_of(WORDS[: len(vectors)], vectors=vectors).labels() == labels
