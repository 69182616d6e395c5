"""JSON Lines and JSON arrays: the values, their fields and their ids."""

import json

import pytest

from reflassi import Document, ReflassiError, readers
from tests.readers.conftest import bare
from tests.support import records, shared

FULL = {"id": "a", "title": "Salsa", "text": "Beans", "url": "http://a.example/", "score": 7.5}
TWO = [Document("a", "0"), Document("b", "1")]


def lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


@pytest.mark.parametrize(
    "content",
    [
        '{"text": "a"}\n{"text": "b"}',
        '\ufeff{"text": "a"}\r\n\r\n  \r\n\ufeff{"text": "b"}\r\n',
        '{"text": "a"}\r{"text": "b"}\r',
        '{\n  "text": "a"\n}\n{\n  "text": "b"\n}\n',
        '[{"text": "a"}, {"text": "b"}]',
        '[\n "a",\n "b"\n]',
        '{"id": [0, 1], "Text": ["a", "b"]}',
        '{"id": {"0": 0, "1": 1}, "text": {"0": "a", "1": "b"}}',
        '{"0": {"text": "a"}, "1": {"text": "b"}}',
        '["a"]\n[]\n["b"]',
        '"a"\n"b"\n',
    ],
)
def test_layouts(read, content):
    assert read("a.json", content) == read("a.jsonl", content) == TWO


def test_every_field(read):
    assert read("a.jsonl", lines(FULL)) == [Document(**FULL)]


def test_only_a_line_feed_ends_a_record(read):
    text = "a\u2028b\u2029c\x85d"
    assert read("a.jsonl", json.dumps({"text": text}, ensure_ascii=False))[0].text == text


def test_a_lone_surrogate_is_kept(read):
    assert read("a.jsonl", r'{"text": "a\ud83d"}')[0].text == "a\ud83d"


@pytest.mark.parametrize(
    ("content", "location"),
    [
        ('{"text": "a"}\n\n{"text": "b"\n{"text": "c"}', "line 3"),
        ('{"text": "a"}\n{"text": "b\n{"text": "c"}', "line 2"),
        ('{"text": "a"}\r\noops', "line 2"),
        ('{\n"a": 1,\n"b": oops}', "line 3"),
        ('["a",\n"b"\n"c"]', "line 3"),
        ('["a",\n"b"', "line 2"),
        ("[", "line 1"),
    ],
)
def test_malformed_json_names_the_line(refusal, content, location):
    error = refusal("a.json", content)
    assert (error.code, error.location) == ("bad-json", f"a.json, {location}")


def test_a_number_too_long_for_python(refusal):
    assert refusal("a.jsonl", '{"text": "a", "n": ' + "9" * 5000 + "}").code == "bad-json"


@pytest.mark.parametrize(
    "name", "text Content BODY snippet description summary Abstract full_text fullText".split()
)
def test_usual_names_of_the_text(read, name):
    assert read("a.jsonl", lines({name: "a"})) == TWO[:1]


def test_usual_names_of_the_rest(read):
    record = {"Body": "b", "HEADLINE": "h", "name": "n", "Link": "u", "_id": "i", "_score": 2}
    assert read("a.jsonl", lines(record)) == [Document("b", "i", "h", "u", 2.0)]


def test_the_fullest_text_that_is_there_is_taken(read):
    given = {"snippet": "part", "body": "a"}, {"body": "", "description": None, "snippet": "b"}
    assert read("a.jsonl", lines(*given)) == TWO


def test_named_fields(read):
    record = {**FULL, "Blurb": "b", "n": 7, "meta": {"Head": "h", "links": [{"to": "u"}]}}
    names = {"text_field": "blurb", "id_field": "n"}
    names |= {"title_field": "meta.head", "url_field": "meta.links.to"}
    assert read("a.jsonl", lines(record), **names) == [Document("b", "7", "h", "u", 7.5)]


def test_the_exact_name_comes_before_one_like_it(read):
    record = {"text": "no", "Text": "a", "x.y": "T", "x": {"y": "no"}}
    [document] = read("a.jsonl", lines(record), text_field="Text", title_field="x.y")
    assert document == Document("a", "0", "T")


def test_a_title_as_the_text_counts_once(read):
    assert read("a.jsonl", lines({"title": "a"}), text_field="title") == TWO[:1]


