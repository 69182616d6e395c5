"""`method="context"`: the package against the spec's plain twin, and what users rely on."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reflassi
from reflassi import context
from reflassi.collection import Collection
from reflassi.context import context_levels
from reflassi.context import subjects as context_subjects
from reflassi.context import vectors as context_vectors
from reflassi.context.vectors import ONE, Cosines
from reflassi.document import Document
from reflassi.limits import Limits
from reflassi.profiles import Profile
from reflassi.settings import make_settings
from tests.naive.context import context_matrix
from tests.support import records

WORDS = ["".join(letters) for letters in product("bdfgkmpt", "aiou", "bdfgkmpt", "aou", "kx")]


def planted(seed, sizes, length=8, noise=0.3, strays=0):
    """Texts that draw on 20 words for each subject, or else on a pool that all share."""
    draw = random.Random(seed)
    texts = []
    for subject, size in enumerate(sizes):
        own = WORDS[20 * subject : 20 * subject + 20]
        for _ in range(size):
            pools = [WORDS[-300:] if draw.random() < noise else own for _ in range(length)]
            texts.append(" ".join(map(draw.choice, pools)))
    return texts + [" ".join(draw.sample(WORDS[800:], length)) for _ in range(strays)]


def subjects(texts, **more):
    """The top-level clusters, as sets of positions."""
    tree = reflassi.cluster(texts, method="context", **more)
    return {frozenset(int(d.id) for d in cluster.documents) for cluster in tree.clusters}


def blocks(sizes):
    return {frozenset(range(sum(sizes[:k]), sum(sizes[: k + 1]))) for k in range(len(sizes))}


def assert_as_specified(texts, levels=10, query=None):
    documents = [Document(text, str(number)) for number, text in enumerate(texts)]
    collection = Collection(documents, make_settings(levels=levels, query=query))
    counts = [Counter(text.stems()) for text in collection.texts]
    matrix = context_matrix(counts, collection.stems(query), levels, context_subjects.MAX_PAIRS)
    expected = [[(j, x) for j, x in enumerate(row[:i]) if x] for i, row in enumerate(matrix)]
    assert [list(row.items()) for row in context_levels(collection)] == expected


@settings(max_examples=300)
@given(
    st.lists(st.lists(st.sampled_from(WORDS[:25]), max_size=6).map(" ".join), max_size=24),
    st.sampled_from([2, 3, 5, 10, 100]),
    st.sampled_from([None, WORDS[0], f"{WORDS[1]} unheard"]),
)
def test_small_collections_full_of_ties_are_as_specified(texts, levels, query):
    assert_as_specified(texts, levels, query)


@pytest.mark.parametrize("seed", range(24))
def test_larger_collections_are_as_specified(seed):
    draw = random.Random(seed)
    sizes = [draw.randint(2, 25) for _ in range(draw.randint(2, 8))]
    length, noise = draw.choice([4, 8, 40]), draw.choice([0.3, 0.6, 0.8])
    assert_as_specified(planted(seed, sizes, length, noise, strays=5), levels=100)


@pytest.mark.parametrize("name", ["ambient", "bbcsport", "reuters"])
def test_real_collections_are_as_specified(name):
    problem = records(f"clustering/{name}.jsonl")[:100]
    assert_as_specified(
        [f"{r['title']}. {r['text']}" for r in problem], 100, problem[0].get("query")
    )


def forms(kinds, pairs):
    """Pairs of near-duplicates, and every pair as similar as any other to those of its kind."""
    return [
        " ".join([WORDS[-1 - kind], *[WORDS[kind * pairs + pair]] * times])
        for kind, pair, times in product(range(kinds), range(pairs), (2, 3))
    ]


def test_groups_that_all_want_one_partner_do_not_merge_one_at_a_time():
    stages = Counter()
    reflassi.cluster(forms(3, 100), "context", progress=lambda stage, *_: stages.update([stage]))
    assert 1 < stages["grouping"] < 40
    assert_as_specified(forms(3, 24))


@pytest.mark.parametrize("seed", range(4))
def test_subjects_stop_growing_before_their_pairs_are_too_many(monkeypatch, seed):
    texts = planted(seed, [40, 20, 20], length=4)
    largest = max(map(len, subjects(texts)))
    monkeypatch.setattr(context_subjects, "MAX_PAIRS", 400)
    assert max(map(len, subjects(texts))) < largest
    assert_as_specified(texts)


@pytest.mark.parametrize("sizes", [[10, 10], [60] * 3, [6] * 30, [80, 20, 10, 5]])
def test_one_setting_finds_few_broad_subjects_and_many_small_ones(sizes):
    assert subjects(planted(1, sizes, length=25)) == blocks(sizes)


def test_function_words_need_no_stop_list():
    draw, sizes = random.Random(1), [20] * 4
    function_words, zipf = WORDS[500:560], [1 / rank for rank in range(1, 61)]
    texts = [
        " ".join([text, *draw.choices(function_words, zipf, k=draw.randint(20, 80))])
        for text in planted(1, sizes, length=20)
    ]
    assert subjects(texts, stop_words=[]) == blocks(sizes)


def test_documents_that_share_no_word_can_share_a_subject():
    texts = planted(1, [20, 20], length=5, noise=0)
    assert any(set(texts[0].split()).isdisjoint(text.split()) for text in texts[1:20])
    assert subjects(texts) == blocks([20, 20])


def test_strays_stay_outliers_although_they_share_words_by_chance():
    texts = planted(1, [20] * 3, length=16, strays=10)
    assert all(set(stray.split()) & set(" ".join(texts[:60]).split()) for stray in texts[60:])
    labels = reflassi.cluster(texts, "context").labels()
    assert labels[:60] == [0] * 20 + [1] * 20 + [2] * 20
    assert labels[60:].count(-1) >= 8


def test_top_level_clusters_do_not_depend_on_the_number_of_levels():
    texts = planted(2, [15, 10, 5], noise=0.6)
    assert subjects(texts, levels=2) == subjects(texts) == subjects(texts, levels=100) != set()


def test_input_order_changes_nothing():
    documents = [{"id": str(i), "text": t} for i, t in enumerate(planted(3, [12] * 4, 4, 0.5))]
    assert subjects(documents) == subjects(documents[::-1]) != set()


@pytest.mark.parametrize("others", [[], planted(1, [10, 10])])
def test_any_number_of_copies_is_one_cluster_at_the_top_level(others):
    tree = reflassi.cluster(
        ["Black bean salsa"] * 200 + others, "context", query="bean salsa black"
    )
    assert (len(tree.clusters[0].documents), tree.clusters[0].level) == (200, 9)


def test_near_duplicates_are_tight_even_if_they_outnumber_the_neighbours():
    texts = [" ".join([*WORDS[700:760], WORDS[800 + i]]) for i in range(20)]
    tree = reflassi.cluster(texts + planted(1, [10, 10]), "context")
    assert len(tree.clusters[0].documents) == 20
    assert tree.clusters[0].level >= 8


def test_one_form_filled_in_many_ways_is_one_cluster():
    assert subjects([" ".join([*WORDS[:60], word]) for word in WORDS[60:160]]) == blocks([100])


@pytest.mark.parametrize(
    ("texts", "labels"),
    [
        ([], []),
        (["Salsa"], [-1]),
        (["", "", "the of", "the of"], [-1] * 4),
        (["Black bean salsa", "Easy black bean salsa"], [0, 0]),
        (["Black bean salsa recipe", "Salsa dance class tonight"], [-1, -1]),
        (["Wheat harvest", "Gold mine", "Tennis final"], [-1] * 3),
        (
            ["Wheat harvest up", "Gold mine shut", "Wheat harvest late", "Gold mine sold"],
            [0, 1] * 2,
        ),
    ],
)
def test_a_handful_of_documents(texts, labels):
    assert reflassi.cluster(texts, "context").labels() == labels


def test_query_words_bring_no_documents_together():
    texts = ["Costa Rica coffee", "Costa Rica surfing", "Gold mine", "Tennis final"]
    assert subjects(texts) == blocks([2])
    assert subjects(texts, query="costa rica") == set()


def test_the_limit_on_pairs_counts_copies():
    texts = ["Black bean salsa"] * 4 + ["Easy black bean salsa"]
    assert subjects(texts, limits=Limits(pairs=10)) == blocks([5])
    with pytest.raises(reflassi.ReflassiError) as refusal:
        subjects(texts, limits=Limits(pairs=9))
    assert refusal.value.code == "limit-exceeded"


def test_too_many_documents_are_refused_before_they_are_compared():
    assert subjects(WORDS[:42], limits=Limits(pairs=20)) == set()
    with pytest.raises(reflassi.ReflassiError, match='"context" on 43 documents'):
        subjects(WORDS[:43], limits=Limits(pairs=20))


@pytest.mark.parametrize("size", [2**31 // ONE - 100, 2**32 // ONE + 200])
def test_lanes_hold_the_sum_of_all_rows(size):
    cosines = Cosines([Profile({1: 1000}, 1000**2)] * size)
    total = sum(map(cosines.packed_row, range(size)))
    assert set(cosines.lanes.unpack([total])) == {(size - 1) * 511**2}


@pytest.mark.parametrize("kept", [0, 400])
def test_neither_sampling_nor_saving_memory_changes_a_result(monkeypatch, kept):
    monkeypatch.setattr(context_subjects, "_KEPT", kept)
    monkeypatch.setattr(context, "_SAMPLE", 20)
    monkeypatch.setattr(context_vectors, "_REMEMBERED", 300)
    assert_as_specified(planted(5, [30, 20, 10], noise=0.6, strays=5))
