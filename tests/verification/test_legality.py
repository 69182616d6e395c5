"""The four conditions accept the trees that some order of ties yields, and no others."""

import ast
from functools import cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi.verification import legality
from reflassi.verification.legality import Verdict, check

from ..linkage.tables import every_table, rows_of, square, table_of, tables
from ..naive import linkage as naive


def leaves(tree):
    return [tree] if isinstance(tree, int) else [d for child in tree[1] for d in leaves(child)]


def lowest(table, documents):
    return min(table[i][j] for i, j in combinations(documents, 2))


def next_forests(table, forest):
    """What each of the best pairs would leave, were it merged."""
    pairs = {(a, b): lowest(table, leaves(a) + leaves(b)) for a, b in combinations(forest, 2)}
    best = max(pairs.values())
    for pair in (pair for pair, level in pairs.items() if level == best):
        children = (p[1] if isinstance(p, tuple) and p[0] == best else {p} for p in pair)
        yield forest - set(pair) | {(best, frozenset().union(*children))}


def reachable(table):
    """The trees of all orders of ties."""
    forests = {frozenset(range(len(table)))}
    for _ in table[1:]:
        forests = {after for forest in forests for after in next_forests(table, forest)}
    return {tree for (tree,) in forests}


def partitions(items):
    if not items:
        yield []
        return
    for blocks in partitions(items[1:]):
        yield [items[:1], *blocks]
        for n, block in enumerate(blocks):
            yield [*blocks[:n], items[:1] + block, *blocks[n + 1 :]]


def every_tree(documents, levels_of):
    """Each shape of tree, with each of `levels_of(documents)` at each cluster."""

    @cache
    def trees(part):
        if len(part) == 1:
            return part
        return [
            (level, frozenset(children))
            for blocks in partitions(part)
            if len(blocks) > 1
            for children in product(*map(trees, blocks))
            for level in levels_of(part)
        ]

    return trees(tuple(documents))


def accepted(trees, table, levels):
    rows = rows_of(table)
    return {tree for tree in trees if check(tree, rows, levels)}


def truly_levelled(table):
    return every_tree(range(len(table)), lambda part: [lowest(table, part)])


def test_there_are_as_many_shapes_as_schroeder_counted():
    assert [len(every_tree(range(n), lambda _: [0])) for n in (3, 4, 5, 6)] == [4, 26, 236, 2752]


@pytest.mark.no_cover
def test_every_shape_on_every_matrix_of_4_documents_at_3_levels():
    for table in every_table(4, 3):
        assert accepted(truly_levelled(table), table, 3) == reachable(table)


@pytest.mark.parametrize(("size", "levels", "step"), [(2, 4, 1), (3, 4, 1), (4, 3, 31)])
def test_every_shape_with_any_levels(size, levels, step):
    trees = every_tree(range(size), lambda _: range(levels))
    for table in list(every_table(size, levels))[::step]:
        assert accepted(trees, table, levels) == reachable(table)


@pytest.mark.parametrize(("size", "count"), [(5, 30), (6, 3)])
@pytest.mark.no_cover
def test_every_shape_on_random_matrices(size, count):
    random, ambiguous = Random(size), 0
    for _ in range(count):
        levels = random.randint(2, 5)
        table = square(size, random.choices(range(levels), range(1, levels + 1), k=15))
        expected = reachable(table)
        assert accepted(truly_levelled(table), table, levels) == expected
        ambiguous += len(expected) > 1
    assert ambiguous > count / 2


@given(tables(most=14), st.randoms(use_true_random=True))
@settings(max_examples=150)
def test_the_canonical_and_a_random_order_of_ties_are_legal(drawn, random):
    table, levels = drawn
    assert check(naive.complete_link(table), rows_of(table), levels)
    forest = frozenset(range(len(table)))
    for _ in table[1:]:
        forest = random.choice(list(next_forests(table, forest)))
    assert len(table) < 2 or check(*forest, rows_of(table), levels)


