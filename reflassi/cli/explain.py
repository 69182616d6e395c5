"""`reflassi explain`: the working behind a result."""

from __future__ import annotations

import argparse
from typing import Any

from ..errors import ReflassiError
from ..explanation import FORMATS, explain
from ..hierarchy import Hierarchy
from ..pipeline import METHODS, changed
from .inputs import add_input_options, own_settings, read_inputs
from .matrices import add_matrix_options, in_files, read_matrix
from .options import add_limits, add_settings, given_limits, given_settings
from .output import write
from .progress import shown_progress
from .views import add_output, chosen_format


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "--format html writes a page that steps through the run, for up to about 30 documents. "
        "A saved hierarchy is explained under its own settings, unless others are given."
    )
    parser.add_argument(
        "inputs", nargs="*", metavar="INPUT",
        help="all the documents, as for cluster: a unit's weight depends on them all",
    )  # fmt: skip
    add_matrix_options(parser, parser)
    parser.add_argument(
        "-d", "--document", dest="ids", action="append", default=[], metavar="ID",
        help="once: that document's sentences and profiles; twice: what the two share; "
        "not at all: each step of the run",
    )  # fmt: skip
    parser.add_argument(
        "--cluster", metavar="N",
        help="why that cluster has its title: 0 is the first, and 0.1 the second cluster in it",
    )  # fmt: skip
    parser.add_argument(
        "--top", type=int, default=10, metavar="N", help="rows in a table (default: 10)"
    )
    add_output(parser, FORMATS)
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    settings, limits = given_settings(options), given_limits(options)
    kind: Any = chosen_format(options, FORMATS)
    documents = matrix = None
    if options.matrix is not None:
        matrix = read_matrix(options.matrix, limits, options.encoding)
    if options.inputs or matrix is None:
        reading = read_inputs(options.inputs or ["-"], options)
        if reading.saved is not None and not ("method" in settings or _is_of_texts(reading.saved)):
            message = "was not made from its texts; give --matrix, or --method to cluster them anew"
            raise ReflassiError("bad-setting", message, "the saved hierarchy")
        documents = reading.documents
        settings = changed(own_settings(reading), settings)
    with shown_progress() as progress, in_files(options.matrix):
        report = explain(
            documents, *options.ids, matrix=matrix, distances=options.distances,
            cluster=options.cluster, format=kind, top=options.top, limits=limits,
            progress=progress, **settings,
        )  # fmt: skip
    write(report + "\n", options.output, for_people=kind == "text")
    return 0


def _is_of_texts(saved: Hierarchy) -> bool:
    """And not of a matrix, of the caller's vectors, or of another tool's clusters."""
    return saved.settings.get("method") in tuple(METHODS) and "supplied" not in saved.settings
