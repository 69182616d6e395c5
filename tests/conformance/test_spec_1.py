"""What spec 2.0 promises to those who ported spec 1.0."""

import hashlib
import json
from random import Random

import pytest

import reflassi
from conformance.corpus import KIT, load
from conformance.maintain import pins

from ..support import records

UNCHANGED = ("stem", "units", "weights", "similarity", "rounding", "linkage", "legality")
PIECES = [
    *"ferry tickets island baking bread flour the of and isn't Ann's U.S. B-52 3.5 , . !".split(),
    *"l'été der und İstanbul'da الكِتاب 서울에서 ภาษาไทย 東京 の Straße N/A Re: |".split(),
    "https://example.org/a-b", "ann@example.org", "\n\n", "Sent from my phone.",
]  # fmt: skip
SETTINGS = [
    {},
    {"levels": 100, "pseudo_titles": "digest"},
    {"units": "words", "weights": "counts"},
    {"window": 2, "stop_words": ["Ferry", "der"]},
]


def test_no_case_of_the_papers_inner_stages_has_changed():
    released = json.loads((KIT / "versions.json").read_bytes())["1.0"]["cases"]
    kept = {name: pin for name, pin in released.items() if name.partition("/")[0] in UNCHANGED}
    assert len(kept) > 150
    assert kept.items() <= pins(load(), [])["cases"].items()


def digest(collections):
    def bare(node):
        if "document" in node:
            return node["document"]
        return [node["level"], node["pseudo_title"], list(map(bare, node["children"]))]

    trees = [
        bare(reflassi.cluster(documents, clean=False, language="en", **settings).to_dict()["root"])
        for documents in collections
        for settings in SETTINGS
    ]
    return hashlib.sha256(json.dumps(trees).encode()).hexdigest()[:16]


def made_up(seed):
    """With copies, boilerplate, addresses and other languages, all of which must change nothing."""
    random = Random(seed).random  # the one method that is the same in every Python

    def text(longest):
        return " ".join(PIECES[int(random() * len(PIECES))] for _ in range(int(random() * longest)))

    documents = [{"title": text(4), "text": text(14) + " All rights reserved."} for _ in range(25)]
    return [*documents, *documents[:5], "", "", "N/A", "N/A"]


# The digests are those of reflassi 0.1.0, which had neither setting.
def test_without_cleaning_and_in_english_the_trees_and_pseudo_titles_are_as_they_were():
    assert digest(map(made_up, range(5))) == "9913b22e5ecfba6e"


@pytest.mark.parametrize(
    ("name", "expected"),
    [("reuters-430.jsonl", "a6d3d57abb373a75"), ("clustering/ambient.jsonl", "618fd375ad72ac3e")],
)
def test_so_are_those_of_real_text(name, expected):
    assert digest([records(name)[:60]]) == expected
