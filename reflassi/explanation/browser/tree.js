// The tree so far. Each document keeps the row that it has in the finished tree, so no lines cross.

const ROW = size > 14 ? 16 : 22; // pixels for each document
const AXIS = 22;
const CHARACTER = 6.6; // about the width of one, in pixels

/**
 * @param {number} cluster
 * @returns {number[]}
 */
function leavesOf(cluster) {
  return cluster < size ? [cluster] : run.clusters[cluster].children.flatMap(leavesOf);
}

const leafOrder = run.root.children.flatMap(leavesOf);

/**
 * The clusters that have no parent yet.
 * @param {Step} step
 */
function rootsAt(step) {
  return run.states[2 * step.merged].unmarked;
}

/**
 * @param {number} cluster
 * @returns {string}
 */
function inWords(cluster) {
  const { level, children } = run.clusters[cluster];
  const inside = ` at ${run.values[level]} (${children.map(inWords).join(", ")})`;
  return run.names[cluster] + (children.length ? inside : "");
}

/** @param {Step} step */
function drawTree(step) {
  const width = byId("growth").clientWidth;
  const captions = leafOrder.map((leaf) => [...run.labels[leaf]]);
  const room = Math.floor((0.4 * width) / CHARACTER);
  const left = 40 + CHARACTER * Math.min(room, Math.max(0, ...captions.map((c) => c.length)));
  /** @param {number} level */
  const xOf = (level) => left + (1 - level / levels) * (width - left - 16);
  const height = AXIS + ROW * size;
  /** @type {SVGElement[]} */
  const lines = [];
  /** @type {SVGElement[]} */
  const marks = [];

  const stride = Math.ceil(levels / Math.min(10, (width - left) / 24));
  for (let level = 0; level <= levels; level += stride) {
    lines.push(svg("path", { class: "grid", d: `M${xOf(level)} ${AXIS - 4}V${height}` }));
    marks.push(svg("text", { class: "tick", x: xOf(level), y: 8 }, run.values[level]));
  }

  /**
   * Draw a cluster and all below it, and return where its parent takes hold of it.
   * @param {Branch} branch
   * @param {number} cluster
   * @returns {number[]}
   */
  function draw({ level, children }, cluster) {
    const x = xOf(level);
    const isNew = cluster === unionOf(step);
    const role = isNew ? "entering" : partsOf(step).includes(cluster) ? "chosen" : "";
    if (!children.length) {
      const y = AXIS + ROW * (leafOrder.indexOf(cluster) + 0.5);
      const all = [...run.labels[cluster]];
      const caption = all.length > room ? `${all.slice(0, room - 1).join("")}\u2026` : all.join("");
      marks.push(
        svg("text", { class: "name", x: left - 9, y }, run.names[cluster]),
        svg("text", { class: "label", x: 0, y }, svg("title", {}, run.labels[cluster]), caption),
        svg("circle", { class: role, cx: x, cy: y, r: 3.5 }),
      );
      return [x, y];
    }
    const ends = children.map((child) => draw(run.clusters[child], child));
    const ys = ends.map(([, y]) => y);
    const [low, high] = [Math.min(...ys), Math.max(...ys)];
    const d = `${ends.map(([from, y]) => `M${from} ${y}H${x}`).join("")}M${x} ${low}V${high}`;
    lines.push(svg("path", { class: `branch ${isNew ? role : ""}`, d }));
    const y = (low + high) / 2;
    if (cluster in run.names) {
      const box = svg("rect", { x: x - 14, y: y - 8, width: 28, height: 16, rx: 8 });
      const text = svg("text", { x, y }, run.names[cluster]);
      marks.push(svg("g", { class: `badge ${role}` }, box, text));
    }
    return [x, y];
  }

  const roots = rootsAt(step);
  if (step.stage === "stop" && !run.root.level && size) draw(run.root, Infinity);
  else for (const root of roots) draw(run.clusters[root], root);
  const tree = byId("tree");
  tree.setAttribute("height", `${height}`);
  tree.setAttribute("aria-label", `The clusters so far: ${roots.map(inWords).join("; ")}`);
  tree.replaceChildren(...lines, ...marks);
}
