import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import ReflassiError
from reflassi.concepts import subsume

from ..naive import concepts as plain

CONTEXTS = st.lists(st.lists(st.sampled_from("abcdefg"), max_size=6), max_size=12)


def parents(contexts, threshold=80):
    concepts = subsume(contexts, threshold)
    return {c.terms: None if c.parent is None else concepts[c.parent].terms for c in concepts}


@given(CONTEXTS, st.sampled_from([1, 50, 67, 80, 100]))
def test_it_follows_the_spec(contexts, threshold):
    assert subsume(contexts, threshold) == plain.subsume(contexts, threshold)


@given(CONTEXTS)
def test_the_strict_rule_is_the_papers(contexts):
    concepts = subsume(contexts, 100)
    for concept in concepts:
        above = [len(c.contexts) for c in concepts if set(concept.contexts) < set(c.contexts)]
        if above:
            assert set(concept.contexts) < set(concepts[concept.parent].contexts)
            assert len(concepts[concept.parent].contexts) == min(above)
        else:
            assert concept.parent is None


def test_four_in_five_is_enough_for_the_relaxed_rule_alone():
    contexts = [["a", "b"]] * 4 + [["b"]] + [["a"]] * 2
    assert parents(contexts) == {("a",): None, ("b",): ("a",)}
    assert parents(contexts, 81) == {("a",): None, ("b",): None}


def test_two_terms_never_subsume_each_other():
    assert parents([["b", "a"]] * 4 + [["b"], ["a"]]) == {("a",): None, ("b",): ("a",)}


def test_terms_that_always_occur_together_are_one_concept_in_code_point_order():
    assert parents([["\U00010000", "\uffff", "\uffff"]] * 2) == {("\uffff", "\U00010000"): None}


@pytest.mark.parametrize(
    "arguments", [([["a"]], 0.8), ([["a"]], 0), ([["a"]], 101), (["ab"],), ([[1]],), (7,)]
)
def test_bad_input_is_refused(arguments):
    with pytest.raises(ReflassiError) as caught:
        subsume(*arguments)
    assert caught.value.code == "bad-setting"
