import pytest

from reflassi.cleaning import clean


def cleaned(text, title=""):
    (passage,) = clean([(title, text)]).passages
    return passage if title else passage[1]


@pytest.mark.parametrize(
    "address",
    [
        "https://t.co/c4T5s6",
        "HTTP://EXAMPLE.ORG",
        "ftp://files.example.org/a_b-c?d=1&e=%20#f",
        "https://de.example.org/wiki/Müller",
        "www.example.org",
        "WWW.EXAMPLE.ORG",
        "bit.ly/3xYz",
        "shop.example.com/cart",
        "ann.lee+news@mail.example.co.uk",
        "mailto:jörg@example.de",
    ],
)
def test_an_address_leaves_the_sentence_as_it_would_be_without_it(address):
    assert cleaned(f"Learning the cello {address}") == "Learning the cello"
    assert cleaned(f"{address} Learning the cello") == "Learning the cello"
    assert cleaned(f"Learning {address} the cello {address}. Fun") == "Learning the cello. Fun"
    assert cleaned("Text", title=f"Cello {address}") == ("Cello", "Text")


@pytest.mark.parametrize(
    "text",
    [
        "Amazon.com sells books and/or films",
        "node.js/npm and ASP.NET/C#",
        "1986/87 at 3.5/4",
        "@ann bought 5 @ $3",
        "awww.so cute",
        "int x; // a comment",
    ],
)
def test_what_only_looks_like_an_address_stays(text):
    assert cleaned(text) == text


def test_chinese_goes_on_after_an_address():
    assert cleaned("详见https://example.cn/a1并联系ann@example.cn谢谢") == "详见并联系谢谢"


@pytest.mark.parametrize("marks", ["Re: ", "RE: Re: ", "Fwd: AW: ", "Re[2]: ", "TR : ", "回复："])
def test_reply_marks_go_from_the_subject_line(marks):
    assert cleaned(f"{marks}Office move") == "Office move"
    assert cleaned("Re: your note", title=f"{marks}Office move") == ("Office move", "Re: your note")


def test_other_words_before_a_colon_stay():
    assert cleaned("VPN: down") == "VPN: down"
    assert cleaned("Review: Dune") == "Review: Dune"
