"""Write a hierarchy for people, or for Carrot2's clients."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys

from .. import render
from ..hierarchy import Hierarchy
from .output import output_encoding, write


def write_view(tree: Hierarchy, kind: str, options: argparse.Namespace) -> None:
    """Write `tree` as "text", "html" or "carrot2" to `options.output`."""
    path = options.output
    if kind == "html":
        write(render.to_html(tree), path)
    elif kind == "carrot2":
        write(json.dumps(render.to_carrot2(tree)) + "\n", path)
    else:
        on_stdout = path in (None, "-")
        on_terminal = on_stdout and sys.stdout.isatty()
        text = render.to_text(
            tree,
            depth=options.depth,
            width=_width(on_terminal) if on_stdout else None,
            colour=on_terminal and _colour_is_welcome(),
            encoding=output_encoding(path),
        )
        write(text, path, for_people=True)


def _width(on_terminal: bool) -> int | None:
    """`COLUMNS`, or else the window's width. A pipe has none."""
    if on_terminal or os.environ.get("COLUMNS", "").lstrip("0").isdecimal():
        return min(shutil.get_terminal_size().columns or 80, 2**31)
    return None


def _colour_is_welcome() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
