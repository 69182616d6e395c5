"""Tables of numbers, written by NumPy and pandas themselves, and copied from what R writes."""

import gzip
import io

import pytest

from reflassi import Limits, ReflassiError
from reflassi.cli.matrices import read_matrix
from reflassi.supplied.similarities import as_similarities

numpy = pytest.importorskip("numpy")
pandas = pytest.importorskip("pandas")

ROWS = [[1, 0.75, 0], [0.75, 1, -0.5], [0, -0.5, 1]]
VECTORS = [[0.5, 2, -3, 4], [1e-7, 0, 1, 2.5]]
NAMES = ["a b", "1984", "c,d"]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(contents, **options):
        (tmp_path / "m").write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_matrix("m", **options)

    return read


def written(save, array, **options):
    save(stream := io.BytesIO(), array, **options)
    return stream.getvalue()


@pytest.mark.parametrize("rows", [ROWS, VECTORS])
def test_numpys_text(read, rows):
    for options in {}, {"delimiter": ","}, {"fmt": "%g", "header": "a b"}, {"fmt": "%12.8f"}:
        assert read(written(numpy.savetxt, rows, **options)) == (rows, None)


@pytest.mark.parametrize("kind", ["<f8", ">f8", "<f4", "<f2", "<i8", ">i2", "u1"])
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy(read, kind, order, version):
    array = numpy.array([[1, 2, 3], [4, 5, 6]], kind, order=order)
    data = written(numpy.lib.format.write_array, array, version=version)
    assert read(data) == read(gzip.compress(data)) == (array.tolist(), None)


@pytest.mark.parametrize("rows", [ROWS, VECTORS])
@pytest.mark.parametrize("labels", [None, NAMES, [17, 5, 230]])
@pytest.mark.parametrize("title", [None, "doc"])
def test_pandas(read, rows, labels, title):
    labels = labels and labels[: len(rows)]
    frame = pandas.DataFrame(rows, labels, labels if rows is ROWS else None, dtype=float)
    frame.index.name = title
    names = labels and list(map(str, labels))
    if labels and len(rows) == 2 and labels[1] == "1984":
        frame.index = names = ["a b", "c,d"]
    for sep in ",\t;":
        for header in True, False:
            assert read(frame.to_csv(sep=sep, header=header)) == (rows, names)
            assert read(frame.to_csv(sep=sep, header=header, index=False)) == (rows, None)
    assert read("\ufeff" + frame.to_csv(sep=";", decimal=",", lineterminator="\r\n")).rows == rows
    for orient in "columns", "split":
        assert read(frame.to_json(orient=orient)) == (rows, names)
    for orient in "records", "values":
        assert read(frame.to_json(orient=orient)) == (rows, None)


def test_counts_from_pandas(read):
    rows = [[3, 0, 1, 0], [0, 0, 2, 2]]
    for index in True, False:
        assert read(pandas.DataFrame(rows).to_csv(index=index)) == (rows, None)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('"","V1","V2"\n"1",1,0.5\n"2",0.5,1\n', ["1", "2"]),  # write.csv
        ('"1","2"\n1,0.5\n0.5,1\n', None),  # with row.names=FALSE
        ('"";"a";"b"\n"a";1;0,5\n"b";0,5;1\n', ["a", "b"]),  # write.csv2
        ('"V1" "V2"\n"a;" 1 0.5\n"b, c" 0.5 1\n', ["a;", "b, c"]),  # write.table
        ('"1" 1 0.5\n"2" 0.5 1\n', ["1", "2"]),  # with col.names=FALSE
        ("V1 V2\n1 1 0.5\n2 0.5 1\n", ["1", "2"]),  # with quote=FALSE
        ("1 2\n1 1 0.5\n2 0.5 1\n", ["1", "2"]),  # of as.matrix(dist(…))
        ('[{"a":1,"b":0.5,"_row":"a"},{"a":0.5,"b":1,"_row":"b"}]', ["a", "b"]),  # jsonlite
        ("    A    B\n\nA   1   .5\nB  .5    1  \n", ["A", "B"]),  # a blackboard
        ('"1","0.5"\r"0.5","1"\r', None),  # a spreadsheet that quotes all
    ],
)
def test_r_and_others(read, text, names):
    assert read(text) == ([[1, 0.5], [0.5, 1]], names)


def test_whole_numbers_are_not_labels(read):
    assert read("0,1,2\n1,0,1\n2,1,0").rows == [[0, 1, 2], [1, 0, 1], [2, 1, 0]]
    assert read("1 0\n0 1").rows == [[1, 0], [0, 1]]
    assert read("1 2 3 4\n" + "1 1 1 1\n" * 3).rows[0] == [1, 2, 3, 4]
    assert read("1 2 3 4\n" + "1 1 1 1\n" * 4).rows == [[1] * 4] * 4  # unless above a square


def test_a_condensed_vector_in_each_format(read):
    vector = [0.75, 0, 0.5]
    for contents in (
        str(vector),
        "0.75 0 0.5",
        written(numpy.savetxt, vector),
        written(numpy.save, vector),
        pandas.Series(vector).to_csv(),
        '"x"\n0.75\n0\n0.5\n',
    ):
        assert as_similarities(read(contents)).rows == [[1, 0.75, 0], [0.75, 1, 0.5], [0, 0.5, 1]]
    assert [len(as_similarities(read(text)).rows) for text in ("[]", "1", "0.5")] == [0, 1, 2]


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (" \n", "m: holds no numbers"),
        ("1,0,0\n0,1\n0,0,1", "m, line 2: has 2 cells, but the first row has 3"),
        ("1,O.5,0\n0.5,1,0\n0,0,1", "m, line 1, column 2: expected a number, not 'O.5'"),
        (",a,b\n\na,1.0,\nb,,1.0", "m, line 3, column 3: expected a number, not ''"),
        ("1 NA\nNA 1", "m, line 1, column 2: expected a number, not 'NA'"),
        ("1 nan\nnan 1", "m, matrix[0][1]: expected a finite number, not nan"),
        pytest.param("x" * 200_000, "m, line 1: is not a row of a table", id="long"),
        ("[[1, true]]", "m, matrix[0][1]: expected a finite number, not True"),
        ("[[1, 0], [0]]", "m, matrix[1]: has 1 cells"),
        ("[[1,", "m, line 1: not valid JSON"),
        pytest.param("[" * 500_000, "limit of 500 for nesting", id="deep"),
        ('{"rows": 1}', "m: expected an array of rows"),
        (written(numpy.save, numpy.eye(2))[:-1], "m: is damaged or cut short"),
        (written(numpy.save, numpy.empty((2**40, 0))), "m: is damaged or cut short"),
        (written(numpy.save, numpy.ones((2, 2, 2))), "one dimension or two"),
        (written(numpy.save, numpy.array([{}])), "floats or integers"),
    ],
)
def test_a_fault_is_named_with_its_place(read, contents, words):
    with pytest.raises(ReflassiError) as caught:
        read(contents)
    assert words in str(caught.value)


def test_limits_and_encodings(read):
    assert read("é,1\nü,2".encode("cp1252"), encoding="cp1252").names == ["é", "ü"]
    with pytest.raises(ReflassiError, match="over the limit"):
        read("1 0\n0 1", limits=Limits(file_bytes=6))
