"""Fuzz one target with atheris, which CI does not install.

    python -m tests.fuzz read -max_total_time=300 -artifact_prefix=FOLDER/

The targets are read, sheet, text and hierarchy, and further arguments are libFuzzer's. Keep what it
finds in `tests/readers/test_fuzz.py`.
"""

import json
import pkgutil
import random
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["reflassi"]):
    from reflassi import readers

    for module in pkgutil.walk_packages(readers.__path__, "reflassi.readers."):
        import_module(module.name)
    from .mutations import mutated
    from .targets import TARGETS


def mutate(data, max_size, seed):
    """Changed bytes seldom stay valid JSON, so half of the changes are made to its values."""
    head = data[: len(data) - len(data.lstrip(b"\0"))]
    if seed % 2:
        try:
            value = mutated(json.loads(data[len(head) :]), random.Random(seed))
            return (head + json.dumps(value).encode())[:max_size]
        except (ValueError, RecursionError):
            pass
    return atheris.Mutate(data, max_size)


target, seeds = TARGETS[sys.argv[1]]
with tempfile.TemporaryDirectory() as corpus:
    for number, data in enumerate(seeds):
        Path(corpus, str(number)).write_bytes(data)
    atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], target, custom_mutator=mutate)
    atheris.Fuzz()
