import re
import subprocess
import sys
from inspect import signature

import pytest

import reflassi
from reflassi import ReflassiError, Settings
from reflassi.pipeline import METHODS
from reflassi.settings import CHOICES, MoreSettings, lists_of_strings, make_settings
from tests.naive import pipeline as naive
from tests.naive.form import SETTINGS
from tests.support import ROOT

VALUES = [None, True, 0, 1, 2, 20, 21, 100, 101, 5.0, "5", "", "Lassi", [], ["b", "a", "b"], [1]]
VALUES += [{"a": 1}, "lassi", "affinities", "words", "idf", "counts", "inferred", "digest"]


def test_the_defaults():
    assert reflassi.cluster([]).to_dict()["settings"] == naive.cluster([])["settings"]
    assert make_settings() == Settings()


@pytest.mark.parametrize("name", [*SETTINGS, "level"])
def test_accepts_and_refuses_what_the_oracle_does(name):
    for value in VALUES:
        try:
            expected = naive.cluster([], {name: value})
        except naive.Refusal:
            with pytest.raises(ReflassiError) as raised:
                reflassi.cluster([], **{name: value})
            assert (raised.value.code, raised.value.location) == ("bad-setting", name)
        else:
            assert reflassi.cluster([], **{name: value}).to_dict() == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"levels": 1}, "levels: must be a whole number from 2 to 100, not 1"),
        ({"units": "word"}, "units: must be 'affinities' or 'words', not 'word'"),
        ({"query": 3}, "query: must be a string, not 3"),
        ({"stop_words": "the"}, "stop_words: must be a list of strings, not 'the'"),
        ({"stop_labels": ["a", 3]}, "stop_labels: must be strings only, not 3"),
        ({"level": 3}, "level: is not a setting; they are method, levels, units"),
    ],
)
def test_the_message_says_what_is_allowed_before_any_document_is_read(given, message):
    with pytest.raises(ReflassiError) as raised:
        reflassi.cluster([None], **given)
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize("kind", [list, tuple, set, iter])
def test_any_collection_of_words_will_do(kind):
    settings = make_settings(stop_words=kind(["b", "a", "b"]), stop_labels=kind(["c"]))
    assert (settings.stop_words, settings.stop_labels) == (("a", "b"), ("c",))


def test_numpys_integers_are_recorded_as_plain_ones():
    numpy = pytest.importorskip("numpy")
    tree = reflassi.cluster(["bean salsa"] * 2, levels=numpy.int64(100), window=numpy.int8(2))
    assert repr(tree.to_dict()) == repr(
        naive.cluster(["bean salsa"] * 2, {"levels": 100, "window": 2})
    )


def test_lists_of_strings_are_copied_or_refused_by_place():
    assert lists_of_strings("texts", iter([("a", "b"), ()])) == [["a", "b"], []]
    for given, location in (None, "texts"), ([["a"], "b"], "texts[1]"):
        with pytest.raises(ReflassiError) as raised:
            lists_of_strings("texts", given)
        assert (raised.value.code, raised.value.location) == ("bad-setting", location)


def test_a_methods_own_settings_are_recorded_for_that_method_alone():
    own = {"lassi": "profile_size", "context": "clusters", "concepts": "rank"}
    for method, name in own.items():
        assert reflassi.cluster([], method).settings.keys() & own.values() == {name}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"clusters": 3}, 'clusters: needs the method "context"'),
        ({"method": "context", "profile_size": 9}, 'profile_size: needs the method "lassi"'),
    ],
)
def test_a_setting_that_would_be_missed_is_refused_under_another_method(given, said):
    with pytest.raises(ReflassiError, match=said):
        reflassi.cluster([], **given)


def test_every_list_of_the_settings_agrees():
    keywords = signature(reflassi.cluster).parameters
    assert {name: keywords[name].default for name in Settings._fields} == Settings()._asdict()
    assert list(MoreSettings.__annotations__) == list(Settings._fields)
    assert tuple(METHODS) == CHOICES["method"]


def test_a_type_checker_finds_misspelt_settings(tmp_path):
    wrong = [
        'reflassi.cluster(["a"], method="contxt")',
        'reflassi.cluster(["a"], windw=3)',
        'reflassi.cluster(["a"]).gather(0, windw=3)',
    ]
    right = 'reflassi.cluster(["a"], "context", window=3).gather([0], clusters=2)'
    (tmp_path / "use.py").write_text("\n".join([f"import reflassi; {right}", *wrong]))
    mypy = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--follow-imports=silent",
        tmp_path / "use.py",
    ]
    done = subprocess.run(mypy, cwd=ROOT, capture_output=True, text=True)
    assert re.findall(r"use\.py:(\d+): error", done.stdout) == ["2", "3", "4"]


def test_saved_settings_give_the_same_tree_again():
    tree = reflassi.cluster(["the bean salsa", "bean salsa"], "lassi", "bean", 20, stop_words=[])
    assert (tree.settings["query"], tree.settings["levels"]) == ("bean", 20)
    assert reflassi.cluster(tree.documents, **tree.to_dict()["settings"]) == tree
