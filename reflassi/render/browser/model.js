// The hierarchy, and what the slider and the filter leave of it.
//
// A node's `kind` is "root", "cluster", "outliers" or "document". Its `key` stays the same however
// the tree is cut or filtered. `size` counts the documents shown, and `fullSize` those before the
// filter.

function loadHierarchy(data) {
  const documents = data.documents.map((entry, n) => ({
    ...entry,
    kind: "document",
    key: `document-${n}`,
    rank: n + 1,
    address: webAddress(entry.url),
    cohesion: null,
    children: [],
    size: 1,
    fullSize: 1,
  }));
  const cohesions = new Set([0]);
  let count = 0;

  function load(entry) {
    if (typeof entry === "number") return documents[entry];
    cohesions.add(entry.cohesion ?? 0);
    return group("cluster", `cluster-${count++}`, entry.children.map(load), entry);
  }

  const tops = [...data.clusters, ...data.outliers].map(load);
  return { documents, tops, cuts: [...cohesions].sort((a, b) => a - b) };
}

/** A document's address, if it is one that may be followed. */
function webAddress(url) {
  if (!url) return null;
  try {
    const address = new URL(url);
    return ["http:", "https:"].includes(address.protocol) ? address : null;
  } catch {
    return null;
  }
}

function group(kind, key, children, { label, cohesion = null, units = [] }) {
  const size = sum(children.map((child) => child.size));
  return { kind, key, label, cohesion, units, children, size, fullSize: size };
}

const isDocument = (node) => node.kind === "document";
const isCluster = (node) => node.kind === "cluster";

/** The tree to show. What the cut leaves in no cluster joins the outliers, which come last. */
function shownTree(hierarchy, leastCohesion, words) {
  const pieces = hierarchy.tops.flatMap((node) => cut(node, leastCohesion));
  const loose = pieces.filter(isDocument).sort((a, b) => a.rank - b.rank);
  const outliers = group("outliers", "outliers", loose, { label: "Outliers" });
  const tops = [...pieces.filter(isCluster), outliers];
  const root = group("root", "root", tops, { label: "All documents" });
  return filtered(root, words.map(folded), null);
}

function cut(node, leastCohesion) {
  if (isDocument(node) || (node.cohesion ?? 0) >= leastCohesion) return [node];
  return node.children.flatMap((child) => cut(child, leastCohesion));
}

/** A copy with the documents that have every word, in themselves or in a title above them. */
function filtered(node, words, parent) {
  const missing = words.filter((word) => !searchText(node).includes(word));
  const copy = { ...node, parent, depth: parent ? parent.depth + 1 : 0 };
  copy.children = node.children
    .map((child) => filtered(child, missing, copy))
    .filter((child) => child.size);
  copy.children.forEach((child, n) => (child.position = n + 1));
  copy.size = isDocument(node) ? Number(!missing.length) : sum(copy.children.map((c) => c.size));
  return copy;
}

function searchText(node) {
  if (!isDocument(node)) return isCluster(node) ? folded(node.label) : "";
  node.searchText ??= folded([node.label, node.title, node.text, node.url].join("\n"));
  return node.searchText;
}

/** Without case, accents or other differences that a searcher would not type. */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");
}

/** `node` and all below it in display order, going only into the nodes that `enters` accepts. */
function walk(node, enters = () => true, found = []) {
  found.push(node);
  if (enters(node)) for (const child of node.children) walk(child, enters, found);
  return found;
}

const documentsOf = (node) => walk(node).filter(isDocument);

/** From the root down to the parent. */
function ancestors(node) {
  return node.parent ? [...ancestors(node.parent), node.parent] : [];
}

function sizeText(node, full = numbers.format(node.fullSize)) {
  return node.size === node.fullSize ? full : `${numbers.format(node.size)} of ${full}`;
}

/** A group's size and cohesion, for where there is little room. */
function briefFacts(node) {
  if (isDocument(node) || !node.size) return "";
  return sizeText(node) + (node.cohesion === null ? "" : DOT + percent(node.cohesion));
}

/** A node in words, for a tooltip or a screen reader. */
function described(node) {
  if (isDocument(node)) return `${node.label}, rank ${node.rank}${node.address ? ", link" : ""}`;
  const cohesion = node.cohesion === null ? "" : `, cohesion ${percent(node.cohesion)}`;
  return `${node.label}, ${sizeText(node, counted(node.fullSize, "document"))}${cohesion}`;
}
