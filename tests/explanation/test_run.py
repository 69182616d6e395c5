"""A run, as text and as the data of the page, against the definition of complete link."""

import json
import re
from itertools import combinations

import pytest
from hypothesis import given, settings

import reflassi
from reflassi import ReflassiError, explain, explanation
from reflassi.supplied.similarities import Table

from ..linkage.tables import matrix_of, tables
from ..naive import linkage as naive
from ..support import ROOT

SALSA = reflassi.readers.read(ROOT / "spec/guide/salsa.jsonl")
FOUR = Table(
    [[1, 0.95, 0.41, 0.4], [0.95, 1, 0.8, 0.47], [0.41, 0.8, 1, 0.4], [0.4, 0.47, 0.4, 1]],
    list("abcd"),
)


def data_of(*documents, **options):
    page = explain(*documents, format="html", **options)
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def equal(size):
    return [0.5] * (size * (size - 1) // 2)


def test_the_run_lists_the_merges_that_made_the_tree():
    report = explain(SALSA)
    merges = re.findall(r"^ +\d+ +(\d) +([123])  .* C\d+ +(\d+)$", report, re.MULTILINE)
    tree = reflassi.cluster(SALSA)
    clusters = [
        n for top in tree.clusters for _, n in top.walk() if isinstance(n, reflassi.Cluster)
    ]
    assert len(merges) == len(SALSA) - len(tree.root.children)
    assert sum(case == "2" for _, case, _ in merges) == len(clusters)
    made = {(int(bucket), int(size)) for bucket, _, size in merges}
    assert {(cluster.level, len(cluster)) for cluster in clusters} <= made
    assert "Case 1 never arises" in report
    assert report.endswith("shown for up to 30 documents.")


def test_the_matrix_and_the_buckets_after_each_step():
    report = explain(matrix=FOUR)
    assert re.findall(r"^    (Bucket.*|The buckets.*)", report, re.MULTILINE) == [
        "Bucket 9: (b, a)",
        "Bucket 8: (c, b)",
        "Bucket 4: (d, c) <-> (d, b) <-> (d, a) <-> (c, a)",
        "Bucket 4: (C1, d) <-> (C1, c) <-> (d, c)",
        "Bucket 4: (C2, c)",
        "The buckets are empty.",
    ]
    assert "        c  d  C1\n    c   -  4   4\n    d   4  -   4\n    C1  4  4   9\n" in report
    words = " ".join(report.split())
    assert "min(8, 4) = 4 with c" in words
    assert "C2 (at 4) is no tighter than the union" in words
    assert "One cluster is left. C3 is the root." in words


def test_documents_with_long_or_numeric_ids_go_by_number():
    assert "Bucket 5: (#1, #0)" in explain(matrix=[0.5])
    report = explain(matrix=Table([[1, 0.5], [0.5, 1]], ["C1", "x"]))
    assert "#0  [C1]" in report and "Bucket 5: (#1, #0)" in report


def test_runs_without_a_merge():
    assert "Under the root:\n" in explain([])
    assert explain(["a b", ""]).endswith("is an outlier.")
    assert data_of(["a b", ""])["given"] == [["1", "0"], ["0", "1"]]


@pytest.mark.parametrize("size", [5, 10, 30])
def test_the_counts_of_the_worst_case_are_those_of_the_pages_table(size):
    ours, naives = 2 * (size - 1) ** 2 + size, (size**3 - size) // 6
    line = f"List operations: {ours:,}. Pairs that the naive method would scan: {naives:,}."
    assert line in explain(matrix=equal(size))
    last = data_of(matrix=equal(size))["steps"][-1]
    assert (last["operations"], last["scanned"]) == (ours, naives)


@given(tables(most=8))
@settings(max_examples=60)
def test_each_state_of_the_page_is_true(drawn):
    table, levels = drawn
    data = data_of(matrix=matrix_of(table, levels), levels=levels)
    clusters = data["clusters"]

    def members(number):
        return [m for child in clusters[number]["children"] for m in members(child)] or [number]

    def frozen(node):
        below = (frozen(clusters[n]) if n >= len(table) else n for n in node["children"])
        return node["level"], frozenset(below)

    assert frozen(data["root"]) == naive.complete_link(table)
    for state in data["states"][::2]:
        level_of = {a: int(level) for level, own in state["buckets"].items() for a in own}
        for (i, low), (j, high) in combinations(enumerate(state["unmarked"]), 2):
            level = min(table[a][b] for a, b in combinations(members(low) + members(high), 2))
            address = state["pointer"][i][j]
            assert state["similarity"][i][j] == level_of.pop(address, 0) == level
            assert not level or data["pairs"][address - 1] == [high, low]
        assert not level_of

    listed = set()
    for step in data["steps"][2:]:
        shown = {a for own in data["states"][step["lists"]]["buckets"].values() for a in own}
        assert step["stage"] == "start" or shown == listed | set(step["entering"])
        listed = shown - set(step["leaving"])


def test_the_page_starts_from_the_cosines_of_documents():
    data = data_of(reflassi.readers.read(ROOT / "spec/guide/six.jsonl"))
    a, c = data["names"].index("a"), data["names"].index("c")
    assert (data["labels"][c], data["given"][a][c]) == ("Mango salsa", ".6")
    assert data_of(matrix=[0.699])["given"][0][1] == ".69"


def test_the_page_says_how_many_documents_it_is_for():
    notices = [data_of(matrix=[0] * len(equal(size)))["notice"] for size in (30, 31, 60)]
    assert [("about 30" in notice) for notice in notices] == [False, True, True]
    with pytest.raises(ReflassiError, match="up to about 30 documents, and here are 61"):
        explain(matrix=equal(61), format="html")


def test_the_page_is_ascii_and_users_text_cannot_end_its_data():
    page = explain([{"id": "</script>", "text": "<!-- é"}], format="html")
    assert page.isascii() and page.count("</script>") == 2


def test_a_copy_without_render_has_no_page(monkeypatch):
    monkeypatch.setattr(explanation, "load", lambda folder: None)
    with pytest.raises(ReflassiError, match="no render/ folder"):
        explain(matrix=[0.5], format="html")
