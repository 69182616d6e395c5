import json
import os
import sys
from argparse import Namespace

import pytest

from reflassi.cli.views import OUTPUTS
from reflassi.render import to_carrot2, to_html, to_text

from ..render.trees import salsa
from ..support import command

ROWS = [{"text": "a\x1b[2J\rb"}]


def window(is_there):
    if not is_there:
        raise OSError
    return os.terminal_size((20, 24))


@pytest.fixture
def shown(capsys, monkeypatch):
    """What the view writes on standard output, in a window 20 columns wide or in a pipe."""

    def shown(kind="text", *, terminal=False, output=None, depth=None, top=None, **variables):
        for name in "COLUMNS", "NO_COLOR", "TERM":
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        with monkeypatch.context() as patch:
            patch.setattr(sys.stdout, "isatty", lambda: terminal)
            patch.setattr(os, "get_terminal_size", lambda _: window(terminal))
            patch.setattr(sys.stdout, "fileno", lambda: 1)
            OUTPUTS[kind].write(
                salsa(), lambda: ROWS, Namespace(output=output, depth=depth, top=top)
            )
        return capsys.readouterr().out

    return shown


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, {}),
        ({"depth": 1}, {"depth": 1}),
        ({"top": 2}, {"top": 2, "depth": 1}),
        ({"COLUMNS": "15"}, {"width": 15}),
        ({"COLUMNS": "0"}, {}),
        ({"COLUMNS": "wide"}, {}),
        ({"COLUMNS": "9" * 20}, {}),
        ({"terminal": True}, {"width": 20, "colour": True}),
        ({"terminal": True, "output": "-", "COLUMNS": "15"}, {"width": 15, "colour": True}),
        ({"terminal": True, "NO_COLOR": ""}, {"width": 20, "colour": True}),
        ({"terminal": True, "NO_COLOR": "1"}, {"width": 20}),
        ({"terminal": True, "TERM": "dumb"}, {"width": 20}),
    ],
)
def test_width_and_colour_suit_where_the_text_goes(shown, given, expected):
    assert shown(**given) == to_text(salsa(), **expected)


def test_a_file_is_whole_and_plain_even_from_a_terminal(shown, tmp_path):
    path = tmp_path / "tree.txt"
    assert shown(terminal=True, output=str(path), COLUMNS="15") == ""
    assert path.read_text("utf-8") == to_text(salsa())


def test_the_other_formats(shown):
    assert shown("html") == to_html(salsa())
    assert json.loads(shown("carrot2")) == to_carrot2(salsa())


def test_the_command_survives_an_ascii_locale(tmp_path):
    path = tmp_path / "documents.jsonl"
    path.write_text('{"text": "Café 莎"}\n', "utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    done = command("cluster", path, env={**os.environ, **locale})
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1].startswith("`- Cafe ? [")


def test_a_table_passes_no_control_character_to_a_terminal(shown):
    assert shown("csv", terminal=True) == 'text\n"a\ufffd[2J\ufffdb"\n'
    assert shown("csv") == 'text\r\n"a\x1b[2J\rb"\r\n'
