from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Cluster, Document, Hierarchy, ReflassiError, cluster, complete_link
from reflassi.evaluation import (
    Costs,
    distance,
    iterative_tree_distance,
    ordered_alike,
    tree_distance,
)

from ..support import records
from .trees import (
    bracketed,
    every_order,
    hierarchy,
    ordered_trees,
    random_nesting,
    shuffled,
    slow_distance,
)

tenths = st.integers(0, 30)


@pytest.mark.no_cover
def test_published_distances():
    cases = records("tree-distance.jsonl")
    found = [tree_distance(bracketed(case["a"]), bracketed(case["b"])) for case in cases]
    assert found == [case["distance"] for case in cases]


@given(ordered_trees, ordered_trees)
def test_unit_costs_follow_the_definition(a, b):
    found = tree_distance(a, b)
    assert found == slow_distance(a, b)
    assert type(found) is int


@given(ordered_trees, ordered_trees, tenths, tenths, tenths)
def test_any_costs_follow_the_definition_exactly(a, b, insert, delete, rename):
    exact = Fraction(slow_distance(a, b, insert, delete, rename), 10)
    assert tree_distance(a, b, Costs(insert / 10, delete / 10, rename / 10)) == float(exact)


@given(ordered_trees, ordered_trees, tenths, tenths, tenths)
def test_any_costs_agree_with_zss(a, b, insert, delete, rename):
    zss = pytest.importorskip("zss")
    expected = zss.distance(
        a, b, lambda node: node[1], lambda _: insert, lambda _: delete,
        lambda x, y: rename * (x[0] != y[0]),
    )  # fmt: skip
    assert tree_distance(a, b, Costs(insert, delete, rename)) == expected


def test_deleting_is_from_the_first_tree():
    small, large = bracketed("{a}"), bracketed("{a{b}}")
    assert tree_distance(large, small, Costs(insert=2, delete=7)) == 7
    assert tree_distance(small, large, Costs(insert=2, delete=7)) == 2


def test_a_plain_tree_keeps_its_order():
    assert tree_distance(bracketed("{r{a}{b}}"), bracketed("{r{b}{a}}")) == 2


@pytest.mark.no_cover
def test_depth_needs_no_recursion():
    def chain(length):
        return bracketed("{a" * length + "}" * length)

    assert tree_distance(chain(20_000), chain(3)) == 19_997
    assert tree_distance(chain(3), chain(20_000)) == 19_997
    assert tree_distance(chain(20_000), chain(20_000), max_cells=0) == 0
    node = Document("", "a")
    for _ in range(5_000):
        node = Cluster((node,))
    assert tree_distance(node, hierarchy(["a"])) == 4_999


@pytest.mark.parametrize("comb", ["{a{b}" * 150 + "}" * 150, "{a" * 150 + "{b}}" * 150])
def test_a_comb_takes_quadratic_work_whichever_way_it_leans(comb):
    other = comb.replace("b", "c", 1)
    assert tree_distance(bracketed(comb), bracketed(other), max_cells=310**2) == 1


def test_the_limit_on_cells_on_both_sides():
    a, b = bracketed("{a{b}}"), bracketed("{a{b}{c}}")
    assert tree_distance(a, b, max_cells=2 * 3) == 1
    with pytest.raises(ReflassiError, match="max_cells") as error:
        tree_distance(a, b, max_cells=2 * 3 - 1)
    assert error.value.code == "limit-exceeded"


def test_a_tree_that_contains_itself_is_refused(monkeypatch):
    monkeypatch.setattr(distance, "MAX_NODES", 100)
    loop = ("a", [])
    loop[1].append(loop)
    with pytest.raises(ReflassiError, match="more than 100 nodes"):
        tree_distance(loop, ("a", []))


