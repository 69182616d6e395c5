"""Lassi: documents in, a titled hierarchy out. Start reading at `pipeline.py`.

The method is that of Maarek, Fagin, Ben-Shaul and Pelleg, "Ephemeral Document Clustering for Web
Applications", IBM Research Report RJ 10186, 2000. "The paper" in these files means that one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .api import cluster, complete_link
from .document import Document
from .errors import ReflassiError
from .hierarchy import Cluster, Hierarchy
from .limits import Limits
from .optional import load as _load
from .settings import Settings
from .text import STOP_WORDS, stem

__version__ = "0.2.0"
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
    "describe",
    "explain",
    "stem",
    "verify",
]

# What clustering does not need is loaded on first use.
if TYPE_CHECKING:
    from . import concepts as concepts
    from . import context as context
    from . import evaluation as evaluation
    from . import readers as readers
    from . import render as render
    from .describing import describe
    from .explanation import explain
    from .verification import Verdict, verify
else:
    _FOLDERS = ("concepts", "context", "evaluation", "readers", "render")
    _FOLDER_OF = {
        "describe": "describing",
        "explain": "explanation",
        "Verdict": "verification",
        "verify": "verification",
    }

    def __getattr__(name: str) -> object:
        if name in _FOLDER_OF:
            return getattr(_load(_FOLDER_OF[name]), name)
        if name not in _FOLDERS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if folder := _load(name):
            return folder
        raise AttributeError(f"this copy of the package has no {name}/")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
