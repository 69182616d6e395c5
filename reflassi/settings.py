"""What a caller can choose, with the defaults and the allowed values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Callable, NamedTuple

from .document import is_number
from .errors import ReflassiError, shown

Progress = Callable[[str, int, int], None]
"""Called as `progress(stage, done, total)` while a stage runs."""

CHOICES = {
    "method": ("lassi", "context", "concepts"),
    "units": ("affinities", "words"),
    "weights": ("idf", "counts"),
    "pseudo_titles": ("inferred", "digest"),
    "segmenter": ("c99", "texttiling", "texttiling-idf"),
    "keywords": ("local", "tfidf", "df", "tf", "block"),
    "occurrence": ("latent", "literal"),
}
RANGES = {
    "levels": (2, 100),  # 100 gives the percentages of the paper's Figure 6
    "window": (1, 20),
    "subsumption": (1, 100),  # per cent
    "rank": (1, 200),  # the time grows with its square
}
_OF_CONCEPTS = ("segmenter", "keywords", "occurrence", "subsumption", "rank")


class Settings(NamedTuple):
    """The keywords of `cluster()` that decide its result."""

    method: str = "lassi"
    levels: int = 10
    units: str = "affinities"
    window: int = 5
    weights: str = "idf"
    pseudo_titles: str = "inferred"
    query: str | None = None
    stop_words: tuple[str, ...] | None = None
    """In place of the built-in list, `STOP_WORDS`."""
    stop_labels: tuple[str, ...] = ()
    segmenter: str = "c99"
    keywords: str = "local"
    occurrence: str = "latent"
    subsumption: int = 80
    rank: int | None = None
    """Of the latent space. None: at the largest gap."""

    def in_effect(self) -> dict[str, Any]:
        """The settings as a hierarchy records them: those of "concepts" for that method alone."""
        unused = () if self.method == "concepts" else _OF_CONCEPTS
        return {name: value for name, value in self._asdict().items() if name not in unused}


def make_settings(**given: Any) -> Settings:
    """Settings from a caller's keywords, if all are known and allowed."""
    for name, value in given.items():
        if name not in Settings._fields:
            message = f"is not a setting; they are {', '.join(Settings._fields)}"
            raise ReflassiError("bad-setting", message, name)
        if name in CHOICES:
            check_choice(name, value, CHOICES[name])
        elif name in RANGES and not (name == "rank" and value is None):
            given[name] = check_range(name, value, *RANGES[name])
        elif name == "query" and not (value is None or isinstance(value, str)):
            raise _bad(name, "a string", value)
        elif name in ("stop_words", "stop_labels"):
            if isinstance(value, Mapping):
                raise _bad(name, "a list of strings", value)
            default = Settings._field_defaults[name]
            given[name] = default if value is None else tuple(sorted(set(strings(name, value))))
    return Settings(**given)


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
