// The circle view. One node is the hub and each of its children a wedge. Bands around the wedges
// are the clusters further down, and the rim is the documents.
//
// A wedge is never too thin for its caption, so captions cannot collide. Children that find no
// room wait behind one last wedge, which turns to the next page of them.

const BANDS = 3;
const CAPTION_LENGTH = 170;
const OUTLIERS_GAP = 0.05; // radians on each side of their wedge
const OUTLIERS_SHARE = 0.1; // of the rest, at most

function circleView(app) {
  const chart = byId("circle-chart");
  const measures = textMeasures();
  let hubKey = "root";
  let page = 0;

  function enter(node) {
    [hubKey, page] = [node.key, 0];
    select(app, node);
  }

  function turnPage() {
    page += 1;
    paint(null);
  }

  function draw() {
    const { selected } = app;
    if (selected?.key !== hubKey) {
      const key = selected?.parent.key ?? "root";
      if (key !== hubKey) [hubKey, page] = [key, 0];
    }
    paint(selected);
  }

  /** Paint the hub's current page, or the one that holds `wanted`. */
  function paint(wanted) {
    const half = clearChart(chart);
    const hub = app.nodes.get(hubKey);
    const radii = circleRadii(Math.min(half.x, half.y), hub);
    const pages = inPages(largestFirst(hub), Math.floor((TURN - 2 * OUTLIERS_GAP) / radii.leastAngle));
    const holding = pages.findIndex((nodes) => nodes.includes(wanted));
    page = holding < 0 ? page % pages.length : holding;
    const open = (node) => {
      if (node.kind === "more") turnPage();
      else if (isDocument(node)) select(app, node);
      else enter(node);
    };
    const wedges = withAngles(pages[page], radii.leastAngle).map((span) =>
      wedge(span, radii, measures, open, span.node === app.selected),
    );
    refill(chart, wedges, hubElement(hub, radii, measures, () => enter(hub.parent ?? hub)));
  }

  onKeys(chart, () => chartKeyActions(app));
  return { draw, showSelected: draw, resize: draw };
}

function circleRadii(half, hub) {
  const edge = Math.max(half - clamp(half / 20, 6, 24), 90);
  const band = clamp(edge / 50, 4, 7);
  const rim = edge - 2 * band;
  const below = walk(hub).filter((node) => isCluster(node) && node.depth > hub.depth + 1);
  const bands = Math.min(new Set(below.map((node) => node.depth)).size, BANDS);
  const outer = rim - bands * band - 2;
  const inner = Math.max(0.24 * edge, 48);
  const captionStart = Math.max(inner + 8, outer - CAPTION_LENGTH);
  return { edge, rim, band, outer, inner, captionStart, leastAngle: LINE_HEIGHT / captionStart };
}

/** Pages of at most `room` wedges. The outliers are on every one. */
function inPages(nodes, room) {
  if (nodes.length <= room) return [nodes];
  const outliers = nodes.filter((node) => node.kind === "outliers");
  const others = nodes.filter((node) => node.kind !== "outliers");
  // Pages are not quite full, which leaves some of the turn to show sizes with.
  const count = Math.ceil(others.length / (0.8 * room - 2));
  const length = Math.ceil(others.length / count);
  const pages = [];
  for (let start = 0; start < others.length; start += length) {
    const rest = others.slice(start + length);
    const label = rest.length ? `${numbers.format(rest.length)} more` : "Back to the first";
    pages.push([...others.slice(start, start + length), group("more", "more", [], { label }), ...outliers]);
  }
  return pages;
}

/** Share the turn by size, but give no node less than `leastAngle`. */
function withAngles(nodes, leastAngle) {
  const rest = sum(nodes.filter((node) => node.kind !== "outliers").map((node) => node.size));
  const gap = rest && nodes.at(-1).kind === "outliers" ? OUTLIERS_GAP : 0;
  const weights = nodes.map((node) => {
    if (node.kind === "more") return rest / 20;
    return gap && node.kind === "outliers" ? Math.min(node.size, OUTLIERS_SHARE * rest) : node.size;
  });
  let [spare, sharing] = [TURN - 2 * gap, sum(weights)];
  for (const weight of [...weights].sort((a, b) => a - b).slice(0, -1)) {
    if ((weight * spare) / sharing >= leastAngle) break;
    [spare, sharing] = [spare - leastAngle, sharing - weight];
  }
  let to = 0;
  return nodes.map((node, n) => {
    const from = node.kind === "outliers" ? to + gap : to;
    to = from + Math.max(leastAngle, (weights[n] * spare) / sharing);
    return { node, from, to };
  });
}

