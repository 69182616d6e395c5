"""The options that several subcommands share: the settings and the limits."""

from __future__ import annotations

import argparse
from typing import Any

from ..limits import DEFAULT_LIMITS, Limits
from ..pipeline import METHODS
from ..readers import read_text
from ..settings import CHOICES, Settings, check_range, make_settings
from ..text import STOP_WORDS

_HELP = {
    "method": "; ".join(f"{name}: {method.summary}" for name, method in METHODS.items()),
    "levels": "how many levels of similarity to tell apart, 2 to 100",
    "units": "what documents are compared by",
    "window": "how many words apart an affinity's two words may stand",
    "weights": "how units are weighted",
    "pseudo_titles": "whether a parent's comes from its children or from all its documents",
    "profile_size": "for lassi: how many of its best units a profile keeps",
    "clusters": "for context: how many top-level clusters to make",
    "segmenter": "for concepts: how a document is split into topics",
    "keywords": "for concepts: how a segment's terms are weighted",
    "occurrence": "for concepts: whether a term occurs where it is meant, or only where it stands",
    "subsumption": "for concepts: the per cent of a term's occurrences that a broader term must "
    "share; 100 is the strict rule",
    "rank": "for concepts: how many dimensions the latent space has, 1 to 200",
}
_WITHOUT = {"profile_size": "all"}


def add_settings(parser: argparse.ArgumentParser) -> None:
    """An option for each of `Settings`. One that is not given is None."""
    group = parser.add_argument_group("settings")
    for name, text in _HELP.items():
        default = Settings._field_defaults[name] or _WITHOUT.get(name, "chosen from the documents")
        kind: dict[str, Any] = {"type": int, "metavar": "N"}
        if name in CHOICES:
            kind = {"choices": CHOICES[name]}
        group.add_argument(_flag(name), help=f"{text} (default: {default})", **kind)
    group.add_argument(
        "--language", metavar="CODE", help="en, de, fr, … (default: chosen from the documents)"
    )
    group.add_argument(
        "--no-clean", dest="clean", action="store_const", const=False,
        help="keep boilerplate and addresses, and count each copy",
    )  # fmt: skip
    group.add_argument("--query", help="what was searched for: no title is only its words")
    group.add_argument(
        "--stop-label", dest="stop_labels", action="append", metavar="PHRASE",
        help="a phrase that must not be a title; may be repeated",
    )  # fmt: skip
    add_stop_words(group)


def add_stop_words(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--stop-word", dest="more_stop_words", action="append", metavar="WORD",
        help="one more word to leave out; may be repeated",
    )  # fmt: skip
    group.add_argument(
        "--stop-words", dest="stop_words_file", metavar="FILE",
        help="words to leave out in place of the language's list",
    )  # fmt: skip


def given_settings(options: argparse.Namespace) -> dict[str, Any]:
    """The keywords for `cluster()` that the command line sets."""
    given = {n: v for n in Settings._fields if (v := getattr(options, n, None)) is not None}
    if (words := given_stop_words(options)) is not None:
        given["stop_words"] = words
    make_settings(**given)  # a bad setting is refused before a large file is read
    return given


def given_stop_words(options: argparse.Namespace) -> list[str] | None:
    more: list[str] = options.more_stop_words or []
    if options.stop_words_file:
        return read_text(options.stop_words_file, limits=given_limits(options)).split() + more
    return [*STOP_WORDS, *more] if more else None


def add_limits(parser: argparse.ArgumentParser) -> None:
    """`--max-documents` and an option like it for each other limit."""
    group = parser.add_argument_group("limits")
    for name, default in DEFAULT_LIMITS._asdict().items():
        flag, text = _flag(f"max_{name}"), f"(default: {default:,})"
        group.add_argument(flag, type=int, default=default, metavar="N", help=text)


def given_limits(options: argparse.Namespace) -> Limits:
    limits = Limits(*(getattr(options, f"max_{name}") for name in Limits._fields))
    for name, value in limits._asdict().items():
        check_range(_flag(f"max_{name}"), value, 0, 2**62)
    return limits


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
