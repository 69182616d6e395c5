"""`reflassi cluster`: files in, a hierarchy out."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from ..api import cluster
from ..document import Document
from ..errors import ReflassiError, shown
from ..hierarchy import Hierarchy
from ..hierarchy.rows import places_of, with_places
from ..pipeline import METHODS, changed
from ..readers import Reading
from ..settings import LARGEST, check_range
from .inputs import add_input_options, own_settings, read_inputs
from .options import add_limits, add_settings, given_limits, given_settings
from .output import tell
from .progress import shown_progress
from .views import OUTPUTS, add_output, chosen_format

_SCREENFUL = 50  # top-level clusters; more are no overview
_NUMBER = re.compile("-?[0-9]{1,9}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="*", default=["-"], metavar="INPUT",
        help="a file, a folder, or - for standard input (the default); "
        "a saved hierarchy is shown as it is, unless a setting is changed",
    )  # fmt: skip
    add_output(parser, OUTPUTS)
    parser.add_argument("--depth", type=int, metavar="N", help="show the text tree only so deep")
    parser.add_argument(
        "--top", type=int, metavar="N",
        help="show the N largest clusters of the text tree, and sum up the rest",
    )  # fmt: skip
    parser.add_argument(
        "--only", action="append", metavar="CLUSTER",
        help="cluster just this one's documents anew: its title, or its number in the table "
        "(-1: the outliers); may be repeated",
    )  # fmt: skip
    parser.add_argument(
        "--keep-field", action="append", metavar="NAME",
        help="one more field for the page or the saved tree to hold; may be repeated",
    )  # fmt: skip
    own = parser.add_mutually_exclusive_group()
    for kind in "vectors", "similarities":
        text = f"your own {kind}, a row for each document, as .npy, CSV or JSON"
        own.add_argument(f"--{kind}", metavar="FILE", help=text)
    add_settings(parser)
    add_input_options(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    settings, kind = given_settings(options), chosen_format(options, OUTPUTS)
    for name in "depth", "top":
        if getattr(options, name) is not None:
            check_range(name, getattr(options, name), 1, LARGEST)
    if options.top and kind != "text":
        raise ReflassiError("bad-setting", f"is for the text tree, not for {kind}", "--top")
    reading = read_inputs(options.inputs, options)
    tree = _tree(reading, settings, options)

    def rows() -> list[dict[str, Any]]:
        place_of, given = places_of(tree.root), reading.rows
        ids = [None if n is None else reading.documents[n].id for _, n in given]
        return with_places([row for row, _ in given], [place_of.get(name or "") for name in ids])

    OUTPUTS[kind].write(tree, rows, options)
    if tree is not reading.saved:
        _advise(tree)
    return 0


def _tree(reading: Reading, settings: dict[str, Any], options: argparse.Namespace) -> Hierarchy:
    """A saved tree as it is, or a new one; and then, with `--only`, that of a part of it."""
    documents, tree = _with_kept_fields(reading, options.keep_field), reading.saved
    choices = [int(c) if _NUMBER.fullmatch(c) else c for c in options.only or ()]
    supplied = {}
    if options.vectors or options.similarities:
        supplied = import_module(".supplied", __package__).read_supplied(reading, options)
    elif tree is not None and "supplied" in tree.settings and (settings or choices):
        tell("the tree came from your own vectors or similarities; now its texts are clustered")

    with shown_progress() as progress:
        more = {"limits": given_limits(options), "progress": progress, **supplied}
        if tree is None or ((settings or supplied) and not choices):
            tree = cluster(documents, **more, **changed(own_settings(reading), settings))
        elif options.keep_field:
            tree = Hierarchy.from_dict({**tree.to_dict(), "documents": documents})
        return tree.gather(choices, **more, **settings) if choices else tree


def _with_kept_fields(reading: Reading, names: Sequence[str] | None) -> list[Document]:
    """A page or a saved tree may be passed on, so it holds no field that was not asked for."""
    if names is None and reading.saved is not None:
        return list(reading.documents)
    wanted = {name.strip().casefold(): name for name in names or ()}
    if wanted:
        columns = dict.fromkeys(name for row, _ in reading.rows for name in row)
        columns.update((name, None) for document in reading.documents for name in document.fields)
        for name in sorted(wanted.keys() - {column.strip().casefold() for column in columns}):
            message = (
                f"no record has {shown(wanted[name])}; there are {', '.join(map(shown, columns))}"
            )
            raise ReflassiError("missing-field", message, "--keep-field")
    return [
        d._replace(fields={n: v for n, v in d.fields.items() if n.strip().casefold() in wanted})
        for d in reading.documents
    ]


def _advise(tree: Hierarchy) -> None:
    method = METHODS.get(str(tree.settings.get("method")))
    if method and method.is_complete_link:
        if len(tree.clusters) > _SCREENFUL:
            tell(f"{len(tree.clusters):,} small clusters; --method context finds broader subjects")
        elif 2 * len(tree.outliers) > max(2, len(tree)):
            tell("most documents are outliers; --method context finds broader subjects")
