"""The options that say how to read the inputs, and the reading of them."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from ..readers import FORMATS, Reading, load
from .options import given_limits
from .output import tell

_USUAL = {
    "text": "text, content, body, snippet and the like",
    "title": "title, headline or name",
    "id": "id, else the position",
    "url": "url or link",
}


def add_input_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("input")
    group.add_argument(
        "--input-format", choices=FORMATS,
        help="json covers JSON Lines, csv covers TSV, text is a document a file, and lines is a "
        "document a line (default: by each file's name, or else by how it starts)",
    )  # fmt: skip
    group.add_argument(
        "--encoding", default="utf-8", metavar="NAME",
        help="of the files; a page's own declaration comes first (default: utf-8)",
    )  # fmt: skip
    for role, usual in _USUAL.items():
        text = f"the field or column with the {role} (default: {usual})"
        group.add_argument(f"--{role}-field", metavar="NAME", help=text)


def read_inputs(paths: Sequence[str], options: argparse.Namespace) -> Reading:
    """Read the inputs as the options say, and report each file that is skipped."""
    if "-" in paths and sys.stdin is not None and sys.stdin.isatty():
        tell("reading standard input; end it with Ctrl-D, or name a file")
    reading = load(
        paths,
        encoding=options.encoding,
        input_format=options.input_format,
        limits=given_limits(options),
        **{f"{role}_field": getattr(options, f"{role}_field") for role in _USUAL},
    )
    for path, reason in reading.skipped:
        tell(f"skipped {path}: {reason}")
    if options.input_format is None and [d.id for d in reading.documents] == ["-"]:
        tell("standard input is one document; for one a line, give --input-format lines")
    return reading


def own_settings(reading: Reading) -> dict[str, Any]:
    """The settings that the input brings: those of a saved hierarchy, or a reply's query."""
    if reading.saved is None:
        return {"query": reading.query}
    from ..hierarchy.json_form import saved_settings

    return saved_settings(reading.saved.settings)
