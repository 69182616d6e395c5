"""A hierarchy as a tree for the terminal, as Carrot2's reply, or as a page to browse."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["notebook_view", "to_carrot2", "to_html", "to_text"]

if TYPE_CHECKING:
    from .carrot2 import to_carrot2
    from .page import notebook_view, to_html
    from .terminal import to_text
else:

    def __getattr__(name: str) -> object:
        """Load each format on first use, so that none pays for what another needs."""
        module = {
            "to_carrot2": ".carrot2",
            "to_html": ".page",
            "notebook_view": ".page",
            "to_text": ".terminal",
        }.get(name)
        if module is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(module, __name__), name)