def test_every_order_of_ties_among_tied_blocks():
    table = table_of(6, lambda i, j: 7 if i // 2 == j // 2 else 0 if j - i > 3 or i + j == 3 else 4)
    ring = table_of(6, lambda i, j: 5 if j - i in (1, 5) else 0)
    assert len(reachable(ring)) == 5  # the maximal matchings of a hexagon
    for each in (table, ring, table_of(6, lambda i, j: 3)):
        assert accepted(truly_levelled(each), each, 10) == reachable(each)


def test_each_witness_is_true():
    random, conditions = Random(0), set()
    trees = every_tree(range(5), lambda _: range(3))
    for _ in range(15):
        table = square(5, random.choices(range(3), k=10))
        for tree in truly_levelled(table) + random.sample(trees, 50):
            verdict = check(tree, rows_of(table), 3)
            groups = [list(map(int, group)) for group in verdict.documents]
            conditions.add(verdict.condition)
            if verdict.condition == 2:
                cluster, (i,), (j,) = groups
                assert i != j and {i, j} <= set(cluster) and table[i][j] == lowest(table, cluster)
                assert verdict.witness.endswith(f"level {table[i][j]}")
            elif verdict.condition == 3:
                assert lowest(table, groups[0]) == lowest(table, groups[1])
            elif verdict.condition == 4:
                assert verdict.witness.endswith(f"level {lowest(table, groups[0] + groups[1])}")
    assert conditions == {None, 2, 3, 4}


@pytest.mark.parametrize(
    ("tree", "condition", "witness"),
    [
        ((0, [(8, [0, 1]), 2]), 1, "document 3 is not in the tree"),
        ((0, [(8, [0, 1]), 2, 3, 1]), 1, "document 1 is a leaf more than once"),
        ((0, [(8, [0, 1]), 2, 3, 4]), 1, "the leaf 4 is not one of the documents"),
        ((0, [(8, [0, 1]), 2, -1]), 1, "the leaf -1 is not one of the documents"),
        ((0, [(8, [0, 1]), (9, [2]), 3]), 1, "cluster {2} has only one child"),
        ((0, [(8, [0, 1]), (9, []), 2, 3]), 1, "cluster {} has no children"),
        ((0, [(0, [(8, [0, 1]), 2, 3])]), 1, "cluster {0, 1, 2, 3} has only one child"),
        (
            (0, [(7, [0, 1]), 2, 3]),
            2,
            "cluster {0, 1} has level 7, but its least similar documents, 0 and 1, are at level 8",
        ),
        (
            (0, [(0, [2, 3]), (8, [0, 1])]),
            3,
            "cluster {2, 3} has level 0 like its parent {0, 1, 2, 3}, "
            "and should have handed its children to it",
        ),
        (
            (0, [3, 2, (8, [1, 0])]),
            4,
            "clusters {0, 1} and {2} are 0.3 similar and should have merged at level 3",
        ),
        (
            (0, [(3, [0, 1, 2]), 3]),
            4,
            "clusters {0} and {1} are 0.8 similar and should have merged at level 8",
        ),
    ],
)
def test_witnesses(tree, condition, witness):
    verdict = check(tree, [{}, {0: 8}, {0: 3, 1: 5}, {}], 10)
    assert not verdict and not verdict.legal
    assert str(verdict) == f"illegal by condition {condition} (LEGAL-{condition}): {witness}"


def test_a_legal_verdict():
    assert Verdict() and Verdict().legal and Verdict().rule is None


@pytest.mark.parametrize(
    ("tree", "size", "condition"),
    [
        ((0, []), 0, None),
        ((0, [0]), 1, None),
        ((0, []), 1, 1),
        ((0, [(9, [0])]), 1, 1),
        ((0, [(0, [])]), 0, 1),
        ((9, [0]), 1, 2),
        ((1, []), 0, 2),
        ((10, [0, 1]), 2, 2),
        ((-1, [0, 1]), 2, 2),
    ],
)
def test_the_smallest_trees(tree, size, condition):
    assert check(tree, [{}] * size, 10).condition == condition


def test_a_witness_is_short_and_safe_for_a_terminal():
    ids = ["a\x1b[2J", "100%s", "x" * 500, *map(str, range(97))]
    verdict = check((1, range(100)), [{}] * 100, 10, ids)
    assert verdict.witness.isprintable() and len(verdict.witness) < 250
    assert "'100%s'" in verdict.witness and "and 88 more}" in verdict.witness
    assert verdict.documents[0] == tuple(ids)


def test_a_tree_far_deeper_than_the_call_stack():
    tree = 0
    for document in range(1, 20_000):
        tree = (0, [tree, document])
    assert check(tree, [{}] * 20_000, 10).condition == 3


def test_the_check_imports_nothing_of_the_clustering():
    source = ast.parse(Path(legality.__file__).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(source) if isinstance(node, ast.ImportFrom)]
    assert [node.module for node in imports if node.level] == ["errors"]
