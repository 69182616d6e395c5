"""Excel workbooks, written here by the rules of ECMA-376."""

import zipfile

import pytest

from reflassi import Document, Limits, readers
from tests.fuzz.workbooks import row, workbook

TABLE = row(1, "id", "text") + row(2, "a", "Salsa")


def cell_of(load, cell, **parts):
    sheet = row(1, "text", "it") + f'<row><c t="str"><v>a</v></c>{cell}</row>'
    return load("a.xlsx", workbook({"S": sheet}, **parts)).documents[0].fields["it"]


@pytest.mark.parametrize("name", ["a.xlsx", "A.XLSM", "a"])
def test_the_first_sheet(load, name):
    reading = load(name, workbook({"S": TABLE}))
    assert (reading.documents, reading.choices) == ([Document("Salsa", "a")], [])
    assert readers.read_records(name) == [
        (f"{name}, sheet 'S', row 2", {"id": "a", "text": "Salsa"})
    ]


def test_another_sheet_is_named_and_a_hidden_one_is_not_first(load, refusal):
    book = workbook({"hidden": TABLE, "Notes": row(1, "Read me"), "Data": TABLE, "Empty": ""})
    assert "sheet 'Notes' (the first of 4; --sheet names another)" in str(refusal("a.xlsx", book))
    assert len(load("a.xlsx", book, sheet="data").documents) == 1
    assert load("a.xlsx", book, sheet="Empty").rows == []
    assert "'Notes', 'Data'" in refusal("a.xlsx", book, sheet="Date").message
    assert "from sheet 'A'" in load("a.xlsx", workbook({"A": TABLE, "B": TABLE})).choices[0]


def test_titles_gaps_and_notes_at_the_side(load):
    far = '<row r="6"><c r="B6" t="str"><v>b</v></c><c r="AA6"><v>1</v></c><c r="XFD6"/></row>'
    sheet = row(1, "Survey") + row(3, "No", "Text") + row(4, "1", "a") + far + '<row r="900"/>'
    rows = load("a.xlsx", workbook({"S": sheet})).rows
    assert [(columns["Text"], index) for columns, index in rows] == [("a", 0), ("", None), ("b", 1)]
    assert list(rows[2][0].values()) == ["", "b", *[""] * 24, "1"]


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ('<c t="s"><v>1</v></c>', "東京 tower"),
        ('<c t="s"><v>0</v></c>', "a\r\n_x000D_"),
        ('<c t="inlineStr"><is><t>a &amp; b</t></is></c>', "a & b"),
        ("<c><f>1+1</f><v>2</v></c>", "2"),
        ("<c><f>1+1</f><v/></c>", ""),
        ("<c><v>0.30000000000000004</v></c>", "0.3"),
        ("<c><v>12345678901234567890</v></c>", "12345678901234567890"),
        ('<c t="b"><v>0</v></c>', "FALSE"),
        ('<c t="e"><v>#N/A</v></c>', "#N/A"),
        ('<c s="1"><v>43831</v></c>', "2020-01-01"),
        ('<c s="2"><v>43831.75</v></c>', "2020-01-01 18:00:00"),
        ('<c s="2"><v>0.5</v></c>', "12:00:00"),
        ('<c s="3"><v>43831</v></c>', "43831"),
        ('<c s="1"><v>-1</v></c>', "-1"),
    ],
)
def test_cells_read_as_they_would_be_typed(load, cell, value):
    assert cell_of(load, cell) == value


@pytest.mark.parametrize(("result", "warnings"), [("", 1), ("2", 0)])
def test_a_formula_that_was_never_calculated_is_reported(load, result, warnings):
    sheet = row(1, "text") + f"<row><c><f>1+1</f><v>{result}</v></c></row>" * 2
    assert len(load("a.xlsx", workbook({"S": sheet})).warnings) == warnings


def test_dates_that_count_from_1904(load):
    assert cell_of(load, '<c s="1"><v>42369</v></c>', is_1904=True) == "2020-01-01"


def test_a_workbook_without_strings_or_styles(read):
    assert read("a.xlsx", workbook({"S": TABLE}, is_bare=True)) == [Document("Salsa", "a")]


@pytest.mark.parametrize(
    "content",
    [
        b"id,text",
        b"\xd0\xcf\x11\xe0 an old or encrypted one",
        workbook({"S": TABLE})[:-30],
        workbook({"S": '<row><c t="s"><v>9</v></c></row>'}),
        workbook({"S": '<row r="x"/>'}),
        workbook({"S": TABLE}, compression=zipfile.ZIP_BZIP2),
    ],
    ids=range(6),
)
def test_what_is_no_workbook(refusal, content):
    error = refusal("a.xlsx", content)
    assert error.code == "bad-workbook" and "save it as" in error.message


@pytest.mark.parametrize(
    ("sheet", "limits"),
    [
        (TABLE + " " * 1_000_000, Limits(file_bytes=100_000)),
        ('<row><c t="s"><v>2</v></c></row>' * 200, Limits(file_bytes=100_000)),
        (TABLE + row(10**9, "far"), Limits()),
        ('<row><c r="ZZZ1"><v>1</v></c></row>' * 1200, Limits()),
        (TABLE + row(3, "b", "Tango"), Limits(documents=1)),
    ],
    ids=["unpacked", "shared strings", "rows", "columns", "documents"],
)
def test_a_small_workbook_cannot_swell(refusal, sheet, limits):
    assert refusal("a.xlsx", workbook({"S": sheet}), limits=limits).code == "limit-exceeded"
