"""NumPy's `.npy`: a header that is a Python literal, and then the cells as they lie in memory."""

from __future__ import annotations

import re
import struct
from typing import Any

from ...errors import ReflassiError

MAGIC = b"\x93NUMPY"

# NumPy's kind and width of a number, and the letter that `struct` has for it.
_LETTERS = {
    "f2": "e", "f4": "f", "f8": "d",
    "i1": "b", "i2": "h", "i4": "i", "i8": "q",
    "u1": "B", "u2": "H", "u4": "I", "u8": "Q",
}  # fmt: skip


def npy_rows(data: bytes, place: str) -> list[Any]:
    """The rows of an array of numbers. One of a single dimension is one column."""
    start = 10 if data[6:7] == b"\x01" else 12  # from version 2, the header's length has 4 bytes
    end = start + int.from_bytes(data[8:start], "little")
    header = data[start:end].decode("latin-1")
    kind = re.search(r"'descr': *'([<>|])(\w+)'", header)
    shape = re.search(r"'shape': *\((\d{1,18}), *(\d{0,18})\)", header)
    if not (kind and shape and kind[2] in _LETTERS):
        message = "expected an array of floats or integers, with one dimension or two"
        raise ReflassiError("bad-matrix", message, place)
    height, width = int(shape[1]), int(shape[2] or 1)
    size = height * width * int(kind[2][1])
    if size != len(data) - end or (height and not width):
        message = f"is damaged or cut short: it does not hold {height:,} rows of {width:,} cells"
        raise ReflassiError("bad-matrix", message, place)
    order = ">" if kind[1] == ">" else "<"
    cells = struct.unpack_from(f"{order}{height * width}{_LETTERS[kind[2]]}", data, end)
    if re.search(r"'fortran_order': *True", header):
        return [list(cells[i::height]) for i in range(height)]
    return [list(cells[i * width : (i + 1) * width]) for i in range(height)]
