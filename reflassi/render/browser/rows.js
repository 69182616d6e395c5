// A node as a row: of the tree, or of a list in the details.

const DOTS_IN_ROW = 12;

/** @param {Leaf} node */
const hasTitleAndText = (node) => Boolean(node.title.trim() && node.text.trim());

/**
 * Whether a row needs a second line: for a text below its title, or for a match in an address.
 * @type {(node: Item, terms: RegExp[]) => boolean}
 */
function hasSnippet(node, terms) {
  if (!isDocument(node)) return false;
  const isInName = (/** @type {RegExp} */ term) => term.test(folded(node.title + node.text));
  return hasTitleAndText(node) || (Boolean(node.url) && !terms.every(isInName));
}

/** @type {(node: Item, isOpen: boolean, terms: RegExp[]) => HTMLElement} */
function rowElement(node, isOpen, terms) {
  const attributes = {
    id: node.key,
    class: `row ${node.kind}${hasSnippet(node, terms) ? " tall" : ""}`,
    role: "treeitem",
    "aria-level": node.depth,
    "aria-posinset": node.position,
    "aria-setsize": node.parent?.children.length ?? 1,
    "aria-expanded": isDocument(node) ? null : isOpen,
    "--depth": node.depth - 1,
  };
  const cells = isDocument(node)
    ? documentCells(node, terms, true)
    : groupCells(node, isOpen, terms);
  return html("div", attributes, cells);
}

/**
 * A row of the details is a button, which cannot hold a link.
 * @type {(node: Leaf, terms: RegExp[], isInTree: boolean) => Content}
 */
function documentCells(node, terms, isInTree) {
  const { address } = node;
  // A lone title or text is the name, and moves along to show its match.
  const lone = !hasTitleAndText(node) && (node.title + node.text).trim();
  const name = lone ? passage(lone, firstHit(lone, terms) ?? 0, terms) : marked(node.label, terms);
  const site =
    address &&
    (isInTree
      ? link(address, { class: "site", tabindex: -1 }, siteOf(address))
      : html("span", { class: "site" }, siteOf(address)));
  return [
    documentDot(node),
    html("bdi", { class: "name" }, name),
    site,
    hasSnippet(node, terms) && html("bdi", { class: "snippet" }, snippet(node, terms)),
  ];
}

/** @type {(node: Group, isOpen: boolean, terms: RegExp[]) => Content} */
function groupCells(node, isOpen, terms) {
  const dots = isOpen ? [] : documentsOf(node).slice(0, DOTS_IN_ROW).map(documentDot);
  const cohesion = node.cohesion === null ? "" : ", cohesion";
  const meter = html("i", { class: "meter", "--strength": node.cohesion });
  return [
    html("i", { class: "twisty" }),
    html("bdi", { class: "name" }, marked(node.label, terms)),
    html("span", { class: node.size > DOTS_IN_ROW ? "dots fading" : "dots" }, dots),
    html("span", { class: "size" }, sizeText(node)),
    html("span", { class: "spoken" }, `document${node.fullSize === 1 ? "" : "s"}${cohesion}`),
    html("span", { class: "cohesion" }, node.cohesion !== null && [meter, percent(node.cohesion)]),
  ];
}
