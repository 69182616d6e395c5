"""Search replies in JSON, and saved hierarchies."""

import json

import pytest

from reflassi import Document, ReflassiError, cluster, readers
from tests.support import shared

HIT = {"_id": "a", "_score": 2, "_source": {"id": 9, "score": 9, "title": "T", "body": ["b"]}}
FOUND = Document("b", "a", "T", None, 2.0)
DOC = {"id": "a", "title_txt_en": ["<b>T</b>"], "content_type": "x", "body_t": "b", "score": 2}


@pytest.fixture
def load(file):
    return lambda reply, **options: readers.load([file("a.json", json.dumps(reply))], **options)


@pytest.mark.parametrize(
    "reply",
    [
        {"took": 1, "hits": {"hits": [HIT]}},
        [HIT],
        {"responses": [{"hits": {"hits": [HIT]}}, {"hits": {"hits": []}}]},
        [{"_index": "i", "_id": "a", "_score": 2, "fields": {"title": ["T"], "body": ["b"]}}],
        [{**HIT, "_source": {"title": "T"}, "highlight": {"body": ["<em>b</em>"], "title": ["x"]}}],
        [{"_source": {"id": "a", "title": "T", "text": "b", "score": 2}}],
        {"response": {"docs": [DOC]}},
        {
            "response": {"docs": [{"id": "a", "title": "T", "score": 2}]},
            "highlighting": {"a": {"title": ["x"], "text": ["<em>b</em>"]}},
        },
        {"grouped": {"site": {"groups": [{"doclist": {"docs": [DOC]}}]}}},
        {"grouped": {"site": {"doclist": {"docs": [DOC]}}}},
        {"name": "Mine", "description": "All", "documents": [FOUND._asdict()]},
    ],
)
def test_shapes_of_reply(load, reply):
    assert load(reply) == ([FOUND], None, [], None)


@pytest.mark.parametrize(
    ("reply", "query"),
    [
        ({"query": " salsa ", "results": []}, "salsa"),
        ({"responseHeader": {"params": {"q": "salsa"}}, "response": {"docs": []}}, "salsa"),
        ({"responseHeader": {"params": {"q": "*:*"}}, "response": {"docs": []}}, None),
        ({"parameters": {"queryHint": "salsa"}, "documents": ["a"]}, "salsa"),
        ({"query": {"match_all": {}}, "hits": []}, None),
    ],
)
def test_the_query(load, reply, query):
    assert load(reply).query == query


def test_pages_of_results_in_one_file_or_several(file):
    page = json.dumps({"query": "salsa", "results": [{"id": "a", "content": "b"}]})
    reading = readers.load(
        [file("a.jsonl", f"{page}\n{page}"), file("b", page.replace("sal", "bos"))]
    )
    assert [document.id for document in reading.documents] == ["a", "a#2", "a#3"]
    assert reading.query == "salsa bossa"


def test_a_result_may_lack_a_text_but_not_all_of_them(load):
    reading = load({"results": [{"title": "T"}, {"content": "b"}]})
    assert reading.documents == [Document("", "0", "T"), Document("b", "1")]
    with pytest.raises(ReflassiError, match="no text field among 'title', 'blurb'"):
        load({"results": [{"title": "T"}, {"blurb": "b"}]})


def test_fields_of_a_hit_can_be_named(load):
    assert load([HIT], id_field="id").documents[0].id == "9"
    assert load([HIT], id_field="_id").documents[0].id == "a"


@pytest.mark.parametrize(
    "record",
    [
        {"content": "a", "results": [{"text": "no"}]},
        {"description": "a", "items": []},
        {"content": ["a"], "items": [], "error": "none"},
        {"summary": "a", "data": [{"price": 1}], "error": "none"},
    ],
)
def test_a_record_with_a_list_in_it_is_no_reply(load, record):
    assert load(record).documents == [Document("a", "0")]


@pytest.mark.parametrize("error", [{"reason": "no index"}, {"msg": "no index"}, "no index"])
def test_a_search_that_failed(load, error):
    with pytest.raises(ReflassiError, match="failed: 'no index'"):
        load({"error": error, "status": 404})


def test_a_saved_hierarchy(load, file):
    tree = cluster(["Black bean salsa &amp;", "Black bean salsa"], query="salsa")
    assert load(tree.to_dict()) == (list(tree.documents), "salsa", [], tree)
    together = readers.load(["a.json", "a.json"])
    assert together.saved is None and len(together.documents) == 4
    assert readers.load([file("b.jsonl", '"a"\n' + json.dumps(tree.to_dict()))]).saved is None


def test_a_damaged_hierarchy_names_the_file(load):
    with pytest.raises(ReflassiError, match=r"a\.json, line 1, root\.children\[0\]"):
        load({"root": {"children": [7]}})


def words(text):
    """For comparing with a raw field, in which these are all the markup there is."""
    for tag in "<b>", "</b>", "<i>", "</i>":
        text = text.replace(tag, "")
    return text.replace("&quot;", '"').split()


@pytest.mark.parametrize(
    ("name", "path", "text", "title", "query"),
    [
        ("carrot2-exampleData", [], "content", "title", None),
        ("carrot2-request", ["documents"], "content", "title", None),
        ("elasticsearch-empty", ["hits", "hits"], "", "", None),
        ("elasticsearch-hits-list-faz-de", [], "body", "title", None),
        ("searxng-einstein", ["results"], "content", "title", "albert einstein"),
        ("solr-plos-alcohol-highlighting", ["response", "docs"], "abstract", "title_display", None),
        ("solr-plos-drosophila", ["response", "docs"], "abstract", "", None),
        (
            "solr-welsh-newspapers",
            ["response", "docs"],
            "full_text",
            "",
            "doc_type:Newspapers-article AND lang:eng",
        ),
    ],
)
def test_real_replies(name, path, text, title, query):
    results = json.loads(shared(f"responses/{name}.json").read_bytes())
    for key in path:
        results = results[key]
    reading = readers.load([shared(f"responses/{name}.json")])
    assert (reading.query, len(reading.documents)) == (query, len(results))
    for position, (document, result) in enumerate(zip(reading.documents, results)):
        fields = result.get("_source", result)
        assert document.text.split() == words("".join(fields[text]))
        assert document.title.split() == words(fields.get(title, ""))
        assert document.url == fields.get("url")
        assert document.score == result.get("_score", result.get("score"))
        assert document.id == result.get("_id", result.get("id", str(position)))


def test_real_log_records_get_their_fields_listed():
    with pytest.raises(ReflassiError, match=r"no text field among .*'countryName'.*--text-field"):
        readers.read(shared("responses/elasticsearch-logs.json"))
