"""The same answers on the oldest and the newest CPython on this machine, and on PyPy.

They are looked for on PATH and among pyenv's versions. `REFLASSI_PYTHONS` names more, by path.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from .support import ROOT, command

WHO = "import sys; print(sys.implementation.name, *sys.version_info[:2])"


@cache
def interpreters():
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    on_path = map(shutil.which, ["pypy3", *(f"python3.{minor}" for minor in range(9, 30))])
    named = os.environ.get("REFLASSI_PYTHONS", "").split(os.pathsep)
    found = {}
    for path in filter(None, [*on_path, *pyenv.glob("versions/*/bin/python3"), *named]):
        answer = subprocess.run([path, "-c", WHO], capture_output=True, text=True)
        if answer.returncode == 0:
            name, major, minor = answer.stdout.split()
            if (int(major), int(minor)) >= (3, 9):
                found[name, int(minor)] = path
    return {("cpython", sys.version_info.minor): sys.executable, **found}


@pytest.fixture(params=["oldest", "newest", "pypy"])
def python(request):
    kind = "pypy" if request.param == "pypy" else "cpython"
    versions = sorted(version for version in interpreters() if version[0] == kind)
    if not versions:
        pytest.skip("there is no pypy3 on PATH")
    return interpreters()[versions[0 if request.param == "oldest" else -1]]


def test_the_conformance_corpus_passes(python):
    arguments = python, "-m", "conformance", "--canonical", "--complete"
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("method", ["lassi", "context", "concepts"])
def test_the_page_is_the_same_byte_for_byte(python, method):
    arguments = "cluster", "spec/guide/salsa.jsonl", "--method", method, "--format", "html"
    theirs = subprocess.run([python, "-m", "reflassi", *arguments], cwd=ROOT, capture_output=True)
    assert theirs.stdout == command(*arguments, encoding=None, check=True).stdout, theirs.stderr
