"""Imports go one way: a part of the package may use only the parts before it."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from .support import ROOT

ORDER = """
    errors frozen optional limits lanes document text settings cleaning linkage profiles supplied
    corpus titles context concepts pipeline hierarchy api describing verification render
    explanation evaluation readers __init__ cli __main__
""".split()
STAGES = ["text", "cleaning", "linkage", "profiles", "titles"]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in (ROOT / "reflassi").rglob("*.py")
}


def imported(module):
    """(module, name) for each relative import. A package stands as its `__init__`."""
    for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                options = [f"{base}.{alias.name}", f"{base}.{alias.name}.__init__"]
                options += [base, f"{base}.__init__"]
                yield next(option for option in options if option in FILES), alias.name


def part(module):
    return module.split(".")[1]


@pytest.mark.parametrize("user", ORDER)
def test_a_part_uses_only_those_before_it(user):
    used = {part(name) for module in FILES if part(module) == user for name, _ in imported(module)}
    assert used <= set(ORDER[: ORDER.index(user) + 1])


def test_every_part_has_its_place():
    assert set(map(part, FILES)) == set(ORDER)


def test_no_modules_import_each_other_in_a_cycle():
    graph = {module: {name for name, _ in imported(module)} for module in FILES}
    assert set(TopologicalSorter(graph).static_order()) == set(FILES)


def test_no_stage_knows_the_settings():
    names = {name for module in FILES if part(module) in STAGES for _, name in imported(module)}
    assert not names & {"Settings", "Corpus", "METHODS"}