@pytest.mark.parametrize(
    "bad", [None, "ab", ("a",), ("a", "b"), ("a", ["b"]), ([], []), (([],), []), Document("x")]
)
def test_what_is_no_tree_is_refused(bad):
    with pytest.raises(ReflassiError) as error:
        tree_distance(("a", []), bad)
    assert (error.value.code, error.value.location) == ("bad-tree", "b")
    with pytest.raises(ReflassiError, match="expected a Hierarchy"):
        iterative_tree_distance(hierarchy(["a"]), bad)


@pytest.mark.parametrize("bad", [2, (1, 1), Costs(-1), Costs(1, float("nan")), Costs(1, 1, "1")])
def test_bad_costs_are_refused(bad):
    with pytest.raises(ReflassiError) as error:
        tree_distance(("a", []), ("a", []), bad)
    assert error.value.code == "bad-setting"


@pytest.mark.parametrize("seed", range(40))
def test_neither_display_order_nor_the_order_of_the_arguments_counts(seed):
    random = Random(seed)
    a, b = (random_nesting(random.sample(range(16), 14), random) for _ in "ab")
    assert tree_distance(hierarchy(a), hierarchy(shuffled(a, random))) == 0
    reordered = hierarchy(shuffled(b, random)), hierarchy(shuffled(a, random))
    assert ordered_alike(hierarchy(a), hierarchy(b)) == ordered_alike(*reordered)[::-1]


@pytest.mark.parametrize("seed", range(20))
def test_the_distance_is_that_of_one_order_of_the_children(seed):
    random = Random(seed)
    a, b = (random_nesting(range(5), random) for _ in "ab")
    first, second = ordered_alike(hierarchy(a), hierarchy(b))
    assert first in every_order(a)
    assert second in every_order(b)
    assert tree_distance(hierarchy(a), hierarchy(b)) == slow_distance(first, second)


@pytest.mark.parametrize("moved", range(30))
def test_moving_any_one_document_costs_two(moved):
    before = [list(range(start, 30, 5)) for start in range(5)]
    after = [[n for n in group if n != moved] for group in before]
    after[(moved + 2) % 5].append(moved)
    assert tree_distance(hierarchy(before), hierarchy(after)) == 2


def test_titles_and_levels_are_no_part_of_the_shape():
    a, b = hierarchy([("Salsa", ["a", "b"]), "c"]), hierarchy(["c", ("Dip", ["b", "a"])], level=2)
    assert tree_distance(a, b) == 0
    assert tree_distance(a.clusters[0], b.root) == 2


def test_a_hierarchy_beside_a_plain_tree_has_its_largest_child_first():
    plain = bracketed("{{{b}{c}}{a}}")
    assert tree_distance(hierarchy(["a", ["c", "b"]]), plain) == 0
    assert tree_distance(plain, hierarchy(["a", ["c", "x"]])) == 2


def test_trees_of_no_document_one_document_and_many_equal_ones():
    same = hierarchy(list(range(1_500)), level=9)
    assert tree_distance(cluster([]), cluster([])) == 0
    assert tree_distance(cluster([]), cluster(["salsa"])) == 1
    assert tree_distance(same, Hierarchy.from_dict(same.to_dict())) == 0
    assert tree_distance(same, cluster([])) == 1_500
    assert iterative_tree_distance(cluster([]), cluster([])) == [0]


def test_the_iterative_form_collapses_the_deepest_clusters_first():
    a = hierarchy([[[["a", "b"], "c"], "d"], ["e", "f"]])
    b = hierarchy([["a", "b", "c", "d"], "e", "f"])
    assert iterative_tree_distance(a, b) == [3, 2, 1, 0]
    assert iterative_tree_distance(a, b, Costs(delete=2)) == [6, 4, 2, 0]


def test_a_root_above_level_0_is_at_depth_1():
    nested = complete_link([[1, 0.9, 0.5], [0.9, 1, 0.5], [0.5, 0.5, 1]])
    assert iterative_tree_distance(nested, hierarchy([0, 1, 2])) == [1, 0, 0]
