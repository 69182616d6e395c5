"""`reflassi explain`: the working behind a result."""

from __future__ import annotations

import argparse

from ..explanation import explain
from .inputs import add_input_options, own_settings, read_inputs
from .options import add_limits, add_settings, given_limits, given_settings
from .output import write
from .progress import shown_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "A saved hierarchy is explained under its own settings, unless others are given."
    )
    parser.add_argument(
        "inputs", nargs="*", default=["-"], metavar="INPUT",
        help="all the documents, as for cluster: a unit's weight depends on them all",
    )  # fmt: skip
    parser.add_argument(
        "-d", "--document", dest="ids", action="append", default=[], metavar="ID",
        help="once: that document's sentences and profiles; twice: what the two share; "
        "not at all: each merge of the run",
    )  # fmt: skip
    parser.add_argument(
        "--top", type=int, default=10, metavar="N", help="units in a table (default: 10)"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="in place of standard output")
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    given, limits = given_settings(options), given_limits(options)
    reading = read_inputs(options.inputs, options)
    saved = own_settings(reading)
    with shown_progress() as progress:
        report = explain(
            reading.documents, *options.ids, top=options.top, limits=limits, progress=progress,
            **{**saved, **given},
        )  # fmt: skip
    write(report + "\n", options.output, for_people=True)
    return 0
