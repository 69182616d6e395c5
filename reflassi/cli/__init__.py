"""The command. Each subcommand is a module here with `add_arguments(parser)` and `run(options)`.

Results go to standard output and everything else to standard error. The exit status is 0 when
done, 1 when a check said no, and 2 for bad input or usage.
"""

from __future__ import annotations

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from .. import __version__
from ..errors import ReflassiError
from .output import check_output, tell

_COMMANDS = {
    "cluster": "turn documents into a titled hierarchy, or show a saved one",
    "assign": "put new documents into the clusters of a saved hierarchy",
    "explain": "show how a document, a pair of documents or a whole run is worked out",
    "verify": "say whether some order of ties makes a tree the complete-link tree",
    "evaluate": "measure a saved hierarchy, by itself or against the true classes",
    "segment": "split a text where its topic changes",
}
_NAMING_INPUTS = {
    "documents", "input", "inputs", "labels", "matrix", "reference", "similarities",
    "stop_words_file", "tree", "vectors",
}  # fmt: skip


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # To find the window's width, argparse would load shutil and three compression libraries.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=79), **options)

    def error(self, message: str) -> NoReturn:
        """One line in place of a screen of usage, and safe whatever the arguments hold."""
        tell(f"{message}; see '{self.prog} --help'")
        sys.exit(2)


def start() -> NoReturn:
    """The command as a process of its own."""
    if sys.implementation.name == "cpython":
        gc.set_threshold(200_000, 50)  # a run makes millions of objects, and hardly a garbage cycle
        atexit.register(gc.freeze)  # spares a last search for one
    sys.exit(main())


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # A stream that was closed before the start is None. Writing to these two fails or vanishes.
    sys.stdout = sys.stdout or open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except ReflassiError as error:
        tell(str(error))
        return 2
    except MemoryError:
        tell("out of memory; give it fewer or shorter documents")
        return 2
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str]) -> int:
    parser = _Parser(prog="reflassi", description="Lassi: documents in, a titled hierarchy out.")
    parser.add_argument("--version", action="version", version=f"reflassi {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:  # the others stay unloaded, for a quick start
            command = import_module(f".{name}", __package__)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    options = parser.parse_args(arguments)
    given = [value for name, value in vars(options).items() if name in _NAMING_INPUTS and value]
    check_output(options.output, [p for v in given for p in (v if isinstance(v, list) else [v])])
    status: int = options.run(options)
    return status
