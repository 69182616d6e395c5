import json

from reflassi import Hierarchy
from reflassi.render import to_carrot2

from .trees import EDGES, concepts, salsa


def group(label, documents, score, *clusters):
    return {"labels": [label], "documents": documents, "clusters": [*clusters], "score": score}


def test_clusters_nest_and_outliers_come_last():
    assert to_carrot2(salsa()) == {
        "clusters": [
            group("Salsa lessons", [0, 4], 0.5),
            group("Recipes", [5], 0.2, group("Black bean salsa", [1, 3], 0.8)),
            group("Other Topics", [2], 0.0),
        ]
    }


def test_documents_are_positions_and_not_ids():
    tree = salsa()
    backwards = Hierarchy(tree.root, tree.documents[::-1], {})
    assert to_carrot2(backwards)["clusters"][0]["documents"] == [5, 1]


def test_without_cohesion_the_score_is_the_share_of_documents():
    cats = group("Cats", [1, 2], 0.6, group("Jaguar", [0], 0.2))
    assert to_carrot2(concepts())["clusters"][0] == cats


def test_without_outliers_the_root_is_the_only_group():
    expected = group("(untitled)", [2], 0.4, group("(untitled)", [0, 1], 0.9))
    assert to_carrot2(EDGES["no-outlier"]()) == {"clusters": [expected]}


def test_each_document_is_there_once(edge):
    groups, found = json.loads(json.dumps(to_carrot2(edge)))["clusters"], []
    for each in groups:
        assert list(each) == ["labels", "documents", "clusters", "score"]
        assert each["labels"][0] and isinstance(each["score"], float)
        groups += each["clusters"]
        found += each["documents"]
    assert sorted(found) == list(range(len(edge.documents)))
