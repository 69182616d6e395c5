"""A page in headless Chromium, used as a reader would use it."""

import os
import shutil

from reflassi.render import to_html

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
DRIVER = shutil.which("chromedriver")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
VIEWS = ("tree", "circle", "fisheye")
DESKTOP, PHONE = (1280, 800), (360, 740)
# WebDriver's codes for keys.
ENTER, ESCAPE, END, HOME, LEFT, UP, RIGHT, DOWN = "\ue007\ue00c\ue010\ue011\ue012\ue013\ue014\ue015"
TAB = "\ue004"


def chromium():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = BROWSER
    for flag in FLAGS.split():
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium refuses to start as root otherwise
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


class Page:
    def __init__(self, driver, path):
        self.driver, self.path = driver, path

    def open(self, tree, view="tree", **how):
        self.load(to_html(tree), **how)
        if view != "tree":
            self.show(view)

    def load(self, html, size=DESKTOP, scheme="light", motion="reduce"):
        self.resize(size)
        media = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        features = [{"name": name, "value": value} for name, value in media.items()]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        self.path.write_text(html, encoding="ascii")
        self.driver.get(self.path.as_uri())

    def resize(self, size):
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def run(self, script, *arguments):
        """Run `script` once the page has drawn its next frame."""
        frame = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));"
        return self.driver.execute_script(frame + script, *arguments)

    def each(self, selector, expression):
        """The value of `expression` for each element `e` that `selector` finds."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {expression})"
        return self.run(script, selector)

    def texts(self, selector):
        return self.each(selector, "e.textContent")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def show(self, view):
        self.press(f"#views [value={view}]", ENTER)

    def press(self, selector, keys):
        self.run("document.querySelector(arguments[0]).focus()", selector)
        self._actions().send_keys(keys).perform()

    def click(self, selector, text=""):
        """Click with the mouse on the middle of the first such element that has `text`."""
        x, y = self.middle(selector, text)
        self.drag((x, y), (x, y))

    def middle(self, selector, text=""):
        script = """
            const all = [...document.querySelectorAll(arguments[0])];
            const found = all.find((e) => e.textContent.includes(arguments[1]));
            const box = found.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
        return self.run(script, selector, text)

    def drag(self, start, end):
        actions = self._actions()
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def _actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver, duration=0)

    def comes_to(self, condition):
        """Whether `condition` holds within some hundreds of frames."""
        return any(condition() for _ in range(300))

    def rows(self):
        return self.texts("[role=treeitem] .name")

    def chosen(self):
        return "".join(self.texts("#details h2"))

    def summary(self):
        return self.texts("#summary")[0]

    def complaints(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]
