import pytest

from reflassi.cleaning import clean

from ..support import lines_run


def items(*texts):
    passages, copies = clean([("", text) for text in texts])
    return [(text, own) for (_, text), own in zip(passages, copies)]


@pytest.mark.parametrize(
    "texts",
    [
        ["No comment", "no comment.", " NO  COMMENT!"],
        ["N/A", "n/a", "N.A."],
        ["Don't know", "Don’t know…", "dont know"],
        ["Café", "cafe\u0301", "ＣＡＦÉ"],
        ["没有意见", "没有意见。", "没有意见！"],
        ["5", "5", "5."],
        ["👍", "👍!", " 👍"],
        ["✓", "✓", "✓."],
        ["\U0001fae0"] * 3,  # newer than Python 3.9's Unicode
        ["Budget", "Re: Budget", "Budget https://example.org/1"],
    ],
)
def test_copies_are_one_item(texts):
    assert items(*texts) in [[(text.strip(), [0, 1, 2])] for text in texts]


@pytest.mark.parametrize(
    "texts", [["C#", "C++"], ["now here", "nowhere"], ["1.5", "15"], ["Error 404", "Error 500"]]
)
def test_other_words_are_other_items(texts):
    assert sorted(items(*texts)) == sorted([(texts[0], [0]), (texts[1], [1])])


@pytest.mark.parametrize("text", ["", " ", "???", "-", "+", "https://example.org", "Re:"])
def test_a_document_with_no_word_is_no_copy(text):
    assert [own for _, own in items(text, text)] == [[0], [1]]


def test_an_item_is_spelt_as_most_of_its_documents_are():
    assert items("NO COMMENT", "No comment", "No comment") == [("No comment", [0, 1, 2])]


def test_what_is_left_out_does_not_decide_the_order():
    assert items("Fwd: pear", "Re: apple", "“fig”") == [
        ("apple", [1]),
        ("“fig”", [2]),
        ("pear", [0]),
    ]


def test_no_documents():
    assert clean([]) == ([], [])


def test_an_exact_copy_costs_a_few_steps():
    stories = [("Title", f"Story {letter}. " + "Rain, then sun. " * 50) for letter in "abcdefghij"]
    more = lines_run(clean, sorted(stories * 101)) - lines_run(clean, stories)
    assert more <= 5 * 1000
