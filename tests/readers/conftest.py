import pytest

from reflassi import Limits, ReflassiError, readers
from reflassi.readers import pages
from reflassi.readers.records import Contents, Request


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Write a file in an empty working folder, and return its relative path."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


@pytest.fixture
def load(file):
    """All that is read from a file with this name and content."""
    return lambda name, content, **options: readers.load(file(name, content), **options)


@pytest.fixture
def read(load):
    """Its documents, without their other fields."""
    return lambda *given, **options: bare(load(*given, **options).documents)


def read_page(data, encoding, place):
    """A page's document, with no file in between."""
    pages.read(data, contents := Contents(place, Request(encoding, Limits(), {})))
    return contents.finish().documents[0]._replace(id="")


def bare(documents):
    return [document._replace(fields={}) for document in documents]


@pytest.fixture
def refusal(read):
    """The error that reading such a file ends in."""

    def refused(name, content, **options):
        with pytest.raises(ReflassiError) as caught:
            read(name, content, **options)
        return caught.value

    return refused