def test_a_named_field_must_be_in_some_record(read, refusal):
    content = lines({"text": "a"}, {"text": "b", "head": "H"})
    assert [d.title for d in read("a.jsonl", content, title_field="head")] == ["", "H"]
    error = refusal("a.jsonl", content, title_field="head.line")
    assert error.code == "missing-field"
    assert error.message == "no field 'head.line' among 'text', 'head'; name one with --title-field"


def test_a_record_without_a_text_field(refusal):
    error = refusal("a.jsonl", lines(FULL, {"title": "T", "blurb": "b"}))
    assert error.code == "missing-text"
    assert str(error) == (
        "a.jsonl, line 2: no text field among 'title', 'blurb'; name one with --text-field"
    )
    assert refusal("a.json", "[{}]").location == "a.json, record 1"


@pytest.mark.parametrize("nothing", [None, "", [], [None], float("nan")])
def test_fields_that_hold_nothing(read, nothing):
    assert read("a.jsonl", lines(dict.fromkeys(FULL, nothing))) == [Document("", "0")]


def test_lists_numbers_and_wrapped_strings(read):
    record = {
        "text": ["a", ["b", ""]],
        "title": [1984, {"rendered": "again", "protected": False}],
        "id": {"$oid": "5f"},
        "url": ["u", "v"],
    }
    assert read("a.jsonl", lines(record)) == [Document("a\n\nb", "5f", "1984 again", "u")]


@pytest.mark.parametrize(("given", "name"), [(0, "0"), (7.0, "7"), (1.5, "1.5"), (10**400, None)])
def test_numbers_as_ids(read, given, name):
    assert read("a.jsonl", lines({"text": "", "id": given}))[0].id == (name or str(given))


@pytest.mark.parametrize(
    "record",
    [7, None, [[]], {"text": 7}, {"text": True}, {"text": "a", "id": True}, {"text": "", "url": 1}],
)
def test_values_of_the_wrong_kind(refusal, record):
    assert refusal("a.jsonl", lines(record)).code == "bad-document"


def test_an_object_as_the_text_suggests_a_part(refusal):
    error = refusal("a.jsonl", lines({"body": {"de": "a", "en": "b"}}))
    assert "--text-field 'body.de'" in error.message


def test_a_usual_name_that_means_something_else_is_passed_over(read):
    assert (
        read("a.jsonl", lines({"text": "a", "name": {"first": "A", "last": "B"}, "link": True}))
        == TWO[:1]
    )


@pytest.mark.parametrize("score", [float("nan"), float("inf"), 10**400, "3-1", "nan", True, []])
def test_a_score_that_is_no_number_is_none(read, score):
    assert read("a.jsonl", lines({"text": "a", "score": score})) == TWO[:1]


def test_a_score_of_zero_or_in_a_string(read):
    given = {"text": "", "score": 0}, {"text": "", "score": "1e2"}
    assert [document.score for document in read("a.jsonl", lines(*given))] == [0, 100]


def test_a_record_with_a_text_field_is_taken_to_the_letter(read):
    record = {"title": "<b>Bold</b> &amp; more", "text": " <script>a < b</script> <IBM> "}
    assert read("a.jsonl", lines(record)) == [Document(id="0", **record)]


@pytest.mark.parametrize(
    ("snippet", "text"),
    [
        ("<em>Sal</em>sa &amp; chips", "Salsa & chips"),
        ("cut short in a <b>high", "cut short in a high"),
        ("it&#39;s &lt;IBM&gt;", "it's <IBM>"),
        ("&lt;b&gt;twice&lt;/b&gt; escaped", "twice escaped"),
        ("<p>the &lt;b&gt; tag</p>", "the <b> tag"),
        ("one<br>two", "one\n\ntwo"),
        ("a < b, <IBM>, <B> and <P>\n  x<y and y>z, ?a=1&copy=2", None),
    ],
)
def test_only_sure_markup_goes_from_other_fields(read, snippet, text):
    [document] = read("a.jsonl", lines({"title": snippet, "snippet": snippet}))
    assert document.text == document.title == (text or snippet)


def test_a_repeated_id_names_both_places(refusal):
    error = refusal("a.jsonl", lines({"id": 7, "text": "a"}, FULL, {"id": "7", "text": "b"}))
    assert (error.code, error.location) == ("repeated-id", "a.jsonl, line 3")
    assert "a.jsonl, line 1" in error.message


def test_ids_stay_distinct_over_several_inputs(file):
    first = file("a.jsonl", lines("a", {"id": "x", "text": "b"}, {"id": "0", "text": "c"}))
    second = file("b.csv", "id,text\nx,d\n,e\nx#2,f")
    documents = readers.load([first, second, file("x", "g")]).documents
    assert [d.text for d in documents] == list("abcdefg")
    assert [d.id for d in documents] == ["0#2", "x", "0", "x#3", "4", "x#2", "x#4"]


