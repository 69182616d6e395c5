// The circle view. One node is the hub and each of its children a wedge, which wedges.js draws.
//
// No child of the hub is too thin to have a caption. Those that find no room wait behind a last
// wedge, which turns to the next page.

const BANDS = 3;
const CAPTION_LENGTH = 170;
const LEAST_RADIUS = 170; // in a smaller circle no title could be read, so it is cropped instead
const MOST_POWER = 6;
const OUTLIERS_GAP = 0.05; // radians on each side of their wedge
const OUTLIERS_SHARE = 0.1; // of the rest, at most

/** @type {(app: App) => View} */
function circleView(app) {
  const chart = byId("circle-chart");
  const measures = textMeasures();
  let hub = /** @type {Item} */ (app.root);
  let [page, pageCount] = [0, 1];
  let camera = { ...ORIGIN, power: 1 };
  let areas = /** @type {Area[]} */ ([]);
  let request = 0;

  /** @type {(number: number) => Partial<Layout>} */
  const turnedTo = (number) => ({ pages: { ...layoutOf(app.state).pages, [hub.key]: number } });

  function draw() {
    const { here, state } = app;
    const [oldKey, oldPage] = [hub.key, page];
    const isWedge = isDocument(here) || (here.key === state.at && !state.inside);
    hub = isWedge ? (here.parent ?? here) : here;
    const half = centreChart(chart);
    const reach = Math.min(half.x, Math.max(half.y, LEAST_RADIUS));
    const least = leastAngle(circleRadii(reach, hub));
    const pages = inPages(largestFirst(hub), Math.floor((TURN - 2 * OUTLIERS_GAP) / least));
    const noted = Math.min(layoutOf(state).pages[hub.key] ?? 0, pages.length - 1);
    const holding = pages.findIndex((nodes) => nodes.includes(here));
    [page, pageCount] = [
      holding < 0 || pages[noted].includes(here) ? noted : holding,
      pages.length,
    ];
    if (page !== noted) app.note(turnedTo(page));
    if (hub.key !== oldKey || page !== oldPage) camera = { ...ORIGIN, power: 1 };

    const drawing = { ...circleRadii(reach * camera.power, hub), measures, here, areas: [] };
    const slack = (/** @type {number} */ side) => Math.max(reach * camera.power - side, 0);
    camera.x = clamp(camera.x, -slack(half.x), slack(half.x));
    camera.y = clamp(camera.y, -slack(half.y), slack(half.y));
    const wedges = withAngles(pages[page], least).map((span) => wedge(span, drawing));
    const transform = `translate(${pathPoint(camera)})`;
    refill(chart, svg("g", { transform }, wedges, hubElement(hub, drawing)));
    areas = drawing.areas;
    byId("pager").hidden = pageCount === 1;
    byId("page").textContent = `${page + 1} of ${pageCount}`;
  }

  /** @param {number} step */
  function turn(step) {
    const turned = withLayout(app.state, turnedTo((page + step + pageCount) % pageCount));
    app.go({ at: hub.key, inside: true, ...turned });
  }

  /** @param {Item | undefined} node */
  function open(node) {
    if (node?.kind === "more") turn(1);
    else if (node === hub) app.go(choosing(hub.parent ?? hub, true));
    else if (node) app.go(choosing(node, !isDocument(node)));
  }

  /** What is between the fingers stays there. @param {Movement} movement */
  function move({ x, y, dx, dy, factor }) {
    const power = clamp(camera.power * factor, 1, MOST_POWER);
    const growth = power / camera.power;
    camera = { x: x + (camera.x + dx - x) * growth, y: y + (camera.y + dy - y) * growth, power };
    cancelAnimationFrame(request);
    request = requestAnimationFrame(draw);
  }

  connectChart(chart, () => ({ areas, origin: camera }), open, move);
  onKeys(chart, () => ({
    ...chartKeyActions(app),
    PageDown: () => turn(1),
    PageUp: () => turn(-1),
  }));
  byId("next-page").addEventListener("click", () => turn(1));
  byId("previous-page").addEventListener("click", () => turn(-1));
  return { element: chart, draw, zoom: (factor) => move({ ...ORIGIN, dx: 0, dy: 0, factor }) };
}

/** @type {(reach: number, hub: Item) => Radii} */
function circleRadii(reach, hub) {
  const edge = Math.max(reach - clamp(reach / 30, 4, 24), 90);
  const band = clamp(edge / 50, 3, 7);
  const rim = edge - 2 * band;
  const below = walk(hub, (node) => node.depth <= hub.depth + BANDS).filter(isCluster);
  const bands = new Set(below.map((node) => node.depth).filter((depth) => depth > hub.depth + 1));
  return { edge, rim, band, outer: rim - bands.size * band - 2, inner: Math.max(0.24 * edge, 45) };
}

/**
 * Room for a line of text along the radius, or for two where the radius is short.
 * @param {Radii} radii
 */
function leastAngle({ inner, outer }) {
  const start = outer - CAPTION_LENGTH;
  return start > inner ? LINE_HEIGHT / (start + 4) : (2 * LINE_HEIGHT) / (inner + 16);
}

/**
 * Pages of at most `room` wedges. The outliers are on every one.
 * @type {(nodes: Item[], room: number) => Item[][]}
 */
function inPages(nodes, room) {
  if (nodes.length <= room) return [nodes];
  const outliers = nodes.filter((node) => node.kind === "outliers");
  const others = nodes.filter((node) => node.kind !== "outliers");
  // Pages are not quite full, which leaves some of the turn to show sizes with.
  const count = Math.ceil(others.length / Math.floor(0.85 * room - 1 - outliers.length));
  const length = Math.ceil(others.length / count);
  const pages = [];
  for (let start = 0; start < others.length; start += length) {
    const rest = others.length - start - length;
    const label = rest > 0 ? `${numbers.format(rest)} more` : "Back to the first";
    const more = group("more", "more", [], { label });
    pages.push([...others.slice(start, start + length), more, ...outliers]);
  }
  return pages;
}

/**
 * Share the turn by size, but give no node less than `least`.
 * @type {(nodes: Item[], least: number) => Span[]}
 */
function withAngles(nodes, least) {
  const rest = sum(nodes.filter((node) => node.kind !== "outliers").map((node) => node.size));
  const gap = rest && nodes.at(-1)?.kind === "outliers" ? OUTLIERS_GAP : 0;
  const weights = nodes.map((node) => {
    if (node.kind === "more") return rest / 20;
    return gap && node.kind === "outliers" ? Math.min(node.size, OUTLIERS_SHARE * rest) : node.size;
  });
  let [spare, sharing] = [TURN - 2 * gap, sum(weights)];
  for (const weight of [...weights].sort((a, b) => a - b).slice(0, -1)) {
    if ((weight * spare) / sharing >= least) break;
    [spare, sharing] = [spare - least, sharing - weight];
  }
  let to = 0;
  return nodes.map((node, n) => {
    const from = node.kind === "outliers" ? to + gap : to;
    to = from + Math.max(least, (weights[n] * spare) / sharing);
    return { node, from, to };
  });
}
