"""The options for reading, and what the command says about its inputs."""

import io
import json
import sys

import pytest

from reflassi.cli import main
from tests.support import command


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """The exit status, the documents and the remarks of `reflassi cluster`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin="", on_terminal=False):
        stream = io.TextIOWrapper(io.BytesIO(stdin.encode()))
        stream.isatty = lambda: on_terminal
        monkeypatch.setattr(sys, "stdin", stream)
        status = main(["cluster", "--format", "json", *arguments])
        out, err = capsys.readouterr()
        return status, out and json.loads(out)["documents"], err

    return run


def test_fields_and_encoding(run, tmp_path):
    (tmp_path / "a.csv").write_bytes("n;kop;blurb;to\n7;Café;Salsa;u\n".encode("cp1252"))
    fields = "--id-field n --title-field kop --text-field blurb --url-field to".split()
    _, documents, _ = run("a.csv", "--encoding", "cp1252", *fields)
    assert documents == [{"id": "7", "title": "Café", "text": "Salsa", "url": "u", "score": None}]


def test_skipped_files_are_reported_safely(run, tmp_path):
    (tmp_path / "a.txt").write_text("salsa")
    (tmp_path / "b\x1b.png").write_text("")
    status, documents, remarks = run(".")
    assert (status, len(documents)) == (0, 1)
    assert "skipped ./b\\x1b.png: is a .png file" in remarks


def test_plain_text_on_standard_input(run):
    _, documents, remarks = run(stdin="a\nb\n")
    assert len(documents) == 1 and "--input-format lines" in remarks
    for kind, count in ("lines", 2), ("text", 1):
        _, documents, remarks = run("-", "--input-format", kind, stdin="a\nb\n")
        assert len(documents) == count and "--input-format" not in remarks


def test_a_terminal_is_told_that_it_is_being_read(run):
    assert "Ctrl-D" in run(on_terminal=True)[2]
    assert "Ctrl-D" not in run()[2]


def test_limits_reach_the_readers(run):
    assert run("--max-file-bytes", "5", stdin='["a"]')[0] == 0
    status, _, remarks = run("--max-file-bytes", "4", stdin='["a"]')
    assert status == 2 and "standard input: over the limit of 4" in remarks


def test_bad_input_leaves_no_output_file(tmp_path):
    result = command("cluster", "-o", tmp_path / "out.json", input='{"text": "a"}\n{"text": ')
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert result.stderr.startswith("reflassi: standard input, line 2: not valid JSON")


def test_a_choice_of_fields_is_one_line_and_naming_them_ends_it(run, tmp_path):
    (tmp_path / "a.csv").write_text("Summary,Description,Notes\nLogin,Urgent,Again\n")
    assert run("a.csv", "a.csv")[2].splitlines()[0] == (
        "reflassi: clustering 'Summary' as the title and 'Description' as the text; "
        "--text-field chooses others"
    )
    _, [document], remarks = run("a.csv", "--text-field", "Notes", "--text-field", "Summary")
    assert document["text"] == "Again\n\nLogin"
    assert remarks == "reflassi: a.csv holds only one document\n"


def test_a_partial_reply_is_read_with_a_warning(run):
    reply = {"timed_out": True, "a": [{"text": "salsa"}], "b": [{"text": "tango"}]}
    status, [document], remarks = run("--records", "b", stdin=json.dumps(reply))
    assert (status, document["text"]) == (0, "tango")
    assert "standard input: the results are partial" in remarks


def test_a_saved_hierarchy_brings_its_settings(run, tmp_path, capsys):
    assert run("--window", "3", "-o", "t.json", stdin='["salsa"]')[0] == 0
    assert main(["cluster", "t.json", "--levels", "5", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["settings"]["window"] == 3


def test_a_file_in_a_folder_is_not_replaced(run, tmp_path):
    (tmp_path / "a.txt").write_text("salsa")
    assert run(".", "-o", "a.txt")[0] == 2
    assert (tmp_path / "a.txt").read_text() == "salsa"
