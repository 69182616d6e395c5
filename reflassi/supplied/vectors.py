"""A caller's own vectors or similarities for some documents, and the levels that they give."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from math import fsum, isfinite, isqrt, sqrt
from operator import mul
from typing import Any, NamedTuple

from ..document import is_number
from ..errors import ReflassiError, shown
from ..lanes import Matrix, stretches
from ..limits import Limits
from ..settings import Progress
from .matrix import as_list, float_level
from .similarities import SAY_DISTANCES, as_similarities

LENGTH = 2**15
"""Of a vector in fixed point: the longest whose products fit in lanes of 32 bits."""
ONE = LENGTH**2
"""A cosine of 1 in fixed point."""

Vector = Sequence[float]


class Supplied(NamedTuple):
    """One of the two, with a row for each document."""

    vectors: Sequence[Vector] | None = None
    """Each of length 1, or all zeros."""
    similarities: Sequence[Sequence[float]] | None = None
    """Square and symmetric, from 0 to 1."""

    @property
    def kind(self) -> str:
        return "similarities" if self.vectors is None else "vectors"

    @property
    def rows(self) -> Sequence[Vector]:
        return self.vectors or self.similarities or ()

    def only(self, positions: Sequence[int]) -> Supplied:
        """For those documents, in that order."""
        rows = [self.rows[i] for i in positions]
        if self.vectors is None:
            return Supplied(similarities=[[row[j] for j in positions] for row in rows])
        return Supplied(rows)


def check_supplied(vectors: Any, similarities: Any, size: int, limits: Limits) -> Supplied | None:
    """What a caller gave for `size` documents, if anything."""
    if vectors is None and similarities is None:
        return None
    if vectors is not None and similarities is not None:
        raise ReflassiError("bad-setting", "give either these or similarities", "vectors")
    if vectors is None:
        supplied = Supplied(similarities=square_similarities(similarities, limits))
    else:
        supplied = Supplied(unit_vectors(vectors))
    if (rows := len(supplied.rows)) != size:
        raise _bad(f"there are {rows:,} rows for {size:,} documents; each needs one", supplied.kind)
    return supplied


def square_similarities(given: Any, limits: Limits) -> Sequence[Vector]:
    """Check a matrix, in any form that `complete_link` takes. Here distances have no option."""
    try:
        return as_similarities(given, False, limits).rows
    except ReflassiError as error:
        message = error.message.replace(SAY_DISTANCES, "; for distances d, pass 1 - d")
        place = error.location.replace("matrix", "similarities")
        raise ReflassiError(error.code, message, place) from None


def unit_vectors(given: Any) -> list[Vector]:
    """Check rows of numbers, as lists, an array or a data frame, and scale each to length 1."""
    rows = [_numbers(row, f"vectors[{i}]") for i, row in enumerate(_listed(given, "vectors"))]
    for i, row in enumerate(rows):
        if not row or len(row) != len(rows[0]):
            needed = f"the first has {len(rows[0])}" if i else "needs some"
            raise _bad(f"has {len(row)} numbers, but {needed}", f"vectors[{i}]")
    return list(map(unit, rows))


def unit(vector: Vector) -> Vector:
    """Scaled to length 1, by steps that every machine rounds alike and that cannot overflow."""
    largest = max(map(abs, vector))
    if not largest:
        return vector
    scaled = [number / largest for number in vector]
    length = sqrt(fsum(map(mul, scaled, scaled)))
    return array("d", [number / length for number in scaled])


def in_fixed_point(vector: Vector) -> array[int]:
    """A unit vector, at the length `LENGTH`."""
    return array("i", [round(LENGTH * number) for number in vector])


def by_axis(fixed: Sequence[Sequence[int]]) -> Matrix[int]:
    """The matrix whose product with a vector in fixed point is its cosine with each of these."""
    return Matrix(dict(enumerate(zip(*fixed))), len(fixed), greatest=2 * ONE - 1)


def cosines(vectors: Sequence[Vector]) -> Iterator[array[int]]:
    """For each unit vector in turn, its cosines with the earlier ones, in fixed point.

    >>> [[round(cosine / ONE, 3) for cosine in row] for row in cosines([[1, 0], [0.6, -0.8]])]
    [[], [0.6]]
    """
    fixed = list(map(in_fixed_point, vectors))
    for stretch in stretches(len(fixed)):
        matrix = by_axis(fixed[: stretch.stop])
        for i in stretch:
            yield matrix.times({axis: n for axis, n in enumerate(fixed[i]) if n})[:i]


def supplied_levels(
    supplied: Supplied, levels: int, limits: Limits, progress: Progress
) -> list[dict[int, int]]:
    """For each document, {earlier document: level} in ascending order, without level 0."""
    given = supplied.rows
    every: Iterator[list[int]]
    if supplied.vectors is None:
        every = ([float_level(s, levels) for s in row[:i]] for i, row in enumerate(given))
    else:
        every = _cosine_levels(given, levels)
    rows, pairs = [], 0
    for row in every:
        rows.append({other: level for other, level in enumerate(row) if level > 0})
        pairs += len(rows[-1])
        limits.check("pairs", pairs, supplied.kind)
        progress("comparing", len(rows), len(given))
    return rows


def _cosine_levels(vectors: Sequence[Vector], levels: int) -> Iterator[list[int]]:
    """Fixed point settles most levels. A cosine that is near an edge is worked out in full."""
    for vector, row in zip(vectors, cosines(vectors)):
        # Rounding moves each of two vectors by half the root of its dimensions at most.
        doubt = levels * LENGTH * (isqrt(len(vector)) + 2)
        found = [(levels * cosine - doubt) // ONE for cosine in row]
        for other, cosine in enumerate(row):
            if 0 < (levels * cosine + doubt) // ONE != found[other]:
                found[other] = float_level(fsum(map(mul, vector, vectors[other])), levels)
        yield found


def _listed(value: Any, place: str) -> Sequence[Any]:
    if hasattr(value, "toarray"):  # SciPy's sparse matrices
        value = value.toarray()
    if hasattr(value, "to_numpy"):  # data frames
        value = value.to_numpy()
    return as_list(value, place)


def _numbers(given: Any, place: str) -> Vector:
    row = _listed(given, place)
    if not (set(map(type, row)) == {float} and all(map(isfinite, row))):
        for j, cell in enumerate(row):
            if not is_number(cell):
                raise _bad(f"must be a finite number, not {shown(cell)}", f"{place}[{j}]")
    return array("d", row)


def _bad(message: str, place: str) -> ReflassiError:
    return ReflassiError("bad-matrix", message, place)
