import json

import pytest

from reflassi.cli import main
from tests.support import command

FOOD = "Salsa is a sauce. A hot sauce! Salsa is hot. "
DANCE = "Dance the tango. " * 4


@pytest.fixture
def segment(tmp_path, capsys):
    def run(text, *options, name="text.txt"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["segment", str(tmp_path / name), *options])
        output, errors = capsys.readouterr()
        return output if status == 0 else (status, output, errors)

    return run


def segments(output):
    return json.loads(output)["segments"]


def test_each_segment_stands_under_a_heading(segment):
    assert segment(FOOD + DANCE) == (
        f"== Segment 1: 3 sentences ==\n{FOOD.strip()}\n\n"
        f"== Segment 2: 4 sentences ==\n{DANCE.strip()}\n"
    )


@pytest.mark.parametrize("method", ["c99", "texttiling", "texttiling-idf"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        " " * 131072,
        "word " * 30,
        FOOD * 20 + DANCE * 20,
        "\r\n  " + FOOD * 9 + "\r\n\r\n\x1b" + "東京は晴れ。" * 30 + "😀 no end",
    ],
    ids=["empty", "spaces", "30 words", "no blank line", "mixed"],
)
def test_segments_rejoin_to_the_input(segment, text, method):
    found = segments(segment(text, "--format", "json", "--method", method))
    assert "".join(each["text"] for each in found) == text
    assert all(text.startswith(each["text"], each["start"]) for each in found)


def test_no_control_character_reaches_the_terminal(segment):
    text = "Red\x1b[31m\x07\x9b\u202e\x7f text\rover\tthere"
    assert segment(text) == "== Segment 1: 1 sentence ==\nRed [31m     text\nover\tthere\n"
    assert segment(text, "--format", "json").rstrip("\n").isprintable()


def test_a_page_gives_its_main_text(segment):
    page = f"<title>Notes</title><script>var x;</script><p>{FOOD}<p>{DANCE}"
    found = segments(segment(page, "--format", "json", name="page.HTML"))
    assert [each["text"].strip() for each in found] == [FOOD.strip(), DANCE.strip()]


def test_a_sentence_a_line(segment):
    text = "hot salsa\n\n" * 4 + "tango. step\n" * 5
    found = segments(segment(text, "--format", "json", "--input-format", "lines"))
    assert [(each["start"], each["sentences"]) for each in found] == [(0, 4), (44, 5)]


def test_stop_words_and_the_output_file(segment, tmp_path):
    (tmp_path / "stop").write_text("salsa sauce hot dance")
    options = "--stop-words", str(tmp_path / "stop"), "--stop-word", "tango", "--stop-word", "the"
    assert segment("Salsa. " * 4 + DANCE, *options, "-o", str(tmp_path / "out.json")) == ""
    assert len(segments((tmp_path / "out.json").read_text())) == 1


@pytest.mark.parametrize(
    ("text", "options", "hint"),
    [(b"caf\xe9", [], "--encoding"), (FOOD, ["--max-document-bytes", "9"], "over the limit")],
)
def test_bad_input_gets_a_message_and_no_output(segment, text, options, hint):
    status, output, errors = segment(text, *options)
    assert (status, output) == (2, "")
    assert hint in errors


def test_standard_input():
    done = command("segment", "--format", "json", input=FOOD + DANCE)
    assert [each["text"] for each in segments(done.stdout)] == [FOOD, DANCE]


def test_a_folder_is_no_page(capsys, tmp_path):
    assert main(["segment", str(tmp_path), "--input-format", "html"]) == 2
    assert "cannot read" in capsys.readouterr().err
