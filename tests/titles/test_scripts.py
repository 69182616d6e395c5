"""Titles in other languages and scripts. The texts are made up."""

import pytest

import reflassi
from reflassi.text import fold, language_of, tokenize
from tests.support import records

CHINESE = [
    "北京烤鸭皮脆肉嫩，是一道名菜。",
    "这家饭店的北京烤鸭很好吃。",
    "我们晚上去吃北京烤鸭！",
    "高速铁路今天正式通车。",
    "新建高速铁路缩短了旅行时间。",
    "坐高速铁路到上海要多久？",
]
JAPANESE = [
    "消費税の引き下げを求める声が出ています。",
    "政府は消費税の引き下げに慎重です。",
    "消費税の引き下げで家計が助かります。",
    "コーヒー豆の焙煎を家で始めました。",
    "コーヒー豆の焙煎には時間がかかる。",
    "専門店でコーヒー豆の焙煎を習う。",
]
KOREAN = [
    "김치찌개가 맵다",
    "김치찌개를 끓였다",
    "김치찌개는 싸다",
    "지하철이 늦었다",
    "지하철을 탔다",
    "지하철에서 내렸다",
]
THAI = ["ฉันชอบกาแฟ", "กาแฟร้อนมาก", "ขายกาแฟสด", "นั่งรถไฟเร็ว", "รถไฟมาช้า", "ตั๋วรถไฟแพง"]


@pytest.mark.parametrize(
    ("texts", "language", "expected"),
    [
        (CHINESE, "zh", ["北京烤鸭", "高速铁路"]),
        (JAPANESE, "ja", ["消費税の引き下げ", "コーヒー豆"]),
        (KOREAN, "ko", ["김치찌개", "지하철"]),
        (THAI, "th", ["กาแฟ", "รถไฟ"]),
    ],
    ids=["Chinese", "Japanese", "Korean", "Thai"],
)
def test_no_word_is_cut_and_no_particle_kept(texts, language, expected):
    tree = reflassi.describe(texts, [0, 0, 0, 1, 1, 1], language=language)
    assert [cluster.phrases[0] for cluster in tree.clusters] == expected


@pytest.mark.parametrize(("language", "most"), [("de", 0.01), ("und", 0.1)])
def test_german_titles_hardly_ever_end_in_a_function_word(language, most):
    """Under "und" the list is not used, and only what is evenly common is left out."""
    articles = [f"{r['title']} {r['text']}" for r in records("clustering/german.jsonl")[:150]]
    tree, german = reflassi.cluster(articles, language=language), language_of("de")
    ends = [(words[0], words[-2]) for words in (tokenize(c.title) for c in tree.clusters)]
    bad = [pair for pair in ends if german.function_words & {fold(w, german) for w in pair}]
    assert len(bad) < most * len(ends), bad
