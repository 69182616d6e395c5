"""Copy the folder, change nothing."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from .support import ROOT

PACKAGE = ROOT / "reflassi"
OPTIONAL = {"cli", "concepts", "evaluation", "readers", "render"}
SALSA = ROOT / "spec/guide/salsa.jsonl"
CORE_IMPORTS = {
    "__future__", "array", "collections", "functools", "heapq", "importlib", "itertools",
    "math", "operator", "re", "sys", "typing", "unicodedata",
}  # fmt: skip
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
for method in "lassi", "context":
    tree = package.cluster(documents, method=method, query="salsa")
    show((json.dumps(tree.to_dict()), str(tree), tree.labels(2), tree.to_linkage()))
    show(package.Hierarchy.from_dict(tree.to_dict()) == tree)
    show(package.verify(tree, documents=documents).legal)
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
try:
    package.cluster(documents, method="concepts")
except package.ReflassiError as error:
    show(error.code)
"""
    printed = run(job, zipped(tmp_path, without=OPTIONAL), "host._vendor.grouping", tmp_path)
    assert printed.split() == [b"(None,", b"False)", b"'bad-setting'"]


def test_the_whole_package_renamed_and_zipped_gives_the_same_bytes(tmp_path):
    job = """
tree = package.cluster(package.readers.read(sys.argv[3]), method="concepts")
show((package.render.to_html(tree), package.evaluation.tree_distance(tree, tree)))
importlib.import_module(sys.argv[2] + ".cli").main(["cluster", sys.argv[3]])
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
    if path.relative_to(PACKAGE).parts[0] not in OPTIONAL:
        assert imported <= CORE_IMPORTS
    assert not imported & {*NEVER, "reflassi"}
    assert imported <= getattr(sys, "stdlib_module_names", imported)
    assert not re.search(r"__file__|urllib\.request", path.read_text("utf-8"))
