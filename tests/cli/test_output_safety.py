"""`-o` loses nothing, in any command."""

import os
import shutil
import subprocess

import pytest

from reflassi.cli import main

from ..support import ROOT, command

SIX = ROOT / "spec/guide/six.jsonl"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "texts").mkdir()
    for name in "texts/a.txt", "words.txt", "other.json":
        (tmp_path / name).write_text("Black bean salsa")
    shutil.copy(SIX, "in.json")
    main(["cluster", "in.json", "-o", "tree.json"])
    os.symlink("in.json", "link.json")
    os.link("in.json", "hard.json")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "cluster in.json -o ./in.json",
        "cluster in.json -o link.json",
        "cluster in.json -o hard.json",
        "cluster texts -o texts/a.txt",
        "cluster in.json --stop-words words.txt -o words.txt",
        "cluster in.json --vectors other.json -o other.json",
        "assign tree.json in.json -o tree.json",
        "explain texts -o texts/a.txt",
        "explain --matrix other.json -o other.json",
        "verify tree.json --documents in.json -o in.json",
        "verify tree.json --documents texts -o texts/a.txt",
        "evaluate tree.json -o tree.json",
        "evaluate tree.json --labels other.json -o other.json",
        "evaluate tree.json --reference other.json -o other.json",
        "segment words.txt -o words.txt",
    ],
)
def test_no_input_is_replaced(folder, capsys, line):
    before = contents(folder)
    assert main(line.split()) == 2
    assert "is an input" in capsys.readouterr().err
    assert contents(folder) == before


def test_nor_is_the_file_behind_standard_input(folder):
    with open("in.json") as given:
        assert command("cluster", "-o", folder / "in.json", stdin=given).returncode == 2
    assert (folder / "in.json").read_bytes() == SIX.read_bytes()


def test_an_earlier_result_in_the_input_folder_can_be_replaced():
    assert [main(["cluster", "texts", "-o", "texts/tree.html"]) for _ in "12"] == [0, 0]


def test_a_read_only_file_stays(folder, capsys):
    os.chmod("words.txt", 0o444)
    assert main(["cluster", "in.json", "-o", "words.txt"]) == 2
    assert "read-only" in capsys.readouterr().err
    assert (folder / "words.txt").read_text() == "Black bean salsa"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_stream_by_name_is_appended_to(folder, stream):
    with open("words.txt", "a") as log:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: log}
        command("cluster", SIX, "-o", f"/dev/{stream}", capture_output=False, **streams)
    assert (folder / "words.txt").read_text("utf-8").startswith("Black bean salsa6 documents")


@pytest.mark.parametrize(
    "line",
    [
        "cluster in.json -o out.XLSX",
        "cluster in.json --format csv -o out.xlsx",
        "cluster in.json -o out.xml",
        "assign tree.json in.json -o out.html",
        "explain in.json -o out.csv",
        "evaluate tree.json -o out.html",
        "segment words.txt -o out.pdf",
    ],
)
def test_an_ending_that_cannot_be_written(folder, capsys, line):
    before = contents(folder)
    assert main(line.split()) == 2
    assert "--output: cannot write" in capsys.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize("line", ["-o out", "-o run-1.2", "-o out.log", "-o a.md --format text"])
def test_names_that_get_the_text_tree(folder, line):
    assert main(["cluster", "in.json", *line.split()]) == 0
    assert (folder / line.split()[1]).read_text("utf-8").startswith("6 documents")
