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
from .pipeline import cluster, complete_link
from .settings import Settings
from .text import STOP_WORDS, stem

__version__ = "0.1.0"
__all__ = [
    "STOP_WORDS",
    "Cluster",
    "Document",
    "Hierarchy",
    "Limits",
    "ReflassiError",
    "Settings",
    "cluster",
    "complete_link",
    "stem",
]

if TYPE_CHECKING:
    from . import concepts as concepts
    from . import evaluation as evaluation
    from . import readers as readers
    from . import render as render
    from .explanation import explain as explain
    from .verification import Verdict as Verdict
    from .verification import verify as verify
else:
    _MODULE_OF = {"explain": ".explanation", "verify": ".verification", "Verdict": ".verification"}

    def __getattr__(name: str) -> object:
        """Load on first use what clustering does not need. A vendored copy may lack a folder."""
        if name in _MODULE_OF:
            return getattr(import_module(_MODULE_OF[name], __name__), name)
        if name in ("concepts", "evaluation", "readers", "render"):
            try:
                return import_module(f".{name}", __name__)
            except ModuleNotFoundError as error:
                raise AttributeError(f"this copy of the package has no {name}/") from error
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
