"""Titles through `cluster()`, and on trees of any shape."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reflassi
from reflassi.collection import Collection
from reflassi.document import as_documents
from reflassi.hierarchy.assembly import titled
from reflassi.linkage import link
from reflassi.settings import make_settings
from tests.linkage.tables import rows_of, square
from tests.naive import pipeline as naive
from tests.text.generated import any_settings, collections


def clusters(texts, **given):
    """Every titled cluster, in display order. The oracle has to agree."""
    tree = reflassi.cluster(texts, **given)
    assert tree.to_dict() == naive.cluster(texts, given)
    nodes = [node for top in tree.clusters for _, node in top.walk()]
    return [node for node in nodes if isinstance(node, reflassi.Cluster)]


def titles(texts, **given):
    return [cluster.title for cluster in clusters(texts, **given)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The dancing Queens.", "dancing Queens"),
        ("It is the Bank of England", "Bank of England"),
        ("Statue of the Republic", "Statue of the Republic"),
        ("the well-known song", "well-known song"),
        ("Tim Rice's", "Tim Rice"),
        ("Tim Rice’s", "Tim Rice"),
        ("Rice's Aida", "Rice's Aida"),
        ("U.S. wheat", "U.S. wheat"),
        ("C++ B-52", "C++ B-52"),
        ("red orange yellow green blue indigo violet", "red orange yellow green blue"),
        ("salsa with Lime", "Lime"),
        ("salsa with lime", "lime"),
        ("SALSA VERDE! Salsa verde", "Salsa verde"),
        ("SALSA VERDE! VERDE SALSA", "SALSA VERDE"),
    ],
)
def test_the_title_of_two_copies(text, expected):
    assert titles([text, text]) == [expected]


@pytest.mark.parametrize("gap", range(12))
def test_a_title_does_not_grow_round_from_the_start_of_a_text_to_its_end(gap):
    document = {"title": f"red hot red hot {'the ' * gap}well-known", "text": "red as fire"}
    assert titles([document] * 2) == ["red hot red hot" if gap else "red hot red hot well"]


@pytest.mark.parametrize("gap", range(12))
def test_a_link_anywhere_in_a_text_grows_across_three_seams(gap):
    title = f"RED HOT! {'the ' * gap}red hot-bean-corn-lime-salt and so on"
    assert titles([{"title": title, "text": ""}] * 2) == ["red hot-bean-corn-lime"]


def test_a_name_is_completed_in_the_text_but_not_in_a_title():
    texts = ["Flag on Mount Suribachi", "Flag on Mount Fuji"]
    assert titles([text.replace("Flag", "a flag") for text in texts]) == ["flag on Mount Fuji"]
    assert titles([{"title": text, "text": ""} for text in texts]) == ["Flag on Mount"]


@pytest.mark.parametrize("ending", ["'s", "’s"])
def test_a_name_ends_at_a_possessive(ending):
    assert titles([f"Tim Rice{ending} Aida", f"Tim Rice{ending} Evita"]) == ["Tim Rice"]
    assert titles([f"Mount Fuji Japan{ending}", "Mount Fuji"]) == ["Mount Fuji"]


@pytest.mark.parametrize("query", ["salsa", "SALSAS", "the salsa"])
def test_a_title_may_hold_the_query_but_is_never_only_the_query(query):
    assert titles(["Black bean salsa"] * 2, query=query) == ["Black bean salsa"]
    assert titles(["Salsa. Salsa. Tango."] * 2, query=query, units="words") == ["Tango"]
    assert titles(["Salsa"] * 2, query=query, units="words") == [""]


def test_a_stop_label_bans_its_stems_in_any_order_and_no_more():
    texts = ["Home page. Bean salsa."] * 2
    assert titles(texts) == titles(texts, stop_labels=["home"]) == ["Home page"]
    assert titles(texts, stop_labels=["PAGES at home"]) == ["Bean salsa"]
    assert titles(texts, stop_labels=["home page", "bean"], query="salsa") == ["Home"]


def test_a_child_says_something_new_if_it_can_and_else_something_different():
    assert titles(["Bean salsa"] + ["Bean salsa. Fresh lime."] * 2) == ["Bean salsa", "Fresh lime"]
    assert titles(["Bean salsa. Hot dog."] + ["Bean salsa"] * 2) == ["Bean salsa", "Bean"]
    assert titles(["Salsa. Tango."] + ["Salsa"] * 2, units="words") == ["Salsa", "Salsa"]


def test_one_tight_subcluster_does_not_name_its_parent():
    texts = ["Black bean salsa. " * 4] * 2 + ["Black bean salsa. Mexican cuisine.", "Tango"]
    parent, child = clusters(texts, levels=100, pseudo_titles="digest")
    assert parent.pseudo_title == child.pseudo_title
    parent, child = clusters(texts, levels=100)
    assert ("cuisin", "mexican") in set(parent.pseudo_title) - set(child.pseudo_title)


def test_a_pseudo_title_of_words():
    (cluster,) = clusters(["salsa, beans, beans, lime, rice"] * 2, units="words")
    assert cluster.pseudo_title == (("bean",), ("salsa",), ("lime",))


def test_the_digest_keeps_24_affinities():
    def after(unlinked):
        return titles([". ".join([f"a{n} is b{n}" for n in range(unlinked)] + ["x of y"])] * 2)

    assert (after(23), after(24)) == (["x of y"], ["a0"])


def test_links_are_looked_for_in_four_holders():
    def after(others):
        return titles([f"{n} salsa with lime" for n in range(others)] + ["salsa and lime"])

    assert (after(3), after(4)) == (["salsa and lime"], ["lime"])


@settings(max_examples=200)
@given(collections(), any_settings, st.randoms(use_true_random=True))
def test_any_tree_gets_the_naive_titles(documents, given, random):
    """The tree need not suit the texts, as under the method "context"."""
    collection = Collection(as_documents(documents), make_settings(**given))
    size, levels, ranks = len(documents), collection.settings.levels, collection.ranks
    matrix = square(size, random.choices(range(min(levels, 6)), k=size * size))
    rows = rows_of([[matrix[p][q] for q in ranks] for p in ranks])
    found = titled(link(rows, levels), collection).to_dict()
    assert found == naive.cluster(documents, given, matrix=matrix)
    assert found == naive.cluster(documents, given, root=found["root"])
