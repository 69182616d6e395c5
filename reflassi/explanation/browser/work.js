// The count of list operations, beside the naive method's.

/** @param {number} number */
function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {number} index */
function drawWork(index) {
  const step = run.steps[index];
  byId("operations").textContent = grouped(step.operations);
  byId("scanned").textContent = grouped(step.scanned);

  const most = Math.max(1, ...run.steps.flatMap((s) => [s.operations, s.scanned]));
  /** @param {number} n */
  const xOf = (n) => 4 + (312 * n) / (run.steps.length - 1);
  /** @param {"operations" | "scanned"} count @param {string} className */
  const curve = (count, className) => {
    const ys = run.steps.map((s) => 98 - (92 * s[count]) / most);
    const points = ys.map((y, n) => `${xOf(n)},${y}`);
    return svg(
      "g",
      { class: className },
      svg("polyline", { class: "ahead", points: points.join(" ") }),
      svg("polyline", { points: points.slice(0, index + 1).join(" ") }),
      svg("circle", { cx: xOf(index), cy: ys[index], r: 3.5 }),
    );
  };
  const floor = svg("path", { class: "grid", d: "M4 98H316" });
  byId("race").replaceChildren(floor, curve("scanned", "naive"), curve("operations", "ours"));
}

// Chapter 5 of the specification: (n - 1)^2 pushes, as many removals, and n looks at the top.
function drawScaling() {
  const rows = [5, 10, 30, 100, 1000, 10000].map((n) => {
    const [ours, naive] = [2 * (n - 1) ** 2 + n, (n ** 3 - n) / 6];
    const ratio = (naive / ours).toFixed(naive < 10 * ours ? 1 : 0);
    const cells = [...[n, ours, naive].map(grouped), ratio];
    return html("tr", "", ...cells.map((cell) => html("td", "", cell)));
  });
  byId("sizes").replaceChildren(...rows);
}
