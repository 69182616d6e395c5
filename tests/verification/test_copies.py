"""Copies count once, and sit together at the top level."""

from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi import Limits, cluster, verify

from ..linkage.tables import node

BEANS, TANGO = "Black bean salsa with lime.", "Tango lessons for beginners."
TEXTS = [
    BEANS,
    "Quick black bean salsa.",
    f"{BEANS} Lime.",
    TANGO,
    "Free tango lessons.",
    "N/A",
    "",
]


@given(st.lists(st.sampled_from(TEXTS), max_size=12), st.sampled_from([2, 10]), st.booleans())
@settings(max_examples=80)
def test_our_own_tree_is_legal_under_its_saved_settings(texts, levels, clean):
    tree = cluster(texts, levels=levels, clean=clean)
    assert verify(tree.to_dict(), documents=tree.documents[::-1])


def test_copies_that_are_apart_or_too_low():
    texts = ["N/A", TANGO, "N/A", "N/A"]
    assert verify(node(0, node(9, 0, 2, 3), 1), documents=texts)
    for root in node(0, node(9, 0, 2), 1, 3), node(0, node(8, 0, 2, 3), 1), node(0, 0, 1, 2, 3):
        verdict = verify(root, documents=texts)
        assert verdict.condition == 4
        assert "are copies, and should have merged at level 9" in verdict.witness


def test_other_faults_are_still_found_among_copies():
    texts = [BEANS, BEANS, BEANS, TANGO]
    assert verify(node(0, node(9, 0, 1), 3), documents=texts).condition == 1
    assert verify(node(9, 0, 1, 2, 3), documents=texts).condition == 2


def test_a_saved_tree_that_does_not_mention_cleaning_was_not_cleaned():
    texts, root = ["the", "the"], node(0, 0, 1)
    assert verify({"root": root, "settings": {"levels": 10}}, documents=texts)
    assert not verify({"root": root, "settings": {"clean": True}}, documents=texts)
    assert not verify(root, documents=texts)


def test_many_copies_make_no_pairs():
    texts = [BEANS, TEXTS[1]] * 300
    assert verify(cluster(texts), documents=texts, limits=Limits(pairs=1))
