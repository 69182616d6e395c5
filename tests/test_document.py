import json
from datetime import date
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import numpy
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reflassi
from reflassi import Document, ReflassiError
from tests.naive import pipeline as naive


def checked(documents):
    return reflassi.cluster(documents).documents


def test_strings_mappings_and_documents_from_any_iterable():
    whole = {"text": "b", "id": 7, "title": "T", "url": "u", "score": 2, "stars": 4}
    given = ["a", whole, MappingProxyType({"text": "c"}), Document("d", "x"), Document("e")]
    assert checked(iter(given)) == (
        Document("a", "0"),
        Document("b", "7", "T", "u", 2.0, {"stars": 4}),
        Document("c", "2"),
        Document("d", "x"),
        Document("e", "4"),
    )
    assert whole["id"] == 7


def test_null_is_absent_and_so_is_an_empty_id_but_not_zero():
    nulls = {"text": "", "id": None, "title": None, "url": None, "score": None}
    first, second, third = checked([{"text": "", "id": "a"}, nulls, {"text": "", "id": ""}])
    assert (first.id, second, third.id) == ("a", Document("", "1"), "2")
    assert checked([{"text": "", "id": 9}, {"text": "", "id": 0, "score": 0}])[1] == Document(
        "", "0", score=0.0
    )


@pytest.mark.parametrize("score", [2, 2.0, Decimal(2), Fraction(2)])
def test_a_score_becomes_a_float(score):
    assert repr(checked([{"text": "", "score": score}])[0].score) == "2.0"


def test_numpys_numbers():
    (document,) = checked([{"text": "", "id": numpy.int64(7), "score": numpy.float32(0.5)}])
    assert repr(document) == repr(Document("", "7", score=0.5))


def test_a_document_is_an_immutable_value():
    document = Document("salsa", title="Salsa")
    assert len({document, Document("salsa", "", "Salsa", None, None)}) == 1
    with pytest.raises(AttributeError):
        document.text = "tango"


@pytest.mark.parametrize("given", ["salsa", b"salsa", {"text": "a"}, Document("a"), None, 3])
def test_what_is_no_list_of_documents(given):
    with pytest.raises(ReflassiError, match=r"^documents: expected a list") as raised:
        checked(given)
    assert raised.value.code == "bad-document"


@pytest.mark.parametrize(
    ("document", "code", "words"),
    [
        (None, "bad-document", "not None"),
        (b"salsa", "bad-document", "expected a string, a mapping or a Document"),
        (["salsa"], "bad-document", "not a list"),
        ({"body": "salsa"}, "missing-text", '"text"'),
        ({"text": None, "title": "Salsa"}, "missing-text", '"text"'),
        (Document(3), "bad-document", '"text" must be a string, not 3'),
        ({"text": "", "title": 0}, "bad-document", '"title" must be a string'),
        ({"text": "", "url": []}, "bad-document", '"url" must be a string'),
        *[({"text": "", "id": v}, "bad-document", '"id" must be') for v in (1.0, True, [1])],
        *[
            ({"text": "", "score": score}, "bad-document", '"score" must be a finite number')
            for score in ("1", True, 1j, float("inf"), 10**400, len)
        ],
        ({"text": "", "id": 0}, "repeated-id", "the id '0' is already that of document 0"),
    ],
)
def test_a_bad_document_is_refused_by_its_position(document, code, words):
    with pytest.raises(ReflassiError, match=words) as raised:
        checked(["tango", document, None])
    assert (raised.value.code, raised.value.location) == (code, "document 1")


def test_a_position_can_repeat_a_given_id():
    with pytest.raises(ReflassiError, match="document 2: the id '2' is already that of document 1"):
        checked(["a", {"id": "2", "text": "b"}, "c"])


values = st.sampled_from([None, "", "1", "bean salsa", 0, 1, -5, 0.5, True, [], {}])
fields = st.sampled_from(["text", "id", "title", "url", "score", "other"])
objects = st.dictionaries(fields, values, max_size=2).map(lambda more: {"text": "", **more})


