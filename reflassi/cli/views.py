"""The table of outputs: how a hierarchy is written in each format."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from .. import render
from ..errors import ReflassiError, shown
from ..hierarchy import Hierarchy
from .output import ending_of, is_terminal, output_encoding, write

Rows = Callable[[], list[dict[str, Any]]]
"""Gives the input's rows with their clusters, which only a table needs."""

_USUAL_WIDTH = 80  # of a window that does not tell its own
_CONTROLS = {
    code: "\ufffd" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\t\n"
}


class Output(NamedTuple):
    endings: tuple[str, ...]
    """Of the files that get this format unasked."""
    write: Callable[[Hierarchy, Rows, argparse.Namespace], None]


def _text(tree: Hierarchy, rows: Rows, options: argparse.Namespace) -> None:
    path = options.output
    text = render.to_text(
        tree,
        depth=options.depth or (options.top and 1),
        top=options.top,
        width=_width() if path in (None, "-") else None,
        colour=is_terminal(path) and _colour_is_welcome(),
        encoding=output_encoding(path),
    )
    write(text, path, for_people=True)


def _json(tree: Hierarchy, rows: Rows, options: argparse.Namespace) -> None:
    write(json.dumps(tree.to_dict()) + "\n", options.output)


def _html(tree: Hierarchy, rows: Rows, options: argparse.Namespace) -> None:
    write(render.to_html(tree), options.output)


def _carrot2(tree: Hierarchy, rows: Rows, options: argparse.Namespace) -> None:
    write(json.dumps(render.to_carrot2(tree)) + "\n", options.output)


def _table(separator: str) -> Callable[[Hierarchy, Rows, argparse.Namespace], None]:
    def write_table(tree: Hierarchy, rows: Rows, options: argparse.Namespace) -> None:
        text = render.to_csv(rows(), separator)
        if is_terminal(options.output):
            text = text.replace("\r\n", "\n").translate(_CONTROLS)
        write(text, options.output)

    return write_table


OUTPUTS = {
    "text": Output(("txt", "text", "log", "out"), _text),
    "json": Output(("json",), _json),
    "html": Output(("html", "htm"), _html),
    "csv": Output(("csv",), _table(",")),
    "tsv": Output(("tsv", "tab"), _table("\t")),
    "carrot2": Output((), _carrot2),
}


def add_output(parser: argparse.ArgumentParser, formats: Collection[str]) -> None:
    """`-o` and `--format`. The first of the `formats` is the default."""
    parser.add_argument("-o", "--output", metavar="FILE", help="in place of standard output")
    text = f"(default: by FILE's ending, else {next(iter(formats))})"
    parser.add_argument("--format", choices=formats, help=text)


def chosen_format(options: argparse.Namespace, formats: Collection[str]) -> str:
    """That of `--format`, or of the file's ending, or with neither the first."""
    if options.format:
        return str(options.format)
    ending = ending_of(options.output)
    for name in formats:
        if not ending or ending in OUTPUTS[name].endings:
            return name
    known = ", ".join(f".{OUTPUTS[name].endings[0]}" for name in formats if OUTPUTS[name].endings)
    message = f"cannot write {shown('.' + ending)} files; end the name in {known}, or give --format"
    raise ReflassiError("bad-setting", message, "--output")


def _width() -> int | None:
    """`COLUMNS`, or else the window's width. A pipe has none."""
    columns = os.environ.get("COLUMNS", "").lstrip("0")
    if columns.isascii() and columns.isdecimal():
        return int(columns[:9])
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).columns or _USUAL_WIDTH
    return _USUAL_WIDTH if sys.stdout.isatty() else None


def _colour_is_welcome() -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
