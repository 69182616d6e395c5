"""`reflassi cluster`: files in, a hierarchy out."""

from __future__ import annotations

import argparse
import json
import os

from ..api import cluster
from ..errors import ReflassiError
from ..hierarchy import Hierarchy
from ..settings import check_range
from .inputs import add_input_options, own_settings, read_inputs
from .options import add_limits, add_settings, given_limits, given_settings
from .output import tell, write
from .progress import shown_progress

_FORMAT_OF_ENDING = {"json": "json", "html": "html", "htm": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="*", default=["-"], metavar="INPUT",
        help="a file, a folder, or - for standard input (the default); "
        "a saved hierarchy is shown as it is, unless a setting is changed",
    )  # fmt: skip
    parser.add_argument("-o", "--output", metavar="FILE", help="in place of standard output")
    parser.add_argument(
        "--format", choices=("text", "json", "html", "carrot2"),
        help="(default: json or html if FILE ends so, else text)",
    )  # fmt: skip
    parser.add_argument("--depth", type=int, metavar="N", help="show the text tree only so deep")
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    settings, limits = given_settings(options), given_limits(options)
    if options.depth is not None:
        check_range("depth", options.depth, 1, 2**31)
    for path in options.inputs:
        if _is_same_file(path, options.output):
            raise ReflassiError("bad-setting", "is an input, which would be lost", "--output")
    reading = read_inputs(options.inputs, options)
    if reading.saved is not None and not settings:
        write_tree(reading.saved, options)
        return 0
    settings = {**own_settings(reading), **settings}
    with shown_progress() as progress:
        tree = cluster(reading.documents, limits=limits, progress=progress, **settings)
    write_tree(tree, options)
    if tree.settings["method"] == "lassi" and 2 * len(tree.outliers) > max(2, len(tree.documents)):
        tell("most documents are outliers; --method context finds broader subjects")
    return 0


def _is_same_file(path: str, output: str | None) -> bool:
    both = path, output or ""
    return all(map(os.path.isfile, both)) and os.path.samefile(*both)


def write_tree(tree: Hierarchy, options: argparse.Namespace) -> None:
    ending = (options.output or "").rpartition(".")[2].lower()
    kind = options.format or _FORMAT_OF_ENDING.get(ending, "text")
    if kind == "json":
        write(json.dumps(tree.to_dict()) + "\n", options.output)
    else:
        from .views import write_view

        write_view(tree, kind, options)
