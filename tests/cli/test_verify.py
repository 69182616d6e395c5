"""`reflassi verify`: its files, its output and its three exit statuses."""

import json

import pytest

from reflassi import cluster, complete_link
from reflassi.cli import main

from ..linkage.tables import node
from ..support import command
from ..verification.test_verification import DOCUMENTS, LEGAL, MATRIX


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Save a tree and an input, as JSON unless they are text, and verify the one by the other."""
    monkeypatch.chdir(tmp_path)

    def verify(tree, *options, source="--matrix", given=MATRIX):
        for name, value in (("tree.json", tree), ("given.json", given)):
            text = value if isinstance(value, str) else json.dumps(value)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return main(["verify", "tree.json", source, "given.json", *options]), *capsys.readouterr()

    return verify


@pytest.mark.parametrize(
    "tree", [LEGAL, complete_link(MATRIX, 100).to_dict(), complete_link(MATRIX).to_linkage()]
)
def test_a_legal_tree(run, tree):
    assert run(tree) == (0, "legal: some order of ties yields this tree\n", "")


@pytest.mark.parametrize(
    ("tree", "condition"),
    [
        (node(8, 0, 1), 1),
        (node(0, node(7, 0, 1), 2), 2),
        (node(0, node(0, 0, 2), 1), 3),
        (node(0, node(4, 1, 2), 0), 4),
    ],
)
def test_an_illegal_tree(run, tree, condition):
    status, out, err = run(tree)
    assert (status, err) == (1, "")
    assert out.startswith(f"illegal by condition {condition} (LEGAL-{condition}): ")


def test_levels(run):
    fine = node(0, node(80, 0, 1), 2)
    assert (run(fine)[0], run(fine, "--levels", "100")[0]) == (1, 0)


def test_the_verdict_as_json(run):
    assert json.loads(run(LEGAL, "--format", "json")[1])["legal"] is True
    status, out, _ = run(node(0, 0, 1, 2), "--format", "json")
    assert status == 1
    assert json.loads(out) == {
        "legal": False,
        "rule": "LEGAL-4",
        "condition": 4,
        "witness": "clusters {0} and {1} are 0.8 similar and should have merged at level 8",
        "documents": [["0"], ["1"]],
    }


def test_documents_in_place_of_a_matrix(run):
    saved = cluster(DOCUMENTS, units="words", levels=100).to_dict()
    source = {"source": "--documents", "given": DOCUMENTS[::-1]}
    assert run(saved, **source)[0] == 0
    assert run(saved, source="--documents", given=saved)[0] == 0
    assert run(saved["root"], "--levels", "100", **source)[0] == 1
    assert run(saved["root"], "--levels", "100", "--units", "words", **source)[0] == 0


@pytest.mark.parametrize(
    ("tree", "matrix", "options", "words"),
    [
        ("{", MATRIX, [], "tree.json"),
        (LEGAL, "[[1,", [], "given.json"),
        (LEGAL, "null", [], "given.json, line 1, column 1: expected a number"),
        (LEGAL, "[[1, NaN], [NaN, 1]]", [], "given.json"),
        (LEGAL, [[1, 2], [2, 1]], [], "given.json, matrix[0][1]: "),
        (node(None, 0), MATRIX, [], "tree.json, root: "),
        (node(0, 1, 2, 3), MATRIX, [], "'3' is not among the 3 documents"),
        (LEGAL, MATRIX, ["--levels", "1"], "levels: must be"),
        (LEGAL, MATRIX, ["--window", "3"], "no effect on a matrix"),
        (LEGAL, MATRIX, ["--max-documents", "2"], "over the limit"),
        pytest.param('{"children": [' * 50_000 + "]}" * 50_000, MATRIX, [], "nest", id="deep"),
    ],
)
def test_bad_input(run, tree, matrix, options, words):
    status, out, err = run(tree, *options, given=matrix)
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.parametrize("options", [[], ["--matrix", "m", "--documents", "d"]])
def test_one_source_of_similarities_is_needed(options):
    with pytest.raises(SystemExit) as caught:
        main(["verify", "tree.json", *options])
    assert caught.value.code == 2


def test_standard_input_holds_one_file(capsys):
    assert main(["verify", "-", "--matrix", "-"]) == 2
    assert "only one" in capsys.readouterr().err


def test_as_a_process_with_the_tree_piped_in(tmp_path):
    (tmp_path / "m.json").write_text(json.dumps(MATRIX))
    done = command("verify", "-", "--matrix", tmp_path / "m.json", input=json.dumps(node(8, 0, 1)))
    assert (done.returncode, done.stderr) == (1, "")
    assert "document 2 is not in the tree" in done.stdout


@pytest.mark.parametrize(
    "tree",
    [
        '{"merge":[[-1,-2],[-3,1]],"height":[0.2,1.3]}',  # jsonlite
        '"","V1","V2","V3"\n"1",-1,-2,0.2\n"2",-3,1,1.3\n',  # write.csv(cbind(merge, height))
        "0.0e+00 1.0e+00 2.0e-01 2.0e+00\n2.0e+00 3.0e+00 1.3e+00 3.0e+00\n",  # savetxt
    ],
)
def test_files_from_r_and_numpy(run, tree):
    condensed = '"x"\n0.2\n1.3\n0.6\n'
    assert run(tree, "--distances", given=condensed)[0] == 0
    assert run(tree, "--distances", given=condensed.replace("0.6", "0.1"))[0] == 1
    status, _, err = run(tree, given="0 0.2 1\n0.2 0 0.6\n1 0.6 0")
    assert status == 2 and "given.json, matrix[0][0]" in err and "--distances" in err