function wedge(span, radii, measures, open, isSelected) {
  const { node, from, to } = span;
  const shape = sector(node, from, to, radii.inner + 3, radii.outer, open);
  const attributes = { class: isSelected ? "wedge selected" : "wedge" };
  const text = wedgeCaption(span, radii, measures);
  return svg("g", attributes, shape, surround(span, radii, open, 0), text);
}

/** The bands and the rim outside a wedge, for a node that is `below` levels under the wedge's. */
function surround({ node, from, to }, radii, open, below) {
  if (isDocument(node)) return sector(node, from, to, radii.rim, radii.edge, open, "rim");
  const inner = radii.outer + (below - 1) * radii.band + 1;
  const hasBand = below > 0 && below <= BANDS;
  const shapes = [hasBand && sector(node, from, to, inner, inner + radii.band, open, "band")];
  let start = from;
  for (const child of largestFirst(node)) {
    const end = start + ((to - from) * child.size) / node.size;
    shapes.push(surround({ node: child, from: start, to: end }, radii, open, below + 1));
    start = end;
  }
  return shapes;
}

function sector(node, from, to, inner, outer, open, part = "body") {
  const isThin = (to - from) * outer < 4; // its outline would hide it
  const attributes = {
    d: sectorPath(from, to, inner, outer),
    class: `${part} ${node.kind}${isThin ? " thin" : ""}`,
    "--shade": node.shade ?? null,
    "--strength": isCluster(node) ? strength(node) : null,
    onclick: () => open(node),
  };
  return svg("path", attributes, svg("title", {}, node.kind === "more" ? node.label : described(node)));
}

/** Each arc is drawn in halves, since one arc cannot make a full turn. */
function sectorPath(from, to, inner, outer) {
  const at = (angle, radius) => pathPoint(polar(angle, radius));
  const arc = (radius, sweep, end) =>
    [(from + to) / 2, end].map((angle) => `A${radius} ${radius} 0 0 ${sweep} ${at(angle, radius)}`);
  const [outside, inside] = [arc(outer, 1, to).join(""), arc(inner, 0, from).join("")];
  return `M${at(from, outer)}${outside}L${at(to, inner)}${inside}Z`;
}

/** Level text where the wedge is broad, and elsewhere text along its radius. */
function wedgeCaption({ node, from, to }, radii, measures) {
  const [middle, angle] = [(from + to) / 2, to - from];
  const centre = (radii.inner + radii.outer) / 2 + 6;
  const across = Math.min(2 * centre * Math.sin(Math.min(angle, Math.PI) / 2), radii.outer - radii.inner - 12);
  if (angle > 0.85) {
    const text = caption(node, 0.86 * across, clamp(Math.floor(across / 30), 2, 5), measures);
    return captionElement(text, "middle", `translate(${pathPoint(polar(middle, centre))})`);
  }
  const end = radii.outer - 10;
  const most = clamp(Math.floor((angle * radii.captionStart) / LINE_HEIGHT + 0.01), 1, 3);
  const start = Math.max(radii.inner + 8, (most * LINE_HEIGHT) / angle);
  const isLeft = middle > Math.PI;
  const degrees = (360 * middle) / TURN + (isLeft ? 90 : -90);
  const transform = `translate(${pathPoint(polar(middle, end))}) rotate(${degrees})`;
  return captionElement(caption(node, end - start, most, measures), isLeft ? "start" : "end", transform);
}

function hubElement(hub, radii, measures, leave) {
  const text = caption(hub, 1.55 * radii.inner, radii.inner > 60 ? 4 : 3, measures);
  const tip = svg("title", {}, hub.parent ? `Back to ${hub.parent.label}` : described(hub));
  const arrow = svg("path", { class: "back", d: `M-5 ${17 - radii.inner}l5-5l5 5` });
  const disc = svg("circle", { r: radii.inner - 2 }, tip);
  const attributes = { class: `hub ${hub.kind}`, onclick: leave };
  return svg("g", attributes, disc, hub.parent && arrow, captionElement(text, "middle", null));
}
