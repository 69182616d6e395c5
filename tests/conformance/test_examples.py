"""The examples in the chapters are true. spec/README.md says how to read one."""

import json
import re
from inspect import signature

import pytest

from conformance.adapters import reference
from conformance.compare import differences
from conformance.corpus import SPEC

CHAPTERS = sorted(SPEC.glob("*.md"))
DEFAULTS = {
    "settings": {},
    "levels": 10,
    "window": 5,
    "units": "affinities",
    "weights": "idf",
    "stop_words": None,
    "language": "en",
}


def value(text):
    """JSON, or a tree such as 0(9(a b) c)."""
    if not re.match(r"\d+\(", text):
        return json.loads(text)
    open_clusters = [{"children": []}]
    for level, leaf in re.findall(r"(\d+)\(|([^\s()]+)|\)", text):
        if level:
            open_clusters.append({"level": int(level), "children": []})
        else:
            node = {"document": leaf} if leaf else open_clusters.pop()
            open_clusters[-1]["children"].append(node)
    ((root,),) = (outside["children"] for outside in open_clusters)
    return root


def examples(chapter):
    page = chapter.read_text("utf-8")
    for block in re.finditer(r"^```example (\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        given = {}
        for entry in re.finditer(r"^[^\s#].*(\n .*)*", block[2], re.MULTILINE):
            key, text = entry[0].split(maxsplit=1)
            if key == "=>":
                line = page.count("\n", 0, block.start(2) + entry.start()) + 1
                yield pytest.param(block[1], given, text, id=f"{chapter.name}:{line}")
            else:
                given = {**given, key.removesuffix(":"): text}


@pytest.mark.parametrize(("stage", "given", "shown"), [e for c in CHAPTERS for e in examples(c)])
def test_an_example_is_true(stage, given, shown):
    keys = signature(reference.STAGES[stage]).parameters
    request = {key: DEFAULTS[key] for key in keys if key in DEFAULTS}
    reply = reference.answer(stage, request | {key: value(text) for key, text in given.items()})
    key = "error" if shown.startswith("error ") else "output"
    expected = {key: value(shown.removeprefix("error "))}
    assert [d.why for d in differences(expected, reply, ("reply",))] == [], json.dumps(
        reply, ensure_ascii=False
    )
