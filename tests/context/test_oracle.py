"""The package beside the plain twin of chapter 9, on more than the kit's own cases."""

import pytest

from conformance.adapters import reference
from conformance.generate import random_cases

from ..conformance import oracle
from .planted import planted


@pytest.mark.parametrize("stage", ["ties", "communities", "subjects", "context"])
def test_random_input_is_as_specified(stage):
    for case in random_cases(40, 9, [stage]):
        assert oracle.ask(case) == {"output": case["output"]}, case["input"]


@pytest.mark.parametrize(
    ("length", "sample", "clusters"), [(50, None, None), (3, 24, None), (8, 16, 7)]
)
def test_long_texts_and_sampled_ones_are_as_specified(length, sample, clusters):
    stems = [text.split() for text in planted(length, [50, 25, 8], length, noise=0.5, strays=6)]
    given = (stems, None, [0, 9, 60, 88], 10, clusters, sample)
    assert reference.context(*given) == oracle.context(*given)
