"""A page in a headless browser, used as a reader would use it."""

import os
import shutil
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from reflassi.render import to_html

HERE = Path(__file__).parent
AXE = HERE / "node_modules" / "axe-core" / "axe.min.js"
CHROMIUM_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
PATIENCE = 30  # seconds: only a failure waits so long
VIEWS = ("tree", "circle", "fisheye")
DESKTOP, PHONE = (1280, 800), (375, 667)
# WebDriver's codes for keys.
ENTER, ESCAPE, END, HOME, LEFT, UP, RIGHT, DOWN = "\ue007\ue00c\ue010\ue011\ue012\ue013\ue014\ue015"
BACKSPACE, TAB = "\ue003\ue004"
# It runs before a page's own script, and is not subject to the page's policy.
LISTENER = """() => {
    window.complaints = [];
    addEventListener("error", (event) => complaints.push(event.message));
    addEventListener("securitypolicyviolation", (e) => complaints.push(e.effectiveDirective));
}"""


class MissingToolError(Exception):
    pass


def tool(*names):
    """A program on PATH, or where .ci/run puts it."""
    places = os.pathsep.join([*os.get_exec_path(), str(HERE / ".gecko" / "bin")])
    for name in names:
        if found := shutil.which(name, path=places):
            return found
    raise MissingToolError(f"needs {names[0]} on PATH")


def chromium(downloads=None):
    options = webdriver.ChromeOptions()
    options.binary_location = tool("chromium", "chromium-browser")
    for flag in CHROMIUM_FLAGS.split():
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium refuses to start as root otherwise
        options.add_argument("--no-sandbox")
    if downloads:
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    return _started(webdriver.Chrome, options, webdriver.ChromeService(tool("chromedriver")))


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("browser.download.folderList", 2)  # the folder named next
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return _started(webdriver.Firefox, options, webdriver.FirefoxService(tool("geckodriver")))


def _started(browser, options, service):
    options.enable_bidi = True
    driver = browser(options, service)
    driver.set_script_timeout(2 * PATIENCE)
    driver.script.add_preload_script(LISTENER)
    return driver


class Page:
    def __init__(self, driver, path):
        self.driver, self.path = driver, path

    def open(self, tree, view="tree", **how):
        self.load(to_html(tree), **how)
        if view != "tree":
            self.show(view)

    def load(self, html, size=DESKTOP, fragment="", scheme="light", motion="reduce"):
        """Only Chromium can be told of a `scheme` or a `motion`."""
        self.driver.get("about:blank")
        self.resize(size)
        if self.driver.name != "firefox":
            media = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
            features = [{"name": name, "value": value} for name, value in media.items()]
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        self.path.write_text(html, encoding="ascii")
        self.driver.get(self.path.as_uri() + fragment)

    def resize(self, size):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle,
            viewport={"width": size[0], "height": size[1]},
        )
        self.wait_for(lambda: self.run("return [innerWidth, innerHeight]"), list(size))

    def run(self, script, *arguments):
        """Run `script` once the page has drawn its next frame."""
        frame = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));"
        return self.driver.execute_script(
            f"return (async () => {{ {frame} {script} }})()", *arguments
        )

    def each(self, selector, expression):
        """The value of `expression` for each element `e` that `selector` finds."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {expression})"
        return self.run(script, selector)

    def texts(self, selector):
        return self.each(selector, "e.textContent")

    def box(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")[0]

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def show(self, view):
        self.press(f"#views [value={view}]", ENTER)

    def press(self, selector, keys):
        self.run("document.querySelector(arguments[0]).focus({ preventScroll: true })", selector)
        self.type(keys)

    def type(self, keys):
        """Press keys wherever the focus is."""
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def click(self, selector, text=""):
        """Click with the mouse on the middle of the first such element that has `text`."""
        self.trace([self.middle(selector, text)])

    def middle(self, selector, text=""):
        script = """
            const all = [...document.querySelectorAll(arguments[0])];
            const found = all.find((e) => e.textContent.includes(arguments[1]));
            const box = found.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
        return self.run(script, selector, text)

    def trace(self, *paths, kind="mouse"):
        """Press at the start of each path, follow it and let go, with a pointer for each."""
        actions = ActionBuilder(self.driver, duration=0)
        for number, (start, *rest) in enumerate(paths):
            pointer = actions.add_pointer_input(kind, f"{kind} {number}")
            pointer.create_pointer_move(0, *start)
            pointer.create_pointer_down(button=0)
            for point in rest:
                pointer.create_pointer_move(0, *point)
            pointer.create_pointer_up(0)
        actions.perform()

    def scroll_to(self, top):
        self.run("document.getElementById('tree').scrollTop = arguments[0]", top)
        self.run("")

    def wait_for(self, observe, expected=True):
        deadline = time.monotonic() + PATIENCE
        while (seen := observe()) != expected:
            if time.monotonic() > deadline:
                raise AssertionError(f"waited for {expected!r}, but still see {seen!r}")
            time.sleep(0.02)

    def rows(self):
        return self.texts("[role=treeitem] .name")

    def rows_in_sight(self):
        """The names of the rows that a reader sees, from the top."""
        script = """
            const { top, bottom } = document.getElementById("tree").getBoundingClientRect();
            const seen = new Set();
            for (let y = top + 45; y < bottom; y += 8) {
                const row = document.elementFromPoint(200, y)?.closest(".row");
                seen.add(row?.querySelector(".name"));
            }
            return [...seen].filter(Boolean).map((name) => name.textContent);"""
        return self.run(script)

    def chosen(self):
        return "".join(self.texts("#details h2"))

    def summary(self):
        return self.texts("#summary")[0]

    def hub(self):
        return self.each(".hub .caption", "e.dataset.key")[0]

    def named(self):
        """The keys of the nodes that have a caption in the chart that is shown."""
        return set(
            self.each("[data-key]", "e.closest('section').offsetParent ? e.dataset.key : null")
        ) - {None}

    def back(self):
        self.run("""await new Promise((arrived) => {
            addEventListener("popstate", arrived);
            history.back();
        });""")
        self.run("")

    def complaints(self):
        """The errors that the page threw, and its breaches of its own policy."""
        return self.run("return window.complaints.splice(0)")

    def accessibility_faults(self):
        """What axe-core finds. The test must ask for the fixture `axe`."""
        if not self.run("return 'axe' in window"):
            self.driver.execute_script(AXE.read_text(encoding="utf-8"))
        return self.run("""
            const { violations } = await window.axe.run({ resultTypes: ["violations"] });
            return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));""")
