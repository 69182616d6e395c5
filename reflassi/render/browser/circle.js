// The circle view. One node is the hub and each of its children a wedge. Bands around the wedges
// are the clusters further down, and the rim is the documents.
//
// A caption stays within its wedge, so none can collide, and no child of the hub is too thin to
// have one. Those that find no room wait behind a last wedge, which turns to the next page.

const BANDS = 3;
const CAPTION_LENGTH = 170;
const TIER_ANGLE = 0.6; // what a wedge needs to share its room with its children
const TIER_DEPTH = 190;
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
    const room = Math.floor((TURN - 2 * OUTLIERS_GAP) / radii.leastAngle);
    const pages = inPages(largestFirst(hub), room);
    const holding = pages.findIndex((nodes) => nodes.includes(wanted));
    page = holding < 0 ? page % pages.length : holding;
    const open = (node) => {
      if (node.kind === "more") turnPage();
      else if (isDocument(node)) select(app, node);
      else enter(node);
    };
    const style = { ...radii, measures, open, selected: app.selected };
    const wedges = withAngles(pages[page], radii.leastAngle).map((span) => wedge(span, style));
    const leave = () => enter(hub.parent ?? hub);
    refill(chart, wedges, hubElement(hub, radii, measures, leave));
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
  return { edge, rim, band, outer, inner, leastAngle: LINE_HEIGHT / captionStart(inner, outer) };
}

const captionStart = (inner, outer) => Math.max(inner + 8, outer - CAPTION_LENGTH);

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
    const more = group("more", "more", [], { label });
    pages.push([...others.slice(start, start + length), more, ...outliers]);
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

/** A broad wedge gives its outer part to its children, so that they have captions too. */
function wedge(span, style, inner = style.inner + 3) {
  const { node, from, to } = span;
  const depth = style.outer - inner;
  const hasTier = to - from > TIER_ANGLE && depth > TIER_DEPTH && fitsTier(span, style);
  const outer = hasTier ? inner + 0.48 * depth : style.outer;
  return svg(
    "g",
    { class: node === style.selected ? "wedge selected" : "wedge" },
    sector(span, inner, outer, "body", style),
    hasTier
      ? childSpans(span).map((child) => wedge(child, style, outer))
      : surround(span, style, 0),
    wedgeCaption(span, inner, outer, style.measures),
  );
}

function fitsTier(span, style) {
  const [largest] = childSpans(span);
  return largest && largest.to - largest.from > style.leastAngle;
}

function childSpans({ node, from, to }) {
  let end = from;
  return largestFirst(node).map((child) => {
    const start = end;
    end += ((to - from) * child.size) / node.size;
    return { node: child, from: start, to: end };
  });
}

/** The bands and the rim outside a wedge, for a node that is `below` levels under the wedge's. */
function surround(span, style, below) {
  if (isDocument(span.node)) return sector(span, style.rim, style.edge, "rim", style);
  const inner = style.outer + (below - 1) * style.band + 1;
  return [
    below > 0 && below <= BANDS && sector(span, inner, inner + style.band, "band", style),
    childSpans(span).map((child) => surround(child, style, below + 1)),
  ];
}

function sector({ node, from, to }, inner, outer, part, style) {
  const isThin = (to - from) * outer < 4; // its outline would hide it
  const attributes = {
    d: sectorPath(from, to, inner, outer),
    class: `${part} ${node.kind}${isThin ? " thin" : ""}`,
    "--shade": node.shade ?? null,
    "--strength": isCluster(node) ? strength(node) : null,
    onclick: () => style.open(node),
  };
  const tooltip = svg("title", {}, node.kind === "more" ? node.label : described(node));
  return svg("path", attributes, tooltip);
}

/** Each arc is drawn in halves, since one arc cannot make a full turn. */
function sectorPath(from, to, inner, outer) {
  const at = (angle, radius) => pathPoint(polar(angle, radius));
  const arc = (radius, sweep, end) =>
    [(from + to) / 2, end].map((angle) => `A${radius} ${radius} 0 0 ${sweep} ${at(angle, radius)}`);
  const [outside, inside] = [arc(outer, 1, to).join(""), arc(inner, 0, from).join("")];
  return `M${at(from, outer)}${outside}L${at(to, inner)}${inside}Z`;
}

/** Level text where the wedge is broad, and elsewhere text along its radius, if any will fit. */
function wedgeCaption({ node, from, to }, inner, outer, measures) {
  const [middle, angle] = [(from + to) / 2, to - from];
  // The largest circle within the wedge.
  const sine = Math.sin(Math.min(angle, Math.PI) / 2);
  const centre = Math.max((inner + outer) / 2, outer / (1 + sine));
  const across = 2 * (outer - centre);
  if (across > 84) {
    const text = caption(node, 0.88 * across, clamp(Math.floor(across / 22), 3, 5), measures);
    return captionElement(text, "middle", `translate(${pathPoint(polar(middle, centre))})`);
  }
  // A document's name is long, and gains more from a second line than from a longer one.
  const latestStart = Math.max(captionStart(inner, outer), isDocument(node) ? outer - 105 : 0);
  const most = clamp(Math.floor((angle * latestStart) / LINE_HEIGHT), 1, 3);
  const [start, end] = [Math.max(inner + 6, (most * LINE_HEIGHT) / angle), outer - 8];
  if (end - start < 40) return null;
  const isLeft = middle > Math.PI;
  const degrees = (360 * middle) / TURN + (isLeft ? 90 : -90);
  const transform = `translate(${pathPoint(polar(middle, end))}) rotate(${degrees})`;
  const text = caption(node, end - start, most, measures);
  return captionElement(text, isLeft ? "start" : "end", transform);
}

function hubElement(hub, radii, measures, leave) {
  const text = caption(hub, 1.55 * radii.inner, radii.inner > 60 ? 4 : 3, measures);
  const tip = svg("title", {}, hub.parent ? `Back to ${hub.parent.label}` : described(hub));
  const arrow = svg("path", { class: "back", d: `M-5 ${17 - radii.inner}l5-5l5 5` });
  const disc = svg("circle", { r: radii.inner - 2 }, tip);
  const attributes = { class: `hub ${hub.kind}`, onclick: leave };
  return svg("g", attributes, disc, hub.parent && arrow, captionElement(text, "middle", null));
}
