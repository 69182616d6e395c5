"""Time each output, and the page's answers in Chromium: `python -m tests.benchmarks.outputs`."""

import json
import tempfile
import time
import timeit
from pathlib import Path
from statistics import median

import reflassi
from reflassi.render import to_carrot2, to_html, to_text

from ..render.browser import Page, chromium
from ..support import records

WRITERS = {
    "text": lambda tree: to_text(tree, width=80),
    "carrot2": lambda tree: json.dumps(to_carrot2(tree)),
    "html": to_html,
}
# Each action's view, what sets it up, and the action itself.
ACTIONS = {
    "open every cluster": ("tree", "click('close-all')", "click('open-all')"),
    "arrow key": ("tree", "click('open-all')", "key('rows', 'ArrowDown')"),
    "filter that keeps all": ("tree", "enter('filter', '')", "enter('filter', 'e')"),
    "slider, tree": ("tree", "enter('cut', 0)", "enter('cut', 2)"),
    "slider, circle": ("circle", "enter('cut', 0)", "enter('cut', 2)"),
    "slider, fish-eye": ("fisheye", "enter('cut', 0)", "enter('cut', 2)"),
    "one move of the lens": ("fisheye", "click('zoom-out')", "click('zoom-in')"),
}
HELPERS = """
    const get = (id) => document.getElementById(id);
    const click = (id) => get(id).click();
    const key = (id, key) => get(id).dispatchEvent(new KeyboardEvent("keydown", { key }));
    const enter = (id, value) =>
        Object.assign(get(id), { value }).dispatchEvent(new Event("input"));
    const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
"""


def answer_time(page, set_up, action):
    """Milliseconds to the next frame: on the clock, and of the page's own thread's work."""

    def work():
        metrics = page.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return 1000 * next(m["value"] for m in metrics if m["name"] == "TaskDuration")

    page.run(f"{HELPERS} {set_up}; await drawn();")
    time.sleep(0.8)  # a long tree fills in its other rows meanwhile
    before = work()
    timed = f"const start = performance.now(); {action}; await drawn();"
    return page.run(f"{HELPERS} {timed} return performance.now() - start;"), work() - before


def main():
    stories = [story for story in records("reuters-21578.jsonl.gz") if story["text"]]
    for count in 100, 430, 2000:
        tree = reflassi.cluster(stories[:count])
        print(f"{count} stories, a page of {len(to_html(tree)) // 1000} kB")
        for name, write in WRITERS.items():
            timer = timeit.Timer(lambda w=write, t=tree: w(t), timer=time.process_time)
            print(f"  {name:24} {1000 * min(timer.repeat(5, 1)):6.1f} ms")
    with chromium() as driver, tempfile.TemporaryDirectory() as folder:
        page = Page(driver, Path(folder) / "page.html")
        for name, (view, set_up, action) in ACTIONS.items():
            page.open(tree, view)
            driver.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
            times = [answer_time(page, set_up, action) for _ in range(5)]
            clock, work = map(median, zip(*times))
            print(f"  {name:24} {clock:6.0f} ms, of work {work:.0f} ms")


if __name__ == "__main__":
    main()
