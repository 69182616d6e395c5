import pytest

from reflassi import ReflassiError
from reflassi.concepts import keywords

# In the first segment of the first document, each weighting favours the term of its own name.
DOCUMENTS = [
    [["lone"] * 9 + ["df", "tf", "block"] + ["tfidf"] * 3 + ["local"] * 4, ["block"]],
    [["tf"] * 20 + ["df", "block", "tfidf", "local"]],
    *[[["df", "local"]]] * 5,
    [["df"]],
]


@pytest.mark.parametrize("weighting", ["tfidf", "df", "tf", "local", "block"])
def test_each_weighting_picks_its_term(weighting):
    assert keywords(DOCUMENTS, weighting, count=1)[0] == [[weighting], ["block"]]


def test_ties_go_to_the_first_and_a_term_of_one_document_is_no_keyword():
    assert keywords([[["z", "lone", "a"]], [["a", "z"]]]) == [[["z", "a"]], [["a", "z"]]]


@pytest.mark.parametrize("options", [{"weighting": "idf"}, {"count": 0}])
def test_a_bad_setting_is_refused(options):
    with pytest.raises(ReflassiError, match="must be"):
        keywords([], **options)
