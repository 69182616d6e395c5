"""CSV and TSV as people save them."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reflassi import Document, readers
from tests.fuzz.targets import from_standard_input

ROWS = [["id", "title", "text"], ["a", "Salsa", 'Beans, lime; "hot"\nchili'], ["b", "", "x | y"]]
DOCUMENTS = [Document(text, name, title) for name, title, text in ROWS[1:]]


def table(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Results, May"], ["Exported:", "today", ""], ["Summary"], [], ["", "", ""], *ROWS],
        [[" ID", "Title ", "TEXT"], ROWS[1], [], ["", " ", ""], ROWS[2], []],
        [["", *row, ""] for row in ROWS],
        [ROWS[0], ROWS[1], ROWS[0], [*ROWS[2], "", ""]],
        [ROWS[0], ["", "-", "---"], *ROWS[1:]],
        [["```csv"], *ROWS, ["```"]],
        [[*ROWS[0], "n"], *ROWS[1:], ["Grand total", "", "", "1,200"]],
    ],
)
def test_every_way_of_saving_gives_the_same(read, rows, separator, quoting):
    content = "\ufeff" + table(rows, delimiter=separator, quoting=quoting)
    assert read("a.csv", content) == DOCUMENTS


@pytest.mark.parametrize("separator", ";:")
def test_a_line_that_names_the_separator(read, separator):
    assert read("a.csv", f"sep={separator}\r\n" + table(ROWS, delimiter=separator)) == DOCUMENTS


def test_spaces_before_quotes_short_rows_and_nuls(read):
    documents = read("a.csv", 'text, title\n"a, b", "c, d"\ne\0\nTotal,Oil\nTotal')
    assert [d.text for d in documents] == ["a, b", "e\0", "Total", "Total"]
    assert [d.title for d in documents] == ["c, d", "", "Oil", ""]


def test_commas_in_a_single_column_are_text(read):
    assert [d.text for d in read("a.csv", 'text\na, b; c\n"d\ne"\n')] == ["a, b; c", "d\ne"]


def test_tsv_without_quoting_keeps_its_quotes(read):
    content = 'id\ttext\n1\t"Open\n\t\n2\tshut"\n3\t"A" or "B"\n4\t"a ""b"""\n'
    assert [d.text for d in read("a.tsv", content)] == ['"Open', 'shut"', '"A" or "B"', 'a "b"']


def test_plain_text_in_cells_is_no_markup(read):
    assert read("a.csv", "body\n<IBM> says a < b > c")[0].text == "<IBM> says a < b > c"


@pytest.mark.parametrize(
    ("separator", "cells", "scores"),
    [
        (",", ["1,234", "56", "n/a", ""], [1234, 56, None, None]),
        (",", ["1,234.5", "７．５"], [1234.5, 7.5]),
        (",", ["1,234", "0,125"], [1.234, 0.125]),
        (";", ["1,234"], [1.234]),
        (";", ["1.234", "2.5"], [1.234, 2.5]),
        ("\t", ["1.234,5", "1\xa0234,5", "-2,5E-1"], [1234.5, 1234.5, -0.25]),
    ],
)
def test_scores_in_any_spelling(read, separator, cells, scores):
    content = table([["text", "Score"], *(["a", cell] for cell in cells)], delimiter=separator)
    assert [document.score for document in read("a.csv", content)] == scores


def test_large_cells_from_several_threads_leave_the_csv_module_alone(file, monkeypatch):
    monkeypatch.delattr(csv, "field_size_limit")
    sizes = range(200_000, 1_000_000, 100_000)
    paths = [file(f"{size}.csv", f'id,text\n1,"{"a" * size}"') for size in sizes]
    with ThreadPoolExecutor(4) as pool:
        assert [len(found[0].text) for found in pool.map(readers.read, paths)] == list(sizes)


@pytest.mark.parametrize(
    "content",
    [
        "No,Review\n1,Great\n2,Content\n3,Slow",
        "Who,Review\nAnn,Great\n\nBob,Content\nCy,Slow",
        "Survey\n\nKind;Review;Stars\nName;Great;1\nTitle;Content;2\nx;Slow;3",
        ",Review\n0,Great\n1,Content\n2,Slow",
        "Review\nGreat\nContent\nSlow",
    ],
)
def test_a_cell_is_never_taken_for_the_header(read, refusal, content):
    assert "'Review'" in refusal("a.csv", content).message
    assert "'Review'" in refusal("a.csv", content, text_field="content").message
    assert [d.text for d in read("a.csv", content, text_field="review")] == [
        "Great",
        "Content",
        "Slow",
    ]


