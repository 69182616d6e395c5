// The page's state and controls. A view has `draw`, for a new tree, and `showSelected`.

function start() {
  const hierarchy = loadHierarchy(JSON.parse(byId("data").textContent));
  const app = { hierarchy, root: null, nodes: new Map(), words: [], selected: null, view: null };
  const views = { tree: treeView(app), circle: circleView(app), fisheye: fisheyeView(app) };
  const hasCohesion = hierarchy.cuts.length > 1;

  function showView(name) {
    app.view = views[name];
    byId("app").dataset.view = name;
    for (const button of byId("views").children) {
      button.setAttribute("aria-pressed", button.value === name);
    }
    refresh(app);
    if (app.selected) app.view.showSelected();
  }

  for (const button of byId("views").children) {
    button.addEventListener("click", () => showView(button.value));
  }
  byId("cut").max = hierarchy.cuts.length - 1;
  byId("cut").addEventListener("input", () => refresh(app));
  byId("filter").addEventListener("input", () => refresh(app));
  byId("dismiss").addEventListener("click", () => select(app, null));
  byId("show-outliers").addEventListener("click", () => select(app, app.nodes.get("outliers")));
  onKeys(document, (event) =>
    event.target === byId("filter")
      ? {}
      : { "/": () => byId("filter").focus(), Escape: () => select(app, null) },
  );
  byId("app").classList.toggle("no-cohesion", !hasCohesion);
  byId("app").hidden = false;
  showView("tree");
  new ResizeObserver(() => app.root.size && app.view.resize?.()).observe(
    document.querySelector("main"),
  );
}

/** Cut and filter the hierarchy as the controls say, and draw everything. */
function refresh(app) {
  const leastCohesion = app.hierarchy.cuts[byId("cut").value];
  app.words = byId("filter").value.split(/\s+/).filter(Boolean);
  app.root = shownTree(app.hierarchy, leastCohesion, app.words);
  app.nodes = new Map(walk(app.root).map((node) => [node.key, node]));
  setSelected(app, app.nodes.get(app.selected?.key));

  const reach = leastCohesion ? `at least ${percent(leastCohesion)}` : "any";
  byId("cut").setAttribute("aria-valuetext", reach);
  byId("cut-value").textContent = reach.replace("at least", "\u2265");
  byId("summary").textContent = summary(app);
  byId("show-outliers").hidden = !app.nodes.has("outliers");
  byId("nothing").hidden = app.root.size > 0;
  byId("nothing").textContent = app.root.fullSize
    ? "No document matches."
    : "There are no documents.";
  if (app.root.size) app.view.draw();
}

function summary({ root, nodes }) {
  return [
    sizeText(root, counted(root.fullSize, "document")),
    counted(root.children.filter(isCluster).length, "cluster"),
    counted(nodes.get("outliers")?.size ?? 0, "outlier"),
  ].join(DOT);
}

/** Choose a node. The root, like no node, means that nothing is chosen. */
function select(app, node) {
  setSelected(app, node);
  if (app.root.size) app.view.showSelected();
}

function setSelected(app, node) {
  app.selected = node?.parent ? node : null;
  byId("app").classList.toggle("has-selection", app.selected !== null);
  drawDetails(app);
}

/** `actions` gives the function for each key that means something at the moment. */
function onKeys(element, actions) {
  element.addEventListener("keydown", (event) => {
    const action = actions(event)[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

start();
