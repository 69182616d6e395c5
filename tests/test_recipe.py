"""The guide's recipe for embeddings, run as it stands, with the real model.

Its library is large, so it has a Python of its own, which `REFLASSI_RECIPE_PYTHON` names.
"""

import os
import re
import subprocess

import pytest

from .support import ROOT


def test_the_recipe_tells_the_senses_of_salsa_apart():
    if not (python := os.environ.get("REFLASSI_RECIPE_PYTHON")):
        pytest.skip("REFLASSI_RECIPE_PYTHON names no Python with sentence-transformers")
    page = (ROOT / "spec/guide/own-data.md").read_text("utf-8")
    (recipe,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    done = subprocess.run([python, "-c", recipe], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    _, *subjects = re.split(r"\n(?=\w)", done.stdout)

    def subject_of(name):
        return next(subject for subject in subjects if f"[{name}]" in subject)

    assert subject_of("mango-salsa") == subject_of("salsa-verde")
    assert len(set(map(subject_of, ["mango-salsa", "beginner-classes", "salsa20"]))) == 3
    assert "dance" in subject_of("beginner-classes").partition("\n")[0].lower()
