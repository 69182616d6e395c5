// A node as a row: of the tree, or of a list in the details.

const DOTS_IN_ROW = 12;

/** A document without a title has its text as its name, and so needs no second line. @param {Item} node */
const hasSnippet = (node) =>
  isDocument(node) && Boolean(node.title.trim() && (node.text || node.url));

/** @type {(node: Item, isOpen: boolean, terms: RegExp[]) => HTMLElement} */
function rowElement(node, isOpen, terms) {
  const attributes = {
    id: node.key,
    class: `row ${node.kind}${hasSnippet(node) ? " tall" : ""}`,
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
  const isText = !node.title.trim() && node.text.trim();
  const name = isText ? snippet(node, terms) : marked(node.label, terms);
  const site =
    address &&
    (isInTree
      ? link(address, { class: "site", tabindex: -1 }, siteOf(address))
      : html("span", { class: "site" }, siteOf(address)));
  return [
    documentDot(node),
    html("bdi", { class: "name" }, name),
    site,
    hasSnippet(node) && html("bdi", { class: "snippet" }, snippet(node, terms)),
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
