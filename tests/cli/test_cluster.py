"""`reflassi cluster`, and what all the subcommands share."""

import json
import os
import signal
import subprocess
import sys

import pytest

import reflassi
from reflassi.cli import main, output, progress

from ..support import ROOT, command, shared

SALSA = str(ROOT / "spec/guide/salsa.jsonl")
SIX = str(ROOT / "spec/guide/six.jsonl")


def without_fields(path):
    return [document._replace(fields={}) for document in reflassi.readers.read(path)]


def as_json(capsys, *arguments):
    assert main(["cluster", *map(str, arguments), "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_real_stories_with_nothing_installed():
    stories = shared("reuters-430.jsonl")
    arguments = [sys.executable, "-S", "-m", "reflassi", "cluster", stories]
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True, check=True)
    assert done.stdout.startswith(b"430 documents, ")
    assert done.stderr.endswith(b"small clusters; --method context finds broader subjects\n")


def test_json_is_what_the_library_gives(capsys, tmp_path):
    (tmp_path / "words").write_text("the\nand\n")
    options = "--levels 20 --window 3 --weights counts --query salsa --stop-label corn".split()
    words = ["--stop-words", tmp_path / "words", "--stop-word", "lime"]
    expected = reflassi.cluster(
        without_fields(SALSA), levels=20, window=3, weights="counts", query="salsa",
        stop_labels=["corn"], stop_words=["the", "and", "lime"],
    )  # fmt: skip
    assert as_json(capsys, SALSA, *options, *words) == expected.to_dict()


def test_one_more_stop_word_extends_the_list(capsys):
    settings = as_json(capsys, SIX, "--stop-word", "lime")["settings"]
    assert set(settings["stop_words"]) == reflassi.STOP_WORDS | {"lime"}


def test_a_saved_hierarchy_is_shown_as_it_is_unless_a_setting_is_given(capsys, tmp_path):
    path = tmp_path / "tree.JSON"
    assert main(["cluster", SALSA, "--levels", "3", "--query", "salsa", "-o", str(path)]) == 0
    saved = json.loads(path.read_text())
    saved["root"]["children"][0].update(title="Renamed", phrases=["Renamed"])
    path.write_text(json.dumps(saved))
    assert as_json(capsys, path) == saved
    again = as_json(capsys, path, "--window", "2")
    assert again == as_json(capsys, SALSA, "--query", "salsa", "--levels", "3", "--window", "2")


def test_another_tools_bare_tree_is_shown(capsys, tmp_path):
    (tmp_path / "tree.json").write_text('{"children": [{"document": 4}, {"document": "b"}]}')
    assert [d["id"] for d in as_json(capsys, tmp_path / "tree.json")["documents"]] == ["4", "b"]


def test_explain_uses_the_settings_of_a_saved_hierarchy(capsys, tmp_path):
    path = str(tmp_path / "tree.json")
    main(["cluster", SIX, "--levels", "100", "-o", path])
    assert main(["explain", path, "-d", "a", "-d", "c"]) == 0
    assert capsys.readouterr().out.endswith("Level: 60, of 0 to 99\n")


def test_context_is_suggested_only_for_many_outliers_or_many_clusters(capsys, tmp_path):
    main(["cluster", SIX])
    assert capsys.readouterr().err == ""
    (tmp_path / "few.json").write_text('["red fox", "blue whale", "green tea"]')
    main(["cluster", str(tmp_path / "few.json")])
    assert "outliers; --method context" in capsys.readouterr().err
    pairs = [f"a{n} b{n} c{n} {word}" for n in range(51) for word in ("", "more")]
    (tmp_path / "many.json").write_text(json.dumps(pairs))
    main(["cluster", str(tmp_path / "many.json")])
    assert "51 small clusters; --method context" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        ('{"text": "a"}\n{"text": \n{"text": "b"}\n', [], "line 2"),
        ('{"text": "a"}\n{"colour": 1}\n', [], "line 2"),
        ('{"id": 1, "text": "a"}\n{"id": 1, "text": "b"}\n', [], "line 2"),
        ('{"text": "a"}\n', ["--levels", "1"], "levels"),
        ('{"text": "a"}\n', ["--depth", "0"], "depth"),
        ('{"text": "a"}\n', ["--top", "0"], "top"),
        ('{"text": "a"}\n', ["--top", "3", "--format", "json"], "--top: is for the text tree"),
        ('{"text": "a"}\n', ["--clusters", "3"], 'needs the method "context"'),
        ('{"text": "a"}\n', ["--max-pairs", "-1"], "--max-pairs"),
        ('{"text": "a b c d"}\n' * 3, ["--no-clean", "--max-pairs", "2"], "--max-pairs"),
    ],
)
def test_bad_input_names_its_place_and_writes_nothing(capsys, tmp_path, content, options, said):
    (tmp_path / "in.jsonl").write_text(content)
    assert main(["cluster", str(tmp_path / "in.jsonl"), "-o", str(tmp_path / "out"), *options]) == 2
    printed = capsys.readouterr()
    assert (printed.out, said in printed.err) == ("", True)
    assert os.listdir(tmp_path) == ["in.jsonl"]


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyboardInterrupt, 130), (MemoryError, 2), (OSError(28, "Full"), 2)]
)
def test_a_failed_write_leaves_the_old_file(monkeypatch, tmp_path, fault, status):
    def fail(*_):
        raise fault

    (tmp_path / "out").write_text("old")
    monkeypatch.setattr(os, "replace", fail)
    assert main(["cluster", SIX, "-o", str(tmp_path / "out")]) == status
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("out", "old")]


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    (tmp_path / "private").touch(0o600)
    (tmp_path / "link").symlink_to("private")
    output.write("new", str(tmp_path / "link"))
    assert (tmp_path / "private").read_text() == "new"
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600


