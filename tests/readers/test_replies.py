"""Records that are wrapped in JSON: search replies, exports, and saved hierarchies."""

import json

import pytest

from reflassi import Document, ReflassiError, cluster, readers
from tests.readers.conftest import bare
from tests.support import shared

HIT = {"_id": "a", "_score": 2, "_source": {"id": 9, "score": 9, "title": "T", "body": ["b"]}}
FOUND = Document("b", "a", "T", None, 2.0)
TEXTS, ID = {"title": "T", "text": "b"}, {"id": "a", "score": 2}
RECORD = ID | TEXTS
POSTS = [{"text": "one"}, {"text": "two"}]
RICH = {"type": "doc", "content": [{"type": "rule"}, {"type": "p", "content": [{"text": "b"}]}]}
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
        {"name": "Mine", "description": "All", "documents": [RECORD]},
        {"grouped": {by: {"groups": [{"doclist": {"docs": [DOC]}}]} for by in ("site", "year")}},
        {"found": 1, "hits": [{"document": RECORD, "highlight": {"text": {"snippet": "no"}}}]},
        {"results": [{"hits": [{"document": RECORD}]}, {"hits": []}]},
        {"root": {"relevance": 1, "children": [{"id": "a", "relevance": 2, "fields": TEXTS}]}},
        {"kind": "Listing", "data": {"children": [{"kind": "t3", "data": RECORD}]}},
        {"data": {"repo": {"issues": {"edges": [{"cursor": "c", "node": RECORD}]}}}},
        {
            "title": "Blog",
            "description": "Notes",
            "items": [{**ID, "title": "T", "content_html": "b"}],
        },
        {"items": [{**ID, "snippet": {"title": "T", "description": "b"}}]},
        {"message": {"items": [{**RECORD, "reference": [{"text": "no"}] * 9}]}, "status": "ok"},
        {"children": [RECORD], "facets": {"error": 3, "top": [{"text": "no"}] * 2}},
        {"query": {"pages": {"7": RECORD}}},
        {"data": {"search": {"nodes": [None, {**ID, "title": "T", "bodyText": "b"}]}}},
        {"items": [{**TEXTS, "score": 2, "id": {"kind": "video", "videoId": "a"}}]},
        {"docs": [{**ID, "headline": {"main": "T", "kicker": "no"}, "abstractText": "b"}]},
        {"issues": [{**ID, "fields": {"summary": "T", "description": RICH, "notes": POSTS}}]},
        {"values": [[*RECORD], [*RECORD.values()]]},
        {"table": {"columns": [*RECORD], "index": [0], "data": [[*RECORD.values()]]}},
    ],
)
def test_shapes_of_reply(load, reply):
    reading = load(reply)
    assert (bare(reading.documents), reading.warnings) == ([FOUND], [])


def texts(reading):
    return [document.text for document in reading.documents]


def test_a_web_search_is_read_for_its_pages(load):
    pages = [{"name": "Ann Lee", "url": "api", "html_url": "u", "snippet": "a"}]
    reply = {
        "news": {"value": POSTS},
        "webPages": {"value": pages},
        "relatedSearches": {"value": POSTS},
    }
    reading = load(reply)
    assert bare(reading.documents) == [Document("a", "0", "Ann Lee", "u")]
    [warning] = reading.warnings
    assert "1 at 'webPages.value', and 2 at 'news.value'; choose with --records" in warning


@pytest.mark.parametrize(
    "value",
    [
        {"title": "Export", "description": "All", "posts": POSTS},
        {"title": "Export", "posts": POSTS, "users": [{"name": "Ann"}] * 3},
        {"sections": [{"title": "A", "posts": POSTS[:1]}, {"title": "B", "posts": POSTS[1:]}]},
        {"export": {"posts": {"x": POSTS[0], "y": POSTS[1]}}},
        {"documents": ["one", "two"]},
        {"id": "feed", "description": "All", "items": POSTS},
        {"query": {"text": "salsa"}, "matches": POSTS},
        [{"page": 1, "posts": POSTS[:1]}, {"page": 2, "posts": POSTS[1:]}, {"results": []}],
    ],
)
def test_an_export_that_is_wrapped(load, value):
    assert texts(load(value)) == ["one", "two"]


@pytest.mark.parametrize(
    ("value", "paths"),
    [
        (
            {"posts": POSTS, "drafts": POSTS[::-1]},
            {"posts": ["one", "two"], "drafts": ["two", "one"]},
        ),
        (
            {"results": [{"title": "T", "comments": POSTS}], "more": []},
            {"results.comments": ["one", "two"]},
        ),
        ({"posts": POSTS, "included": {"items": []}}, {"posts": ["one", "two"]}),
        ({"body": "post", "comments": POSTS}, {"comments": ["one", "two"], ".": ["post"]}),
        (
            {"id": 1, "summary": "bug", "a": {"notes": POSTS}},
            {"a.notes": ["one", "two"], ".": ["bug"]},
        ),
    ],
)
def test_a_doubt_is_settled_by_following_the_advice(load, value, paths):
    with pytest.raises(ReflassiError, match="choose with --records") as caught:
        load(value)
    assert caught.value.code == "ambiguous-records"
    for path, expected in paths.items():
        assert repr(path) in caught.value.message
        assert texts(load(value, records=path)) == expected


