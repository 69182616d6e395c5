"""Seeded versions of the fuzzers in `tests/fuzz/`."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import targets
from tests.fuzz.mutations import mutated
from tests.fuzz.workbooks import workbook

MARKS = st.sampled_from([bytes([mark]) for mark in b'"\\<>&;,\t\r\n[]{}\0\xff'])
EDITS = st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), MARKS | st.binary()), max_size=3)
OPTIONS = st.just(0) | st.integers(0, len(targets.OPTIONS) - 1)
RANDOMS = st.integers().map(Random)


@settings(max_examples=60)
@given(OPTIONS, st.sampled_from(targets.FILES), EDITS)
def test_files_with_damaged_bytes(options, data, edits):
    for start, length, new in edits:
        data = data[:start] + new + data[start + length :]
    targets.read(bytes([options]) + data)


@settings(max_examples=40)
@given(RANDOMS)
def test_workbooks_with_damaged_parts(random):
    def damage(part):
        at = random.randrange(len(part) * 4)
        return (
            part[:at] + random.choice([b"", b"9", b"x", b"-"]) * (at < len(part)) + part[at + 1 :]
        )

    targets.read(b"\0" + workbook({"S": targets.SHEET}, damage=damage))


@settings(max_examples=60)
@given(st.sampled_from(targets.VALUES), RANDOMS)
def test_json_with_damaged_values(value, random):
    targets.read(b"\0" + json.dumps(mutated(mutated(value, random), random)).encode())


@settings(max_examples=60)
@given(st.sampled_from([targets.SAVED, targets.SAVED["root"]]), RANDOMS)
def test_damaged_hierarchies(value, random):
    targets.open_hierarchy(mutated(value, random))


@settings(max_examples=25)
@given(st.binary())
def test_any_text(data):
    targets.text(data)
