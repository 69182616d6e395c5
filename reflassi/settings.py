"""What a caller can choose, with the defaults and the allowed values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Callable, Literal, NamedTuple, TypedDict, get_args

from .document import is_number
from .errors import ReflassiError, shown
from .text import check_language

Progress = Callable[[str, int, int], None]
"""Called as `progress(stage, done, total)` while a stage runs."""

Method = Literal["lassi", "context", "concepts"]
Units = Literal["affinities", "words"]
Weights = Literal["idf", "counts"]
PseudoTitles = Literal["inferred", "digest"]
Segmenter = Literal["c99", "texttiling", "texttiling-idf"]
Keywords = Literal["local", "tfidf", "df", "tf", "block"]
Occurrence = Literal["latent", "literal"]

CHOICES: dict[str, tuple[str, ...]] = {
    "method": get_args(Method),
    "units": get_args(Units),
    "weights": get_args(Weights),
    "pseudo_titles": get_args(PseudoTitles),
    "segmenter": get_args(Segmenter),
    "keywords": get_args(Keywords),
    "occurrence": get_args(Occurrence),
}
LARGEST = 2**31
"""Of a count that has no bound of its own."""
RANGES = {
    "levels": (2, 100),  # 100 gives the percentages of the paper's Figure 6
    "window": (1, 20),
    "profile_size": (1, LARGEST),
    "clusters": (1, LARGEST),
    "subsumption": (1, 100),  # per cent
    "rank": (1, 200),  # the time grows with its square
}


class Settings(NamedTuple):
    """The keywords of `cluster()` that decide its result."""

    method: Method = "lassi"
    levels: int = 10
    units: Units = "affinities"
    window: int = 5
    weights: Weights = "idf"
    pseudo_titles: PseudoTitles = "inferred"
    query: str | None = None
    stop_words: tuple[str, ...] | None = None
    """In place of the built-in list, `STOP_WORDS`."""
    stop_labels: tuple[str, ...] = ()
    segmenter: Segmenter = "c99"
    keywords: Keywords = "local"
    occurrence: Occurrence = "latent"
    subsumption: int = 80
    rank: int | None = None
    """Of the latent space. None: at the largest gap."""
    language: str | None = None
    """None: chosen from the documents."""
    clean: bool = True
    profile_size: int | None = None
    """None: all the units."""
    clusters: int | None = None
    """At the top. None: as many as the documents suggest."""


class MoreSettings(TypedDict, total=False):
    """The same, for a type checker, where a function hands them on as `**settings`."""

    method: Method
    levels: int
    units: Units
    window: int
    weights: Weights
    pseudo_titles: PseudoTitles
    query: str | None
    stop_words: Iterable[str] | None
    stop_labels: Iterable[str] | None
    segmenter: Segmenter
    keywords: Keywords
    occurrence: Occurrence
    subsumption: int
    rank: int | None
    language: str | None
    clean: bool
    profile_size: int | None
    clusters: int | None


def make_settings(**given: Any) -> Settings:
    """Settings from a caller's keywords, if all are known and allowed."""
    return Settings(**{name: _checked(name, value) for name, value in given.items()})


def _checked(name: str, value: Any) -> Any:
    if name not in Settings._fields:
        message = f"is not a setting; they are {', '.join(Settings._fields)}"
        raise ReflassiError("bad-setting", message, name)
    default = Settings._field_defaults[name]
    if value is None and default in (None, ()):
        return default
    if name in RANGES:
        return check_range(name, value, *RANGES[name])
    if name in ("stop_words", "stop_labels"):
        if isinstance(value, Mapping):
            raise _bad(name, "a list of strings", value)
        return tuple(sorted(set(strings(name, value))))
    if name in CHOICES:
        check_choice(name, value, CHOICES[name])
    elif name == "clean" and not isinstance(value, bool):
        raise _bad(name, "True or False", value)
    elif name in ("query", "language") and not isinstance(value, str):
        raise _bad(name, "a string", value)
    return check_language(value) if name == "language" else value


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise _bad(name, " or ".join(map(repr, choices)), value)


def check_range(name: str, value: Any, least: int, most: int) -> int:
    """`value` as a plain integer, for it may be one of NumPy's."""
    is_whole = is_number(value) and hasattr(value, "__index__")
    if not (is_whole and least <= value <= most):
        raise _bad(name, f"a whole number from {least} to {most}", value)
    return int(value)


def strings(name: str, values: Iterable[str]) -> list[str]:
    """A copy of a caller's collection of words or phrases, if that is what it is."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise _bad(name, "a list of strings", values)
    copy = list(values)
    for value in copy:
        if not isinstance(value, str):
            raise _bad(name, "strings only", value)
    return copy


def lists_of_strings(name: str, values: Iterable[Iterable[str]]) -> list[list[str]]:
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        raise _bad(name, "a list of lists of strings", values)
    return [strings(f"{name}[{number}]", each) for number, each in enumerate(values)]


def no_progress(stage: str, done: int, total: int) -> None:
    """The `Progress` of a caller who does not ask for any."""


def _bad(name: str, expected: str, value: object) -> ReflassiError:
    return ReflassiError("bad-setting", f"must be {expected}, not {shown(value)}", name)
