import pytest

from .browser import BROWSER, DRIVER, Page, chromium
from .trees import EDGES


@pytest.fixture(scope="package", params=EDGES)
def edge(request):
    return EDGES[request.param]()


@pytest.fixture(scope="package")
def driver():
    if not (BROWSER and DRIVER):
        pytest.skip("needs a browser: chromium and chromedriver on PATH")
    pytest.importorskip("selenium", reason="needs selenium to drive the browser")
    with chromium() as driver:
        yield driver


@pytest.fixture
def page(driver, tmp_path):
    """A test fails if its page threw an error or broke its own policy."""
    page = Page(driver, tmp_path / "page.html")
    yield page
    assert page.complaints() == []
