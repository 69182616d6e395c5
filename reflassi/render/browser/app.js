// Start here. Whatever the reader does calls `app.go` with a change to the one state, and `show`
// then draws the page from that state alone.

function start() {
  /** @type {Data} */
  const data = JSON.parse(byId("data").textContent);
  const hierarchy = loadHierarchy(data);
  const { root, nodes, cuts } = hierarchy;
  const past = journal(cuts);
  const pageTitle = document.title;
  let lastGesture = /** @type {string | undefined} */ (undefined);

  /** @type {App} */
  const app = {
    hierarchy,
    state: past.read(),
    terms: [],
    root,
    nodes,
    here: root,
    selected: null,
    /** A step that Back undoes. Changes in a row by one `gesture`, such as typing, are one step. */
    go(changes, gesture) {
      const state = changed(app.state, changes);
      const isElsewhere = stepOf(state) !== stepOf(app.state);
      if (isElsewhere && !(gesture && gesture === lastGesture)) past.add(state);
      else past.amend(state);
      if (isElsewhere) lastGesture = gesture;
      show(state);
    },
    /** A view keeps what is already on the screen, such as how far it is scrolled. */
    note(changes) {
      app.state = { ...app.state, ...withLayout(app.state, changes) };
      past.amend(app.state);
    },
  };
  /** @type {Record<string, View>} */
  const views = { tree: treeView(app), circle: circleView(app), fisheye: fisheyeView(app) };
  const view = () => views[app.state.view];
  const drawView = () => app.root.size && view().draw();

  /** @param {State} state */
  function show(state) {
    const { selected } = app;
    const hadFocus = byId("sheet").contains(document.activeElement);
    derive(app, state);
    document.title = app.selected ? `${app.selected.label} - ${pageTitle}` : pageTitle;
    drawControls(app);
    if (app.selected !== selected) drawDetails(app);
    drawView();
    // What had the focus may be gone from the panel.
    if (hadFocus) (app.selected ? byId("panel") : view().element).focus({ preventScroll: true });
  }

  connectControls(app, view);
  connectSheet();
  dropWhatDoesNotApply(hierarchy, data.isRanked);
  byId("app").hidden = false;
  show(app.state);
  addEventListener("popstate", () => {
    lastGesture = undefined;
    show(past.read());
  });
  new ResizeObserver(drawView).observe(byId("main"));
}

/** What makes a step of the history. Opening, closing and scrolling do not. @param {State} state */
function stepOf(state) {
  return JSON.stringify([toFragment(state), state.view === "circle" && layoutOf(state).pages]);
}

/** Take a new state, and work out what follows from it. @type {(app: App, state: State) => void} */
function derive(app, state) {
  const { hierarchy, state: old } = app;
  const isSameTree =
    state.filter === old.filter && state.cut === old.cut && state.bySize === old.bySize;
  if (!isSameTree || app.root === hierarchy.root) {
    app.terms = filterTerms(state.filter);
    app.root = shownTree(hierarchy, state, app.terms);
    app.nodes = byKey(app.root);
  }
  const wanted = hierarchy.nodes.get(state.at) ?? hierarchy.root;
  const way = [...ancestors(wanted).map((node) => node.key), state.at];
  app.state = state;
  app.here = way.map((key) => app.nodes.get(key)).findLast(Boolean) ?? app.root;
  const isOpen = state.panel === "details" && app.here.key === state.at && app.here.parent;
  app.selected = isOpen ? app.here : null;
}

start();
