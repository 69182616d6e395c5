"""How much one call takes on before it refuses."""

from __future__ import annotations

from typing import NamedTuple

from .errors import ReflassiError

MAX_DEPTH = 200
"""Of clusters in clusters: twice what 100 levels can give, and safe for `==` and `json`."""

_WAY_ROUND = dict.fromkeys(["pairs", "compared"], 'use the method "context", or ')


class Limits(NamedTuple):
    """Pass `limits=Limits(pairs=...)` to change one; the command has `--max-pairs` and so on."""

    documents: int = 500_000
    """So many short texts take `context` minutes, and a few GiB."""
    document_bytes: int = 10_000_000
    """Title and text as UTF-8. Three times *War and Peace*."""
    file_bytes: int = 200_000_000
    """After decompression. Seven times all of Reuters-21578."""
    nesting: int = 500
    """Of JSON and XML in an input file. Replies nest ten deep, a saved hierarchy 403 at most."""
    pairs: int = 5_000_000
    """Pairs of documents above level 0, which are stored. This many fit in 2 GiB."""
    compared: int = 50_000
    """Different documents, for a method that takes quadratic time: minutes at this size."""

    def check(self, name: str, amount: int, location: str = "") -> None:
        """Refuse an `amount` that is over the limit called `name`."""
        limit = getattr(self, name)
        if amount > limit:
            raise ReflassiError(
                "limit-exceeded",
                f"over the limit of {limit:,} for {name.replace('_', ' ')}; "
                f"{_WAY_ROUND.get(name, '')}raise it with "
                f"--max-{name.replace('_', '-')} or limits=Limits({name}=...)",
                location,
            )


DEFAULT_LIMITS = Limits()
