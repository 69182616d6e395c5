"""`reflassi verify`: a tree and its similarities in, a verdict out."""

from __future__ import annotations

import argparse
import json

from ..errors import ReflassiError
from ..readers import read_json
from ..readers.files import place_of
from ..verification import verify
from .inputs import add_input_options, read_inputs
from .options import add_limits, add_settings, given_limits, given_settings
from .output import write
from .progress import shown_progress

_FILE_AT_FAULT = {"bad-matrix": "matrix", "bad-hierarchy": "tree", "unknown-format": "tree"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "A setting that is not given comes from the saved hierarchy, if it has one. "
        "The exit status is 0 for a legal tree, 1 for an illegal one, and 2 for bad input."
    )
    parser.add_argument(
        "tree", metavar="TREE",
        help="JSON: a saved hierarchy, a bare node, or a SciPy linkage matrix of 1 - similarity",
    )  # fmt: skip
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--matrix", metavar="FILE", help="JSON: an array of rows of similarities")
    source.add_argument(
        "--documents", action="append", metavar="FILE",
        help="work the similarities out from this file or folder; may be repeated",
    )  # fmt: skip
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="(default: text)"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="in place of standard output")
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    settings, limits = given_settings(options), given_limits(options)
    if options.tree == "-" and "-" in (options.documents or [options.matrix]):
        raise ReflassiError("bad-setting", "can hold only one of the inputs", "standard input")
    tree = read_json(options.tree, limits=limits)
    matrix = documents = None
    if options.documents:
        reading = read_inputs(options.documents, options)
        documents = reading.documents
        if not (isinstance(tree, dict) and "settings" in tree):
            settings.setdefault("query", reading.query)
    elif (matrix := read_json(options.matrix, limits=limits)) is None:
        raise ReflassiError("bad-matrix", "expected a list, not null", place_of(options.matrix))

    try:
        with shown_progress() as progress:
            verdict = verify(
                tree, matrix, documents=documents, limits=limits, progress=progress, **settings
            )
    except ReflassiError as error:
        if error.code not in _FILE_AT_FAULT:
            raise
        place = place_of(getattr(options, _FILE_AT_FAULT[error.code]))
        raise ReflassiError(error.code, error.message, f"{place}, {error.location}") from None
    if options.format == "json":
        report = {"legal": verdict.legal, "rule": verdict.rule, **verdict._asdict()}
        write(json.dumps(report) + "\n", options.output)
    else:
        write(f"{verdict}\n", options.output, for_people=True)
    return 0 if verdict else 1
