"""What many tests need: the outside data, and the command."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("REFLASSI_DATA", ROOT.parent / "shared" / "data"))


def shared(name):
    """The path of a file of outside data. The test is skipped where there is none."""
    if not (DATA / name).exists():
        pytest.skip(f"needs {name} of the public data, in the folder that REFLASSI_DATA names")
    return DATA / name


def records(name):
    """The records of a JSON Lines file of outside data."""
    opener = gzip.open if name.endswith(".gz") else open
    with opener(shared(name), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def command(*arguments, **options):
    """Run `python -m reflassi` in a process of its own."""
    options = {"cwd": ROOT, "capture_output": True, "encoding": "utf-8", **options}
    return subprocess.run([sys.executable, "-m", "reflassi", *map(str, arguments)], **options)


def lines_run(function, *arguments):
    """How many times any line of Python runs during a call: work is counted, not timed."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(before)
    return count
