"""The core's size, and what importing it costs: `python -m tests.benchmarks.footprint`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support import ROOT
from ..test_vendoring import OPTIONAL

TIMER = "import time; start = time.perf_counter(); import {}; print(time.perf_counter() - start)"


def size(name, paths):
    sources = [path.read_bytes() for path in paths]
    lines = sum(source.count(b"\n") for source in sources)
    print(f"{name}: {len(sources)} files, {lines:,} lines, {sum(map(len, sources)):,} bytes")


def seconds(modules, folder):
    arguments = [sys.executable, "-S", "-B", "-c", TIMER.format(modules)]
    return float(subprocess.check_output(arguments, cwd=folder))


def importing(name, folder):
    imports = "json, re, dataclasses", "reflassi"
    rounds = [[seconds(modules, folder) for modules in imports] for _ in range(30)]
    best = [1000 * min(times) for times in zip(*rounds)]
    for modules, ms in zip(imports, best):
        print(f"import {modules}, {name}: {ms:.1f} ms, {ms / best[0]:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "reflassi")
        shutil.copytree(ROOT / "reflassi", package, ignore=shutil.ignore_patterns("__pycache__"))
        files = [path for path in package.rglob("*") if path.suffix in (".py", ".js", ".css")]
        size("core", [p for p in files if p.relative_to(package).parts[0] not in OPTIONAL])
        size("whole package", files)
        importing("from source", folder)
        subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)
        importing("from bytecode", folder)