def test_read_records(file):
    expected = [("a.jsonl, line 1", {"label": 1}), ("a.jsonl, line 3", "b")]
    assert readers.read_records(file("a.jsonl", '{"label": 1}\n\n"b"')) == expected
    assert readers.read_records(file("a", '[{"a": 1}]')) == [("a, record 1", {"a": 1})]
    [row] = readers.read_records(file("a.csv", "Classes\n\ndocument;class\n1;x\n"))
    assert (row.place, row.value) == ("a.csv, line 4", {"document": "1", "class": "x"})


def test_read_json(file):
    assert readers.read_json(file("a", "\ufeff [[1, 0.5], []]\r\n")) == [[1, 0.5], []]
    for content in "", "1 2", "[1,]":
        with pytest.raises(ReflassiError, match="a, line 1: not valid JSON"):
            readers.read_json(file("a", content))


@pytest.mark.parametrize("name", ["reuters-430.jsonl"])
def test_news_stories_are_read_to_the_letter(name):
    expected = [Document(r["text"], r["id"], r["title"]) for r in records(name)]
    assert bare(readers.read(shared(name))) == expected


@pytest.mark.parametrize(
    ("record", "title", "text"),
    [
        ({"Subject": "s", "Body": "b"}, "s", "b"),
        ({"subject": "news", "title": "t", "text": "b"}, "t", "b"),
        ({"Summary": "s", "Description": "d"}, "s", "d"),
        ({"summary": "s", "snippet": "n"}, "", "s"),
        ({"title": "t", "summary": "s", "content": ""}, "t", "s"),
        ({"name": "Black bean salsa", "description": "d"}, "Black bean salsa", "d"),
        ({"name": "John Smith", "description": "d"}, "", "d"),
        ({"name": "jsmith", "text": "b"}, "", "b"),
        ({"name": "MARY J. JONES", "text": "b", "url": "u"}, "", "b"),
        ({"id": 1, "post": {"title": "t", "body": "b"}, "user": {"description": "no"}}, "t", "b"),
        ({"title": "t", "post": {"body": "b"}, "site": {"description": "no", "a": 1}}, "t", "b"),
    ],
)
def test_which_fields_are_clustered(read, record, title, text):
    [document] = read("a.jsonl", lines(record))
    assert (document.title, document.text) == (title, text)


def test_with_named_texts_only_a_plain_title_is_clustered_too(load, refusal):
    record = {"Name": "Black bean salsa", "subject": "s", "a": "one", "b": "", "c": "two"}
    reading = load("a.jsonl", lines(record, {**record, "Title": "t"}), text_field=["c", "b", "A"])
    assert [(d.title, d.text) for d in reading.documents] == [
        ("", "two\n\none"),
        ("t", "two\n\none"),
    ]
    assert reading.choices == []
    assert "no field 'd'" in refusal("a.jsonl", lines(record), text_field=["a", "d"]).message


@pytest.mark.parametrize(
    ("record", "choices"),
    [
        (FULL, []),
        ({"name": "Ann", "text": "a"}, ["'text' as the text"]),
        ({"Subject": "s", "Body": "b"}, ["'Subject' as the title and 'Body' as the text"]),
        ({"snippet": "s", "body": "b"}, ["'body' or 'snippet' as the text"]),
        ({"posts": [{"text": "a"}]}, ["'text' as the text, from 'posts'"]),
    ],
)
def test_a_choice_of_fields_is_told_once(file, record, choices):
    assert readers.load([file("a.jsonl", lines(record))] * 2).choices == choices


def test_other_fields_travel_with_a_document_and_rows_are_unchanged(load):
    record = {"n": 1, "body": "<b>b</b>", "id": 7, "snippet": "s", "score": "3-1", "m": {"t": "T"}}
    reading = load("a.jsonl", lines(record), title_field="m.t")
    others = {"n": 1, "snippet": "s", "score": "3-1", "m": {"t": "T"}}
    assert reading.documents == [Document("b", "7", "T", fields=others)]
    [(columns, index)] = reading.rows
    assert (list(columns.items()), index) == (list(record.items()), 0)


def test_a_missing_text_lists_the_fields_one_object_down(refusal):
    assert "'post.blurb'" in refusal("a.jsonl", lines({"post": {"blurb": "b"}})).message
