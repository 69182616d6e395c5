// The hierarchy, and what the slider and the filter leave of it.

/** @type {(data: Data) => Hierarchy} */
function loadHierarchy(data) {
  const cohesions = new Set([0]);
  let count = 0;

  /** @type {(entry: ClusterData | number) => Item} */
  function load(entry) {
    if (typeof entry === "number") return leaf(data, entry);
    cohesions.add(entry.cohesion ?? 0);
    return group("cluster", `cluster-${count++}`, entry.children.map(load), entry);
  }

  const root = filtered(rootOver([...data.clusters, ...data.outliers].map(load)), [], false);
  const cuts = [...cohesions].sort((a, b) => a - b);
  return { root, nodes: byKey(root), cuts, columns: data.columns };
}

const UNLINKED = { parent: null, depth: 0, position: 0 };

/** @type {(data: Data, number: number) => Leaf} */
function leaf({ documents, isRanked }, number) {
  return {
    ...documents[number],
    ...UNLINKED,
    kind: "document",
    key: `document-${number}`,
    number,
    rank: isRanked ? number + 1 : null,
    address: webAddress(documents[number].url),
    cohesion: null,
    children: [],
    size: 1,
    fullSize: 1,
  };
}

/** A document's address, if it is one that may be followed. @param {string | null} url */
function webAddress(url) {
  if (!url) return null;
  try {
    const address = new URL(url);
    return ["http:", "https:"].includes(address.protocol) ? address : null;
  } catch {
    return null;
  }
}

/**
 * @param {Group["kind"]} kind
 * @param {string} key
 * @param {Item[]} children
 * @param {Partial<Titles>} titles
 * @returns {Group}
 */
function group(kind, key, children, titles) {
  const untitled = { label: "", title: "", cohesion: null, phrases: [], coverage: null, units: [] };
  const size = sum(children.map((child) => child.size));
  return { ...untitled, ...titles, ...UNLINKED, kind, key, children, size, fullSize: size };
}

/** @type {(node: Item) => node is Leaf} */
const isDocument = (node) => node.kind === "document";
/** @param {Item} node */
const isCluster = (node) => node.kind === "cluster";
/** @type {(a: Leaf, b: Leaf) => number} */
const inInputOrder = (a, b) => a.number - b.number;

/** The documents among `tops` are the outliers, which come last. @param {Item[]} tops */
function rootOver(tops) {
  const loose = tops.filter(isDocument).sort(inInputOrder);
  const outliers = group("outliers", "outliers", loose, { label: "Outliers" });
  return group("root", "root", [...tops.filter(isCluster), outliers], { label: "All documents" });
}

/** @type {(hierarchy: Hierarchy, state: State, terms: RegExp[]) => Group} */
function shownTree({ root }, { cut, bySize }, terms) {
  /** A cluster without a cohesion passes no cut. @type {(node: Item) => Item[]} */
  function pieces(node) {
    const isKept = isCluster(node) ? (node.cohesion ?? 0) >= cut : isDocument(node);
    return isKept ? [node] : node.children.flatMap(pieces);
  }
  return filtered(rootOver(pieces(root)), terms, bySize);
}

/**
 * A copy with only the documents that have every term, and with each node linked to its parent.
 * @type {(node: Group, terms: RegExp[], bySize: boolean, depth?: number) => Group}
 */
function filtered(node, terms, bySize, depth = 0) {
  const copy = { ...node, depth };
  copy.children = node.children.flatMap(
    /** @returns {Item[]} */ (child) => {
      if (isDocument(child)) return hasEvery(child, terms) ? [{ ...child, depth: depth + 1 }] : [];
      const kept = filtered(child, terms, bySize, depth + 1);
      return kept.size ? [kept] : [];
    },
  );
  if (bySize) copy.children = largestFirst(copy);
  copy.children.forEach((child, n) => Object.assign(child, { parent: copy, position: n + 1 }));
  copy.size = sum(copy.children.map((child) => child.size));
  return copy;
}

/** A node's children, the largest first and the outliers last. @param {Item} node */
function largestFirst(node) {
  const weight = (/** @type {Item} */ child) => (child.kind === "outliers" ? 0 : child.size);
  return [...node.children].sort((a, b) => weight(b) - weight(a));
}

/**
 * `node` and all below it in display order, going only into the nodes that `enters` accepts.
 * @type {(node: Item, enters?: (node: Item) => boolean, found?: Item[]) => Item[]}
 */
function walk(node, enters = () => true, found = []) {
  found.push(node);
  if (enters(node)) for (const child of node.children) walk(child, enters, found);
  return found;
}

/** @param {Item} root */
const byKey = (root) => new Map(walk(root).map((node) => [node.key, node]));
/** @param {Item} node */
const documentsOf = (node) => walk(node).filter(isDocument);

/** From the root down to the parent. @type {(node: Item) => Group[]} */
function ancestors(node) {
  return node.parent ? [...ancestors(node.parent), node.parent] : [];
}

/** The root's child that is `node` or holds it. @type {(node: Item) => Item} */
const topOf = (node) => (node.parent?.parent ? topOf(node.parent) : node);

/** @type {(node: Item, full?: string) => string} */
function sizeText(node, full = numbers.format(node.fullSize)) {
  return node.size === node.fullSize ? full : `${numbers.format(node.size)} of ${full}`;
}

/** A group's size and cohesion, for where there is little room. @param {Item} node */
function briefFacts(node) {
  if (isDocument(node) || !node.size) return "";
  return sizeText(node) + (node.cohesion === null ? "" : DOT + percent(node.cohesion));
}

/** A node in words, for a tooltip or a screen reader. @param {Item} node */
function described(node) {
  const facts = isDocument(node)
    ? [node.rank && `rank ${node.rank}`, node.address && `link to ${siteOf(node.address)}`]
    : [
        node.size && sizeText(node, counted(node.fullSize, "document")),
        node.cohesion !== null && `cohesion ${percent(node.cohesion)}`,
      ];
  return [node.label, ...facts].filter(Boolean).join(", ");
}

/** @param {URL} address */
const siteOf = (address) => address.hostname.replace(/^www\./, "");
