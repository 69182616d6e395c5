"""Collections written without spaces. The texts are made up, two subjects and an outlier each."""

import pytest

import reflassi
from tests.naive import pipeline as naive

CHINESE = [
    "北京烤鸭皮脆肉嫩，是一道名菜。",
    "高速铁路今天正式通车。",
    "这家饭店的北京烤鸭很好吃。",
    "明天下午可能有雨。",
    "新建高速铁路缩短了旅行时间。",
    "我们晚上去吃北京烤鸭！",
    "坐高速铁路到上海要多久？",
]
JAPANESE = [
    "東京タワーの展望台から富士山が見えます。",
    "コーヒー豆の焙煎を家で始めました。",
    "東京タワーの展望台は夜景がきれいです。",
    "猫がソファで寝ている。",
    "コーヒー豆の焙煎には時間がかかる。",
    "週末に東京タワーの展望台へ行った。",
    "専門店でコーヒー豆の焙煎を習う。",
]


@pytest.mark.parametrize(
    ("texts", "subjects"),
    [(CHINESE, ["北京烤鸭", "高速铁路"]), (JAPANESE, ["東京タワー", "コーヒー豆"])],
    ids=["Chinese", "Japanese"],
)
def test_clusters_and_verbatim_titles(texts, subjects):
    tree = reflassi.cluster(texts)
    assert tree.to_dict() == naive.cluster(texts)
    assert tree.labels() == [0, 1, 0, -1, 1, 0, 1]
    for top, subject in zip(tree.clusters, subjects):
        assert subject in top.title
        for _, node in top.walk():
            if isinstance(node, reflassi.Cluster):
                assert node.title
                assert any(node.title in document.text for document in node.documents)
