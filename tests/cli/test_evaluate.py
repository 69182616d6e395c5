import json

import pytest

from reflassi import cluster
from reflassi.cli import main
from reflassi.evaluation import evaluate, reference_tree

from ..support import command, records, shared

TEXTS = {
    "a": "Black bean salsa.",
    "b": "Salsa dance class.",
    "c": "Easy black bean salsa.",
    "d": "Lime and chili dip.",
}
LABELS = {"a": "food", "b": "dance", "c": "food", "d": "food"}
TREE = cluster([{"id": name, "text": text} for name, text in TEXTS.items()])
BARE = {"children": [{"children": [{"document": 2}, {"document": 0}]}, {"document": 1}]}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command on `tree`, beside `files`, and give its status, output and remarks."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, tree=None, files=()):
        for name, content in {"tree.json": tree or TREE.to_dict(), **dict(files)}.items():
            text = content if isinstance(content, str) else json.dumps(content)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return main(["evaluate", "tree.json", *arguments]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("object.json", LABELS),
        ("array.json", list(LABELS.values())),
        ("records.json", [{"id": name, "label": LABELS[name]} for name in "dcbaa"]),
        ("positions.json", [{"Topics": [label]} for label in LABELS.values()]),
        ("spelt.jsonl", '{"id": "b", "label": "dance", "topic": "x"}\n{"ID": "a", "Label": "food"}'
         '\n\n{"id": "c", "label": "food"}\n{"id": "d", "label": "food"}\n'),
        ("sheet.csv", "\ufeffMine\r\n\r\nID;Class\r\nb;dance\r\n;\r\na; food\r\nc;food\r\nd;food"),
        ("files.csv", "rank,file,label\n1,d,food\n2,b,dance\n3,a,food\n4,c,food\n"),
        ("pandas.csv", ",label\n0,food\n1,dance\n2,food\n3,food\n"),
        ("indexed.csv", ",label\nb,dance\na,food\nc,food\nd,food\n"),
        ("texts.json", [{"text": TEXTS[name], "label": LABELS[name]} for name in "dcba"]),
        ("column.csv", "label\nfood\ndance\nfood\nfood\n"),
    ],
)  # fmt: skip
def test_each_form_of_labels_gives_the_same(run, name, content):
    status, output, remarks = run("--labels", name, "--format", "json", files={name: content})
    assert (status, json.loads(output), remarks) == (0, evaluate(TREE, LABELS).to_dict(), "")


def test_a_reference_tree_gives_what_its_labels_give(run):
    files = {"true.json": reference_tree(LABELS).to_dict(), "labels.json": LABELS}
    assert run("--reference", "true.json", files=files) == run("--labels", "labels.json")


def test_the_table(run):
    files = {"labels.json": {"0": "food", "1": "food", "2": "food", "9": "dance"}}
    status, output, _ = run("--labels", "labels.json", "--matches", "1", tree=BARE, files=files)
    assert status == 0
    assert output.splitlines()[:21] == [
        "Raw: 3 documents",
        "Left out: 1 document with a label but not in the tree",
        "Dendrogram purity: 1.000",
        "Tree distance: 2",
        "",
        "depth  nodes  clusters  precision  recall  titles  distance",
        "    0      1         1      1.000   1.000       -         0",
        "    1      2         1      1.000   0.500   0.000         2",
        "    2      3         0      1.000   0.333       -         2",
        "",
        "depth  classes    Dom  bits  entropy  purity    ARI  pair prec.  pair recall",
        "    0        1  0.000     0    0.000   1.000  1.000       1.000        1.000",
        "    1        1  0.000     0    0.000   1.000  0.000       1.000        0.333",
        "    2        1  0.000     0    0.000   1.000  0.000           -        0.000",
        "",
        "documents  precision  recall  class: cluster at depth 1",
        "        2      1.000   0.667  food: 0, 2",
        "",
        "Cleaned of outliers: 2 documents, 67% kept",
        "Dendrogram purity: 1.000",
        "Tree distance: 0",
    ]


def test_without_labels_only_internal_quality_is_shown(run):
    status, output, remarks = run()
    assert (status, remarks) == (0, "")
    assert "cohesion  separation" in output
    assert "purity" not in output
    assert "no texts" in run(tree=BARE)[2]


