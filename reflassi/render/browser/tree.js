// The tree control of the paper's Figure 6. Rows are a flat list, so any depth costs the same.

const ROWS_IN_BLOCK = 50; // the browser lays out only the blocks that are in sight
const DOTS_IN_ROW = 12;
const OPEN_AT_FIRST = 50; // documents: a tree this small starts with its top clusters open

function treeView(app) {
  const list = byId("rows");
  const chosen = new Map(); // whether a key is open, where the reader has decided it
  let rows = [];
  let drawnWords = "";

  function isOpen(node) {
    if (isDocument(node)) return false;
    if (chosen.has(node.key)) return chosen.get(node.key);
    if (!isCluster(node) || app.words.length) return true;
    const isAlone = node.depth === 1 && app.root.children.filter(isCluster).length === 1;
    return isAlone || app.root.size <= OPEN_AT_FIRST;
  }

  function draw() {
    if (drawnWords !== app.words.join(" ")) chosen.clear(); // no match may stay hidden
    drawnWords = app.words.join(" ");
    rows = walk(app.root, isOpen).slice(1);
    refill(list, inBlocks(rows.map(rowMaker(app, isOpen))));
    markSelected();
  }

  function markSelected() {
    const row = app.selected && byId(app.selected.key);
    list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    list.setAttribute("aria-activedescendant", row?.id ?? "");
    row?.setAttribute("aria-selected", true);
    return row;
  }

  function showSelected() {
    if (app.selected && !rows.includes(app.selected)) setOpen(ancestors(app.selected), true);
    markSelected()?.scrollIntoView({ block: "nearest" });
  }

  function setOpen(nodes, open) {
    for (const node of nodes) chosen.set(node.key, open);
    draw();
  }

  function click(event) {
    const node = app.nodes.get(event.target.closest(".row")?.id);
    if (!node) return;
    // The first click on an open cluster is for its details, and does not close it.
    const toggles = !isOpen(node) || node === app.selected || event.target.matches(".twisty");
    if (!isDocument(node) && toggles) setOpen([node], !isOpen(node));
    select(app, node);
  }

  function keyActions(node) {
    const go = (position) => () => select(app, rows[clamp(position, 0, rows.length - 1)]);
    const at = rows.indexOf(node);
    const moves = { ArrowDown: go(at + 1), ArrowUp: go(at - 1), Home: go(0), End: go(Infinity) };
    if (!node) return moves;
    const toggle = () => setOpen([node], !isOpen(node));
    const leave = () => node.depth > 1 && select(app, node.parent);
    return {
      ...moves,
      PageDown: go(at + 10),
      PageUp: go(at - 10),
      ArrowRight: isOpen(node) ? go(at + 1) : toggle,
      ArrowLeft: isOpen(node) ? toggle : leave,
      Enter: isDocument(node) ? () => follow(node) : toggle,
      " ": toggle,
    };
  }

  list.addEventListener("click", click);
  onKeys(list, () => keyActions(app.selected));
  byId("open-all").addEventListener("click", () => setOpen(walk(app.root), true));
  byId("close-all").addEventListener("click", () => setOpen(walk(app.root).slice(1), false));
  return { draw, showSelected };
}

function inBlocks(rows) {
  const blocks = [];
  for (let start = 0; start < rows.length; start += ROWS_IN_BLOCK) {
    const some = rows.slice(start, start + ROWS_IN_BLOCK);
    blocks.push(html("div", { class: "block", role: "none", "--rows": some.length }, some));
  }
  return blocks;
}

/** A function that makes the row of each node, when given them in display order. */
function rowMaker(app, isOpen) {
  const made = new Map(); // how many of each parent's children have a row so far
  return (node) => {
    made.set(node.parent, (made.get(node.parent) ?? 0) + 1);
    const attributes = {
      id: node.key,
      class: `row ${node.kind}`,
      role: "treeitem",
      "aria-label": described(node),
      "aria-level": node.depth,
      "aria-posinset": made.get(node.parent),
      "aria-setsize": node.parent.children.length,
      "aria-expanded": isDocument(node) ? null : isOpen(node),
      "--depth": node.depth - 1,
    };
    const name = html("bdi", { class: "name" }, marked(node.label, app.words));
    const cells = isDocument(node)
      ? documentCells(node, name)
      : groupCells(node, name, isOpen(node));
    return html("div", attributes, cells);
  };
}

function documentCells(node, name) {
  const address = webAddress(node);
  const site = address?.hostname.replace(/^www\./, "");
  return [documentDot(node), name, address && link(address, { class: "site", tabindex: -1 }, site)];
}

function groupCells(node, name, isOpen) {
  const dots = isOpen ? [] : documentsOf(node).slice(0, DOTS_IN_ROW).map(documentDot);
  const meter = html("i", { class: "meter", "--strength": node.cohesion });
  return [
    html("i", { class: "twisty" }),
    name,
    html("span", { class: node.size > DOTS_IN_ROW ? "dots fading" : "dots" }, dots),
    html("span", { class: "size" }, sizeText(node)),
    html("span", { class: "cohesion" }, node.cohesion !== null && [meter, percent(node.cohesion)]),
  ];
}
