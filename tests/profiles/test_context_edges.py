"""Ties and thresholds of chapter 9 that texts seldom reach, on cosines that are simply given."""

from collections import Counter
from math import isqrt
from random import Random
from unittest.mock import Mock

import pytest

import reflassi
from reflassi import Limits, ReflassiError
from reflassi.profiles import Profile, context_subjects, context_vectors
from reflassi.profiles.context import _coherent_profiles, _neighbours, _without_doubtful
from reflassi.profiles.context_subjects import Rung, _totals, find_subjects
from reflassi.profiles.context_vectors import ONE, Cosines, Lanes
from reflassi.settings import no_progress
from tests import naive_context as naive
from tests.linkage.tables import square, table_of
from tests.profiles.test_context import assert_as_specified


class Table:
    """What a rung needs of `Cosines`, from a square table."""

    def __init__(self, table):
        self.table, self.size = table, len(table)
        self.lanes = Lanes(self.size, 2**31)

    def packed_row(self, item):
        return self.lanes.pack(self.table[item])

    def row(self, item):
        return self.lanes.unpack([self.packed_row(item)])


def rung_of(table, groups):
    cosines = Table(table)
    return Rung(cosines, groups, _totals(cosines, groups))


def drawn(random):
    """Few different cosines, so that ties abound."""
    size = random.randint(1, 12)
    values = random.choice([[0, 1, 2], [0, 0, 0, 1, ONE // 2], [0, 0, ONE // 8, ONE // 4]])
    return square(size, random.choices(values, k=size * size))


@pytest.mark.parametrize(("cosines", "is_sparse"), [([1, 0, 0], True), ([1, 1, 0], False)])
def test_a_collection_is_sparse_while_most_pairs_have_no_cosine(cosines, is_sparse):
    assert _neighbours(Table(square(3, cosines)), no_progress)[1] == is_sparse


def test_the_least_cosine_makes_a_neighbour_where_there_are_too_few():
    table = table_of(8, lambda *pair: int(pair == (0, 1)))
    assert _neighbours(Table(table), no_progress)[0] == [{1: 1}, {0: 1}, *[{}] * 6]


def test_neighbours_are_the_nearest_although_only_a_sample_is_sorted():
    table = table_of(250, lambda i, j: 1000 - abs(i - j))
    assert list(_neighbours(Table(table), no_progress)[0][100]) == [99, 101, 98, 102, 97, 103, 96]


def test_each_measure_of_a_rung_is_as_specified():
    random = Random(0)
    for _ in range(300):
        table = drawn(random)
        items = range(len(table))
        labels = random.choices(range(random.randint(1, 8)), k=len(table))
        plain = naive.Rung(table, [[i for i in items if labels[i] == k] for k in set(labels)])
        rung = rung_of(table, plain.groups)
        assert rung.fits() == [plain.fit(i, plain.home[i]) for i in items]
        assert (rung.modularity(), rung.clarity()) == (plain.modularity(), plain.clarity())
        assert rung.closest_links() == plain.closest_links()
        assert rung.regrouped([]).groups == plain.regroup([]).groups


def test_the_ladder_is_as_specified_under_every_cap_on_pairs(monkeypatch):
    assert context_subjects.MAX_PAIRS == 2_000_000
    random = Random(0)
    for _ in range(600):
        table, is_sparse, cap = drawn(random), random.random() < 0.5, random.randrange(30)
        monkeypatch.setattr(context_subjects, "MAX_PAIRS", cap)
        monkeypatch.setattr(context_subjects, "_KEPT", random.randrange(100))
        near = [[row.index(max(row))] if random.random() < 0.3 else [] for row in table]
        links = [(item, *other) for item, other in enumerate(near) if other]
        found = find_subjects(Table(table), links, is_sparse, no_progress)
        assert found.groups == naive.final_rung(table, near, is_sparse, cap).groups


@pytest.mark.parametrize(("size", "links"), [(16, 1), (20, 5)])
def test_offers_to_one_partner_all_count_if_fewer_than_a_quarter_would(size, links):
    star = table_of(size, lambda i, j: 0 if i else ONE // 8)
    assert len(rung_of(star, [[item] for item in range(size)]).closest_links()) == links


@pytest.mark.parametrize(("tie", "alike"), [(ONE // 2, True), (ONE // 2 - 1, False)])
def test_centres_are_alike_from_a_cosine_of_exactly_a_sixth(tie, alike):
    rung = rung_of(square(4, [ONE // 2, tie, 0, 0, 0, ONE // 2]), [[0, 1], [2, 3]])
    assert ((0, 1) in rung.alike_links()) == alike


@pytest.mark.parametrize(("cap", "is_joined"), [(10, True), (9, False)])
def test_alike_groups_join_up_to_the_cap_on_pairs(monkeypatch, cap, is_joined):
    monkeypatch.setattr(context_subjects, "MAX_PAIRS", cap)
    table = square(5, [quarters * ONE // 4 for quarters in (2, 2, 0, 1, 1, 1, 2, 0, 0, 2)])
    groups = find_subjects(Table(table), [(0, 1)], True, no_progress).groups
    assert (groups == [[0, 1, 2, 3, 4]]) == is_joined


@pytest.mark.parametrize(("modularity", "groups"), [(50, [[0], [1]]), (49, [[0, 1]])])
def test_a_clearer_rung_counts_from_exactly_half_of_the_peak(monkeypatch, modularity, groups):
    clearer = Mock(groups=[[0], [1]], totals=[0, 0], modularity=lambda: modularity)
    peak = Mock(groups=[[0, 1]], totals=[0], modularity=lambda: 100)
    monkeypatch.setattr(context_subjects, "_climb", lambda *_: [clearer, peak])
    monkeypatch.setattr(Rung, "clarity", lambda rung: len(rung.groups))
    assert find_subjects(Table(square(2, [0])), [], False, no_progress).groups == groups


def test_ties_may_be_too_great_for_a_lane():
    cosines = Cosines([Profile({1: 1000}, 1000**2)] * 300)
    groups = [list(range(150)), list(range(150, 300))]
    rung = Rung(cosines, groups, _totals(cosines, groups))
    assert rung.ties(0) == [0, 150 * 150 * 511**2]
    assert rung.ties(0)[1] > 2 * cosines.lanes.high_bit


def test_of_two_equal_lifts_the_lower_group_wins_although_its_share_is_less():
    cosines = {(0, 1): 100_000, (0, 2): 100_000, (0, 4): 1000, (1, 3): 1}
    table, groups = table_of(5, lambda *pair: cosines.get(pair, 0)), [[0, 4], [1, 3], [2]]
    assert rung_of(table, groups).closest_links() == naive.Rung(table, groups).closest_links()
    assert rung_of(table, groups).closest_links() == [(0, 1)]


def test_lifts_are_told_apart_where_floats_are_equal():
    cosines = {(0, 1): 2**56, (0, 2): 2**56, (1, 3): 1}
    rung = rung_of(table_of(4, lambda *pair: cosines.get(pair, 0)), [[0], [1], [2], [3]])
    assert next(rung._offers()) == (-2048, 0, 2)


@pytest.mark.parametrize(("inner", "links"), [(1500, [(0, 1)]), (2500, [])])
def test_groups_merge_from_a_lift_of_one(inner, links):
    assert (
        rung_of(square(4, [inner // 2, 1, 0, 0, 0, inner // 2]), [[0, 1], [2, 3]]).closest_links()
        == links
    )


@pytest.mark.parametrize("greatest", [2**31 - 1, 2**31, 2**32 - 1])
def test_lanes_compare_numbers_up_to_their_greatest(greatest):
    lanes = Lanes(3, greatest)
    row = lanes.pack([greatest, 0, greatest])
    assert list(lanes.reaching([row], [1], [0, greatest, greatest])) == [0, 2]


def test_lanes_have_room_for_the_greatest_fit_times_the_length_of_all_items(monkeypatch):
    lanes = Mock(wraps=Lanes)
    monkeypatch.setattr(context_vectors, "Lanes", lanes)
    Cosines([Profile({1: 1000}, 1000**2)] * 3)
    lanes.assert_called_once_with(3, 513 * isqrt((3 * 511) ** 2 + 3 * ONE))


def test_only_the_latest_rows_are_remembered(monkeypatch):
    monkeypatch.setattr(context_vectors, "_REMEMBERED", 8)
    cosines = Cosines([Profile({1: 1000}, 1000**2)] * 4)
    monkeypatch.setattr(cosines, "row", Mock(wraps=cosines.row))
    for item in 0, 1, 0, 2, 0, 1:
        cosines.packed_row(item)
    assert [call.args for call in cosines.row.call_args_list] == [(0,), (1,), (2,), (1,)]


def test_words_that_neighbours_do_not_share_weigh_nothing():
    """Word 1 is held by items without neighbours, and word 2 by none of its holders' neighbours."""
    counts = [{1: 1}, {1: 1}, {2: 1}, {2: 1}]
    profiles = _coherent_profiles(counts, Counter([1, 1, 2, 2]), [{}, {}, {0: 1}, {0: 1}])
    assert [profile.squared_norm for profile in profiles] == [0] * 4


@pytest.mark.parametrize(
    ("best", "subjects"), [(ONE // 4, [[0, 1, 2]]), (ONE // 4 - 1, [[0], [1, 2]])]
)
def test_one_neighbour_at_a_quarter_makes_a_member_sure(best, subjects):
    neighbours = [{1: best, 2: 1}, {2: ONE}, {1: ONE}]
    counts = [{0: 1}, {1: 1}, {2: 1}]
    assert list(_without_doubtful([[0, 1, 2]], [0, 0, 0], neighbours, counts)) == subjects


@pytest.mark.parametrize(
    ("other", "subjects"), [("abx", [[0, 1]]), ("abxy", [[0], [1], []]), ("a", [[0], [1], []])]
)
def test_two_thirds_of_the_words_in_common_make_a_member_sure(other, subjects):
    counts = [dict.fromkeys("abc", 1), dict.fromkeys(other, 1)]
    assert list(_without_doubtful([[0, 1]], [0, 0], [{1: 1}, {0: 1}], counts)) == subjects


def test_copies_need_not_have_consecutive_numbers():
    assert_as_specified(["bean salsa", "bean salsa lime", "salsa bean"])


def test_progress_counts_items_and_then_merges():
    texts, calls = [f"w{n // 2} w{n // 2} x{n} y{n // 4}" for n in range(8)], []
    reflassi.cluster(texts, "context", progress=lambda *call: calls.append(call))
    assert [call[1:] for call in calls if call[0] == "comparing"] == [(n + 1, 8) for n in range(8)]
    assert [call[1:] for call in calls if call[0] == "grouping"] == [(0, 4), (1, 4), (2, 4)]


def test_the_limit_on_pairs_allows_85_cosines_for_each():
    def refused_at(texts, pairs):
        try:
            reflassi.cluster(texts, "context", limits=Limits(pairs=pairs))
        except ReflassiError as error:
            return error.location

    words = [f"w{n}" for n in range(1000)]
    assert refused_at(words[:86], 87) is None
    assert refused_at(words[:86], 86) == 'method "context" on 86 documents'
    assert refused_at(words, 0) == 'method "context" on 1,000 documents'
    assert refused_at(["salsa"] * 2, 0) == "similar documents"
