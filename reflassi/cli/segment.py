"""`reflassi segment`: a text in, its topics out."""

from __future__ import annotations

import argparse
import json
import os
from itertools import islice
from typing import NamedTuple

from ..concepts import segment
from ..document import as_document
from ..hierarchy.outline import printable
from ..readers import FORMAT_OF_ENDING, ending_of, read, read_text
from ..readers.files import place_of
from ..settings import CHOICES
from ..text import split_sentences
from .options import add_limits, add_stop_words, given_limits, given_stop_words
from .output import write
from .views import add_output, chosen_format

_FORMATS = "text", "json"


class Segment(NamedTuple):
    start: int
    """In code points from the start of the text."""
    sentences: int
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "In JSON the segments join up to the text exactly."
    parser.add_argument(
        "input", nargs="?", default="-", metavar="FILE",
        help="a text, a saved web page, or - for standard input (the default)",
    )  # fmt: skip
    parser.add_argument(
        "--method", choices=CHOICES["segmenter"], default="c99", help="(default: c99)"
    )
    add_output(parser, _FORMATS)
    parser.add_argument(
        "--input-format", choices=("text", "html", "lines"),
        help="lines is a sentence a line (default: html if FILE ends so, else text)",
    )  # fmt: skip
    parser.add_argument("--encoding", metavar="NAME", help="(default: a page's own, else utf-8)")
    add_stop_words(parser)
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    kind, sentences = chosen_format(options, _FORMATS), _sentences(options)
    lengths = segment(sentences, options.method, stop_words=given_stop_words(options))
    rest, segments, start = iter(sentences), [], 0
    for length in lengths:
        segments.append(Segment(start, length, "".join(islice(rest, length))))
        start += len(segments[-1].text)

    if kind == "json":
        result = {"method": options.method, "segments": [each._asdict() for each in segments]}
        write(json.dumps(result) + "\n", options.output)
    else:
        shown = [_shown(number, each) for number, each in enumerate(segments, 1)]
        write("\n".join(shown), options.output, for_people=True)
    return 0


def _sentences(options: argparse.Namespace) -> list[str]:
    """The pieces of the text, or of a page's main text."""
    path, encoding, limits = options.input, options.encoding, given_limits(options)
    kind = options.input_format or FORMAT_OF_ENDING.get(ending_of(path))
    if kind == "html" and not os.path.isdir(path):
        text = read(path, encoding=encoding, input_format="html", limits=limits)[0].text
    else:
        text = read_text(path, encoding=encoding, limits=limits)
        as_document(text, path, place_of(path), limits)  # for the limit on its size
    if options.input_format != "lines":
        return split_sentences(text)
    lines: list[list[str]] = []
    for line in text.splitlines(keepends=True):
        if lines and line.isspace():
            lines[-1].append(line)
        else:
            lines.append([line])
    return list(map("".join, lines))


def _shown(number: int, each: Segment) -> str:
    """Under a heading, and with a space for each character that a terminal would obey."""
    text = "\n".join(each.text.splitlines())
    unsafe = {ord(c): " " for c in set(text) - {"\n", "\t"} if not printable(c)}
    heading = f"== Segment {number}: {each.sentences} sentence{'s' * (each.sentences != 1)} =="
    return f"{heading}\n{text.translate(unsafe).strip()}\n"
