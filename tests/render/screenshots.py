"""Retake the guide's pictures: `python -m tests.render.screenshots`, with the font Inter."""

import tempfile
from pathlib import Path

import reflassi

from ..support import ROOT
from .browser import DOWN, RIGHT, UP, Page, chromium

GUIDE = ROOT / "spec" / "guide"
SIZE = (1280, 800)


def main():
    tree = reflassi.cluster(reflassi.readers.read(GUIDE / "salsa.jsonl"), query="salsa")
    with chromium() as driver, tempfile.TemporaryDirectory() as folder:
        page = Page(driver, Path(folder) / "page.html")

        def save(name):
            page.run("document.activeElement.blur()")
            page.run("")
            driver.save_screenshot(GUIDE / name)

        page.open(tree, size=SIZE)
        page.press("#rows", DOWN + RIGHT * 5 + UP)
        save("page.png")
        page.open(tree, "circle", size=SIZE)
        save("circle.png")
        page.open(tree, "fisheye", size=SIZE, scheme="dark")
        page.press("#fisheye-chart", RIGHT)
        save("fisheye.png")


if __name__ == "__main__":
    main()
