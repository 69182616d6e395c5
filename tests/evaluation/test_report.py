import json
from random import Random

import pytest

from reflassi import ReflassiError, cluster
from reflassi.evaluation import (
    Costs,
    adjusted_rand_index,
    dom_quality,
    evaluate,
    flatten,
    reference_tree,
)

from .trees import hierarchy

TREE = hierarchy([("Sports", [("Tennis", [*"ab"]), ("Golf", [*"cd"])]), ("Dips", [*"ef"]), "g"])
PATHS = dict(zip("abcdefg", ["sport/tennis"] * 2 + ["sport/golf"] * 2 + ["food"] * 3))
TEXTS = ["Black bean salsa.", "Easy black bean salsa.", "Salsa dance class.", "Salsa dance club."]


def column(variant, name):
    return [getattr(row, name) for row in variant.depths]


def test_a_worked_example():
    found = evaluate(TREE, PATHS)
    assert (found.kept, found.unlabelled, found.absent) == (6 / 7, 0, 0)
    assert column(found.raw, "nodes") == [1, 3, 5, 7]
    assert column(found.raw, "clusters") == [1, 2, 2, 0]
    assert column(found.raw, "classes") == [2, 2, 3, 3]
    assert column(found.raw, "purity") == [4 / 7, 1, 1, 1]
    assert column(found.raw, "pair_precision") == [9 / 21, 1, 1, None]
    assert column(found.raw, "title_agreement") == [None, 0.5, 1, None]
    assert column(found.raw, "tree_distance") == [0, 2, 2, 2]
    assert column(found.raw, "cohesion") == [None] * 4
    assert found.raw.depths[1].recall == pytest.approx((1 + 2 / 3 + 1 / 3) / 3)
    assert found.raw.depths[0].precision == 4 / 7
    assert found.raw.depths[1].dom_bits == 7 * dom_quality("ssssfff", flatten(TREE, 1))
    assert found.raw.dendrogram_purity == pytest.approx((3 + 2 * 3 / 7) / 5)

    assert column(found.cleaned, "nodes") == [1, 2, 4, 6]
    assert found.cleaned.depths[1].adjusted_rand_index == 1
    assert (found.cleaned.dendrogram_purity, found.cleaned.tree_distance) == (1, 0)


def test_paths_and_the_tree_that_they_make_are_one_truth():
    assert evaluate(TREE, PATHS) == evaluate(TREE, reference_tree(PATHS))


def test_class_depth_keeps_the_classes_the_same_at_every_depth():
    assert column(evaluate(TREE, PATHS, class_depth=1).raw, "classes") == [2] * 4
    assert column(evaluate(TREE, PATHS, class_depth=9).raw, "classes") == [3] * 4


def test_each_outlier_of_a_reference_is_a_class():
    tree = hierarchy([[*"ab"], "c", "d"])
    top = evaluate(tree, tree).raw.depths[1]
    assert (top.classes, top.adjusted_rand_index, top.recall, top.tree_distance) == (3, 1, 1, 0)


def test_only_documents_that_both_have_are_measured():
    found = evaluate(TREE, {"a": "x", "b": None, "e": "y", "f": "y", "g": "y", "z": "x"})
    assert (found.raw.documents, found.unlabelled, found.absent) == (4, 3, 1)
    assert found.cleaned.documents == 3
    assert found.raw.depths[1].adjusted_rand_index == adjusted_rand_index("xyyy", [0, 1, 1, -1])


def test_without_labels_there_is_internal_quality_alone():
    top = evaluate(cluster(TEXTS)).raw.depths[1]
    assert top.cohesion > 1 - top.separation > 0
    assert (top.classes, top.dom_quality, top.tree_distance, top.matches) == (None, None, None, ())


def test_the_order_of_the_input_changes_no_figure():
    def figures(documents):
        found = evaluate(cluster(documents), [document["label"] for document in documents])
        return [row._replace(matches=sorted(row.matches)) for row in found.raw.depths]

    documents = [{"id": text, "text": text, "label": text[0]} for text in TEXTS]
    assert figures(documents) == figures(Random(1).sample(documents, 4))


@pytest.mark.parametrize("size", [0, 1, 2, 25])
@pytest.mark.parametrize("text", ["", "black bean salsa"], ids=["all outliers", "no outlier"])
def test_any_size_gives_valid_json(size, text):
    tree = cluster([text] * size)
    for truth in [None] + [[n % 2 for n in range(size)]] * (size > 0):
        found = evaluate(tree, truth).to_dict()
        assert json.loads(json.dumps(found, allow_nan=False)) == found
        assert found["raw"]["documents"] == size
        assert found["cleaned"]["documents"] == size - len(tree.outliers)


def test_a_distance_over_the_limit_is_left_out():
    assert evaluate(TREE, PATHS, max_cells=0).raw.tree_distance is None
    overall_only = evaluate(TREE, PATHS, max_cells=400).raw
    assert (overall_only.tree_distance, column(overall_only, "tree_distance")) == (2, [None] * 4)


def test_costs_reach_the_distance():
    assert evaluate(TREE, PATHS, costs=Costs(0.25, 0.25)).raw.tree_distance == 0.5


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        ((TREE.to_dict(),), {}, "expected a Hierarchy"),
        ((TREE, {"x": 1}), {}, "ids are like 'a', and those of the labels like 'x'"),
        ((TREE, {"a": None}), {}, "no document of the tree has a label$"),
        ((TREE, PATHS), {"class_depth": 0}, "class_depth"),
        ((TREE, PATHS), {"costs": Costs(-1)}, "insert cost"),
        ((TREE, PATHS), {"separator": 1}, "separator"),
    ],
)
def test_bad_input_is_refused(arguments, keywords, message):
    with pytest.raises(ReflassiError, match=message):
        evaluate(*arguments, **keywords)
