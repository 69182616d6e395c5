// The panel that tells about the chosen cluster or document.

const MEMBERS_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 20000;

function drawDetails(app) {
  const node = app.selected;
  const body = node && (isDocument(node) ? documentDetails : groupDetails)(app, node);
  const title = node && html("h2", { dir: "auto" }, marked(node.label, app.words));
  refill(byId("details"), node && trail(app, node), title, body);
  byId("details").parentNode.scrollTop = 0;
}

/** The way back up: the nearest clusters that hold the node. */
function trail(app, node) {
  const steps = ancestors(node).slice(-3);
  const buttons = steps.map((step) => chooser(app, step, { class: "plain" }, step.label));
  return html("nav", { "aria-label": "Within" }, buttons);
}

function chooser(app, node, attributes, ...children) {
  function onclick() {
    select(app, node);
    byId("details").focus({ preventScroll: true }); // the button itself is gone
  }
  return html("button", { ...attributes, onclick }, children);
}

function groupDetails(app, node) {
  const subclusters = node.children.filter(isCluster);
  const documents = documentsOf(node).sort((a, b) => a.rank - b.rank);
  const units = node.units.map((unit) => html("li", { dir: "auto" }, unit));
  return [
    facts({
      Documents: sizeText(node),
      Cohesion: node.cohesion === null ? null : percent(node.cohesion),
      "Best rank": numbers.format(documents[0].rank),
    }),
    units.length > 0 && [html("h3", {}, "Pseudo-title"), html("ul", { class: "units" }, units)],
    subclusters.length > 0 && [html("h3", {}, "Clusters within"), members(app, subclusters)],
    html("h3", {}, "Documents"),
    members(app, documents),
  ];
}

function documentDetails(app, node) {
  const { address } = node;
  const score = node.score === null ? null : String(Number(node.score.toPrecision(4)));
  const stretch = (from, to) => marked(node.text.slice(from, to), app.words);
  return [
    node.url &&
      html("p", { class: "address" }, address ? link(address, {}, address.href) : node.url),
    facts({ Rank: numbers.format(node.rank), Score: score, Id: node.id }),
    html(
      "p",
      { class: "text", dir: "auto" },
      inParts(node.text.length, CHARACTERS_AT_ONCE, stretch),
    ),
  ];
}

function facts(values) {
  const known = Object.entries(values).filter(([, value]) => value !== null);
  const fact = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", {}, known.map(fact));
}

function members(app, nodes) {
  function member(node) {
    const mark = isDocument(node) && documentDot(node);
    const name = html("span", { dir: "auto" }, marked(node.label, app.words));
    return chooser(app, node, { class: "member" }, mark, name, html("small", {}, briefFacts(node)));
  }
  const stretch = (from, to) => nodes.slice(from, to).map(member);
  return html("div", {}, inParts(nodes.length, MEMBERS_AT_ONCE, stretch));
}

/** The first `step` of `length` things, and a button that puts twice as many in its own place. */
function inParts(length, step, stretch, from = 0) {
  function onclick() {
    const part = html("span", { tabindex: -1 }, inParts(length, 2 * step, stretch, from + step));
    more.replaceWith(part);
    part.focus({ preventScroll: true });
  }
  const more = html("button", { class: "plain more", onclick }, "Show more");
  return [stretch(from, from + step), from + step < length && more];
}
