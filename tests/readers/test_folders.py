"""Every file of a folder is read or reported."""

import gzip
import json
import os

import pytest

from reflassi import ReflassiError, cluster, readers
from reflassi.cli import main


def test_files_are_read_in_the_order_of_their_names(file):
    file("d/b.txt", "b")
    file("d/a/news.jsonl.gz", gzip.compress(b'"a"\n"a"'))
    file("d/README", "r")
    file("d/c.001", "c")
    ids = [document.id for document in readers.read("d")]
    assert ids == ["d/README", "1", "2", "d/b.txt", "d/c.001"]


def test_an_empty_folder(tmp_path):
    assert readers.read(tmp_path) == []


def test_a_hidden_folder_is_read_when_it_is_named(file):
    file(".d/a.txt", "a")
    assert len(readers.read(".d")) == 1


def test_what_is_skipped_is_reported(file):
    file("d/a.txt", "a")
    file("d/.git/config", "x")
    file("d/binary", b"\xff\0")
    file("d/icon.xml", "<svg/>")
    file("d/style.css", "p {}")
    file("d/tree.json", json.dumps(cluster(["a"]).to_dict()))
    os.mkfifo("d/pipe.txt")
    os.symlink("nowhere", "d/broken")
    os.symlink("self", "d/self")
    os.symlink(".", "d/loop")
    os.symlink("..", "d/up")
    reading = readers.load(["d"])
    assert [document.id for document in reading.documents] == ["d/a.txt"]
    assert reading.saved is None
    causes = {
        ".git": "hidden",
        "binary": "not utf-8",
        "broken": "cannot read",
        "icon.xml": "'svg'",
        "loop": "already",
        "pipe.txt": "not a regular file",
        "self": "cannot read",
        "style.css": ".css file",
        "tree.json": "saved hierarchy",
        "up": "above",
    }
    assert [path for path, _ in reading.skipped] == [f"d/{name}" for name in causes]
    for (_, reason), cause in zip(reading.skipped, causes.values()):
        assert cause in reason
    with pytest.warns(UserWarning, match="skipped 'd/") as warnings:
        readers.read("d")
    assert len(warnings) == len(causes)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.csv", "file,label\na.txt,food", "line 1: no text field among 'file', 'label'"),
        ("b.csv", 'text\n"open', "line 2: a quoted cell"),
        ("b.tsv", b"text\ncaf\xe9", "line 2: is not utf-8"),
        ("b.xlsx", "locked", "is no .xlsx workbook"),
        ("b.json", '{"version": 2}', "line 1: no text field"),
    ],
)
def test_an_unreadable_table_is_skipped_unless_nothing_else_is_there(file, name, content, cause):
    file(f"d/{name}", content)
    with pytest.raises(ReflassiError, match=cause):
        readers.load("d")
    file("d/a.txt", "a")
    reading = readers.load("d")
    assert (len(reading.documents), reading.files) == (1, ["d/a.txt", f"d/{name}"])
    [(path, reason)] = reading.skipped
    assert path == f"d/{name}" and reason.startswith(cause)


def test_earlier_results_are_no_inputs(file, capsys):
    file("d/a.txt", "a")
    outputs = "d/tree.html", "d/tree.json", "d/rows.csv"
    assert [main(["cluster", "d", "-o", output]) for output in outputs * 2] == [0] * 6
    reading = readers.load("d")
    assert (len(reading.documents), len(reading.skipped), reading.files) == (1, 3, ["d/a.txt"])
    assert len(readers.read("d/rows.csv")) == 1
    with pytest.raises(ReflassiError, match="is a page that reflassi wrote"):
        readers.read("d/tree.html")


def test_a_named_format_applies_to_every_file(file):
    file("d/a.log", "a\nb")
    assert len(readers.read("d", input_format="lines")) == 2


@pytest.mark.parametrize(("name", "content"), [("a.txt", b"caf\xe9"), ("a.jsonl", '"a"\n{')])
def test_documents_that_are_faulty_end_the_run(file, name, content):
    file(f"d/{name}", content)
    with pytest.raises(ReflassiError, match=f"^d/{name}, line"):
        readers.read("d")


def test_a_folder_that_may_not_be_listed(file, monkeypatch):
    file("d/shut/a.txt", "a")
    listdir = os.listdir

    def guarded(path):  # permissions would not stop a test that is run by root
        if path == "d/shut":
            raise PermissionError(13, "Permission denied")
        return listdir(path)

    monkeypatch.setattr(os, "listdir", guarded)
    assert readers.load(["d"]).skipped == [("d/shut", "cannot read: Permission denied")]
    with pytest.raises(ReflassiError, match="d/shut: cannot read"):
        readers.read("d/shut")


def test_a_result_page_is_known_by_its_title_and_privacy_too(read, refusal):
    page = "<title>Clusters - reflassi</title><p>Text"
    assert refusal("a.html", page + "<meta name=referrer content=no-referrer>").code == "own-result"
    assert read("a.html", page)[0].text == "Text"