def test_a_list_with_more_prose_is_a_rival_whatever_its_fields_are_called(load):
    board = {"actions": [{"text": "Moved it"}], "cards": [{"desc": "Buy some limes"}] * 2}
    assert "1 at 'actions', and 2 at 'cards'" in load(board).warnings[0]
    assert texts(load(board, text_field="desc")) == ["Buy some limes"] * 2


def test_texts_under_their_ids(load):
    reading = load({"a.txt": "Salsa dip", "b2": "Tango"})
    assert reading.documents == [Document("Salsa dip", "a.txt"), Document("Tango", "b2")]
    reading = load({"title": {"0": "A b", "1": "C d"}, "text": {"0": "e f", "1": "g h"}})
    assert (texts(reading), reading.warnings) == (["e f", "g h"], [])


def test_an_object_with_more_inside_does_not_pass_for_its_one_string(load):
    item = {"snippet": {"videoId": "x", "top": {"original": "a text"}}}
    with pytest.raises(ReflassiError, match=r"--text-field 'snippet\.top'"):
        load({"items": [item]})
    assert texts(load({"items": [item]}, text_field="snippet.top")) == ["a text"]


@pytest.mark.parametrize(
    "reply",
    [
        {"_type": "SearchResponse", "queryContext": {"originalQuery": "a b"}},
        {"root": {"id": "toplevel", "relevance": 1, "fields": {"totalCount": 0}}},
        {"queries": {"request": [{"title": "A b"}]}, "searchInformation": {"totalResults": "0"}},
        {"query": "a b", "tickets": [], "count": 0},
        {"results": [], "corrections": [{"text": "salsa"}]},
    ],
)
def test_a_search_that_found_nothing_has_no_documents(load, reply):
    reading = load(reply)
    assert (reading.documents, len(reading.warnings)) == ([], 1)


def test_a_record_is_not_taken_for_an_empty_reply(load):
    for value in {"review": "So good", "tags": []}, [{"review": "Good", "tags": []}] * 2:
        with pytest.raises(ReflassiError, match="no text field among 'review'"):
            load(value)
    assert texts(load([{"data": POSTS}, {"meta": {"result_count": 0}}])) == ["one", "two"]


def test_logs_that_look_like_errors_get_advice(load):
    logs = [{"message": "Disk full"}, {"message": "No route", "error": "E2"}]
    with pytest.raises(ReflassiError, match="your own records, give --text-field"):
        load(logs)
    assert texts(load(logs, text_field="message")) == ["Disk full", "No route"]


def test_rich_text_of_an_unknown_form_is_not_dropped(load):
    records = [{"body": [{"type": "paragraph", "data": "a b"}]}]
    with pytest.raises(ReflassiError, match=r"--text-field 'body\.data'"):
        load(records)
    assert texts(load(records, text_field="body.data")) == ["a b"]


def test_a_line_that_only_reports_an_error_keeps_its_row(load):
    reading = load([POSTS[0], {"error": "timeout"}, POSTS[1]])
    assert [index for _, index in reading.rows] == [0, None, 1]
    assert "'timeout'" in reading.warnings[0]


def test_one_record_of_many_keeps_its_own_lists(load, file):
    post = {"description": "post", "id": 1, "comments": POSTS}
    assert texts(load([post, {**post, "id": 2}])) == ["post", "post"]
    reading = readers.load([file("b.json", json.dumps(post))] * 2)
    assert texts(reading) == ["post", "post"] and "2 at 'comments'" in reading.warnings[0]


@pytest.mark.parametrize("more", [{"posts": [{"blurb": "a"}] * 2}, {"text": ["a b", "c d"]}])
def test_many_records_never_silently_become_one(load, more):
    reading = load({"description": "All", **more})
    assert len(reading.documents) == 1 and "--records" in reading.warnings[0]


def test_records_that_are_named(load):
    assert texts(load({"a": [{"b": POSTS[0]}, {"b": POSTS[1]}]}, records="a.b")) == ["one", "two"]
    assert texts(load({"a": []}, records="a")) == []
    with pytest.raises(ReflassiError, match=r"nothing at 'post'; .* lists: 'posts'"):
        load({"posts": POSTS}, records="post")


def test_a_text_field_of_another_name_is_found_where_the_records_are(load):
    reply = {"a": {"hits": [{"doc": {"id": "x", "blurb": "one"}}, {"doc": {"blurb": "two"}}]}}
    with pytest.raises(ReflassiError, match=r"'doc\.blurb'; name one with --text-field"):
        load(reply)
    for name in "blurb", "doc.blurb":
        assert texts(load(reply, text_field=name)) == ["one", "two"]


