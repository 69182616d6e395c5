"""The main job and the page work from outside the checkout, however the package was installed."""

import os
import shutil
import subprocess
import sys

import pytest

from .support import ROOT, command

SALSA = ROOT / "spec/guide/salsa.jsonl"


def run(*arguments, **options):
    return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, **options).stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "reflassi", folder / "reflassi")
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, folder)
    run(sys.executable, "-m", "build", "--no-isolation", cwd=folder)
    return folder


def source(kind, project):
    if kind != "git":
        return next(project.glob(f"dist/*.{kind}"))
    if not shutil.which("git"):
        pytest.skip("needs git")
    author = "-c", "user.name=test", "-c", "user.email=test@example.com"
    for arguments in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
        run("git", *author, *arguments, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("kind", ["whl", "tar.gz", "git"])
def test_an_installed_command_gives_what_the_checkout_gives(kind, project, tmp_path):
    offline = "--no-index", "--no-build-isolation", "--no-cache-dir", "--no-compile"
    run(sys.executable, "-m", "pip", "install", *offline, "-t", tmp_path, source(kind, project))
    assert {"py.typed", "LICENSE"} <= set(os.listdir(tmp_path / "reflassi"))
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    for form in "text", "html":
        arguments = "cluster", SALSA, "--format", form
        installed = run(tmp_path / "bin/reflassi", *arguments, cwd="/", env=environment)
        assert installed == command(*arguments, encoding=None, check=True).stdout
