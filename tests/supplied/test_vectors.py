"""Documents with the caller's own vectors or similarities."""

import numpy
import pandas
import pytest
from scipy.sparse import csr_array

import reflassi
from reflassi import Limits, ReflassiError, cluster
from reflassi.hierarchy import Cluster
from reflassi.supplied.matrix import float_level
from reflassi.supplied.vectors import check_supplied, supplied_levels

TEXTS = ["Black bean salsa", "Tango class", "Black bean soup", "A tango class", "Rain"]
VECTORS = [[3, 0, 0], [0, 2, 0], [5, 0.1, 0], [0, 1, 0.1], [-1, -1, 0]]


def cosines(vectors):
    units = vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)
    return units @ units.T


@pytest.mark.parametrize("method", ["lassi", "context"])
@pytest.mark.parametrize("form", [list, numpy.float32, pandas.DataFrame, csr_array])
def test_vectors_give_the_clusters_and_texts_the_titles(method, form):
    tree = cluster(TEXTS, method, vectors=form(VECTORS))
    assert tree.labels()[:4] == [0, 1, 0, 1]
    assert [c.title.lower() for c in tree.clusters] == ["black bean", "tango class"]
    assert tree.settings["supplied"] == "vectors"


def test_equal_or_empty_texts_go_where_their_vectors_say():
    vectors = [[1, 0], [0, 1], [1, 0], [0, 1], [0, 0]]
    assert cluster(["same", "same", "", "", "same"], vectors=vectors).labels() == [0, 1, 0, 1, -1]


@pytest.mark.parametrize(("size", "width", "levels"), [(300, 3, 10), (40, 384, 100)])
def test_the_levels_are_those_of_the_exact_cosines(size, width, levels):
    vectors = numpy.random.default_rng(0).normal(0.5, 1, (size, width))
    supplied = check_supplied(vectors, None, size, Limits())
    expected = [
        {j: level for j, s in enumerate(row[:i]) if (level := float_level(s, levels))}
        for i, row in enumerate(cosines(vectors))
    ]
    assert supplied_levels(supplied, levels, Limits(), lambda *_: None) == expected


@pytest.mark.parametrize("scale", [1, 1e-300, 1e300])
def test_a_cosine_on_an_edge_at_any_scale(scale):
    assert cluster(["a", "b"], vectors=[[3 * scale, 4 * scale], [scale, 0]]).root.cohesion == 0.6


def test_similarities_are_linked_as_complete_link_does_whatever_the_order():
    matrix = cosines(numpy.random.default_rng(1).normal(0, 1, (30, 4)))
    documents = [{"id": n, "text": f"word{n:02}"} for n in range(30)]

    def shape(tree):
        nodes = [node for _, node in tree.root.walk() if isinstance(node, Cluster)]
        return {(node.level, frozenset(d.id for d in node)) for node in nodes}

    backwards = cluster(documents[::-1], similarities=matrix[::-1, ::-1])
    assert shape(backwards) == shape(reflassi.complete_link(matrix))
    assert backwards.settings["supplied"] == "similarities"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"vectors": [[1]]}, "vectors: there are 1 rows for 2 documents"),
        ({"similarities": [[1]]}, "similarities: there are 1 rows for 2"),
        ({"similarities": [[0, 0.5], [0.5, 0]]}, r"similarities\[0\]\[0\].*pass 1 - d"),
        ({"vectors": [[1, 2], [1]]}, r"vectors\[1\]: has 1 numbers, but the first has 2"),
        ({"vectors": [[], []]}, "needs some"),
        ({"vectors": [[1.0], [float("nan")]]}, r"vectors\[1\]\[0\]: must be a finite number"),
        ({"vectors": [[1], ["2"]]}, "not '2'"),
        ({"vectors": [1, 2]}, r"vectors\[0\]: expected a list"),
        ({"vectors": [[1], [1]], "similarities": [[1]]}, "either"),
        ({"vectors": [[1], [1]], "method": "concepts"}, 'not for the method "concepts"'),
        ({"vectors": [[1], [1]], "limits": Limits(pairs=0)}, "--max-pairs"),
    ],
)
def test_what_is_refused(given, said):
    with pytest.raises(ReflassiError, match=said):
        cluster(["a", "b"], **given)
