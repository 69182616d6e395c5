"""`reflassi explain`: its inputs and its outputs."""

import json

import pytest

from reflassi import cluster, describe, explain
from reflassi.cli import main

from ..support import ROOT

BLACKBOARD = ROOT / "spec/guide/blackboard.csv"
TEXTS = ["Black bean salsa", "Black bean soup", "Salsa dance"]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["explain", *map(str, arguments)]), *capsys.readouterr())


def test_a_matrix_as_text_and_as_a_page(run, tmp_path):
    assert "Bucket 9: (b, a)" in run("--matrix", BLACKBOARD)[1]
    assert run("--matrix", BLACKBOARD, "-o", "steps.html") == (0, "", "")
    page = (tmp_path / "steps.html").read_text()
    assert page.startswith("<!doctype html>")
    assert run("--matrix", BLACKBOARD, "--format", "html")[1] == page


def test_distances(run, tmp_path):
    (tmp_path / "d").write_text("0 0.25\n0.25 0")
    assert "Bucket 3: " in run("--matrix", "d", "--distances", "--levels", 4)[1]
    status, out, err = run("--matrix", "d")
    assert (status, out) == (2, "") and "d, matrix[0][0]: " in err
    assert "either a matrix or the documents" in run("d", "--matrix", "d")[2]


def test_a_saved_tree_is_explained_under_its_own_settings(run, tmp_path):
    (tmp_path / "t.json").write_text(json.dumps(cluster(TEXTS, levels=50).to_dict()))
    assert run("t.json", "-d", 0, "-d", 1)[1] == explain(TEXTS, "0", "1", levels=50) + "\n"
    assert run("t.json", "--cluster", 0)[1] == explain(TEXTS, cluster=0, levels=50) + "\n"


def test_a_tree_that_was_not_made_from_its_texts_is_refused(run, tmp_path):
    for tree in cluster(TEXTS, vectors=[[1, 0], [0, 1], [0, 1]]), describe(TEXTS, [0, 1, 1]):
        (tmp_path / "t.json").write_text(json.dumps(tree.to_dict()))
        assert "was not made from its texts" in run("t.json")[2]
        assert run("t.json", "--method", "lassi")[0] == 0
