"""Your own table in, and your rows with their clusters out."""

import json

import numpy
import pandas
import pytest

from reflassi.cli import main
from reflassi.render import to_csv

ROWS = """\
No;Text;Author;Secret
1;Black bean salsa with lime;Zoë;s3cret
;;;
2;Tango class for beginners;=cmd();s3cret
3;Black bean salsa with corn;-4;s3cret
4;A tango class for beginners today;;s3cret
5;Rain;;s3cret
"""
VECTORS = [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 0]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(ROWS, "utf-8")
    return tmp_path


def run(line):
    return main(line.split())


def clusters(path="out.csv"):
    return pandas.read_csv(path, keep_default_na=False, dtype=str)["cluster"].tolist()


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("OUT.TSV", "\t")])
def test_every_row_comes_back_in_its_place_with_its_own_columns(folder, name, separator):
    assert run(f"cluster in.csv -o {name}") == 0
    table = pandas.read_csv(name, sep=separator, keep_default_na=False, dtype=str)
    assert list(table) == "No Text Author Secret cluster cluster_title cluster_path".split()
    assert table["cluster"].tolist() == ["0", "", "1", "0", "1", "-1"]
    assert table["Author"].tolist() == ["Zoë", "", "'=cmd()", "-4", "", ""]
    assert table["cluster_title"][0] == table["cluster_path"][3] != ""
    assert (folder / name).read_bytes().startswith(b"\xef\xbb\xbfNo")


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "-"])
def test_a_formula_stays_text_even_in_the_header(cell):
    assert to_csv([{cell: cell}]).lstrip("\ufeff") == f"'{cell}\r\n'{cell}\r\n"


def test_other_cells_stay_as_they_are():
    row = {"a": "-1.5", "b": "+3e5", "c": 'say "a=b"\n', "d": ["x", 1], "e": True, "f": "\0"}
    expected = '-1.5,+3e5,"say ""a=b""\n","[""x"", 1]",true,\ufffd\r\n'
    assert to_csv([row]).partition("\r\n")[2] == expected


def test_no_rows_give_a_header_and_excel_is_kept_from_seeing_sylk():
    assert to_csv([]) == "cluster,cluster_title,cluster_path\r\n"
    assert to_csv([{"ID": 1}]).startswith("\ufeffID")


@pytest.mark.parametrize("name", ["tree.json", "tree.html"])
def test_a_page_or_a_saved_tree_holds_only_the_fields_asked_for(folder, name):
    for options, has_author in ("", False), ("--keep-field author --keep-field Text", True):
        assert run(f"cluster in.csv -o {name} {options}") == 0
        written = (folder / name).read_text("utf-8")
        assert ("s3cret" in written, "cmd()" in written) == (False, has_author)


def test_a_saved_tree_keeps_its_fields_unless_fewer_are_asked_for(folder):
    run("cluster in.csv -o a.json --keep-field Author --keep-field Secret")
    for options, has_secret in ("", True), ("--window 3", True), ("--keep-field Author", False):
        assert run(f"cluster a.json -o b.json {options}") == 0
        assert ("s3cret" in (folder / "b.json").read_text()) == has_secret


def test_an_unknown_field_is_refused_with_those_that_there_are(capsys):
    assert run("cluster in.csv --keep-field Autor") == 2
    assert "no record has 'Autor'; there are 'No', 'Text'" in capsys.readouterr().err


def test_rows_outside_a_gathered_part_keep_their_places():
    assert run("cluster in.csv --only 1 -o out.csv") == 0
    assert clusters() == ["", "", "0", "", "0", ""]


def test_assign_writes_the_same_table(folder, capsys):
    run("cluster in.csv -o tree.json")
    run("cluster in.csv -o out.csv")
    assert run("assign tree.json in.csv -o again.csv") == 0
    assert (folder / "again.csv").read_bytes() == (folder / "out.csv").read_bytes()
    (folder / "new.csv").write_text("text,day\nTango class tonight,Mon\n,\nTax return,Tue\n")
    assert run("assign tree.json new.csv --format json") == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["day"], row["cluster"]) for row in rows] == [("Mon", 1), ("", None), ("Tue", -1)]


@pytest.mark.parametrize(
    ("line", "said"),
    [("assign list.json in.csv", "list.json, hierarchy: "), ("assign -", "standard input")],
)
def test_assign_needs_a_tree(folder, capsys, line, said):
    (folder / "list.json").write_text("[]")
    assert run(line) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("name", ["v.npy", "v.json", "v.csv", "blank.json", "named.csv"])
def test_vectors_from_a_file(folder, name):
    numpy.save("v.npy", numpy.float32(VECTORS))
    (folder / "v.json").write_text(json.dumps(VECTORS))
    (folder / "blank.json").write_text(json.dumps([VECTORS[0], [0, 0, 0], *VECTORS[1:]]))
    pandas.DataFrame(VECTORS).to_csv("v.csv")
    (folder / "in.csv").write_text(ROWS.replace("No", "id").replace("\n;;;", "\n"), "utf-8")
    pandas.DataFrame(VECTORS, range(1, 6), list("xyz"))[::-1].to_csv("named.csv")
    assert run(f"cluster in.csv --vectors {name} -o out.csv") == 0
    assert clusters() == ["0", "", "0", "1", "-1", "1"]


def test_similarities_from_a_file_and_what_becomes_of_that_tree(capsys):
    numpy.save("s.npy", numpy.array(VECTORS) @ numpy.array(VECTORS).T)
    assert run("cluster in.csv --similarities s.npy -o tree.json") == 0
    assert run("cluster tree.json -o out.csv") == 0
    assert clusters() == ["0", "0", "1", "-1", "1"]
    assert "now its texts" not in capsys.readouterr().err
    assert run("cluster tree.json --levels 5") == 0
    assert "now its texts are clustered" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("1,0\n0,1\n", "v.csv: has 2 rows, but there are 5 documents"),
        (",x\nu,1\nv,2\n", "v.csv: its rows have names, but none is"),
    ],
)
def test_vectors_that_are_not_these_documents(folder, capsys, content, said):
    (folder / "v.csv").write_text(content)
    assert run("cluster in.csv --vectors v.csv") == 2
    assert said in capsys.readouterr().err
