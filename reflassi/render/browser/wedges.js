// The circle's shapes. Bands around a wedge are the clusters further down, and the rim is the
// documents. A caption stays within its wedge, so none can collide.

const TIER_ANGLE = 0.6; // what a wedge needs to share its room with its children
const TIER_DEPTH = 190;
const GRAIN = 2; // pixels of the rim: of the nodes that share so few, only one is drawn
const LEAST_CAPTION = 40; // pixels, which is about five letters

/**
 * A broad wedge gives its outer part to its children, so that they have captions too.
 * @type {(span: Span, drawing: Drawing, inner?: number) => Element}
 */
function wedge(span, drawing, inner = drawing.inner + 3) {
  const depth = drawing.outer - inner;
  const children = childSpans(span, drawing);
  const [largest] = children;
  const hasTier =
    span.to - span.from > TIER_ANGLE &&
    depth > TIER_DEPTH &&
    largest?.to - largest?.from > leastAngle(drawing);
  const outer = hasTier ? inner + 0.48 * depth : drawing.outer;
  return svg(
    "g",
    { class: span.node === drawing.here ? "wedge selected" : "wedge" },
    sector(span, inner, outer, "body", drawing),
    hasTier ? children.map((child) => wedge(child, drawing, outer)) : surround(span, drawing, 0),
    wedgeCaption(span, inner, outer, drawing.measures),
  );
}

/** @type {(span: Span, radii: Radii) => Span[]} */
function childSpans({ node, from, to }, { edge }) {
  const spans = [];
  let [start, before] = [from, 0];
  for (const child of largestFirst(node)) {
    before += child.size;
    const end = from + ((to - from) * before) / node.size;
    if ((end - start) * edge < GRAIN && before < node.size) continue;
    spans.push({ node: child, from: start, to: end });
    start = end;
  }
  return spans;
}

/**
 * The bands and the rim outside a wedge, for a node that is `below` levels under the wedge's.
 * @type {(span: Span, drawing: Drawing, below: number) => Content}
 */
function surround(span, drawing, below) {
  if (isDocument(span.node)) return sector(span, drawing.rim, drawing.edge, "rim", drawing);
  const inner = drawing.outer + (below - 1) * drawing.band + 1;
  return [
    below > 0 && below <= BANDS && sector(span, inner, inner + drawing.band, "band", drawing),
    childSpans(span, drawing).map((child) => surround(child, drawing, below + 1)),
  ];
}

/** @type {(span: Span, inner: number, outer: number, part: string, drawing: Drawing) => Element} */
function sector({ node, from, to }, inner, outer, part, drawing) {
  const path = sectorPath(from, to, inner, outer);
  drawing.areas.push({ node, path });
  const isThin = (to - from) * outer < 5; // its outline would hide it
  return svg("path", {
    d: path,
    class: `${part} ${node.kind}${isThin ? " thin" : ""}${isLoose({ node }) ? " loose" : ""}`,
    "--shade": isDocument(node) ? node.shade : null,
    "--strength": node.cohesion,
  });
}

/**
 * Each arc is drawn in halves, since one arc cannot make a full turn.
 * @type {(from: number, to: number, inner: number, outer: number) => string}
 */
function sectorPath(from, to, inner, outer) {
  /** @type {(angle: number, radius: number) => string} */
  const at = (angle, radius) => pathPoint(polar(angle, radius));
  /** @type {(radius: number, sweep: number, end: number) => string} */
  const arc = (radius, sweep, end) =>
    [(from + to) / 2, end]
      .map((angle) => `A${radius} ${radius} 0 0 ${sweep} ${at(angle, radius)}`)
      .join("");
  return `M${at(from, outer)}${arc(outer, 1, to)}L${at(to, inner)}${arc(inner, 0, from)}Z`;
}

/**
 * The caption that shows most of the title: level if that does as well, or else along the radius.
 * @type {(span: Span, inner: number, outer: number, measures: Measures) => Content}
 */
function wedgeCaption({ node, from, to }, inner, outer, measures) {
  const [middle, angle] = [(from + to) / 2, to - from];
  const choices = [];
  // The largest circle within the wedge.
  const sine = Math.sin(Math.min(angle, Math.PI) / 2);
  const centre = Math.max((inner + outer) / 2, outer / (1 + sine));
  const across = 2 * (outer - centre);
  if (across > 2 * LEAST_CAPTION) {
    const shape = { width: 0.88 * across, lines: clamp(Math.floor(across / 22), 3, 5) };
    const transform = `translate(${pathPoint(polar(middle, centre))})`;
    choices.push({ text: caption(node, shape, measures), anchor: "middle", transform });
  }
  const [isLeft, end] = [middle > Math.PI, outer - 6];
  const degrees = (360 * middle) / TURN + (isLeft ? 90 : -90);
  const transform = `translate(${pathPoint(polar(middle, end))}) rotate(${degrees})`;
  for (const lines of [3, 2, 1]) {
    const width = end - Math.max(inner + 4, (lines * LINE_HEIGHT) / angle);
    if (width < LEAST_CAPTION) continue;
    const text = caption(node, { width, lines }, measures);
    choices.push({ text, anchor: isLeft ? "start" : "end", transform });
  }
  const hasFacts = (/** @type {Caption} */ { lines }) => Number(lines.some(([, facts]) => facts));
  choices.sort((a, b) => a.text.lost - b.text.lost || hasFacts(b.text) - hasFacts(a.text));
  const [best] = choices;
  return best ? captionElement(best.text, best.anchor, best.transform) : null;
}

/** @type {(hub: Item, drawing: Drawing) => Element} */
function hubElement(hub, { inner, measures, areas }) {
  const path = discPath(ORIGIN, inner - 2);
  areas.push({ node: hub, path });
  const text = caption(hub, { width: 1.75 * inner, lines: inner > 60 ? 4 : 3 }, measures);
  return svg(
    "g",
    { class: `hub ${hub.kind}` },
    svg("path", { class: "disc", d: path }),
    hub.parent && svg("path", { class: "back", d: `M-5 ${15 - inner}l5-5l5 5` }),
    captionElement(text, "middle", null),
  );
}