@given(values | st.lists(values | objects, max_size=3))
def test_accepts_and_refuses_what_the_oracle_does(documents):
    try:
        expected = naive.cluster(documents)
    except naive.Refusal as refusal:
        with pytest.raises(ReflassiError) as raised:
            checked(documents)
        assert raised.value.code == str(refusal)
    else:
        assert reflassi.cluster(documents).to_dict() == expected


def test_other_keys_travel_as_json_values_and_are_never_clustered():
    record = {
        "text": "", "day": date(2024, 5, 1), "tags": {"b", "a"}, 7: (1, 2.5, float("inf")),
        "count": numpy.int64(3), "gap": float("nan"), "more": {"list": numpy.array([1, 2])},
    }  # fmt: skip
    tree = reflassi.cluster([record, record])
    assert tree.documents[0].fields == {
        "day": "2024-05-01", "tags": ["a", "b"], "7": [1, 2.5, "inf"], "count": 3, "gap": None,
        "more": {"list": [1, 2]},
    }  # fmt: skip
    assert tree.labels() == [-1, -1]
    saved = json.dumps(tree.to_dict(), allow_nan=False)
    assert reflassi.Hierarchy.from_dict(json.loads(saved)) == tree


def test_fields_are_a_read_only_copy():
    record = {"text": "", "tags": ["a"], "fields": "a column of that name"}
    tree = reflassi.cluster([record])
    record["tags"].append("b")
    tree.to_dict()["documents"][0]["fields"]["tags"].append("c")
    (document,) = tree.documents
    assert document.fields == {"tags": ["a"], "fields": "a column of that name"}
    assert checked([document]) == (document,)
    assert len({document, *checked([document])}) == 1
    with pytest.raises(TypeError, match="read-only"):
        document.fields["tags"] = []


def test_a_field_that_holds_itself_is_refused():
    record = {"text": ""}
    record["self"] = [record, record]
    with pytest.raises(ReflassiError, match="document 0: a field nests more than 100 deep"):
        checked([record])


@pytest.mark.parametrize("gap", [float("nan"), pandas.NA, pandas.NaT, Decimal("sNaN")], ids=str)
def test_a_gap_is_empty(gap):
    record = dict.fromkeys(["text", "id", "title", "url", "score", "other"], gap)
    assert checked([gap, record]) == (Document("", "0"), Document("", "1", fields={"other": None}))


@pytest.mark.parametrize("kind", [object, "string"])
def test_a_series_with_gaps(kind):
    series = pandas.Series(["salsa", None], dtype=kind)
    assert [document.text for document in checked(series)] == ["salsa", ""]


def test_a_data_frame_gives_its_rows():
    columns = {"ID": [7, None], "Title": ["Salsa", None], "text": [None, 404], "stars": [5, None]}
    assert checked(pandas.DataFrame(columns)) == (
        Document("", "7", "Salsa", fields={"stars": 5}),
        Document("404", "1", fields={"stars": None}),
    )


def test_a_frames_index_gives_the_ids_if_it_can_and_a_lone_column_the_text():
    frame = pandas.DataFrame({"review": ["good", "bad"]}, index=[3, 9])
    assert checked(frame) == (Document("good", "3"), Document("bad", "9"))
    assert checked(frame["review"]) == checked(frame)
    assert [d.id for d in checked(pandas.concat([frame, frame]))] == ["0", "1", "2", "3"]


@pytest.mark.parametrize("columns", [["name", "review"], ["text", "Text"]])
def test_a_frame_without_one_text_column_is_refused_with_its_columns(columns):
    with pytest.raises(ReflassiError, match=f"rename one of '{columns[0]}'") as raised:
        checked(pandas.DataFrame([["a", "b"]], columns=columns))
    assert raised.value.code == "missing-text"


def test_a_table_whose_columns_are_no_names_is_refused():
    class Columnar(list):
        columns = (["salsa"],)

    with pytest.raises(ReflassiError, match="rows as mappings"):
        checked(Columnar())
