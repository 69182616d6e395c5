"""Which documents are together at the top."""

import random

import pytest

from ..support import records
from .planted import WORDS, misplaced, planted, tree_of, truth

SALSA = [
    "Black bean and corn dip",
    "Black bean salsa recipe",
    "Corn dip recipe",
    "Easy black bean salsa",
    "Latin dance class for beginners",
    "Latin dance shoes",
    "Salsa bicycle frames",
    "Salsa dance class",
]


@pytest.mark.parametrize("sizes", [[60, 60], [20] * 5, [10] * 40, [50, 30, 12, 8], [80, 8, 6, 6]])
def test_one_setting_finds_subjects_of_any_width(sizes):
    tree = tree_of(planted(1, sizes))
    assert len(tree.clusters) == len(sizes)
    assert misplaced(tree.labels(), truth(sizes)) <= sum(sizes) // 30


def test_a_large_collection_on_one_thing_is_still_divided():
    common = planted(2, [240], length=3, noise=0)
    texts = planted(1, [0, 80, 80, 80], length=4, noise=0)
    strangers = planted(3, [0] * 9 + [10, 10], noise=0)
    tree = tree_of([*map(" ".join, zip(common, texts)), *strangers])
    assert misplaced(tree.labels(), truth([80, 80, 80, 10, 10])) < 10


def test_one_subject_alone_is_divided_unless_it_is_a_handful():
    assert len(tree_of(planted(1, [8], length=4, noise=0)).clusters) == 1
    assert len(tree_of(planted(1, [40], length=2, noise=0)).clusters) > 1


def test_documents_that_share_no_word_can_share_a_subject():
    assert tree_of(SALSA, query="salsa").labels() == [0, 0, 0, 0, 1, 1, -1, 1]


def test_query_words_bring_no_documents_together():
    texts = ["Salsa music", "Salsa verde", "Tango shoes", "Tango shoes sale"]
    assert tree_of(texts).labels() == [0, 0, 1, 1]
    assert tree_of(texts, query="salsas").labels() == [-1, -1, 0, 0]


def test_function_words_need_no_stop_list():
    draw, sizes = random.Random(1), [25] * 4
    texts = [f"{t} {' '.join(draw.choices(WORDS[700:708], k=12))}" for t in planted(1, sizes)]
    assert misplaced(tree_of(texts, clean=False).labels(), truth(sizes)) <= 3


def test_strays_stay_out_although_they_share_words_by_chance():
    texts = planted(1, [20] * 5)
    chance = sorted({word for text in texts for word in text.split()} & set(WORDS[-300:]))
    strays = [" ".join([chance[n], *WORDS[800 + 7 * n : 807 + 7 * n]]) for n in range(20)]
    labels = tree_of(texts + strays).labels()
    assert labels[100:] == [-1] * 20 and labels[:100].count(-1) <= 3


def test_touching_ideographs_are_a_word_unless_the_query_has_both():
    def units(**settings):
        tree = tree_of(["金利決定", "金利上昇", "台風上陸", "人人"], language="zh", **settings)
        return {tuple(unit) for cluster in tree.clusters for unit in cluster.pseudo_title}

    assert ("利", "金") in units() and ("利", "金") in units(query="金")
    assert ("利", "金") not in units(query="金利")


@pytest.mark.parametrize(
    ("texts", "labels"),
    [
        ([], []),
        (["bean"], [-1]),
        (["", "the", ""], [-1, -1, -1]),
        (["bean", "tango"], [-1, -1]),
        (["bean", "beans"], [0, 0]),
        (["office move", "office party"], [0, 0]),
        (["office move", "office move", "office party"], [0, 0, -1]),
        (["office move", "office move", "office"], [0, 0, 0]),
        (["office move", "office move", "office move date"], [0, 0, 0]),
        (["N/A", "N/A", "bean"], [0, 0, -1]),
    ],
)
def test_a_handful_of_documents(texts, labels):
    assert tree_of(texts).labels() == labels


def test_neither_order_nor_copies_nor_levels_change_the_subjects():
    def subjects(texts, **settings):
        clusters = tree_of(texts, **settings).clusters
        return {frozenset(document.text for document in each.documents) for each in clusters}

    texts = planted(4, [30, 20, 10], noise=0.5)
    found = subjects(texts)
    assert subjects(random.Random(1).sample(texts, 60)) == found
    assert subjects(texts + [min(max(found, key=len))] * 50) == found
    assert subjects(texts, levels=2) == found


def test_lines_of_a_log_go_by_their_form_and_not_by_the_host():
    forms = ["user u{} logged in from host{}", "disk d{} full on host{}", "job j{} lost by host{}"]
    texts = [form.format(n, n % 7) for form in forms for n in range(90)]
    assert misplaced(tree_of(texts).labels(), truth([90] * 3)) == 0


def test_a_name_with_a_digit_still_marks_a_subject():
    names, others = ["mp3", "h5n1", "salsa20"], planted(1, [90], length=3, noise=1)
    texts = [f"{names[n // 30]} {text}" for n, text in enumerate(others)]
    assert misplaced(tree_of(texts, clean=False).labels(), truth([30] * 3)) <= 9


def test_a_sample_finds_the_subjects_of_many():
    sizes = [500, 300, 100]
    texts = planted(1, sizes, length=30)
    assert misplaced(tree_of(texts).labels(), truth(sizes)) == 0


def test_real_sports_are_told_apart():
    articles = records("clustering/bbcsport.jsonl")[:150]
    tree = tree_of([{"title": each["title"], "text": each["text"]} for each in articles])
    assert misplaced(tree.labels(), [each["label"] for each in articles]) <= 15


@pytest.mark.parametrize("count", [1, 2, 3, 5, 12, 25])
def test_a_count_is_met_exactly(count):
    texts = planted(1, [20] * 5, strays=5) + ["N/A", "None", WORDS[800]] * 2
    tree = tree_of(texts, clusters=count)
    assert len(tree.clusters) == count and len(tree) == len(texts)


def test_the_true_count_gives_the_subjects():
    sizes = [40, 20, 10, 10]
    assert misplaced(tree_of(planted(2, sizes), clusters=4).labels(), truth(sizes)) <= 2


@pytest.mark.parametrize("count", range(1, 8))
def test_each_set_of_copies_can_be_a_cluster(count):
    assert len(tree_of(planted(1, [6]) * 3, clusters=count).clusters) == min(count, 6)


def test_a_stray_with_copies_takes_a_place_that_is_free():
    texts = ["bean dip", "bean dips", "tango class", "tango classes", "N/A", "N/A"]
    assert tree_of(texts, clusters=3).labels() == [0, 0, 1, 1, 2, 2]
    assert tree_of(texts, clusters=2).labels() == [0, 0, 0, 0, 1, 1]


def test_a_count_makes_no_cluster_of_strangers():
    assert tree_of(WORDS[:9], clusters=3).labels() == [-1] * 9
    assert tree_of(SALSA, query="salsa", clusters=2**31).labels() == [0, 1, 0, 1, 2, 2, -1, 2]
