import json
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Cluster, Hierarchy, ReflassiError, cluster
from reflassi.concepts import Concept, grow, strongest, term_rows
from reflassi.hierarchy import MAX_DEPTH
from reflassi.settings import CHOICES
from reflassi.text import analyze
from tests.support import ROOT, command

SALSA = ROOT / "spec" / "guide" / "salsa.jsonl"
DOCUMENTS = list(map(json.loads, SALSA.read_text("utf-8").splitlines()))


def concepts(documents=DOCUMENTS, **settings):
    """The small examples repeat a text to make it common, so copies must count."""
    return cluster(documents, "concepts", clean=False, **settings)


def clusters(tree):
    return [node for depth, node in tree.root.walk() if depth and isinstance(node, Cluster)]


def summary(tree):
    return {(c.title, c.pseudo_title, frozenset(c.documents)) for c in clusters(tree)}


def assert_well_formed(tree):
    assert sorted(d.id for d in tree.root.documents) == sorted(d.id for d in tree.documents)
    assert tree.root.level is tree.root.cohesion is None
    for each in clusters(tree):
        assert each.level is each.cohesion is None
        assert len(each.children) > 1
        assert each.title
        assert each.pseudo_title
    assert Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict()))) == tree


def test_the_senses_of_salsa_are_told_apart():
    tree = concepts(query="salsa")
    label = dict(zip([d.id for d in tree.documents], tree.labels()))
    assert label["mango-salsa"] == label["salsa-verde"]
    senses = [label[name] for name in ("mango-salsa", "championship", "clave", "salsa20", "cat")]
    assert len(set(senses)) == 5
    assert senses[-1] == -1


@given(st.lists(st.lists(st.sampled_from("bean dip rice step song the . x1".split())), max_size=15))
def test_any_documents_give_a_well_formed_tree(documents):
    assert_well_formed(concepts(list(map(" ".join, documents))))


@pytest.mark.parametrize(
    "settings",
    [
        *({n: value} for n in ("segmenter", "keywords", "occurrence") for value in CHOICES[n]),
        *({"subsumption": value} for value in (1, 100)),
        *({"rank": value} for value in (None, 1, 200)),
    ],
)
def test_each_setting_is_recorded_and_gives_a_tree(settings):
    tree = concepts(**settings)
    assert_well_formed(tree)
    assert tree.clusters
    assert settings.items() <= tree.settings.items()
    assert not settings.keys() & cluster([], **settings).settings.keys()


@pytest.mark.parametrize("settings", [{"keywords": "df"}, {"occurrence": "literal"}, {"rank": 12}])
def test_settings_take_effect(settings):
    assert summary(concepts(**settings)) != summary(concepts())


def test_the_strict_rule_allows_no_exception():
    texts = ["science"] * 3 + ["science physics"] * 4 + ["physics"] + ["art"] * 3
    assert len(concepts(texts, occurrence="literal").clusters) == 2
    assert len(concepts(texts, occurrence="literal", subsumption=100).clusters) == 3


@pytest.mark.parametrize("settings", [{"rank": 0}, {"subsumption": 0.8}, {"segmenter": "C99"}])
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(ReflassiError, match=f"{next(iter(settings))}: must be"):
        concepts(**settings)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 1500])
def test_identical_documents_are_one_cluster(count):
    tree = concepts(["Black bean salsa."] * count)
    assert tree.labels() == [0 if count > 1 else -1] * count
    assert [c.title for c in clusters(tree)] == ["Black bean salsa"] * (count > 1)


def test_documents_with_nothing_in_common_are_outliers():
    assert concepts(["", "", "the", "the", "salsa", "tango"]).labels() == [-1] * 6


def test_one_stray_word_in_common_is_not_enough():
    one, other = (" ".join(f"{letter}{n}" for n in range(20)) for letter in "ab")
    assert concepts([f"{one} today", f"{other} today"]).labels() == [-1, -1]


def test_small_subjects_stay_apart_beside_a_large_one():
    texts = ["black bean salsa"] * 200 + ["tango step", "stream cipher", "ginger cat"] * 3
    assert sorted(len(c.documents) for c in concepts(texts).clusters) == [3, 3, 3, 200]


