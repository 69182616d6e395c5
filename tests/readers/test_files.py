"""Bytes, encodings, gzip, standard input, and how a format is told."""

import gc
import gzip
import io
import subprocess
import sys
from pathlib import Path

import pytest

from reflassi import Document, ReflassiError, readers
from tests.readers.test_limits import THREE
from tests.support import ROOT

LINE = '{"text": "café"}\n'


def texts(documents):
    return [document.text for document in documents]


def test_a_text_file_is_one_document_named_by_its_path(read):
    assert read("a.txt", "\ufeffOne\r\n\r\nTwo\rThree") == [Document("One\n\nTwo\nThree", "a.txt")]
    assert readers.read(Path("a.txt"))[0].id == "a.txt"
    assert readers.load("a.txt").documents == readers.read("a.txt")


def test_read_text_keeps_line_ends(file):
    assert readers.read_text(file("a", "\ufeffa\r\nb")) == "a\r\nb"


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.csv"])
def test_an_empty_file_of_records_has_no_documents(read, name):
    assert read(name, "") == read(name, " \n\n") == []


def test_an_empty_text_file_is_an_empty_document(read):
    assert read("a.txt", "") == [Document("", "a.txt")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-32", "utf-8-sig"])
@pytest.mark.parametrize("name", ["a.jsonl", "a"])
def test_encodings(read, name, encoding):
    assert texts(read(name, LINE.encode(encoding), encoding=encoding)) == ["café"]


def test_a_file_that_does_not_decode_is_named_with_the_option(refusal):
    error = refusal("a.txt", "one\ncafé".encode("cp1252"))
    assert (error.code, error.location) == ("bad-encoding", "a.txt, line 2")
    assert "--encoding" in error.message


@pytest.mark.parametrize("data", [LINE.encode("utf-16"), b"\x89PNG\0\0"])
def test_what_is_not_utf_8_is_refused(refusal, data):
    error = refusal("a.txt", data)
    assert error.code == "bad-encoding" and "--encoding" in error.message


@pytest.mark.parametrize("encoding", ["klingon", "base64", "a\0"])
def test_an_unknown_encoding(refusal, encoding):
    assert refusal("a", "salsa", encoding=encoding).code == "bad-setting"


@pytest.mark.parametrize("path", ["absent.txt", "a\0b", ""])
def test_a_path_that_cannot_be_read(file, path):
    with pytest.raises(ReflassiError) as caught:
        readers.read(path)
    assert (caught.value.code, caught.value.location) == ("cannot-read", path)


@pytest.mark.parametrize("name", ["a.jsonl.gz", "A.JSONL.GZ", "a.gz", "a.jsonl"])
def test_gzip_is_known_by_its_content(read, name):
    assert texts(read(name, gzip.compress(LINE.encode()) * 2)) == ["café", "café"]


def test_damaged_gzip(refusal):
    whole = gzip.compress(LINE.encode() * 50)
    for data in whole[:-9], whole[:10] + b"\xff" * 40, whole[:-8] + bytes(8):
        assert refusal("a.gz", data).code == "bad-gzip"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('{"text": "a"}\n{"text": "b"}', ["a", "b"]),
        ('\ufeff [\n"a", "b"]', ["a", "b"]),
        ('ID;"Full text"\r\n1;a\r\n2;b', ["a", "b"]),
        ("sep=|\nid|text\n1|a", ["a"]),
        ("\n<rss><channel><item><description>a</description></item></channel></rss>", ["a"]),
        ("<!DOCTYPE html><p>Black bean salsa.", ["Black bean salsa."]),
        ("Summary, description\nof a dance", ["Summary, description\nof a dance"]),
    ],
)
def test_input_without_an_ending_is_told_by_its_start(read, monkeypatch, content, expected):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert texts(read("input", content)) == texts(readers.read("-")) == expected


def test_prose_may_start_with_a_bracket(read):
    assert texts(read("a", "[Music] Hello")) == ["[Music] Hello"]
    assert texts(read("a.txt", '{"text": "a"} is JSON')) == ['{"text": "a"} is JSON']


def test_a_spreadsheet_saved_as_txt_is_a_table(read):
    assert read("a.txt", "title\ttext\nA\tb\n") == [Document("b", "0", "A")]
    assert texts(read("a.txt", "Ticket #\tDescription\tPrice (€)\n1\ta\t2\n2\tb\t3")) == ["a", "b"]


def test_a_txt_may_have_titles_above_its_table_but_not_an_essay(read):
    table = "No\tText\n1\ta\n2\tb\n"
    assert texts(read("a.txt", "Survey\n\n" + table)) == ["a", "b"]
    assert len(read("a.txt", "Survey\n" + table + "It shows that\n" * 4)) == 1


def test_json_lines_saved_as_txt_are_records(read):
    assert texts(read("a.txt", LINE * 2)) == ["café", "café"]


@pytest.mark.parametrize("content", ["{text: 1}", "[1, 2", 'oops\n{"text": "a"}'])
def test_malformed_json_on_standard_input_does_not_pass_for_text(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    with pytest.raises(ReflassiError, match=r"^standard input, (line|record) 1"):
        readers.read("-")


def test_empty_and_closed_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    assert readers.read("-") == []
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(ReflassiError, match="standard input: cannot read"):
        readers.read("-")


def test_the_format_can_be_named(read, refusal):
    documents = read("a.json", " one \n\n two <b>x</b>\n", input_format="lines")
    assert documents == [Document("one", "0"), Document("two <b>x</b>", "1")]
    assert refusal("a.json", "", input_format="yaml").code == "bad-setting"


def test_a_page_is_one_document(read):
    [page] = read("a.HTM", "<title>Salsa</title><p>Black beans &amp; lime.</p>")
    assert page == Document("Black beans & lime.", "a.HTM", "Salsa")


def test_json_lines_load_no_other_reader(file, tmp_path):
    script = "import sys, reflassi; reflassi.readers.read(sys.argv[1]); print(*sys.modules)"
    arguments = [sys.executable, "-S", "-c", script, tmp_path / file("a.jsonl", LINE * 2)]
    loaded = subprocess.check_output(arguments, cwd=ROOT, text=True).split()
    assert {"csv", "gzip", "html", "pathlib", "xml", "zipfile"}.isdisjoint(loaded)
    ours = {name.split(".")[-1] for name in loaded if name.startswith("reflassi.readers.")}
    assert ours == {"files", "records", "fields", "json_text"}


@pytest.mark.parametrize("name", THREE)
def test_reading_leaves_no_reference_cycle(read, name):
    read(name, THREE[name])
    gc.freeze()  # so that only what is made from here on is looked at
    gc.disable()
    try:
        read(name, THREE[name])
        assert gc.collect() == 0
    finally:
        gc.unfreeze()
        gc.enable()


def test_the_rows_and_files_of_several_inputs(file):
    paths = [file("a.txt", "one"), file("b.html", "<title>T</title>two"), file("c", '["three"]')]
    reading = readers.load(paths)
    assert reading.files == paths
    assert reading.rows == [
        ({"id": "a.txt", "text": "one"}, 0),
        ({"id": "b.html", "title": "T", "text": "two"}, 1),
        ({"text": "three"}, 2),
    ]


def test_a_blank_line_keeps_its_place(load):
    rows = load("a", "one\n \ntwo\n", input_format="lines").rows
    assert rows == [({"text": "one"}, 0), ({"text": ""}, None), ({"text": "two"}, 1)]
