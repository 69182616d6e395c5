"""Time `reflassi verify` as a whole process, on SciPy's trees of 2,000 documents at 100 levels."""

import json
import os
import tempfile
from pathlib import Path

import numpy
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from ..support import command

SIZE = 2000


def matrices():
    random, numbers = numpy.random.default_rng(0), numpy.arange(SIZE)
    values = 0.01 + 0.99 * random.random((SIZE, SIZE))
    for name, cells in {
        "1.5% of pairs similar": values * (random.random((SIZE, SIZE)) < 0.015),
        "all pairs similar, at random": values,
        "all pairs equal": numpy.ones((SIZE, SIZE)),
        "one cluster that grows through 96 levels": (
            0.99 - numpy.maximum.outer(numbers, numbers) // 21 / 100
        ),
    }.items():
        upper = numpy.triu(cells.round(4), 1)
        yield name, upper + upper.T + numpy.eye(SIZE)


def seconds(*arguments):
    before = os.times()
    command(*arguments, check=True)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        tree, cells = Path(folder, "tree.json"), Path(folder, "matrix.json")
        for name, matrix in matrices():
            cells.write_text(json.dumps(matrix.tolist()))
            tree.write_text(json.dumps(linkage(squareform(1 - matrix), "complete").tolist()))
            arguments = ("verify", tree, "--matrix", cells, "--levels", 100)
            best = min(seconds(*arguments) for _ in range(3))
            print(f"{best:4.1f} s  {name}")


if __name__ == "__main__":
    main()
