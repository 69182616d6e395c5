// The buckets as linked lists, and the arrows into them from the pointer matrix.

const MOST_ARROWS = 8; // more would hide what they point at
const MOST_EMPTY_LEVELS = 10; // with more levels, a bucket that is never used is left out
const MOST_ANIMATED = 120;

const shownLevels = run.values
  .map((_, level) => level)
  .slice(1, -1)
  .filter((level) => levels <= MOST_EMPTY_LEVELS || run.states.some((s) => level in s.buckets))
  .reverse();

/**
 * @param {Step} step
 * @param {number} address
 */
function entryOf(step, address) {
  const pair = run.pairs[address - 1];
  const label = pair.map((cluster) => run.names[cluster]).join(", ");
  const tag = html("span", "tag", `${address}`);
  const box = html("span", `pair ${roleOf(step, address)}`, tag, html("span", "names", label));
  box.dataset.pair = pair.join(" ");
  return html("li", "", box);
}

/** Where each entry stands, by its pair. */
function entryPlaces() {
  const entries = [...byId("buckets").querySelectorAll("span")].filter((e) => e.dataset.pair);
  return new Map(
    entries.map((e) => [e.dataset.pair, { entry: e, box: e.getBoundingClientRect() }]),
  );
}

/** @param {Step} step */
function drawBuckets(step) {
  const before = entryPlaces();
  const buckets = step.lists === null ? {} : run.states[step.lists].buckets;
  const rows = shownLevels.map((level) => {
    const head = html("span", "head", run.values[level]);
    head.style.setProperty("--strength", strengthOf(level));
    const entries = (buckets[level] ?? []).map((address) => entryOf(step, address));
    return html("div", "bucket", head, html("ol", "", ...entries));
  });
  const zero = html("div", "bucket", html("span", "head", "0"), html("i", "", "not stored"));
  byId("buckets").replaceChildren(...rows, zero);

  if (before.size > MOST_ANIMATED || matchMedia("(prefers-reduced-motion)").matches) return;
  for (const [pair, { entry, box }] of entryPlaces()) {
    const old = before.get(pair)?.box;
    const from = old ? { translate: `${old.x - box.x}px ${old.y - box.y}px` } : { opacity: 0 };
    entry.animate([{ ...from, offset: 0 }], { duration: 300, easing: "ease-out" });
  }
}

/**
 * Light up the pair that the reader points at. Without one, draw the pointers that the step uses.
 * @param {Step} step
 * @param {string} [followed]  a pair, as in `data-pair`
 */
function drawArrows(step, followed) {
  const frame = byId("board");
  for (const lit of frame.querySelectorAll(".followed")) lit.classList.remove("followed");
  for (const same of frame.querySelectorAll(`[data-pair="${followed}"]`)) {
    same.classList.add("followed");
  }
  const used = [...step.entering, ...step.leaving].map((a) => run.pairs[a - 1].join(" "));
  const pairs = followed ? [followed] : used.length <= MOST_ARROWS ? used : [];
  const origin = frame.getBoundingClientRect();
  const arrows = pairs.flatMap((pair) => {
    const cell = frame.querySelector(`#pointer .upper[data-pair="${pair}"]`);
    const entry = frame.querySelector(`#buckets [data-pair="${pair}"]`)?.parentElement;
    if (!cell || !entry) return [];
    // The item stays still while its box slides into place.
    const [from, to] = [cell.getBoundingClientRect(), entry.getBoundingClientRect()];
    const [x1, y1] = [from.right - origin.x - 4, from.bottom - origin.y - 4];
    const [x2, y2] = [to.x - origin.x + 21, to.y - origin.y + 2];
    const curve = `M${x1} ${y1}C${x1 + 50} ${y1 + 8} ${x2 - 44} ${y2 - 22} ${x2} ${y2}`;
    const role = followed ? "followed" : step.stage;
    const head = `M${x2} ${y2}l-9 -1l3 -6z`;
    const dot = svg("circle", { cx: x1, cy: y1, r: 2.5 });
    const line = svg("path", { d: curve, class: "line" });
    return [svg("g", { class: role }, line, dot, svg("path", { d: head }))];
  });
  byId("arrows").replaceChildren(...arrows);
}
