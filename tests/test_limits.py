from itertools import repeat

import pytest

import reflassi
from reflassi import Limits, ReflassiError
from reflassi.document import as_documents


def refusal(call, *arguments, **keywords):
    with pytest.raises(ReflassiError) as raised:
        call(*arguments, **keywords)
    assert raised.value.code == "limit-exceeded"
    return raised.value


def test_documents():
    limits = Limits(documents=3)
    assert len(reflassi.cluster(["a"] * 3, limits=limits).documents) == 3
    assert refusal(reflassi.cluster, ["a"] * 4, limits=limits).location == "document 3"


def test_endless_input_is_refused_at_the_default_limit():
    assert refusal(reflassi.cluster, repeat("a")).location == f"document {Limits().documents}"


@pytest.mark.parametrize(("character", "size"), [("a", 1), ("é", 2), ("東", 3), ("𠀀", 4)])
def test_document_bytes_are_those_of_title_and_text_in_utf_8(character, size):
    documents = ["", {"title": character, "text": character * 9}]
    assert len(reflassi.cluster(documents, limits=Limits(document_bytes=10 * size)).documents) == 2
    error = refusal(reflassi.cluster, documents, limits=Limits(document_bytes=10 * size - 1))
    assert error.location == "document 1"


def test_the_default_limit_on_document_bytes():
    text = "a" * Limits().document_bytes
    assert as_documents([text])[0].text == text
    assert refusal(reflassi.cluster, [text + "\ud800"]).location == "document 0"


@pytest.mark.parametrize("method", ["lassi", "context"])
def test_only_similar_pairs_count(method):
    texts = ["bean salsa"] * 4 + ["tango class"] * 2 + ["rain", "snow"]
    assert len(reflassi.cluster(texts, method, limits=Limits(pairs=6 + 1)).clusters) == 2
    refusal(reflassi.cluster, texts, method, limits=Limits(pairs=6))


def test_too_many_pairs_are_refused_before_all_are_compared():
    calls, limits = [], Limits(pairs=45)
    documents = ["bean salsa"] * 1000
    refusal(reflassi.cluster, documents, limits=limits, progress=lambda *call: calls.append(call))
    assert calls[-1] == ("comparing", 10, 1000)


def test_the_message_says_how_to_raise_the_limit():
    assert str(refusal(Limits(document_bytes=1000).check, "document_bytes", 1001, "a.txt")) == (
        "a.txt: over the limit of 1,000 for document bytes; raise it with --max-document-bytes "
        "or limits=Limits(document_bytes=...)"
    )
