"""The linked lists stay sound through every merge, and the work on them is quadratic."""

import gc
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given

from reflassi.linkage import link
from reflassi.linkage.buckets import Buckets
from reflassi.linkage.complete_link import Tables

from ..support import lines_run
from .tables import rows_of, table_of, tables


def entries(buckets, level):
    """A bucket from the top down, with both links of each entry checked."""
    found = [buckets.heads[level]]
    while entry := found[-1].below:
        assert entry.above is found[-1]
        found.append(entry)
    return found[1:]


def test_a_bucket_is_a_stack_that_any_pair_can_leave():
    buckets = Buckets(4)
    assert buckets.top() is None
    bottom, middle, top = (buckets.push(2, 9, second) for second in range(3))
    lower = buckets.push(1, 9, 3)
    assert entries(buckets, 2) == [top, middle, bottom]
    for leaving, then in [(middle, top), (top, bottom), (bottom, lower), (lower, None)]:
        buckets.remove(leaving)
        assert buckets.top() is then


@given(tables())
def test_invariants_hold_after_every_merge(drawn):
    table, levels = drawn
    state, merges = Tables(levels), []

    def check(merge):
        merges.append(merge)
        members = {number: cluster.members for number, cluster in state.unmarked.items()}
        assert sorted(sum(members.values(), ())) == list(range(len(table)))
        assert set(state.similarity) == set(state.pointer) == set(members)

        expected = {level: [] for level in range(levels)}
        for low, high in combinations(sorted(members), 2):
            level = min(table[i][j] for i, j in combinations(members[low] + members[high], 2))
            assert state.similarity[low].get(high, 0) == state.similarity[high].get(low, 0) == level
            if level:
                expected[level].append((high, low))
        for level, pairs in expected.items():
            bucket = entries(state.buckets, level)
            assert [(pair.first, pair.second) for pair in bucket] == sorted(pairs, reverse=True)
            for pair in bucket:
                assert state.pointer[pair.first][pair.second] is pair
                assert state.pointer[pair.second][pair.first] is pair
        stored = 2 * sum(map(len, expected.values()))
        assert sum(map(len, state.pointer.values())) == stored
        assert sum(map(len, state.similarity.values())) == stored

    root = link(rows_of(table), levels, check, state)
    assert len(merges) == len(table) - (1 if root.level else len(root.children))


# No pair is at level 0, so every one is stored and every merge has a full row.
WORST = {
    "all equal": lambda i, j: 50,
    "one growing cluster": lambda i, j: max(1, 99 - j),
    "pairs of pairs": lambda i, j: 99 - (i ^ j).bit_length(),
    "random": lambda i, j: Random(i * 1000 + j).randrange(1, 100),
}


@pytest.fixture
def operations(monkeypatch):
    counts = Counter()

    def counted(name, method):
        return lambda *arguments: counts.update([name]) or method(*arguments)

    for name in ("push", "remove", "top"):
        monkeypatch.setattr(Buckets, name, counted(name, getattr(Buckets, name)))
    return counts


@pytest.mark.parametrize("size", [20, 80])
@pytest.mark.parametrize("shape", WORST)
def test_list_operations_are_quadratic(operations, shape, size):
    link(rows_of(table_of(size, WORST[shape])), 100)
    assert size * (size - 1) // 2 <= operations["push"] <= (size - 1) ** 2
    assert 0 < operations["remove"] <= operations["push"]
    assert operations["top"] <= size


def test_list_operations_on_a_sparse_matrix_are_linear(operations):
    link([{i - 1: 5} if i else {} for i in range(3000)], 10)
    assert sum(operations.values()) < 3 * 3000


@pytest.mark.parametrize("shape", WORST)
def test_lines_run_are_quadratic(shape):
    """A count of calls would miss a walk along a list inside one of them."""

    def lines(size):
        return lines_run(link, rows_of(table_of(size, WORST[shape])), 100)

    assert lines(80) < 4.2 * lines(40)


def test_a_run_leaves_no_reference_cycle():
    rows = rows_of(table_of(8, WORST["random"]))
    gc.collect()
    gc.disable()
    try:
        link(rows, 100)
        assert gc.collect() == 0
    finally:
        gc.enable()
