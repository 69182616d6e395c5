import json
import os
import runpy
import sys
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reflassi
from conformance.inputs.littered import littered
from reflassi.profiles import Vocabulary, units
from tests.naive import pipeline as naive
from tests.support import ROOT, command, records
from tests.text.generated import any_settings, collections, hostile_texts

EXAMPLE = ROOT / "spec" / "guide" / "salsa.jsonl"
SALSA = [json.loads(line) for line in EXAMPLE.read_text(encoding="utf-8").splitlines()]
METHODS = ["lassi", "context", "concepts"]
FURTHER = st.sampled_from(
    [
        {},
        {"clean": False, "language": "en"},
        {"language": "ja+fr"},
        {"profile_size": 2},
        {"method": "context"},
        {"method": "context", "clusters": 2},
    ]
)


def unordered(node):
    if isinstance(node, reflassi.Document):
        return node
    return replace(node, children=frozenset(map(unordered, node.children)))


@settings(max_examples=100)
@given(collections(), any_settings, FURTHER)
def test_equals_the_naive_pipeline(documents, given, further):
    given = {**given, **further}
    assert reflassi.cluster(documents, **given).to_dict() == naive.cluster(documents, given)


@settings(max_examples=50)
@given(st.lists(hostile_texts, min_size=1, max_size=3), any_settings)
def test_equals_the_naive_pipeline_on_hostile_texts(parts, given):
    texts = [first + second for first in parts for second in parts]
    assert reflassi.cluster(texts, **given).to_dict() == naive.cluster(texts, given)


@pytest.mark.parametrize("seed", range(12))
def test_equals_the_naive_pipeline_on_boilerplate_and_copies(seed):
    random = Random(seed)
    documents = [{"title": title, "text": text} for title, text in littered(random)["documents"]]
    documents += random.sample(documents, 3)
    given = {"method": METHODS[seed % 2]}
    assert reflassi.cluster(documents, **given).to_dict() == naive.cluster(documents, given)


@pytest.mark.parametrize("given", [{"levels": 100}, {"query": "salsa", "method": "context"}])
def test_equals_the_naive_pipeline_on_the_example(given):
    assert reflassi.cluster(SALSA, **given).to_dict() == naive.cluster(SALSA, given)


def test_equals_the_naive_pipeline_on_real_text():
    snippets = records("clustering/ambient.jsonl")[:40]
    given = {"query": snippets[0]["query"]}
    assert reflassi.cluster(snippets, **given).to_dict() == naive.cluster(snippets, given)
    stories = records("reuters-430.jsonl")[:10]
    assert reflassi.cluster(stories).to_dict() == naive.cluster(stories)


def test_equals_the_naive_pipeline_on_more_documents_than_one_batch():
    random = Random(0)
    texts = [" ".join(f"w{random.randrange(25)}" for _ in range(4)) for _ in range(140)]
    assert reflassi.cluster(texts).to_dict() == naive.cluster(texts)


@settings(max_examples=50)
@given(collections(), any_settings, st.randoms(use_true_random=True))
def test_shuffled_input_gives_the_same_clusters_and_titles(documents, given, random):
    shuffled = random.sample(documents, len(documents))
    one, other = (reflassi.cluster(each, **given).root for each in (documents, shuffled))
    assert unordered(one) == unordered(other)


@pytest.mark.parametrize("method", METHODS)
def test_other_hash_seeds_give_the_same_bytes(method):
    arguments = "cluster", EXAMPLE, "--method", method, "--format", "json"
    one, other = (command(*arguments, env={**os.environ, "PYTHONHASHSEED": s}) for s in "12")
    assert one.stdout == other.stdout
    assert json.loads(one.stdout)["root"] == reflassi.cluster(SALSA, method).to_dict()["root"]


@pytest.mark.parametrize("method", ["lassi", "context"])
def test_no_result_depends_on_which_stem_gets_which_code(method, monkeypatch):
    def tree(reverse):
        in_order = partial(sorted, reverse=reverse)
        monkeypatch.setattr(units, "Vocabulary", lambda terms: Vocabulary(in_order(terms)))
        return reflassi.cluster(SALSA, method)

    assert tree(reverse=False) == tree(reverse=True)


def test_1500_identical_documents_are_one_cluster():
    tree = reflassi.cluster(["Black bean salsa"] * 1500)
    assert (tree.root.children, tree.root.cohesion) == (tree.documents, 0.9)
    assert tree.labels() == [0] * 1500
    assert repr(tree.root) == "<Cluster 'Black bean salsa': 1500 documents, level 9>"
    assert "1500 documents" in repr(tree)
    assert len(str(tree).splitlines()) == 1502
    assert reflassi.Hierarchy.from_dict(json.loads(json.dumps(tree.to_dict()))) == tree


