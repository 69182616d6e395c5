import os

import pytest

from .browser import AXE, MissingToolError, Page, chromium, firefox
from .trees import EDGES


def lacking(reason):
    """A developer may lack a tool, but CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


@pytest.fixture(params=EDGES)
def edge(request):
    return EDGES[request.param]()


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=[chromium, firefox], ids=["chromium", "firefox"])
def driver(request, downloads):
    try:
        driver = request.param(downloads)
    except MissingToolError as error:
        lacking(error)
    with driver:
        yield driver


@pytest.fixture
def page(driver, tmp_path):
    """A test fails if its page threw an error or broke its own policy."""
    page = Page(driver, tmp_path / "page.html")
    yield page
    assert page.complaints() == []


@pytest.fixture
def axe():
    """For a test that calls `page.accessibility_faults()`."""
    if not AXE.exists():
        lacking("needs axe-core: run `npm install` in tests/render")
