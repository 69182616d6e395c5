import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reflassi
from reflassi import Cluster, Document, Hierarchy, ReflassiError
from reflassi.hierarchy.json_form import saved_settings
from tests.text.generated import any_settings, collections

# Written by release 0.1.0. Never write it anew: users' files are not.
FORMAT_1 = (Path(__file__).parent / "saved-format-1.json").read_text(encoding="utf-8")
A, B = {"document": "a"}, {"document": "b"}


def nested(depth):
    node = {"children": [A]}
    for _ in range(depth):
        node = {"children": [node]}
    return node


def places(value):
    """Each (container, key) in a JSON value."""
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def keeps(new, old):
    """Whether a JSON value is the old one, but for keys that were added."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return type(new) is type(old) and new == old


def test_format_1_opens_whole():
    tree = Hierarchy.from_dict(json.loads(FORMAT_1))
    assert keeps(tree.to_dict(), json.loads(FORMAT_1))
    assert tree.documents[0] == Document(
        "Black bean salsa with fresh lime.", "r1", "Recipe", "https://example.com/1", 7.5
    )
    assert tree.labels(2) == [0, 2, 0, 1, 2, -1]
    assert tree.clusters[0].title == "Black bean salsa"


def test_keys_of_a_later_release_are_passed_over():
    saved = json.loads(FORMAT_1)
    for container, _ in list(places(saved)):
        if isinstance(container, dict):
            container["later"] = 1
    tree, old = Hierarchy.from_dict(saved), Hierarchy.from_dict(json.loads(FORMAT_1))
    assert (tree.root, tree.documents) == (old.root, old.documents)
    assert saved_settings(tree.settings) == {**old.settings, "clean": False, "language": "en"}


def test_a_matrix_is_no_method_to_run_again():
    assert saved_settings(reflassi.complete_link([], 4).settings) == {"levels": 4}


@settings(max_examples=50)
@given(collections(), any_settings)
def test_through_json_and_back(documents, given):
    tree = reflassi.cluster(documents, **given)
    assert Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict(), allow_nan=False))) == tree


def test_another_tools_bare_tree():
    bare = {
        "children": [{"children": [B, {"document": 7}], "title": None, "pseudo_title": None}, A]
    }
    a, b, seven = (Document("", name) for name in "ab7")
    expected = Hierarchy(Cluster((Cluster((b, seven)), a)), (b, seven, a), {})
    assert Hierarchy.from_dict(bare) == Hierarchy.from_dict({"root": bare}) == expected


def test_what_was_saved_under_raised_limits_opens():
    text = "a" * (reflassi.Limits().document_bytes + 1)
    saved = {"documents": [{"id": "a", "text": text}], "root": {"children": [A]}}
    assert Hierarchy.from_dict(saved).outliers == (Document(text, "a"),)


def test_clusters_nest_200_deep():
    tree = Hierarchy.from_dict(nested(200))
    assert Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict()))) == tree
    assert len(str(tree).splitlines()) == 202
    endless = {"children": []}
    endless["children"].append(endless)
    for saved in nested(201), nested(5000), endless:
        with pytest.raises(ReflassiError) as raised:
            Hierarchy.from_dict(saved)
        assert raised.value.code == "limit-exceeded"


@pytest.mark.parametrize("version", [0, 2, "1", 1.0, True, None])
def test_another_format(version):
    with pytest.raises(ReflassiError, match="this release reads format 1") as raised:
        Hierarchy.from_dict({"format": version, "root": {"children": []}})
    assert raised.value.code == "unknown-format"


BAD_FIELDS = {
    "children": [None, "ab", A],
    "level": [-1, 0.5, "1", True, 2**31],
    "cohesion": [-0.1, 1.1, "1", True, float("nan")],
    "title": [0, []],
    "pseudo_title": ["a", ["a"], [[1]], {}],
}


@pytest.mark.parametrize(
    ("saved", "location", "words"),
    [
        *[(saved, "hierarchy", '"root"') for saved in (None, [], "root", {}, A)],
        ({"root": A}, "root", "must be a cluster"),
        ({"root": None}, "root", "expected an object"),
        ({"root": {"children": []}, "settings": []}, "settings", "expected an object"),
        ({"children": [A, {}]}, "root.children[1]", "either"),
        ({"children": [{**A, "children": [B]}]}, "root.children[0]", "either"),
        ({"children": [{"children": []}]}, "root.children[0]", "a list of nodes"),
        *[({"children": [A], f: v}, "root", f'"{f}"') for f in BAD_FIELDS for v in BAD_FIELDS[f]],
        (
            {"cohesion": 0.5, "children": [{"children": [{"cohesion": 0.4, "children": [A]}]}]},
            "root.children[0].children[0]",
            "from 0.5 to 1",
        ),
        *[
            ({"children": [{"document": name}]}, "root.children[0]", "must be an id")
            for name in ("", None, True, 1.5, ["a"])
        ],
        ({"children": [A, {"children": [B, A]}]}, "root.children[1].children[1]", "twice"),
        ({"root": {"children": [A]}, "documents": []}, "root.children[0]", "'a' is not among"),
        ({"root": {"children": []}, "documents": ["x"]}, "root", "'0' is not in the tree"),
    ],
)
def test_a_bad_hierarchy_is_refused_by_place(saved, location, words):
    with pytest.raises(ReflassiError, match=words) as raised:
        Hierarchy.from_dict(saved)
    assert (raised.value.code, raised.value.location) == ("bad-hierarchy", location)


@pytest.mark.parametrize(
    ("documents", "code"),
    [(None, "bad-document"), ([{}], "missing-text"), (["", {"id": 0, "text": ""}], "repeated-id")],
)
def test_saved_documents_are_checked_like_any_others(documents, code):
    with pytest.raises(ReflassiError) as raised:
        Hierarchy.from_dict({"documents": documents, "root": {"children": []}})
    assert raised.value.code == code


@settings(max_examples=300)
@given(st.data(), st.sampled_from([None, True, 0, 1, 0.5, 10**400, "", "r1", [], [[]], {}, A, ...]))
def test_any_value_in_any_place_gives_a_whole_tree_or_our_error(data, value):
    saved = json.loads(FORMAT_1)
    spots = list(places(saved))
    container, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    container[key] = value
    if value is ...:
        del container[key]
    try:
        tree = Hierarchy.from_dict(saved)
    except ReflassiError as error:
        assert error.location
    else:
        assert set(tree.root.documents) == set(tree.documents)
        assert len(tree.labels(2)) == 6
        assert str(tree).startswith("6 documents")
        assert Hierarchy.from_dict(tree.to_dict()) == tree


def test_an_old_title_is_its_one_phrase_and_its_coverage_is_unknown():
    cluster = Hierarchy.from_dict(json.loads(FORMAT_1)).clusters[0]
    assert (cluster.phrases, cluster.coverage) == (("Black bean salsa",), None)


@pytest.mark.parametrize("coverage", [-0.1, 2, "all"])
def test_a_coverage_is_a_share(coverage):
    with pytest.raises(ReflassiError, match='root: "coverage" must be from 0 to 1'):
        Hierarchy.from_dict({"children": [], "coverage": coverage})
