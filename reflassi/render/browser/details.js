// The panel that tells about the chosen cluster or document.

const CLUSTERS_AT_ONCE = 8; // few, so that the documents below them are not far
const DOCUMENTS_AT_ONCE = 25;
const CHARACTERS_AT_ONCE = 20000;

/** @param {App} app */
function drawDetails(app) {
  const [node, panel] = [app.selected, byId("panel")];
  const body = node && (isDocument(node) ? documentDetails(app, node) : groupDetails(app, node));
  refill(byId("details"), node && trail(app, node), body);
  panel.scrollTop = 0;
  const hit = app.terms.length ? panel.querySelector(".text mark") : null;
  if (!hit) return;
  const [box, frame] = [hit.getBoundingClientRect(), panel.getBoundingClientRect()];
  if (box.bottom > frame.bottom) panel.scrollTop = box.top - frame.top - frame.height / 3;
}

/**
 * The way back up: the nearest clusters that hold the node.
 * @type {(app: App, node: Item) => Content}
 */
function trail(app, node) {
  const buttons = ancestors(node)
    .slice(-3)
    .map((step) => chooser(app, step, "plain", step.label));
  return html("nav", { "aria-label": "Within" }, buttons);
}

/** @type {(app: App, node: Item, kind: string, content: Content) => Content} */
function chooser(app, node, kind, content) {
  return html("button", { class: kind, onclick: () => app.go(choosing(node)) }, content);
}

/**
 * What to mark: the filter's words, or without any the clusters' phrases.
 * @type {(app: App, clusters: Group[]) => RegExp[]}
 */
function termsToMark(app, clusters) {
  return app.terms.length ? app.terms : phraseTerms(clusters.flatMap((each) => each.phrases));
}

/** @type {(app: App, node: Group) => Content} */
function groupDetails(app, node) {
  const terms = termsToMark(app, [node]);
  const subclusters = largestFirst(node).filter(isCluster);
  const documents = documentsOf(node).sort(inInputOrder);
  const download = () => downloadRows(app, node);
  return [
    html("h2", { dir: "auto" }, marked(node.label, app.terms)),
    facts([
      ["Documents", sizeText(node)],
      ["Cohesion", node.cohesion === null ? null : percent(node.cohesion)],
      ["Best rank", documents[0].rank === null ? null : numbers.format(documents[0].rank)],
    ]),
    chips("Phrases", "phrases", node.phrases, coverageText(node)),
    chips("Pseudo-title", "units", node.units, pseudoTitleText(node)),
    subclusters.length > 0 && [
      html("h3", {}, "Clusters within"),
      members(app, subclusters, app.terms, CLUSTERS_AT_ONCE),
    ],
    html(
      "div",
      { class: "heading" },
      html("h3", {}, "Documents"),
      html("button", { class: "plain download", onclick: download }, "Download CSV"),
    ),
    members(app, documents, terms, DOCUMENTS_AT_ONCE),
  ];
}

/** @param {Group} node */
function pseudoTitleText({ units }) {
  const hasPairs = units.some((unit) => unit.includes("*"));
  const pairs = hasPairs ? " A star joins two that occur close together." : "";
  return `The word stems that do most to make these documents alike.${pairs}`;
}

/** @param {Group} node */
function coverageText({ coverage, phrases, fullSize }) {
  if (coverage === null) return null;
  const holders = Math.round(coverage * fullSize);
  const share = `${numbers.format(holders)} of its ${counted(fullSize, "document")}`;
  const what = phrases.length > 1 ? "one of these" : "this";
  return `Coverage ${percent(coverage)}: ${share} ${holders === 1 ? "says" : "say"} ${what}.`;
}

/** @type {(heading: string, kind: string, texts: string[], note: string | null) => Content} */
function chips(heading, kind, texts, note) {
  const items = texts.map((text) => html("li", { dir: "auto" }, text));
  return (
    texts.length > 0 && [
      html("h3", {}, heading),
      html("ul", { class: `chips ${kind}` }, items),
      note && html("p", { class: "note" }, note),
    ]
  );
}

/** @type {(app: App, node: Leaf) => Content} */
function documentDetails(app, node) {
  const { address, text } = node;
  const terms = termsToMark(app, ancestors(node));
  const atOnce = CHARACTERS_AT_ONCE + (firstHit(text, app.terms) ?? 0);
  const parts = inParts(text.length, atOnce, (from, to) => marked(text.slice(from, to), terms));
  const url = marked(address?.href ?? node.url ?? "", app.terms);
  return [
    html("h2", { dir: "auto" }, marked(node.label, terms)),
    node.url && html("p", { class: "address" }, address ? link(address, {}, url) : url),
    facts([
      ["Rank", node.rank === null ? null : numbers.format(node.rank)],
      ["Score", node.score === null ? null : String(Number(node.score.toPrecision(4)))],
      ["Id", node.id],
    ]),
    facts(node.fields, "fields"),
    html("p", { class: "text", dir: "auto" }, parts),
  ];
}

/** @type {(pairs: [string, string | null][], kind?: string) => Content} */
function facts(pairs, kind = "facts") {
  const known = pairs
    .filter(([, value]) => value)
    .map(([name, value]) => [html("dt", { dir: "auto" }, name), html("dd", { dir: "auto" }, value)])
    .map((pair) => html("div", {}, pair));
  return known.length > 0 && html("dl", { class: kind }, known);
}

/** @type {(app: App, nodes: Item[], terms: RegExp[], atOnce: number) => Content} */
function members(app, nodes, terms, atOnce) {
  /** @param {Item} node */
  function member(node) {
    if (isDocument(node)) {
      return chooser(app, node, "member document", documentCells(node, terms, false));
    }
    const name = html("bdi", { class: "name" }, marked(node.label, terms));
    return chooser(app, node, "member cluster", [name, html("small", {}, briefFacts(node))]);
  }
  return inParts(nodes.length, atOnce, (from, to) => nodes.slice(from, to).map(member));
}

/**
 * The first `step` of `length` things, and a button that puts twice as many in its own place.
 * @param {number} length
 * @param {number} step
 * @param {(from: number, to: number) => Content} stretch
 * @returns {Content}
 */
function inParts(length, step, stretch, from = 0) {
  function onclick() {
    const part = html("span", { tabindex: -1 }, inParts(length, 2 * step, stretch, from + step));
    more.replaceWith(part);
    part.focus({ preventScroll: true });
  }
  const more = html("button", { class: "plain more", onclick }, "Show more");
  return [stretch(from, from + step), from + step < length && more];
}