@pytest.mark.parametrize(
    "content", ["No\tReview\n1\tGreat, content, cheap\n", "Review\nGood, content\n", "1,Text\n2,b"]
)
def test_nor_is_a_part_of_a_cell_or_a_numbered_row(refusal, content):
    assert refusal("a.csv", content).code == "missing-text"


@pytest.mark.parametrize(
    "above",
    ["Summary\n", "Exported,today\n", "Description,Of May\n\n", "May, 2020\nBy,Ann,Lee,Jr\n\n"],
)
def test_what_stands_above_the_header(read, above):
    assert read("a.csv", above + table(ROWS)) == DOCUMENTS


def test_a_header_that_is_in_doubt_is_found_by_a_named_field(read, refusal):
    content = "My export\n\ntext\na\nb"
    assert "--input-format lines" in refusal("a.csv", content).message
    assert [d.text for d in read("a.csv", content, text_field="text")] == ["a", "b"]


def test_the_rows_of_types_and_flags_that_orange_writes(read):
    head = "Kind\tText\nd\tstring\n"
    for flags in "class\tinclude=True", "\t", "\tmeta":
        assert [d.text for d in read("a.tab", f"{head}{flags}\nfood\tsoup")] == ["soup"]
    assert [d.text for d in read("a.tab", f"{head}food\tsoup")] == ["string", "soup"]


def test_only_the_results_of_searxng_are_documents(read):
    content = "title,url,content,host,engine,score,type\nT,u,a,h,e,1,result\nsalsa,,,,,,suggestion"
    assert read("a.csv", content) == [Document("a", "0", "T", "u", 1)]


def test_rows_line_up_with_the_input_and_lose_nothing(load):
    reading = load("a.csv", 'Title\n,n,n,text,,score\n0,007,x, a ,y,"1,5"\n\n,,,,,\n1,,,b\n')
    names = ["", "n", "n#2", "text", "#2", "score"]
    assert [list(columns) for columns, _ in reading.rows] == [names] * 4
    assert [(list(columns.values()), index) for columns, index in reading.rows] == [
        (["0", "007", "x", " a ", "y", "1,5"], 0),
        ([""] * 6, None),
        ([""] * 6, None),
        (["1", "", "", "b", "", ""], 1),
    ]
    fields = {"": "0", "n": "007", "n#2": "x", "#2": "y"}
    assert reading.documents[0] == Document("a", "0", score=1.5, fields=fields)


def test_no_text_column(read, refusal):
    assert str(refusal("a.csv", "name,blurb\nA,b")) == (
        "a.csv, line 1: no text field among 'name', 'blurb'; name one with --text-field"
    )
    assert read("a.csv", "name,blurb\nA,b", text_field="Blurb") == [Document("b", "0")]
    assert refusal("a.csv", "text\na", url_field="to").code == "missing-field"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ('Title\nid,text\n1,"a\nb"\n2,beans, lime\n', 5, "put quotes round"),
        ('id,text\n1,a\n2,"open\n3,c\n', 3, "quoted cell"),
        ('id,text\n1,"a "b" c"\n', 2, "quoted cell"),
        ("text,id,text\na,1,b\n", 1, "two columns"),
    ],
)
def test_an_ambiguous_table_is_refused_with_the_cause(refusal, content, line, cause):
    error = refusal("a.csv", content)
    assert (error.code, error.location) == ("bad-table", f"a.csv, line {line}")
    assert cause in error.message


CELL = st.text('ab ,;\t|"\n').map(str.strip)


@settings(max_examples=40)
@given(st.lists(st.tuples(CELL, CELL), max_size=5), st.sampled_from(",;\t|"))
def test_what_csv_writes_is_read_back(cells, separator):
    rows = [[str(number), *pair] for number, pair in enumerate(cells)]
    text = table([ROWS[0], *rows], delimiter=separator, lineterminator="\n")
    found = from_standard_input(readers.read_records, text.encode())
    assert [list(row.values()) for _, row in found] == rows


def test_the_questions_that_a_survey_has_under_its_header_are_no_answers(load):
    table = 'Date,Q1\nStart Date,Why?\n"{""ImportId"":""date""}","{""ImportId"":""Q1""}"\n1,Price\n'
    assert [index for _, index in load("a.csv", table, text_field="Q1").rows] == [None, None, 0]


def test_names_with_particles_are_no_titles(read):
    table = "Name,Text\nJan van der Berg,a\nAna dos Santos,b\n"
    assert [document.title for document in read("a.csv", table)] == ["", ""]
