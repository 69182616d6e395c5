"""Copy the folder, change nothing."""

import ast
import gc
import re
import shutil
import subprocess
import sys

import pytest

import reflassi
from reflassi import optional

from .support import ROOT

PACKAGE = ROOT / "reflassi"
OPTIONAL = {"cli", "concepts", "context", "evaluation", "readers", "render"}
SALSA = ROOT / "spec/guide/salsa.jsonl"
NEVER = {"ctypes", "socket", "subprocess", "threading", "multiprocessing", "http", "ssl"}

JOB = """
import importlib, json, sys
sys.path.insert(0, sys.argv[1])
package = importlib.import_module(sys.argv[2])
documents = [json.loads(line) for line in open(sys.argv[3], encoding="utf-8")]
def show(value):
    print(ascii(value))
"""
CORE_JOB = """
tree = package.cluster(documents, query="salsa")
show((json.dumps(tree.to_dict()), str(tree), tree.labels(2), tree.to_linkage(), tree.to_rows()))
show(package.Hierarchy.from_dict(tree.to_dict()) == tree)
show(package.verify(tree, documents=documents).legal)
show((str(tree.gather(0)), tree.assign(["Salsa steps"])))
show(str(package.describe(tree, tree.labels())))
show(str(package.cluster(["Der Zug ist nicht da", "Der Zug ist spät"], language="de")))
show(package.explain(documents))
show(package.complete_link([[1, 0.5], [0.5, 1]]).to_dict())
"""


def run(job, path, name, cwd):
    arguments = [sys.executable, "-I", "-S", "-B", "-c", JOB + job, path, name, SALSA]
    return subprocess.run(arguments, cwd=cwd, check=True, stdout=subprocess.PIPE).stdout


def zipped(tmp_path, without=()):
    ignore = shutil.ignore_patterns("__pycache__", *without)
    shutil.copytree(PACKAGE, tmp_path / "app/host/_vendor/grouping", ignore=ignore)
    for parent in "host", "host/_vendor":
        (tmp_path / "app" / parent / "__init__.py").touch()
    return shutil.make_archive(str(tmp_path / "bundle"), "zip", tmp_path / "app")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_core_alone_renamed_and_zipped_gives_the_same_bytes(tmp_path):
    copy = zipped(tmp_path, without=OPTIONAL)
    original = run(CORE_JOB, ROOT, "reflassi", tmp_path)
    assert b"Black bean salsa" in original
    assert run(CORE_JOB, copy, "host._vendor.grouping", tmp_path) == original


def test_a_copy_says_what_it_lacks(tmp_path):
    job = """
show((package.cluster(documents)._repr_html_(), hasattr(package, "readers")))
for method in "concepts", "context":
    try:
        package.cluster(documents, method=method)
    except package.ReflassiError as error:
        show(error.code)
"""
    printed = run(job, zipped(tmp_path, without=OPTIONAL), "host._vendor.grouping", tmp_path)
    assert printed.split() == [b"(None,", b"False)", b"'bad-setting'", b"'bad-setting'"]


def test_the_whole_package_renamed_and_zipped_gives_the_same_bytes(tmp_path):
    job = """
tree = package.cluster(package.readers.read(sys.argv[3]), method="concepts")
show((package.render.to_html(tree), package.evaluation.tree_distance(tree, tree)))
importlib.import_module(sys.argv[2] + ".cli").main(["cluster", sys.argv[3], "--method=context"])
"""
    original = run(job, ROOT, "reflassi", tmp_path)
    assert run(job, zipped(tmp_path), "host._vendor.grouping", tmp_path) == original


def test_clustering_loads_no_optional_folder(tmp_path):
    job = "str(package.cluster(documents)); print(*sys.modules)"
    loaded = run(job, ROOT, "reflassi", tmp_path).decode().split()
    folders = {name.split(".")[1] for name in loaded if name.startswith("reflassi.")}
    assert "pipeline" in folders
    assert not folders & OPTIONAL
    assert not NEVER & set(loaded)


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.py")), ids=lambda p: p.name)
def test_imports(path):
    imported = set(imports(path))
    assert not imported & {*NEVER, "reflassi"}
    assert imported <= getattr(sys, "stdlib_module_names", imported)
    assert not re.search(r"__file__|urllib\.request", path.read_text("utf-8"))


def test_the_guide_lists_what_the_core_imports():
    core = [p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] not in OPTIONAL]
    sentence = (ROOT / "spec/guide/vendoring.md").read_text("utf-8").partition("It imports")[2]
    listed = set(re.findall(r"`(\w+)`", sentence.partition(". ")[0]))
    assert listed == {name for path in core for name in imports(path)} - {"__future__"}


def test_a_folder_that_is_gone_is_told_in_this_process_too(monkeypatch):
    monkeypatch.setattr(optional, "find_spec", lambda *_: None)
    monkeypatch.delattr(reflassi, "evaluation", raising=False)
    with pytest.raises(AttributeError, match="this copy of the package has no evaluation/"):
        _ = reflassi.evaluation
    with pytest.raises(reflassi.ReflassiError, match="this copy has no context/ folder"):
        reflassi.cluster([], "context")


@pytest.mark.parametrize("method", ["lassi", "context", "concepts"])
def test_a_call_leaves_no_reference_cycle(method):
    documents = [*reflassi.readers.read(SALSA), "N/A", "N/A"]

    def calls():
        tree = reflassi.cluster(documents, method)
        tree.gather(0), tree.assign(["Salsa steps"]), tree.to_rows(), str(tree)
        reflassi.describe(documents, tree.labels())
        reflassi.Hierarchy.from_dict(tree.to_dict())

    calls()  # the first loads modules
    gc.collect()
    gc.disable()
    try:
        calls()
        assert gc.collect() == 0
    finally:
        gc.enable()