def test_a_device_is_written_to_and_a_folder_refused(capsys, tmp_path):
    assert main(["cluster", SIX, "-o", os.devnull]) == 0
    assert not os.path.isfile(os.devnull)
    for path in tmp_path, tmp_path / "missing" / "out", f"{tmp_path}/new/":
        assert main(["cluster", SIX, "-o", str(path)]) == 2
        assert "cannot write" in capsys.readouterr().err


def test_messages_pass_on_no_control_characters(capsys):
    assert main(["cluster", "no\x1b[2Jsuch"]) == 2
    assert capsys.readouterr().err.rstrip("\n").isprintable()
    with pytest.raises(SystemExit) as caught:
        main(["cluster", "--no\x1b[2Jsuch"])
    assert caught.value.code == 2
    assert "\x1b" not in capsys.readouterr().err


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = command("cluster", SALSA, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_closed_pipe_is_not_written_to_again(monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["cluster", SIX]) == 0


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_stream_that_is_closed_from_the_start(monkeypatch, stream):
    monkeypatch.setattr(sys, stream, None)
    assert main(["cluster", SIX]) == (2 if stream == "stdout" else 0)
    getattr(sys, stream).close()


def test_a_broken_standard_error_loses_no_result(monkeypatch, tmp_path):
    (tmp_path / "skipped.log").touch()
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        monkeypatch.setattr(sys, "stderr", pipe)
        assert main(["cluster", SIX, str(tmp_path), "-o", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out").read_text("utf-8").startswith("6 documents")


def test_a_closed_pipe_does_not_turn_no_into_yes(tmp_path):
    (tmp_path / "tree").write_text("[[0, 1, 1, 2]]")
    (tmp_path / "matrix").write_text("[[1, 0.8], [0.8, 1]]")
    reader, writer = os.pipe()
    os.close(reader)
    arguments = "verify", tmp_path / "tree", "--matrix", tmp_path / "matrix"
    assert command(*arguments, capture_output=False, stdout=writer).returncode == 1
    os.close(writer)


def test_ctrl_c_ends_quietly(tmp_path):
    os.mkfifo(tmp_path / "in.jsonl")
    with subprocess.Popen(
        [sys.executable, "-m", "reflassi", "cluster", tmp_path / "in.jsonl"],
        cwd=ROOT, stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process, open(tmp_path / "in.jsonl", "w"):  # fmt: skip
        process.send_signal(signal.SIGINT)  # opening the pipe waited until the command read it
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.parametrize(
    ("on_terminal", "shown"),
    [
        (True, "reflassi: comparing 2 of 1,000\r" + " " * 30 + "\r"),
        (False, "reflassi: comparing 2 of 1,000\n"),
    ],
)
def test_only_a_long_run_shows_progress(capsys, monkeypatch, on_terminal, shown):
    clock = [0]
    monkeypatch.setattr(progress, "monotonic", lambda: clock[0])
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    with progress.shown_progress() as report:
        report("comparing", 1, 1000)
        clock[0] = 60
        report("comparing", 2, 1000)
        report("comparing", 3, 1000)
    assert capsys.readouterr().err == shown


def test_only_clusters_a_part_anew_from_a_saved_tree_or_from_documents(capsys, tmp_path):
    tree = reflassi.cluster(without_fields(SALSA), query="salsa")
    (tmp_path / "tree.json").write_text(json.dumps(tree.to_dict()))
    only = "--only", tree.clusters[1].title.upper(), "--only", "-1"
    expected = tree.gather([1, -1]).to_dict()
    assert as_json(capsys, tmp_path / "tree.json", *only) == expected
    assert as_json(capsys, SALSA, "--query", "salsa", *only) == expected


def test_a_saved_number_of_clusters_does_not_bar_another_method(capsys, tmp_path):
    path = tmp_path / "tree.json"
    main(["cluster", SALSA, "--method", "context", "--clusters", "2", "-o", str(path)])
    assert as_json(capsys, path, "--method", "lassi") == as_json(capsys, SALSA)
