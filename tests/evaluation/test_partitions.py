from math import comb, log2

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from reflassi import ReflassiError
from reflassi.evaluation import (
    adjusted_rand_index,
    dom_quality,
    entropy,
    pair_precision,
    pair_recall,
    purity,
)

MEASURES = adjusted_rand_index, dom_quality, entropy, pair_precision, pair_recall, purity
documents = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 5)), min_size=1, max_size=40)


@pytest.mark.parametrize(
    ("clusters", "bits"),
    [([n // 10 for n in range(430)], 3.388103), (range(430), 5.426265), ([0] * 430, 5.892427)],
)
def test_dom_quality_of_43_classes_of_10(clusters, bits):
    assert dom_quality([n // 10 for n in range(430)], clusters) == pytest.approx(bits, abs=5e-7)


@given(documents)
def test_measures_agree_with_scikit_learn(pairs):
    classes, clusters = zip(*pairs)
    assert adjusted_rand_index(classes, clusters) == pytest.approx(
        metrics.adjusted_rand_score(classes, clusters)
    )
    (_, wrong), (missed, right) = metrics.pair_confusion_matrix(classes, clusters).tolist()
    assert pair_precision(classes, clusters) == (right / (right + wrong) if right + wrong else None)
    assert pair_recall(classes, clusters) == (right / (right + missed) if right + missed else None)

    table = metrics.cluster.contingency_matrix(classes, clusters)
    assert purity(classes, clusters) == table.max(axis=0).sum() / len(pairs)
    nats = metrics.mutual_info_score(classes, classes) - metrics.mutual_info_score(
        classes, clusters
    )
    bits = nats / numpy.log(2)
    assert entropy(classes, clusters) == pytest.approx(bits, abs=1e-9)
    model = sum(log2(comb(size + len(table) - 1, len(table) - 1)) for size in table.sum(axis=0))
    assert dom_quality(classes, clusters) == pytest.approx(bits + model / len(pairs), abs=1e-9)


@given(documents, st.randoms(use_true_random=False))
def test_order_changes_no_bit(pairs, random):
    other = random.sample(pairs, len(pairs))
    assert [m(*zip(*pairs)) for m in MEASURES] == [m(*zip(*other)) for m in MEASURES]


@pytest.mark.parametrize("measure", MEASURES)
def test_each_outlier_is_a_cluster_of_its_own(measure):
    expected = measure("aabbbc", [0, 0, 1, 2, 0, 3])
    assert measure("aabbbc", [0, 0, -1, -1, 0, -1]) == expected
    assert measure("aabbbc", ["x", "x", None, None, "x", None]) == expected
    assert (
        measure(numpy.array([-1, -1, 1, 1, 1, 2]), numpy.array([0, 0, -1, -1, 0, -1])) == expected
    )


@pytest.mark.parametrize("measure", MEASURES)
def test_a_document_without_a_class_is_left_out(measure):
    assert measure([None, *"aab", float("nan")], [0, 0, 0, 0, 1]) == measure("aab", [0, 0, 0])


@pytest.mark.parametrize(
    ("classes", "clusters", "code"),
    [
        ([], [], "no-labels"),
        ([None], [0], "no-labels"),
        ("ab", [0], "bad-labels"),
        (None, [0], "bad-labels"),
        ({"a": 1}, [0], "bad-labels"),
        ("a", {0}, "bad-labels"),
        ([["a"]], [0], "bad-labels"),
    ],
)
def test_bad_lists_are_refused(classes, clusters, code):
    with pytest.raises(ReflassiError) as error:
        dom_quality(classes, clusters)
    assert error.value.code == code
