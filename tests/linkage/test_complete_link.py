"""The bucket algorithm gives the tree of the definition."""

import pytest
from hypothesis import given, settings

from reflassi import Hierarchy, complete_link
from reflassi.linkage import Branch, link
from reflassi.linkage.complete_link import _merge

from ..naive import linkage as naive
from .tables import KINDS, every_table, frozen, matrix_of, rows_of, square, table_of, tables


def linked(table, levels=10):
    return frozen(complete_link(matrix_of(table, levels), levels).root)


def tree(level, *children):
    return level, frozenset(children)


@pytest.mark.parametrize("kind", KINDS)
def test_equals_the_naive_tree(kind):
    @given(tables(kind, most=24))
    @settings(max_examples=60)
    def equal(drawn):
        table, levels = drawn
        assert linked(table, levels) == naive.complete_link(table)

    equal()


@pytest.mark.parametrize(("size", "levels", "count"), [(4, 3, 729), (5, 2, 1024)])
def test_every_small_matrix(size, levels, count):
    every = list(every_table(size, levels))
    assert len(every) == count
    for table in every:
        assert linked(table, levels) == naive.complete_link(table)


def test_every_number_of_levels():
    for levels in range(2, 101):
        table = square(12, (n * n * 7919 % 1009 % levels for n in range(66)))
        assert linked(table, levels) == naive.complete_link(table)


@pytest.mark.parametrize(
    ("size", "cells", "expected"),
    [
        (0, [], tree(0)),
        (1, [], tree(0, 0)),
        (2, [0], tree(0, 0, 1)),
        (3, [8, 2, 6], tree(2, tree(8, 0, 1), 2)),  # single link would give 6, and average link 4
        (3, [5, 0, 5], tree(0, tree(5, 1, 2), 0)),  # (2, 1) goes before (1, 0)
        (3, [0, 5, 5], tree(0, tree(5, 1, 2), 0)),  # and before (2, 0)
        (4, [0, 0, 5, 5, 0, 5], tree(0, tree(5, 2, 3), 0, 1)),  # (3, 2) before (3, 0) and (2, 1)
        (4, [9, 5, 0, 5, 0, 5], tree(0, tree(5, tree(9, 0, 1), 2), 3)),  # (4, 2) before (3, 2)
    ],
)
def test_trees_worked_out_from_the_rules(size, cells, expected):
    assert naive.complete_link(square(size, cells)) == expected
    assert linked(square(size, cells)) == expected


def test_the_three_cases():
    a, b, c, d = (Branch(10, (number,)) for number in range(4))
    ab, cd, tight = Branch(5, (0, 1), (a, b)), Branch(5, (2, 3), (c, d)), Branch(7, (2, 3), (c, d))
    for first, second, level, case, children in [
        (ab, cd, 5, 1, {a, b, c, d}),
        (ab, cd, 4, 2, {ab, cd}),
        (ab, tight, 5, 3, {a, b, tight}),
        (tight, ab, 5, 3, {a, b, tight}),
    ]:
        merge = _merge(first, second, level)
        assert (merge.case, merge.merged.level, set(merge.merged.children)) == (
            case,
            level,
            children,
        )


@given(tables())
def test_merges_never_rise_and_the_tie_rule_never_needs_case_1(drawn):
    table, levels = drawn
    merges = []
    link(rows_of(table), levels, merges.append)
    heights = [merge.merged.level for merge in merges]
    assert heights == sorted(heights, reverse=True)
    assert {merge.case for merge in merges} <= {2, 3}


@pytest.mark.parametrize("level", [0, 1, 5, 9])
@pytest.mark.parametrize("size", [2, 25])
def test_equal_similarities_give_one_flat_node(size, level):
    result = complete_link(matrix_of(table_of(size, lambda i, j: level), 10))
    assert frozen(result.root) == tree(level, *range(size))
    assert result.labels() == [0 if level else -1] * size
    assert (len(result.clusters), len(result.outliers)) == ((1, 0) if level else (0, size))


def test_tied_blocks_give_a_node_each():
    table = table_of(12, lambda i, j: 7 if i % 3 == j % 3 else 2)
    assert linked(table) == tree(2, *(tree(7, *range(start, 12, 3)) for start in range(3)))


def test_400_identical_documents_are_one_cluster():
    result = complete_link([[1.0] * 400] * 400)
    assert frozen(result.root) == tree(9, *range(400))
    assert Hierarchy.from_dict(result.to_dict()) == result
    assert "400 documents, 1 clusters" in repr(result)
    assert len(result.to_linkage()) == 399


def test_the_deepest_tree_has_a_cluster_at_every_level():
    result = complete_link(matrix_of(table_of(101, lambda i, j: 100 - j), 100), 100)
    assert max(depth for depth, _ in result.root.walk()) == 100
    assert Hierarchy.from_dict(result.to_dict()) == result