@pytest.mark.parametrize("occurrence", CHOICES["occurrence"])
def test_science_is_above_physics_and_has_documents_of_its_own(occurrence):
    texts = ["science"] * 3 + ["science physics"] * 3 + ["science chemistry"] * 3 + ["art"] * 3
    science = concepts(texts, occurrence=occurrence).clusters[0]
    assert (science.title, science.pseudo_title) == ("science", (("scienc",),))
    assert [c.pseudo_title for c in science.children[:2]] == [(("physic",),), (("chemistri",),)]
    assert [document.text for document in science.children[2:]] == ["science"] * 3


def test_a_word_of_every_document_does_not_make_them_one_cluster():
    assert concepts(["salsa bean dip", "salsa dance step"] * 4).labels() == [0, 1] * 4


def test_a_concept_is_not_named_by_its_parents_word_alone():
    texts = ["science", "science, physics", "science, chemistry", "art"] * 2
    titles = [c.title for c in clusters(concepts(texts))]
    assert [title.split()[-1] for title in titles] == ["science", "physics", "chemistry", "art"]


def test_a_banned_term_does_not_stand_in_for_a_phrase():
    texts = ["science"] * 3 + ["science physics"] * 3 + ["science chemistry"] * 3 + ["art"] * 3
    assert concepts(texts, stop_labels=["Sciences"]).clusters[0].title != "science"


def test_the_documents_below_the_top_have_their_concepts_terms():
    lowest = [c for c in clusters(concepts()) if len(c.children) == len(c.documents)]
    assert len(lowest) > 5
    for each in lowest:
        for text in analyze(f"{d.title}. {d.text}" for d in each.documents):
            assert {term for (term,) in each.pseudo_title} <= set(text.terms)


@pytest.mark.parametrize(("subjects", "size"), [(2, 30), (12, 4), (20, 2)])
def test_clear_subjects_are_found_however_many(subjects, size):
    pick = random.Random(0)
    texts = [
        " ".join(f"s{n // size}w{word}" for word in pick.sample(range(6), 5))
        for n in range(subjects * size)
    ]
    assert concepts(texts).labels() == [n // size for n in range(subjects * size)]


def test_there_are_too_few_terms_for_a_chain_to_be_too_deep():
    documents = [[f"w{n // 2}"] for n in range(1000)]
    assert len(strongest([[terms] for terms in documents], term_rows(documents))) == MAX_DEPTH - 1


def test_empty_concepts_go_and_one_with_a_single_child_gives_way():
    chain = [Concept((term,), (), parent) for term, parent in zip("abcd", [None, 0, 1, 1])]
    root, named = grow(chain, [2, 2, 3, None])
    assert named == {(0, 1): ("c",), (2, 0, 1): ("b",)}
    assert [child.members for child in root.children] == [(3,), (2, 0, 1)]


def test_the_query_is_no_concept_and_a_stop_label_no_title():
    titles = [each.title for each in concepts(query="salsa").clusters]
    for each in clusters(concepts(query="salsa", stop_labels=titles)):
        assert each.title.lower() not in ["salsa", *map(str.lower, titles)]
        assert ("salsa",) not in each.pseudo_title


def test_the_order_of_the_documents_does_not_matter():
    shuffled = random.Random(0).sample(DOCUMENTS, len(DOCUMENTS))
    assert summary(concepts(shuffled)) == summary(concepts())


@pytest.mark.parametrize("seed", ["1", "2"])
def test_the_command_agrees_under_any_hash_seed(seed):
    options = "--method concepts --rank 9 --subsumption 90 --keywords block --no-clean".split()
    done = command(
        "cluster", SALSA, *options, "--format=json", env={**os.environ, "PYTHONHASHSEED": seed}
    )
    expected = concepts(rank=9, subsumption=90, keywords="block")
    assert json.loads(done.stdout)["root"] == expected.to_dict()["root"]


def test_copies_are_one_cluster_with_no_level():
    tree = cluster(["N/A", "tango", "n/a", ""], "concepts")
    assert tree.labels() == [0, -1, 0, -1]
    assert (tree.clusters[0].level, tree.clusters[0].title) == (None, "N/A")
