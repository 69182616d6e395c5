"""Each limit on reading, from both sides."""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi import Limits, ReflassiError, readers
from reflassi.readers.records.json_text import json_values


def both_sides(reader, name, amount, **options):
    """The reader gets by with a limit of `amount`, and not with one less."""
    reader(limits=Limits(**{name: amount}), **options)
    with pytest.raises(ReflassiError, match=f"--max-{name.replace('_', '-')} ") as caught:
        reader(limits=Limits(**{name: amount - 1}), **options)
    assert caught.value.code == "limit-exceeded"


THREE = {
    "a.jsonl": '"é"\n"éé"\n{"text": "é", "title": "é"}',
    "a.json": '["éé", "b", "c"]',
    "reply.json": '{"results": [{"content": "éé"}, "b", "c"]}',
    "saved.json": '{"documents": ["éé", "b", "c"], "root": {"children": '
    '[{"document": "0"}, {"document": "1"}, {"document": "2"}]}}',
    "a.csv": "text\néé\n\nb\nc\n",
    "a.xml": "<rss><item><title>éé</title></item><item/><item/></rss>",
}


@pytest.mark.parametrize("name", THREE)
def test_documents_and_their_bytes(file, name):
    both_sides(readers.read, "documents", 3, path=file(name, THREE[name]))
    both_sides(readers.read, "document_bytes", 4, path=name)


def test_documents_of_all_inputs_count_together(file):
    paths = [file("d/a.txt", "éé"), file("d/b.txt", "b"), file("c.jsonl", '"c"')]
    both_sides(readers.load, "documents", 3, paths=["d", paths[2]])
    both_sides(readers.load, "document_bytes", 4, paths=paths)


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv"])
def test_raw_records(file, name):
    both_sides(readers.read_records, "documents", 3, path=file(name, THREE[name]))


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.jsonl", '"a"\n"b"\n{'),
        ("a.csv", 'id,text\n1,a\n2,b\n3,"'),
    ],
)
def test_too_many_are_refused_before_the_rest_is_parsed(refusal, name, start):
    assert refusal(name, start, limits=Limits(documents=1)).code == "limit-exceeded"


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "reader", [readers.read, readers.read_text, readers.read_json, readers.read_records]
)
def test_file_bytes_count_after_decompression(file, reader, pack):
    both_sides(reader, "file_bytes", 70_002, path=file("a.json", pack(b"[]" + b" " * 70_000)))


def test_a_gzip_bomb_is_not_unpacked_to_its_end(refusal):
    bomb = gzip.compress(bytes(1_000_000)) * 100 + b"damage that is never reached"
    assert refusal("a.gz", bomb, limits=Limits(file_bytes=500_000)).code == "limit-exceeded"


@pytest.mark.parametrize(("name", "mark"), [("a.json", b"["), ("a.csv", b"\n"), ("a.xml", b"<")])
def test_brackets_tags_and_lines(refusal, name, mark):
    """A file that is within this limit gets as far as being found not to decode."""
    most = b"\xff" + mark * 4_000_000
    assert refusal(name, most).code == "bad-encoding"
    assert "over 4,000,000 times" in refusal(name, most + mark).message
    assert refusal(name, most + mark, limits=Limits(file_bytes=200_000_050)).code == "bad-encoding"


@pytest.mark.parametrize("depth", [3, 100])
def test_nesting(file, depth):
    def record(depth):
        return '{"text": "[[[[\\"[[[[", "a": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    both_sides(readers.read, "nesting", depth, path=file("a.jsonl", record(depth)))
    both_sides(readers.read_json, "nesting", depth, path="a.jsonl")
    both_sides(readers.read, "nesting", depth, path=file("a.json", f"[{record(depth - 1)}]"))
    inner = "<a>" * (depth - 3) + "</a>" * (depth - 3)
    feed = f"<rss><item><title>{inner}</title></item></rss>"
    both_sides(readers.read, "nesting", depth, path=file("a.xml", feed))


@pytest.mark.parametrize("depth", [600, 20_000])
@pytest.mark.parametrize("brackets", [("[", "]"), ('{"a":', "}"), ("<a>", "</a>")])
def test_deep_nesting_is_refused_alike_on_every_python(refusal, depth, brackets):
    name = "a.xml" if "<a>" in brackets else "a.json"
    error = refusal(name, brackets[0] * depth + "1" + brackets[1] * depth)
    assert "limit of 500 for nesting" in error.message


def test_a_limit_raised_beyond_what_python_can_parse(refusal):
    error = refusal("a.json", "[" * 1_000_000, limits=Limits(nesting=10**7))
    assert error.code == "limit-exceeded" and "this Python" in error.message


def test_a_small_file_cannot_swell_by_repeating_one_part(read, refusal, monkeypatch):
    monkeypatch.setattr("reflassi.readers.records.DEFAULT_LIMITS", small := Limits(file_bytes=1000))
    assert "missing cell" in refusal("a.csv", "text" + "," * 10 + "\na" * 11, limits=small).message
    reply = {"response": {"docs": [{"id": "a"}] * 2}, "highlighting": {"a": {"text": "long"}}}
    assert [document.text for document in read("a.json", json.dumps(reply))] == ["long", ""]
    assert read("a.xml", f'<rss xmlns="{"a" * 1000}"/>') == []
    assert refusal("a.xml", f'<rss xmlns="{"a" * 1001}"/>').code == "bad-xml"


STRINGS = st.text('[]{}"\\é')
VALUES = st.recursive(
    STRINGS, lambda inner: st.lists(inner) | st.dictionaries(STRINGS, inner), max_leaves=8
)


def depth_of(value):
    if isinstance(value, str):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


@settings(max_examples=30)
@given(VALUES, st.booleans())
def test_nesting_is_that_of_the_value(value, escaped):
    text = json.dumps({"a": value}, ensure_ascii=escaped)
    both_sides(lambda limits: list(json_values(text, "a", limits)), "nesting", depth_of(value) + 1)
