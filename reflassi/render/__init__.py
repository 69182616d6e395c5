"""A hierarchy as a tree for the terminal, a table, Carrot2's reply, or a page to browse."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["notebook_view", "to_carrot2", "to_csv", "to_html", "to_text"]

if TYPE_CHECKING:
    from .carrot2 import to_carrot2
    from .page import notebook_view, to_html
    from .table import to_csv
    from .terminal import to_text
else:
    _MODULE_OF = dict(zip(__all__, [".page", ".carrot2", ".table", ".page", ".terminal"]))

    def __getattr__(name: str) -> object:
        """Load each format on first use, so that none pays for what another needs."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __name__), name)
