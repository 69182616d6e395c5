"""Retake the guide's picture of `explain`: `python -m tests.explanation.screenshot`."""

import tempfile
from pathlib import Path

from reflassi import explain
from reflassi.cli.matrices import read_matrix

from ..render.browser import RIGHT, Page, chromium
from ..support import ROOT

GUIDE = ROOT / "spec" / "guide"


def blackboard():
    return explain(matrix=read_matrix(GUIDE / "blackboard.csv"), format="html")


def main():
    with chromium() as driver, tempfile.TemporaryDirectory() as folder:
        page = Page(driver, Path(folder) / "steps.html")
        page.load(blackboard(), size=(1240, 800))
        page.run("document.getElementById('notes').remove()")  # so that nothing is cut off
        page.press("#next", RIGHT * 11)
        page.run("document.activeElement.blur()")
        page.run("")
        driver.save_screenshot(GUIDE / "steps.png")


if __name__ == "__main__":
    main()
