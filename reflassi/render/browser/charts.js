// What the circle and the fish-eye share: their geometry, their keys, and text that must fit.

const TURN = 2 * Math.PI;
const LINE_HEIGHT = 15;
const EN_SPACE = "\u2002";
const ORIGIN = { x: 0, y: 0 };

/**
 * Put the chart's origin in its middle, and return half its width and height.
 * @param {Element} chart
 */
function centreChart(chart) {
  const { width, height } = chart.getBoundingClientRect();
  chart.setAttribute("viewBox", [-width / 2, -height / 2, width, height].join(" "));
  return { x: width / 2, y: height / 2 };
}

/** Angles run clockwise from the top. @type {(angle: number, radius: number) => Point} */
function polar(angle, radius) {
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @param {Point} point */
const pathPoint = ({ x, y }) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => Math.abs(a.x - b.x) < a.rx + b.rx && Math.abs(a.y - b.y) < a.ry + b.ry;

/** @type {(points: Point[]) => Box} */
function boundingBox(points) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const [rx, ry] = [(right - left) / 2, (bottom - top) / 2];
  return { x: left + rx, y: top + ry, rx, ry };
}

/** @param {Point} centre @param {number} radius */
function discPath({ x, y }, radius) {
  const r = Math.round(10 * radius) / 10;
  return `M${pathPoint({ x: x - r, y })}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** A cluster without a cohesion has a colour of its own. @param {{node: Item}} drawn */
const isLoose = ({ node }) => isCluster(node) && node.cohesion === null;

/** @type {(app: App) => KeyActions} */
function chartKeyActions(app) {
  const node = app.here;
  const siblings = largestFirst(node.parent ?? node);
  const at = siblings.indexOf(node);
  /** @param {Item | null | undefined} target */
  const go = (target) => () => {
    if (!target) return;
    app.go(choosing(target), "keys");
    byId("spoken").textContent = described(target);
  };
  const enter = go(largestFirst(node)[0]);
  return {
    ArrowRight: go(siblings[(at + 1) % siblings.length]),
    ArrowLeft: go(siblings.at(Math.max(at, 0) - 1)),
    ArrowUp: go(node.parent),
    ArrowDown: enter,
    Enter: isDocument(node) ? () => follow(node) : enter,
    Home: go(siblings[0]),
    End: go(siblings.at(-1)),
  };
}

/** Functions that measure text as charts.css sets it: a group's title, and all other text. */
function textMeasures() {
  const family = getComputedStyle(document.body).fontFamily;
  /** @type {(font: string) => Measure} */
  const measure = (font) => {
    const widths = new Map();
    return (text) => {
      if (!widths.has(text)) {
        probe.font = `${font} ${family}`;
        widths.set(text, probe.measureText(text).width);
      }
      return widths.get(text);
    };
  };
  return { title: measure("600 12px"), plain: measure("12px") };
}

/**
 * `text` in at most `most` lines of `width`, with an ellipsis if that is not enough.
 * @type {(text: string, width: number, most: number, measure: Measure) => string[]}
 */
function wrapped(text, width, most, measure) {
  if (measure(text) <= width) return [text];
  const line = most > 1 && firstLine(text, width, measure);
  if (line)
    return [line, ...wrapped(text.slice(line.length).trimStart(), width, most - 1, measure)];
  return [longestStart(text, width - measure(ELLIPSIS), measure).trimEnd() + ELLIPSIS];
}

const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, "u");

/**
 * The words that fit. Only a script that is written without spaces may break anywhere.
 * @type {(text: string, width: number, measure: Measure) => string}
 */
function firstLine(text, width, measure) {
  const start = longestStart(text, width, measure);
  if (ENDS_UNSPACED.test(start)) return start;
  const end = Math.max(text.lastIndexOf(" ", start.length), start.lastIndexOf("-") + 1);
  return text.slice(0, end);
}

/** @type {(text: string, width: number, measure: Measure) => string} */
function longestStart(text, width, measure) {
  const characters = [...text];
  let [fits, tooLong] = [0, characters.length + 1];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (measure(characters.slice(0, middle).join("")) <= width) fits = middle;
    else tooLong = middle;
  }
  return characters.slice(0, fits).join("");
}

/**
 * A node's title within `width` and `most` lines, and then its facts if there is room left.
 * @type {(node: Item, shape: Shape, measures: Measures) => Caption}
 */
function caption(node, { width, lines: most }, measures) {
  const measure = isDocument(node) ? measures.plain : measures.title;
  const titles = wrapped(node.label, width, most, measure);
  const lost = node.label.length - titles.join(" ").replace(/\u2026$/, "").length;
  /** @type {Caption["lines"]} */
  const lines = titles.map((title) => [title, ""]);
  const [facts, last] = [briefFacts(node), lines[lines.length - 1]];
  if (facts && lines.length < most && measures.plain(facts) <= width) lines.push(["", facts]);
  else if (facts && measure(last[0]) + measures.plain(EN_SPACE + facts) <= width) {
    last[1] = EN_SPACE + facts;
  }
  const widths = lines.map(([title, rest]) => measure(title) + measures.plain(rest));
  const height = lines.length * LINE_HEIGHT;
  return { node, lines, width: Math.max(...widths), height, lost: Math.max(lost, 0) };
}

/**
 * The element for a caption, with its middle line at the origin of `transform`.
 * @type {(text: Caption, anchor: string, transform: string | null) => Element}
 */
function captionElement({ node, lines }, anchor, transform) {
  const rows = lines.map(([title, facts], n) => {
    const y = (n - (lines.length - 1) / 2) * LINE_HEIGHT + 4;
    return svg("text", { y }, title, facts && svg("tspan", { class: "facts" }, facts));
  });
  const attributes = { class: `caption ${node.kind}`, "data-key": node.key };
  return svg("g", { ...attributes, "text-anchor": anchor, transform }, rows);
}
