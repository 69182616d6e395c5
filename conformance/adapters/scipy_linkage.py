"""SciPy's complete linkage: the worked example of an adapter for someone else's code.

python3 -m conformance -- python3 conformance/adapters/scipy_linkage.py
"""

from __future__ import annotations

import json
import sys
from typing import Any

import scipy
from scipy.cluster.hierarchy import linkage


def answer(matrix: list[list[float]]) -> dict[str, Any]:
    """SciPy knows nothing of levels. The runner rounds its heights down to them (LEGAL-5)."""
    size = len(matrix)
    if size < 2:
        return {"unsupported": "SciPy needs two documents or more"}
    distances = [1 - matrix[j][i] for i in range(size) for j in range(i + 1, size)]
    return {"output": linkage(distances, method="complete").tolist()}


def main() -> None:
    greeting = {"protocol": 1, "name": f"SciPy {scipy.__version__}", "stages": ["linkage"]}
    print(json.dumps(greeting), flush=True)
    for request in map(json.loads, sys.stdin.buffer):
        if request["stage"] == "linkage":  # a file of requests holds the other stages too
            reply = {"id": request["id"], **answer(request["input"]["matrix"])}
            print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