def test_a_request_to_carrot2_has_every_field_clustered(load):
    documents = [{"title": "T", "snippet": "a", "answers": ["b", "c"], "url": "u"}]
    reading = load({"language": "English", "algorithm": "Lingo", "documents": documents})
    assert reading.documents == [Document("a\n\nb\n\nc", "0", "T", "u")]


@pytest.mark.parametrize(
    ("reply", "query"),
    [
        ({"query": " salsa ", "results": []}, "salsa"),
        ({"responseHeader": {"params": {"q": "salsa"}}, "response": {"docs": []}}, "salsa"),
        ({"responseHeader": {"params": {"q": "*:*"}}, "response": {"docs": []}}, None),
        ({"parameters": {"queryHint": "salsa"}, "documents": ["a"]}, "salsa"),
        ({"query": {"original": "salsa"}, "web": {"results": []}}, "salsa"),
        ({"queries": {"request": [{"searchTerms": "salsa"}]}, "items": POSTS}, "salsa"),
        ({"results": [{"title": "T", "query": "no"}, *POSTS]}, None),
        ({"query": {"match_all": {}}, "hits": []}, None),
    ],
)
def test_the_query(load, reply, query):
    assert load(reply).query == query


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("title:salsa AND category:(dance OR music)", "salsa"),
        (
            '+body_t:("black bean"~2 || lime^3) -chili NOT (corn OR rice) hot*',
            "black bean lime hot",
        ),
        ("{!edismax qf=a}salsa year:[1990 TO *] -title:x)", "salsa"),
        ("!images :de salsa site:example.org", "salsa"),
        ("C++ and B-52: a history", "C++ and B-52 a history"),
        ("lang:en", None),
        ("salsa stars:>100 in:#food from:@bob", "salsa"),
        ('salsa[Title] AND "black bean"[tiab]', "salsa black bean"),
    ],
)
def test_syntax_is_no_part_of_the_query(load, query, words):
    assert load({"query": query, "results": []}).query == words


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
    assert bare(load(record).documents) == [Document("a", "0")]


@pytest.mark.parametrize(
    "reply",
    [
        {"error": {"root_cause": [{"reason": "x"}], "reason": "no index"}, "status": 404},
        {"responseHeader": {"status": 400}, "error": {"metadata": ["a b"], "msg": "no index"}},
        {"error": "no index"},
        {"type": "ErrorResponse", "error": {"code": "X", "detail": "no index"}},
        {"_type": "ErrorResponse", "errors": [{"code": "X", "message": "no index"}]},
        {"error": {"code": "x", "info": "no index"}},
        {"root": {"relevance": 1, "errors": [{"summary": "Bad", "message": "no index"}]}},
        {"status": "failed", "message": [{"type": "x", "message": "no index"}]},
        {"message": "no index", "documentation_url": "u"},
        {"errorMessages": ["no index"], "errors": {}},
        {"detail": "no index"},
        {"ok": False, "description": "no index"},
        {"code": 404, "name": "Not Found", "description": "no index"},
        {"success": False, "message": "no index", "errors": [], "data": []},
    ],
)
def test_a_search_that_failed(load, reply):
    with pytest.raises(ReflassiError, match=r"failed: 'no index'$") as caught:
        load(reply)
    assert caught.value.code == "failed-search"


@pytest.mark.parametrize(
    ("sign", "said"),
    [
        ({"timed_out": True}, "timed_out"),
        ({"_shards": {"total": 5, "failed": 4}}, "failed: 4"),
        ({"_shards": {"failures": [{"reason": {"reason": "bad query"}}]}}, "bad query"),
        ({"responses": [{"error": {"reason": "no index"}, "status": 404}]}, "no index"),
        ({"responseHeader": {"partialResults": True}}, "partialResults"),
        ({"unresponsive_engines": [["google", "CAPTCHA"]]}, "google, CAPTCHA"),
        ({"incomplete_results": True}, "incomplete_results"),
        ({"search_cutoff": True}, "search_cutoff"),
        ({"coverage": {"degraded": {"timeout": True}}}, "degraded"),
    ],
)
def test_a_partial_search_is_a_warning_or_with_no_result_an_error(load, sign, said):
    [warning] = load({**sign, "results": POSTS}).warnings
    assert "the results are partial" in warning and said in warning
    with pytest.raises(ReflassiError, match=said):
        load({**sign, "results": []})


def test_a_whole_search_for_errors_is_no_trouble(load):
    hit = {"_source": {"title": "T", "error": "disk full", "failed": True}}
    reply = {"timed_out": False, "_shards": {"failed": 0}, "hits": {"hits": [hit, HIT]}}
    assert load(reply).warnings == []


def test_a_saved_hierarchy(load, file):
    tree = cluster(["Black bean salsa &amp;", "Black bean salsa"], query="salsa")
    assert load(tree.to_dict())[:4] == (list(tree.documents), "salsa", [], tree)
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
        ("solr-welsh-newspapers", ["response", "docs"], "full_text", "", None),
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
