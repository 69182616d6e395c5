"""The one error that reflassi raises for anything a caller can put right."""

from __future__ import annotations


class ReflassiError(ValueError):
    """Bad input, a bad setting, or a limit exceeded.

    `code` is a stable name for the kind of fault, and `location` is where it lies: a file and
    line, a document, a setting or a matrix cell. The message says what to do about it.

    >>> print(ReflassiError("bad-setting", "must be 2 to 100, not 1", "levels"))
    levels: must be 2 to 100, not 1
    """

    def __init__(self, code: str, message: str, location: str = "") -> None:
        super().__init__(code, message, location)
        self.code = code
        self.message = message
        self.location = location

    def within(self, place: str) -> ReflassiError:
        """The same error, with a wider `place`, such as a file, before its own."""
        location = ", ".join(filter(None, [place, self.location]))
        return ReflassiError(self.code, self.message, location)

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message


def shown(value: object) -> str:
    """A caller's value as it may stand in a message: short, and with control characters escaped.

    >>> shown("a\\x1bb"), shown(2.5), shown([1, 2])
    ("'a\\\\x1bb'", '2.5', 'a list')
    """
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:57] + "...")
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    return f"a {type(value).__name__}"
