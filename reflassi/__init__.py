"""Lassi: documents in, a titled hierarchy out. Start reading at `pipeline.py`.

The method is that of Maarek, Fagin, Ben-Shaul and Pelleg, "Ephemeral Document Clustering for Web
Applications", IBM Research Report RJ 10186, 2000. "The paper" in these files means that one.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from .document import Document
from .errors import ReflassiError
from .hierarchy import Cluster, Hierarchy
from .limits import Limits
from .settings import Settings

__version__ = "0.1.0"
__all__ = [
    "STOP_WORDS",
    "Cluster",
    "Document",
    "Hierarchy",
    "Limits",
    "ReflassiError",
    "Settings",
    "Verdict",
    "cluster",
    "complete_link",
    "explain",
    "stem",
    "verify",
]

# All but the values above is loaded on first use, so a program pays only for what it calls.
if TYPE_CHECKING:
    from . import concepts as concepts
    from . import evaluation as evaluation
    from . import readers as readers
    from . import render as render
    from .explanation import explain
    from .pipeline import cluster, complete_link
    from .text import STOP_WORDS, stem
    from .verification import Verdict, verify
else:
    _FOLDERS = "text profiles linkage context titles concepts evaluation readers render".split()
    _MODULE_OF = {
        "cluster": ".pipeline", "complete_link": ".pipeline", "explain": ".explanation",
        "STOP_WORDS": ".text", "stem": ".text", "Verdict": ".verification",
        "verify": ".verification",
    }  # fmt: skip

    def __getattr__(name: str) -> object:
        if name in _MODULE_OF:
            globals()[name] = getattr(import_module(_MODULE_OF[name], __name__), name)
            return globals()[name]
        if name in _FOLDERS:
            try:
                return import_module(f".{name}", __name__)
            except ModuleNotFoundError as error:
                raise AttributeError(f"this copy of the package has no {name}/") from error
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
