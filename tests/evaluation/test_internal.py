from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean

import pytest

from reflassi.document import as_documents
from reflassi.evaluation.internal import WordSpace
from reflassi.profiles import count_words, vocabulary_of, weigh
from reflassi.text import analyze


@pytest.mark.parametrize("seed", range(10))
def test_cohesion_and_separation_are_means_over_pairs(seed):
    random = Random(seed)
    words = "salsa bean dance club music chip lime drum band floor rice night".split()
    documents = as_documents([" ".join(random.choices(words, k=n % 6)) for n in range(12)])
    texts = analyze([document.text for document in documents])
    vocabulary = vocabulary_of(texts)
    profiles = dict(zip(map(str, range(12)), weigh([count_words(t, vocabulary) for t in texts])))
    group = {name: random.randrange(3) for name in profiles}
    cosines = {True: [], False: []}
    for (a, p), (b, q) in combinations(profiles.items(), 2):
        dot = sum(weight * q.weights.get(unit, 0) for unit, weight in p.weights.items())
        cosines[group[a] == group[b]].append(dot and dot / sqrt(p.squared_norm * q.squared_norm))

    groups = [[name for name in group if group[name] == number] for number in range(3)]
    expected = fmean(cosines[True]), 1 - fmean(cosines[False])
    assert WordSpace(documents).quality(groups) == pytest.approx(expected)


def test_each_needs_its_own_pairs():
    space = WordSpace(as_documents(["salsa", "salsa", "tango"]))
    assert space.quality([["0", "1"], ["2"]]) == (1, 1)
    assert space.quality([["0", "1"]]) == (1, None)
    assert space.quality([["0"], ["1"]]) == (None, 0)
