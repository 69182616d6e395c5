"""CSV and TSV as people save them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reflassi import Document, Limits
from reflassi.readers.records import Fields
from reflassi.readers.tables import table_rows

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
    assert [d.text for d in documents] == ["a, b", "e", "Total", "Total"]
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
        (",", ["1,234.5", "７.５"], [1234.5, 7.5]),
        (",", ["1,234", "0,125"], [1.234, 0.125]),
        (";", ["1,234"], [1.234]),
        (";", ["1.234", "2.5"], [1.234, 2.5]),
        ("\t", ["1.234,5", "1\xa0234,5", "-2,5E-1"], [1234.5, 1234.5, -0.25]),
    ],
)
def test_scores_in_any_spelling(read, separator, cells, scores):
    content = table([["text", "Score"], *(["a", cell] for cell in cells)], delimiter=separator)
    assert [document.score for document in read("a.csv", content)] == scores


def test_a_large_cell_leaves_the_csv_module_as_it_was(read, refusal):
    before = csv.field_size_limit()
    assert len(read("a.csv", f'id,text\n1,"{"a" * 2 * before}"')[0].text) == 2 * before
    assert refusal("a.csv", f'id,text\n1,"{"a" * 2 * before}').code == "bad-table"
    assert csv.field_size_limit() == before


def test_no_text_column(read, refusal):
    assert str(refusal("a.csv", "name,blurb\nA,b")) == (
        "a.csv, line 1: no text column among 'name', 'blurb'; name one with --text-field"
    )
    assert read("a.csv", "name,blurb\nA,b", text_field="Blurb") == [Document("b", "0", "A")]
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


@given(st.lists(st.tuples(CELL, CELL), max_size=5), st.sampled_from(",;\t|"))
def test_what_csv_writes_is_read_back(cells, separator):
    rows = [[str(number), *pair] for number, pair in enumerate(cells)]
    text = table([ROWS[0], *rows], delimiter=separator, lineterminator="\n")
    found = table_rows(text, "a", Fields(), Limits(), need_text=True)
    assert [list(row.values()) for _, row in found] == rows
