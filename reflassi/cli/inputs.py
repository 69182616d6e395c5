"""The options that say how to read the inputs, and the reading of them."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from ..errors import ReflassiError
from ..hierarchy import Hierarchy
from ..hierarchy.json_form import saved_settings
from ..limits import Limits
from ..readers import FORMATS, Reading, load, read_json
from ..readers.files import place_of
from .options import given_limits
from .output import check_output, tell

_USUAL = {
    "title": "title, headline or subject",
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
        "--encoding", metavar="NAME",
        help="of the files (default: what a page or a feed declares, else utf-8)",
    )  # fmt: skip
    group.add_argument(
        "--records", metavar="PATH",
        help="where in JSON the records are, such as web.results, or . for the whole value "
        "(default: the list that holds the texts)",
    )  # fmt: skip
    group.add_argument("--sheet", metavar="NAME", help="of a workbook (default: the first)")
    group.add_argument(
        "--text-field", action="append", metavar="NAME",
        help="a field or column to cluster; may be repeated "
        "(default: text, content, body, snippet and the like)",
    )  # fmt: skip
    for role, usual in _USUAL.items():
        text = f"the field or column with the {role} (default: {usual})"
        group.add_argument(f"--{role}-field", metavar="NAME", help=text)


def read_inputs(paths: Sequence[str], options: argparse.Namespace) -> Reading:
    """Read the inputs as the options say, and report what is skipped, partial or chosen."""
    if "-" in paths and sys.stdin is not None and sys.stdin.isatty():
        tell("reading standard input; end it with Ctrl-D, or name a file")
    names = "encoding input_format records sheet text_field title_field id_field url_field".split()
    given = {name: getattr(options, name) for name in names}
    reading = load(paths, limits=given_limits(options), **given)
    check_output(getattr(options, "output", None), reading.files)
    for path, reason in reading.skipped:
        tell(f"skipped {path}: {reason}")
    for warning in reading.warnings:
        tell(warning)
    if reading.choices:
        tell(f"clustering {'; '.join(reading.choices[:3])}; --text-field chooses others")
    if options.input_format is None and [d.id for d in reading.documents] == [*paths] == [paths[0]]:
        advice = "for one a line, give --input-format lines; for a table, --input-format csv"
        tell(f"{place_of(paths[0])} is one document; {advice}")
    elif len(reading.documents) == len(paths) == 1 and not (options.records or reading.saved):
        tell(f"{place_of(paths[0])} holds only one document")
    return reading


def read_tree(path: str, limits: Limits) -> Hierarchy:
    """A file that must hold a saved hierarchy, or a bare node."""
    saved = read_json(path, limits=limits)
    try:
        return Hierarchy.from_dict(saved)
    except ReflassiError as error:
        raise error.within(place_of(path)) from None


def own_settings(reading: Reading) -> dict[str, Any]:
    """The settings that the input brings: those of a saved hierarchy, or a reply's query."""
    if reading.saved is None:
        return {"query": reading.query}
    return saved_settings(reading.saved.settings)
