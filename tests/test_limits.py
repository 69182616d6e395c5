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


def test_endless_input_is_refused():
    assert refusal(reflassi.cluster, repeat("a"), limits=Limits(99)).location == "document 99"


@pytest.mark.parametrize("method", ["lassi", "concepts"])
def test_a_quadratic_method_refuses_before_it_reads_and_names_context(method):
    texts, calls, limits = ["rain", "snow", "snow", "hail"], [], Limits(compared=2)
    assert len(reflassi.cluster(texts[:3], method, limits=limits)) == 3
    error = refusal(
        reflassi.cluster, texts, method, limits=limits, progress=lambda *c: calls.append(c)
    )
    assert ('"context"' in error.message, calls) == (True, [])
    assert len(reflassi.cluster(texts, "context", limits=limits)) == 4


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


def test_only_similar_pairs_count():
    texts = ["bean salsa"] * 4 + ["tango class"] * 2 + ["rain", "snow"]
    assert len(reflassi.cluster(texts, clean=False, limits=Limits(pairs=6 + 1)).clusters) == 2
    assert (
        '"context"' in refusal(reflassi.cluster, texts, clean=False, limits=Limits(pairs=6)).message
    )


def test_copies_make_no_pairs():
    assert reflassi.cluster(["bean salsa"] * 99, limits=Limits(pairs=0)).labels() == [0] * 99


def test_far_too_many_pairs_are_refused_from_a_sample_but_none_that_fit():
    calls, texts = [], [f"bean{n % 6} salsa{n % 6}" for n in range(600)]
    options = {"clean": False, "progress": lambda stage, *_: calls.append(stage)}
    refusal(reflassi.cluster, texts, limits=Limits(pairs=9000), **options)
    assert "comparing" not in calls
    assert len(reflassi.cluster(texts, limits=Limits(pairs=6 * 4950), **options).clusters) == 6


def test_the_message_says_how_to_raise_the_limit():
    assert str(refusal(Limits(document_bytes=1000).check, "document_bytes", 1001, "a.txt")) == (
        "a.txt: over the limit of 1,000 for document bytes; raise it with --max-document-bytes "
        "or limits=Limits(document_bytes=...)"
    )
