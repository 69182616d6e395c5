// The tree control of the paper's Figure 6. Rows are a flat list, so any depth costs the same.

const ROWS_IN_BLOCK = 50;
const BLOCKS_AT_ONCE = 3;
const DOTS_IN_ROW = 12;
const OPEN_AT_FIRST = 15; // documents: a tree this small starts with every cluster open

function treeView(app) {
  const list = byId("rows");
  const chosen = new Map(); // whether a key is open, where the reader has decided it
  let rows = [];
  let drawnWords = "";
  let timer = 0;

  function isOpen(node) {
    if (isDocument(node)) return false;
    if (chosen.has(node.key)) return chosen.get(node.key);
    if (!isCluster(node) || app.words.length) return true;
    const isAlone = node.depth === 1 && app.root.children.filter(isCluster).length === 1;
    return isAlone || app.root.size <= OPEN_AT_FIRST;
  }

  function draw() {
    if (drawnWords !== app.words.join(" ")) {
      drawnWords = app.words.join(" ");
      chosen.clear(); // no match may stay hidden
      byId("tree").scrollTop = 0;
    }
    rows = walk(app.root, isOpen).slice(1);
    refill(list, emptyBlocks(rows.length));
    const inSight = (list.children.length * byId("tree").scrollTop) / list.offsetHeight;
    const blocks = [...Array(list.children.length).keys()];
    clearTimeout(timer);
    fillInTurn(blocks.sort((a, b) => Math.abs(a - inSight) - Math.abs(b - inSight)));
    markSelected();
  }

  /** A few blocks now and the others later, so that typing never waits for rows out of sight. */
  function fillInTurn(waiting) {
    waiting.splice(0, BLOCKS_AT_ONCE).forEach(fill);
    if (waiting.length) timer = setTimeout(fillInTurn, 20, waiting);
  }

  function fill(number) {
    const block = list.children[number];
    if (block.hasChildNodes()) return;
    const nodes = rows.slice(number * ROWS_IN_BLOCK, (number + 1) * ROWS_IN_BLOCK);
    block.append(...nodes.map((node) => rowElement(node, isOpen(node), app.words)));
  }

  function markSelected() {
    const at = rows.indexOf(app.selected);
    if (at >= 0) fill(Math.floor(at / ROWS_IN_BLOCK));
    const row = at >= 0 ? byId(app.selected.key) : null;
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

function emptyBlocks(count) {
  return Array.from({ length: Math.ceil(count / ROWS_IN_BLOCK) }, (_, n) => {
    const rows = Math.min(count - n * ROWS_IN_BLOCK, ROWS_IN_BLOCK);
    return html("div", { class: "block", role: "none", "--rows": rows });
  });
}

function rowElement(node, isOpen, words) {
  const attributes = {
    id: node.key,
    class: `row ${node.kind}`,
    role: "treeitem",
    "aria-label": described(node),
    "aria-level": node.depth,
    "aria-posinset": node.position,
    "aria-setsize": node.parent.children.length,
    "aria-expanded": isDocument(node) ? null : isOpen,
    "--depth": node.depth - 1,
  };
  const name = html("bdi", { class: "name" }, marked(node.label, words));
  const cells = isDocument(node) ? documentCells(node, name) : groupCells(node, name, isOpen);
  return html("div", attributes, cells);
}

function documentCells(node, name) {
  const { address } = node;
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