@pytest.mark.parametrize(
    ("texts", "last"),
    [
        ([], "Raw: 0 documents"),
        (["salsa"], "Cleaned of outliers: 0 documents, 0% kept"),
        (["salsa dance"] * 25, "Cleaned: the same, as there are no outliers"),
    ],
    ids=["none", "one", "identical"],
)
def test_trees_at_the_extremes(run, texts, last):
    status, output, _ = run(tree=cluster(texts).to_dict())
    assert (status, output.splitlines()[-1]) == (0, last)


def test_null_and_blank_labels_are_left_out(run):
    files = {"labels.csv": "id,label\na,food\nb,\nc,food\n"}
    assert "Left out: 2 documents without a label" in run("--labels", "labels.csv", files=files)[1]


def ari(run, labels, *options, tree=BARE):
    options = "--labels", "l.csv", "--format", "json", *options
    status, output, remarks = run(*options, tree=tree, files={"l.csv": labels})
    return remarks if status else json.loads(output)["raw"]["depths"][1]["adjusted_rand_index"]


@pytest.mark.parametrize("header", ["id", "No", ""])
def test_ids_that_meet_positions_by_chance_are_refused_until_position_is_asked_for(run, header):
    labels = f"{header},label\n1,x\n2,y\n3,x\n"
    assert "--id-field '' to go by position" in ari(run, labels)
    assert ari(run, labels, "--id-field", "") == 1


def test_the_index_that_pandas_writes_is_the_id(run):
    assert ari(run, ",label\n1,y\n0,x\n2,x\n") == 1


def test_a_column_of_ids_comes_before_one_that_counts_the_rows(run):
    assert ari(run, ",doc,label\n0,1,y\n1,0,x\n2,2,x\n") == 1


def test_a_column_of_ids_may_repeat_one(run):
    assert ari(run, "doc,label\n1,y\n0,x\n2,x\n1,y\n") == 1


def test_ids_that_were_written_as_floats(run):
    assert ari(run, "id,label\n1.0,y\n0.0,x\n2.0,x\n") == 1


def test_the_index_is_the_id_of_a_tree_that_is_numbered_otherwise(run):
    tree = {"children": [{"children": [{"document": 3}, {"document": 0}]}, {"document": 1}]}
    assert ari(run, ",who,label\n0,p,x\n1,q,y\n2,r,y\n3,s,x\n", tree=tree) == 1


def test_ids_that_the_tree_spells_otherwise_are_not_paired_by_position(run):
    labels = "file,label\nd/b,dance\nd/a,food\nd/c,food\nd/d,food\n"
    assert "'file' has ids like 'd/b', but the tree like 'a'" in ari(
        run, labels, tree=TREE.to_dict()
    )


def test_a_tree_without_ids_says_that_it_goes_by_position(run):
    files = {"l.csv": "key,label\np,x\nq,y\nr,x\n"}
    assert "by position, not by 'key'" in run("--labels", "l.csv", tree=BARE, files=files)[2]


def test_a_table_that_cluster_wrote_may_be_sorted(run, tmp_path):
    rows = ["1,=Black bean salsa,food", "", "2,Salsa dance class,dance", "3,Black bean salsa,food"]
    (tmp_path / "in.csv").write_text("\n".join(["No,text,label", *rows]))
    assert [main(["cluster", "in.csv", "-o", name]) for name in ("t.json", "out.csv")] == [0, 0]
    header, *rows = (tmp_path / "out.csv").read_text().splitlines()
    tree = json.loads((tmp_path / "t.json").read_text())
    assert ari(run, "\n".join([header, *sorted(rows)[::-1][1:], max(rows)]), tree=tree) == 1


def test_upper_clusters_without_a_level_are_measured_like_any(run):
    leaves = [{"document": name} for name in TEXTS]
    lower = {"level": 3, "cohesion": 0.3, "children": leaves[::2]}
    root = {"children": [{"level": None, "children": [lower, leaves[3]]}, leaves[1]]}
    tree = {"documents": TREE.to_dict()["documents"], "root": root}
    options = "--labels", "l.json", "--format", "json"
    _, top, below, _ = json.loads(run(*options, tree=tree, files={"l.json": LABELS})[1])["raw"][
        "depths"
    ]
    assert top["adjusted_rand_index"] == 1
    assert top["cohesion"] == pytest.approx(below["cohesion"] / 3)  # "d" shares no word


