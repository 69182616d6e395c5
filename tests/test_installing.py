"""The commands work from an installed wheel, in a clean environment away from the clone."""

import json
import subprocess
import sys
import venv

import pytest

from .support import ROOT, command

SALSA = ROOT / "spec/guide/salsa.jsonl"
WRONG_STEMMER = """
import json, sys
print(json.dumps({"protocol": 1, "name": "none", "stages": ["stem"]}), flush=True)
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "output": request["input"]["words"]}), flush=True)
"""


def run(*arguments, check=True):
    return subprocess.run(arguments, check=check, stdout=subprocess.PIPE, cwd="/", env={}).stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel is built from the source distribution, so that is tested too."""
    dist, environment = map(tmp_path_factory.mktemp, ["dist", "environment"])
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, ROOT)
    venv.create(environment, symlinks=True)
    pip = sys.executable, "-m", "pip", "--python", environment / "bin/python"
    run(*pip, "install", "--no-index", "--no-cache-dir", "--no-compile", *dist.glob("*.whl"))
    return environment


def test_the_wheel_claims_our_names_only_and_holds_the_chapters(installed):
    (site,) = installed.glob("lib/*/site-packages")
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {"reflassi", "reflassi_conformance"}
    assert (site / "reflassi/py.typed").exists() and (site / "reflassi/LICENSE").exists()
    shipped = {path.name for path in (site / "reflassi_conformance/spec").iterdir()}
    assert shipped == {path.name for path in (ROOT / "spec").glob("*.md")}, "see pyproject.toml"


def test_the_command_gives_what_the_clone_gives(installed):
    arguments = "cluster", SALSA, "--format", "html"
    page = run(installed / "bin/reflassi", *arguments)
    assert page == command(*arguments, encoding=None, check=True).stdout


def test_the_kit_passes_reflassi_and_quotes_the_rule_that_another_breaks(installed, tmp_path):
    kit = installed / "bin/reflassi-conformance"
    run(kit, "--profile", "lassi", "--complete", "--case", "*/mixed-1", "--json", tmp_path / "r")
    assert json.loads((tmp_path / "r").read_bytes())["verdict"] == "canonical"
    adapter = sys.executable, "-c", WRONG_STEMMER
    said = run(kit, "--case", "stem/plurals", "--", *adapter, check=False)
    assert b"STEM-3   (ours) Step 1a" in said
