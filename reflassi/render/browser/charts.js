// What the circle and the fish-eye share: their order, their keys, and text that must fit.

const TURN = 2 * Math.PI;
const LINE_HEIGHT = 15;
const EN_SPACE = "\u2002";
const ruler = document.createElement("canvas").getContext("2d");

/** A node's children, the largest first and the outliers last. */
function largestFirst(node) {
  const weight = (child) => (child.kind === "outliers" ? 0 : child.size);
  return [...node.children].sort((a, b) => weight(b) - weight(a));
}

/** Empty the chart, put its origin in the middle, and return half its width and height. */
function clearChart(chart) {
  const { width, height } = chart.getBoundingClientRect();
  chart.setAttribute("viewBox", [-width / 2, -height / 2, width, height].join(" "));
  chart.replaceChildren();
  return { x: width / 2, y: height / 2 };
}

/** Angles run clockwise from the top. */
function polar(angle, radius) {
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

const pathPoint = ({ x, y }) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** How strongly a cluster is tinted. One without a cohesion looks like a usual one. */
const strength = (node) => node.cohesion ?? 0.25;

function chartKeyActions(app) {
  const node = app.selected ?? app.root;
  const siblings = node.parent ? largestFirst(node.parent) : largestFirst(node);
  const at = siblings.indexOf(node);
  const go = (target) => () => {
    if (!target) return;
    select(app, target);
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
  const measure = (font) => {
    const widths = new Map();
    return (text) => {
      if (!widths.has(text)) {
        ruler.font = `${font} ${family}`;
        widths.set(text, ruler.measureText(text).width);
      }
      return widths.get(text);
    };
  };
  return { title: measure("600 12px"), plain: measure("12px") };
}

/** `text` in at most `most` lines of `width`, with an ellipsis if that is not enough. */
function wrapped(text, width, most, measure) {
  if (measure(text) <= width) return [text];
  const line = most > 1 && firstLine(text, width, measure);
  if (line)
    return [line, ...wrapped(text.slice(line.length).trimStart(), width, most - 1, measure)];
  return [longestStart(text, width - measure(ELLIPSIS), measure).trimEnd() + ELLIPSIS];
}

/** The words that fit. Only a script that is written without spaces may break anywhere. */
function firstLine(text, width, measure) {
  const start = longestStart(text, width, measure);
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]$/u.test(start)) return start;
  return text.slice(0, Math.max(text.lastIndexOf(" ", start.length), 0));
}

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

/** A node's title and then its facts, as `lines` of [title, facts] within `width` and `most`. */
function caption(node, width, most, measures) {
  const measure = isDocument(node) ? measures.plain : measures.title;
  const facts = briefFacts(node);
  let lines;
  if (facts && most === 1) {
    const after = EN_SPACE + facts;
    const room = width - measures.plain(after);
    const isRoomy = room >= Math.min(measure(node.label), 100);
    lines = [[wrapped(node.label, isRoomy ? room : width, 1, measure)[0], isRoomy ? after : ""]];
  } else {
    lines = wrapped(node.label, width, facts ? most - 1 : most, measure).map((line) => [line, ""]);
    if (facts) lines.push(["", wrapped(facts, width, 1, measures.plain)[0]]);
  }
  const widths = lines.map(([title, rest]) => measure(title) + measures.plain(rest));
  return { node, lines, width: Math.max(...widths), height: lines.length * LINE_HEIGHT };
}

/** The element for a caption, with its middle line at the origin of `transform`. */
function captionElement({ node, lines }, anchor, transform) {
  const rows = lines.map(([title, facts], n) => {
    const y = (n - (lines.length - 1) / 2) * LINE_HEIGHT + 4;
    return svg("text", { y }, title, facts && svg("tspan", { class: "facts" }, facts));
  });
  return svg("g", { class: `caption ${node.kind}`, "text-anchor": anchor, transform }, rows);
}
