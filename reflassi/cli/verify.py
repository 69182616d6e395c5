"""`reflassi verify`: a tree and its similarities in, a verdict out."""

from __future__ import annotations

import argparse
import json

from ..errors import ReflassiError
from ..supplied.similarities import Table
from ..verification import verify
from .inputs import add_input_options, read_inputs
from .matrices import add_matrix_options, in_files, read_matrix, read_value
from .options import add_limits, add_settings, given_limits, given_settings
from .output import write
from .progress import shown_progress
from .views import add_output, chosen_format

_FORMATS = ("text", "json")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "A setting that is not given comes from the saved hierarchy, if it has one. "
        "The exit status is 0 for a legal tree, 1 for an illegal one, and 2 for bad input."
    )
    parser.add_argument(
        "tree", metavar="TREE",
        help="a saved hierarchy, a bare node, a SciPy linkage matrix, or R's merge and height",
    )  # fmt: skip
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "--documents", action="append", metavar="FILE",
        help="work the similarities out from this file or folder; may be repeated",
    )  # fmt: skip
    add_matrix_options(source, parser)
    add_output(parser, _FORMATS)
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    settings, limits = given_settings(options), given_limits(options)
    kind = chosen_format(options, _FORMATS)
    if options.tree == "-" and "-" in (options.documents or [options.matrix]):
        raise ReflassiError("bad-setting", "can hold only one of the inputs", "standard input")
    tree = read_value(options.tree, limits)
    tree = tree.rows if isinstance(tree, Table) else tree
    matrix = documents = None
    if options.documents:
        reading = read_inputs(options.documents, options)
        documents = reading.documents
        if not (isinstance(tree, dict) and "settings" in tree):
            settings.setdefault("query", reading.query)
    else:
        matrix = read_matrix(options.matrix, limits, options.encoding)

    with shown_progress() as progress, in_files(options.matrix, options.tree):
        verdict = verify(
            tree, matrix, documents=documents, distances=options.distances, limits=limits,
            progress=progress, **settings,
        )  # fmt: skip
    if kind == "json":
        report = {"legal": verdict.legal, "rule": verdict.rule, **verdict._asdict()}
        write(json.dumps(report) + "\n", options.output)
    else:
        write(f"{verdict}\n", options.output, for_people=True)
    return 0 if verdict else 1
