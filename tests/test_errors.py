import copy
import pickle

import pytest

from reflassi import ReflassiError
from reflassi.errors import shown


def test_a_value_error_with_a_code_and_a_place():
    error = ReflassiError("missing-text", "has no text", "a.csv, line 2")
    assert isinstance(error, ValueError)
    assert (error.code, error.location) == ("missing-text", "a.csv, line 2")
    assert str(error) == "a.csv, line 2: has no text"
    assert str(ReflassiError("no-linkage", "too few")) == "too few"


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
@pytest.mark.parametrize("location", [(), ("levels",)])
def test_an_error_can_cross_to_another_process(again, location):
    error = ReflassiError("bad-setting", "must be 2 to 100", *location)
    other = again(error)
    assert (type(other), vars(other), str(other)) == (ReflassiError, vars(error), str(error))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("a" * 60, repr("a" * 60)),
        ("a" * 61, repr("a" * 57 + "...")),
        ("\x1b[2J\n\u202e\ud800", r"'\x1b[2J\n\u202e\ud800'"),
        (None, "None"),
        (True, "True"),
        (float("nan"), "nan"),
        (2**128 - 1, str(2**128 - 1)),
        (-(10**5000), "a huge number"),
        ({"secret": 1}, "a dict"),
    ],
    ids=range(9),
)
def test_a_value_in_a_message_is_short_and_safe(value, expected):
    assert shown(value) == expected
