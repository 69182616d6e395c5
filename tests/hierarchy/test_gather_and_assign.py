import json

import pytest

import reflassi
from reflassi import Cluster, Document, Hierarchy, ReflassiError
from reflassi.hierarchy.assignment import assigned_places
from tests.hierarchy.test_hierarchy import DOCUMENTS, INNER, OTHER, OUTER, TREE
from tests.support import ROOT

SALSA = reflassi.readers.read(ROOT / "spec/guide/salsa.jsonl")
NEW = {
    "mango-salsa": "A fresh salsa recipe with ripe mango, lime and red onion",
    "salsa20": "The Salsa20 stream cipher and its 256-bit key",
}


def ids(tree):
    return "".join(document.id for document in tree)


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (OUTER, "abfh"), (0, "abfh"), ("outer", "abfh"), (" Inner", "bfh"), (-1, "dg"),
        ([OTHER, INNER], "bcefh"), ([INNER, 0, "Other"], "abcefh"), (iter([1]), "ce"), ([], ""),
    ],
)  # fmt: skip
def test_a_choice_gives_its_documents_once_and_in_order(choice, expected):
    assert ids(TREE.gather(choice)) == expected


def test_a_whole_title_goes_before_a_phrase_and_a_higher_cluster_before_a_lower():
    a, b, c, d, *_ = DOCUMENTS
    inner = Cluster((a,), title="win")
    root = Cluster((Cluster((inner, b), title="win, match"), Cluster((c, d), title="film, star")))
    tree = Hierarchy(root, (a, b, c, d), {})
    assert [ids(tree.gather(title)) for title in ("win", "match", "star")] == ["a", "ab", "cd"]
    twins = Hierarchy(Cluster((inner, Cluster((b,), title="Win"))), (a, b), {})
    with pytest.raises(ReflassiError, match="2 clusters have the title 'win'"):
        twins.gather("win")


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        (2, "from -1 to 1, not 2"),
        (None, "not None"),
        ("Tango", "no cluster has the title 'Tango'"),
        ("", "no cluster has"),
        (Cluster((Document("other text", "a"),)), "of another tree"),
    ],
)
def test_a_bad_choice(choice, said):
    with pytest.raises(ReflassiError, match=said):
        TREE.gather(choice)


def test_gathering_is_clustering_anew_under_the_trees_settings():
    tree = reflassi.cluster(SALSA, "context", "salsa", clusters=3)
    part = [document for document in SALSA if document in tree.clusters[0]]
    assert tree.gather(0) == reflassi.cluster(part, "context", "salsa")
    assert tree.gather(0, method="lassi", window=2) == reflassi.cluster(
        part, query="salsa", window=2
    )
    assert len(tree.gather(0, clusters=2).clusters) == 2


def test_gathering_takes_vectors_for_the_whole_tree():
    vectors = [[1, 0], [1, 0], [1, 0], [1, 0], [1, 0], [0, 1], [1, 0], [0, 1]]
    assert TREE.gather(OUTER, vectors=vectors).labels() == [0, 0, 1, 1]


@pytest.mark.parametrize("method", ["lassi", "context", "concepts"])
def test_new_documents_join_their_subject_and_strangers_stay_out(method):
    tree = reflassi.cluster(SALSA, method, "salsa")
    saved = Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict())))
    label = dict(zip((document.id for document in tree), tree.labels()))
    new = [*NEW.values(), "Salsa: quarterly tax return deadlines", ""]
    assert tree.assign(new) == saved.assign(new) == [*map(label.get, NEW), -1, -1]
    assert tree.assign(new) == [number for text in new for number in tree.assign([text])]
    assert tree.assign(SALSA) == tree.labels()


def test_each_new_document_goes_down_as_far_as_it_fits():
    tree = reflassi.cluster(SALSA, query="salsa")
    new = [Document(NEW["mango-salsa"]), Document("Easy salsa recipe with black beans and corn")]
    places = assigned_places(tree.root, tree.documents, tree.settings, new, lambda *_: None)
    (_, (top, mango, *_)), (_, (same, beans, *_)) = places
    assert (top is same, "mango" in mango.title, "beans" in beans.title) == (True, True, True)


def test_one_chance_word_is_not_enough():
    tree = reflassi.cluster(SALSA, query="salsa")
    assert tree.assign(["Lime mortar, brick kilns, roof slates, oak beams and gutters"]) == [-1]


def test_copies_without_a_stem_find_each_other():
    tree = reflassi.cluster(["N/A", "n/a", "tango class", "Tango class"])
    assert tree.assign(["N/A", "tango class tonight", "the"]) == [0, 1, -1]


def test_an_empty_tree_takes_nothing_and_one_without_texts_says_so():
    assert reflassi.cluster([]).assign(["salsa"]) == [-1]
    with pytest.raises(ReflassiError, match="has no texts"):
        reflassi.complete_link([[1]]).assign(["salsa"])
