"""An optional folder can be deleted from a copy of the package, and loads on first use."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def load(folder: str) -> ModuleType | None:
    """The folder of that name, or None if this copy lacks it."""
    name = f".{folder}"
    spec = find_spec(name, __package__)
    # A deleted folder may leave its __pycache__ behind, which passes for a package of no origin.
    return import_module(name, __package__) if spec and spec.origin else None
