// The tree control of the paper's Figure 6. Rows are a flat list, so any depth costs the same.

const ROWS_IN_BLOCK = 30;
const BLOCKS_AT_ONCE = 3;
const ROWS_IN_PAGE = 10;
const OPEN_AT_FIRST = 15; // documents: a tree this small starts with every cluster open

/** @type {(app: App) => View} */
function treeView(app) {
  const [scroller, list] = [byId("tree"), byId("rows")];
  const layout = () => layoutOf(app.state);
  let rows = /** @type {Item[]} */ ([]);
  let timer = 0;

  /** @param {Item} node */
  function isOpen(node) {
    if (isDocument(node) || !node.parent) return !node.parent;
    const decided = layout().open[node.key] ?? layout().allOpen;
    if (decided !== null) return decided;
    if (!isCluster(node) || app.terms.length || app.root.size <= OPEN_AT_FIRST) return true;
    return node.depth === 1 && app.root.children.filter(isCluster).length === 1;
  }

  /** @type {(nodes: Item[], isOpened: boolean) => Partial<Layout>} */
  function opening(nodes, isOpened) {
    const changes = Object.fromEntries(nodes.map((node) => [node.key, isOpened]));
    return { open: { ...layout().open, ...changes } };
  }

  function draw() {
    const reveals = !layout().isRevealed;
    if (reveals) app.note({ ...opening(ancestors(app.here), true), isRevealed: true });
    const wanted = walk(app.root, isOpen).slice(1);
    const isSame = wanted.length === rows.length && wanted.every((node, n) => node === rows[n]);
    rows = wanted;
    if (!isSame) refill(list, emptyBlocks(rows, app.terms));
    scroller.scrollTop = layout().scroll;
    if (!isSame) fillFromSight();
    const row = markCurrent();
    if (reveals && app.here.parent) {
      row.scrollIntoView({ block: "nearest" });
      noteScroll();
    }
  }

  function fillFromSight() {
    const blocks = /** @type {HTMLElement[]} */ ([...list.children]);
    const middle = scroller.scrollTop + scroller.clientHeight / 2;
    const away = blocks.map((block) => Math.abs(block.offsetTop + block.offsetHeight / 2 - middle));
    clearTimeout(timer);
    fillInTurn([...blocks.keys()].sort((a, b) => away[a] - away[b]));
  }

  /** A few blocks now and the others later, so that typing never waits for rows out of sight. */
  function fillInTurn(/** @type {number[]} */ waiting) {
    waiting.splice(0, BLOCKS_AT_ONCE).forEach(fill);
    if (waiting.length) timer = setTimeout(fillInTurn, 20, waiting);
  }

  /** @param {number} number */
  function fill(number) {
    const block = list.children[number];
    if (block.hasChildNodes()) return;
    const nodes = rows.slice(number * ROWS_IN_BLOCK, (number + 1) * ROWS_IN_BLOCK);
    block.append(...nodes.map((node) => rowElement(node, isOpen(node), app.terms)));
  }

  /** The row that keys act on: the reader's place, or else the closed cluster that holds it. */
  function current() {
    return [...ancestors(app.here), app.here].findLast((node) => rows.includes(node)) ?? rows[0];
  }

  function markCurrent() {
    const node = current();
    fill(Math.floor(rows.indexOf(node) / ROWS_IN_BLOCK));
    const [old, row] = [list.querySelector(".current"), byId(node.key)];
    old?.classList.remove("current");
    old?.removeAttribute("aria-selected");
    row.classList.add("current");
    if (node === app.selected) row.setAttribute("aria-selected", "true");
    list.setAttribute("aria-activedescendant", row.id);
    return row;
  }

  function noteScroll() {
    const isShown = scroller.offsetParent !== null;
    if (isShown && scroller.scrollTop !== layout().scroll) app.note({ scroll: scroller.scrollTop });
  }

  /** @type {(node: Item, toggles: boolean, gesture?: string) => void} */
  function choose(node, toggles, gesture) {
    const changes = toggles && !isDocument(node) ? opening([node], !isOpen(node)) : {};
    app.go({ ...choosing(node), ...withLayout(app.state, changes) }, gesture);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const target = /** @type {Element} */ (event.target);
    const node = app.nodes.get(target.closest(".row")?.id ?? "");
    // The first click on an open cluster is for its details, and does not close it.
    if (node) choose(node, !isOpen(node) || node === app.selected || target.matches(".twisty"));
  }

  function keyActions() {
    const node = current();
    const at = rows.indexOf(node);
    /** @param {number} position */
    const go = (position) => () => choose(rows[clamp(position, 0, rows.length - 1)], false, "keys");
    const toggle = () => choose(node, true, "keys");
    const leave = go(node.parent?.parent ? rows.indexOf(node.parent) : at);
    return {
      ArrowDown: go(app.here.parent ? at + 1 : 0),
      ArrowUp: go(at - 1),
      Home: go(0),
      End: go(Infinity),
      PageDown: go(at + ROWS_IN_PAGE),
      PageUp: go(at - ROWS_IN_PAGE),
      ArrowRight: isOpen(node) ? go(at + 1) : toggle,
      ArrowLeft: isOpen(node) ? toggle : leave,
      Enter: isDocument(node) ? () => follow(node) : toggle,
      " ": toggle,
    };
  }

  /** @param {boolean} allOpen */
  const setAll = (allOpen) => () => app.go(withLayout(app.state, { allOpen, open: {} }));
  byId("open-all").addEventListener("click", setAll(true));
  byId("close-all").addEventListener("click", setAll(false));
  list.addEventListener("click", click);
  onKeys(list, keyActions);
  scroller.addEventListener("scroll", () => {
    noteScroll();
    fillFromSight();
  });
  return { element: list, draw };
}

/**
 * Each block has its full height before it has rows, so that nothing moves.
 * @type {(rows: Item[], terms: RegExp[]) => Content}
 */
function emptyBlocks(rows, terms) {
  return Array.from({ length: Math.ceil(rows.length / ROWS_IN_BLOCK) }, (_, n) => {
    const nodes = rows.slice(n * ROWS_IN_BLOCK, (n + 1) * ROWS_IN_BLOCK);
    const snippets = nodes.filter((node) => hasSnippet(node, terms)).length;
    const sizes = { "--rows": nodes.length, "--snippets": snippets };
    return html("div", { class: "block", role: "none", ...sizes });
  });
}