@pytest.mark.parametrize("text", ["", " \n", "salsa", "salsa salsa", "it is of the", "12 34", "?"])
def test_documents_without_an_affinity_are_outliers_unless_they_are_copies(text):
    texts = [text, text, "bean salsa", "bean salsa"]
    assert reflassi.cluster(texts, clean=False).labels() == [-1, -1, 0, 0]
    are_copies = any(map(str.isalnum, text))
    assert reflassi.cluster(texts).labels() == ([0, 0, 1, 1] if are_copies else [-1, -1, 0, 0])


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("size", [0, 1, 2, 25])
@pytest.mark.parametrize("text", ["", "a{0} b{0}", "bean salsa a{0}"])
def test_small_collections_give_valid_trees(method, size, text):
    tree = reflassi.cluster([text.format(n) for n in range(size)], method)
    assert sorted(tree.root.documents) == sorted(tree.documents)
    assert len(tree.documents) == len(tree.labels()) == size
    assert tree.labels().count(-1) == len(tree.outliers)
    assert len(tree.outliers) == size or "salsa" in text
    assert all(f"[{n}]" in str(tree) for n in range(size))
    assert reflassi.Hierarchy.from_dict(tree.to_dict()) == tree


def test_the_title_is_a_sentence_of_its_own():
    documents = [{"title": "bean", "text": "salsa"}] * 2 + [{"title": "bean salsa", "text": ""}]
    assert reflassi.cluster([*documents, "bean salsa"], clean=False).labels() == [-1, -1, 0, 0]


def test_a_call_leaves_no_trace_in_the_next():
    texts = ["Black bean salsa. Fresh lime.", "Fresh lime, and black bean salsa."]
    calls = [{}, {"stop_words": ["black"]}, {"stop_labels": ["black bean salsa"]}, {}]
    titles = [reflassi.cluster(texts, **given).root.title for given in calls]
    assert titles[0] == titles[3] and titles[0] not in titles[1:3]


def test_progress_goes_through_the_stages_in_order():
    calls = []
    reflassi.cluster(SALSA, progress=lambda *call: calls.append(call))
    stages = list(dict.fromkeys(stage for stage, _, _ in calls))
    assert stages == ["reading", "indexing", "comparing", "titling"]
    assert all(0 <= done <= total == len(SALSA) for _, done, total in calls)


@pytest.mark.parametrize("name", ["concepts", "evaluation", "readers", "render"])
def test_optional_folders_load_on_first_use_and_may_be_absent(name, monkeypatch):
    monkeypatch.delitem(vars(reflassi), name, raising=False)
    assert getattr(reflassi, name).__name__ == f"reflassi.{name}"
    monkeypatch.delitem(vars(reflassi), name, raising=False)
    monkeypatch.setitem(sys.modules, f"reflassi.{name}", None)
    with pytest.raises(AttributeError, match=f"has no {name}/"):
        getattr(reflassi, name)


def test_public_names():
    assert all(hasattr(reflassi, n) for n in reflassi.__all__)
    assert set(reflassi.__all__) <= set(dir(reflassi))
    assert not hasattr(reflassi, "salsa")


def test_the_method_concepts_in_a_copy_without_that_folder(monkeypatch):
    monkeypatch.setitem(sys.modules, "reflassi.concepts", None)
    with pytest.raises(reflassi.ReflassiError, match="method: this copy has no concepts/"):
        reflassi.cluster([], "concepts")


@pytest.mark.parametrize("python", ["cpython", "pypy"])
def test_the_package_runs_as_a_command_only_when_asked(monkeypatch, tmp_path, python):
    tuned = []  # PyPy's collector has no thresholds
    monkeypatch.setattr(sys.implementation, "name", python)
    monkeypatch.setattr("gc.set_threshold", lambda *thresholds: tuned.append(thresholds))
    monkeypatch.setattr(sys, "argv", ["reflassi", "cluster", str(tmp_path / "absent.jsonl")])
    runpy.run_module("reflassi", run_name="imported")
    with pytest.raises(SystemExit) as raised:
        runpy.run_module("reflassi", run_name="__main__")
    assert (raised.value.code, bool(tuned)) == (2, python == "cpython")


@pytest.mark.parametrize("size", [2, 6, 25, 100])
@pytest.mark.parametrize("method", ["lassi", "context"])
def test_near_copies_with_nothing_beside_them_are_one_cluster(method, size):
    texts = [f"Black bean salsa recipe with w{n}x" for n in range(size)]
    assert reflassi.cluster(texts, method).labels() == [0] * size
