"""The docs' commands print what the docs say, and their links lead somewhere."""

import re
import shlex

import pytest

from .support import ROOT, command

PAGES = [ROOT / "README.md", *sorted((ROOT / "spec").rglob("*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for example in re.findall(
        r"```console\n\$ python3 -m reflassi (.*?)\n(.*?)```", page.read_text("utf-8"), re.DOTALL
    )
]


def test_the_walk_goes_through_every_report():
    assert sum(arguments.startswith("explain") for arguments, _ in EXAMPLES) >= 3


@pytest.mark.parametrize(("arguments", "shown"), EXAMPLES, ids=[a for a, _ in EXAMPLES])
def test_a_command_prints_what_is_shown(arguments, shown, monkeypatch):
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    done = command(*shlex.split(arguments))
    assert (done.returncode, done.stdout) == (0, shown)


def test_every_error_code_is_listed():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "reflassi").rglob("*.py"))
    raised = set(re.findall(r'ReflassiError\(\s*"([a-z-]+)"', source))
    page = (ROOT / "spec/guide/errors.md").read_text("utf-8")
    assert raised == set(re.findall(r"`([a-z]+-[a-z]+)`", page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
