"""Show on standard error how far a long run has come."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from ..settings import Progress
from .output import remark

_PATIENCE = 1.0  # seconds; a shorter run says nothing
_LOG_PATIENCE = 5.0  # a log or a pipe gets whole lines, so fewer of them


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """A terminal gets one line that is rewritten, and wiped at the end."""
    on_terminal = sys.stderr.isatty()
    due = monotonic() + (_PATIENCE if on_terminal else _LOG_PATIENCE)
    width = 0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal due, width
        if monotonic() < due:
            return
        due = monotonic() + (0.1 if on_terminal else _LOG_PATIENCE)
        line = f"reflassi: {stage} {done:,} of {total:,}"
        if on_terminal:
            width = max(width, len(line))
        remark(line.ljust(width) + ("\r" if on_terminal else "\n"))

    try:
        yield progress
    finally:
        if width:
            remark(" " * width + "\r")
