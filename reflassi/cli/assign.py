"""`reflassi assign`: a saved tree and new documents in, their rows with their clusters out."""

from __future__ import annotations

import argparse
import json

from ..errors import ReflassiError
from ..hierarchy.assignment import assigned_places
from ..hierarchy.rows import with_places
from .inputs import add_input_options, read_inputs, read_tree
from .options import add_limits, given_limits
from .output import write
from .progress import shown_progress
from .views import OUTPUTS, add_output, chosen_format

_FORMATS = ("csv", "tsv", "json")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A document that fits no cluster gets -1. The tree itself is not changed."
    parser.add_argument("tree", metavar="TREE", help="a hierarchy that was saved as JSON")
    parser.add_argument(
        "inputs", nargs="*", default=["-"], metavar="INPUT",
        help="the new documents, as for cluster",
    )  # fmt: skip
    add_output(parser, _FORMATS)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    kind, limits = chosen_format(options, _FORMATS), given_limits(options)
    if options.tree == "-" and "-" in options.inputs:
        raise ReflassiError("bad-setting", "can hold only one of the inputs", "standard input")
    tree = read_tree(options.tree, limits)
    reading = read_inputs(options.inputs, options)
    with shown_progress() as progress:
        places = assigned_places(
            tree.root, tree.documents, tree.settings, reading.documents, progress
        )
    given = reading.rows
    rows = with_places(
        [row for row, _ in given], [None if n is None else places[n] for _, n in given]
    )
    if kind == "json":
        write(json.dumps(rows) + "\n", options.output)
    else:
        OUTPUTS[kind].write(tree, lambda: rows, options)
    return 0