def test_options_reach_the_measures(run, tmp_path):
    files = {"labels.csv": "key,sense\na,x>p\nb,x>q\nc,x>p\nd,y\n"}
    options = "--id-field key --label-field sense --separator > --class-depth 2 --insert-cost 0.5"
    assert run("--labels", "labels.csv", *options.split(), "-o", "out.json", files=files)[1] == ""
    found = json.loads((tmp_path / "out.json").read_text())["raw"]
    assert (found["depths"][0]["classes"], found["tree_distance"]) == (3, 1.5)


def test_labels_of_other_documents_are_only_counted(run):
    topics = {"a": ["food"], "c": ["food"], "x": ["food", "dance"], "y": []}
    files = {"l.json": [{"id": name, "topics": labels} for name, labels in topics.items()]}
    assert "Left out: 1 document with a label but" in run("--labels", "l.json", files=files)[1]


def test_a_label_may_be_nested(run):
    files = {"l.json": [{"id": name, "gold": {"sense": label}} for name, label in LABELS.items()]}
    nested = run("--labels", "l.json", "--label-field", "gold.sense", files=files)
    assert nested == run("--labels", "l.json", files={"l.json": LABELS})


def test_a_distance_that_is_left_out_is_mentioned_unless_it_was_turned_off(run):
    files = {"labels.json": LABELS}
    status, output, remarks = run("--labels", "labels.json", "--max-cells", "1", files=files)
    assert (status, "--max-cells" in remarks, "ARI" in output) == (0, True, True)
    assert run("--labels", "labels.json", "--max-cells", "0")[2] == ""


def test_labels_cannot_steer_the_terminal(run):
    files = {"labels.json": dict.fromkeys(LABELS, "\x1b[2Jfood\ud800")}
    output = run("--labels", "labels.json", "--matches", "1", files=files)[1]
    assert "[2Jfood" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", "", "there are 0 for 4 documents"),
        ('{"id": "a", "label": "x"}\n7', "", "line 2: expected an object, not 7"),
        ('{"id": "a", "label": 1}\n{"id": "a", "label": 2}', "", "line 2: the id 'a' has two"),
        ('{"id": "a", "label": ["x", "y"]}', "", "label of 'a': a document has one label"),
        ('{"id": "a", "sense": 1}', "", "no label field among 'id', 'sense'; name one with --lab"),
        ('{"id": "a", "label": 1}', "--id-field key", "no field 'key' among"),
        ('{"id": "z", "label": 1}', "", "ids are like 'a', and those of the labels like 'z'"),
        ('{"y": 1, "z": 1}', "", "ids are like 'a', and those of the labels like 'y'"),
        (BARE, "", "give it with --reference"),
        (LABELS, "--rename-cost nan", "rename cost"),
        (LABELS, "--matches -1", "--matches"),
        (LABELS, "--max-documents 3", "tree.json: over the limit"),
    ],
)
def test_bad_labels_and_options_are_refused(run, content, options, message):
    status, output, remarks = run("--labels", "l.json", *options.split(), files={"l.json": content})
    assert (status, output) == (2, "")
    assert message in remarks


def test_other_faults_say_where_they_are(run, capsys):
    files = {"true.json": {"children": [{"document": "a"}, 7]}}
    assert "true.json, root.children[1]: " in run("--reference", "true.json", files=files)[2]
    assert "needs --labels" in run("--matches", "1")[2]
    assert main(["evaluate", "-", "--labels", "-"]) == 2
    assert "not both" in capsys.readouterr().err


def test_the_documents_serve_as_their_own_labels_in_a_pipe():
    path = shared("reuters-430.jsonl")
    leaves = json.dumps({"children": [{"document": r["id"]} for r in records(path.name)]})
    done = command("evaluate", "-", "--labels", path, "--format", "json", input=leaves)
    whole, singles = json.loads(done.stdout)["raw"]["depths"]
    assert whole["dom_quality"] == pytest.approx(5.892427)
    assert singles["dom_quality"] == pytest.approx(5.426265)


def test_a_column_of_labels_without_a_header_is_not_taken_for_ids(capsys, tmp_path):
    leaves = [{"document": name} for name in "012"]
    (tmp_path / "tree.json").write_text(json.dumps({"children": leaves}))
    (tmp_path / "labels.txt").write_text("0\n0\n1\n")
    arguments = ["evaluate", str(tmp_path / "tree.json"), "--labels", str(tmp_path / "labels.txt")]
    assert main(arguments) == 2
    assert "--label-field" in capsys.readouterr().err
