// The controls around the views, and the key that explains the page.

const ZOOM_STEP = 1.5;

const viewButtons = () => [...byId("views").querySelectorAll("button")];

/** @type {(app: App, view: () => View) => void} */
function connectControls(app, view) {
  const { cuts } = app.hierarchy;
  const [filter, cut] = [inputById("filter"), inputById("cut")];
  const close = () => app.go({ panel: "closed" });
  const clicks = {
    dismiss: close,
    "show-key": () => app.go({ panel: app.state.panel === "key" ? "closed" : "key" }),
    "show-outliers": () => app.go(choosing(app.nodes.get("outliers") ?? app.root)),
    "by-size": () => app.go({ bySize: !app.state.bySize }),
    download: () => downloadRows(app, app.root),
    "zoom-in": () => view().zoom?.(ZOOM_STEP),
    "zoom-out": () => view().zoom?.(1 / ZOOM_STEP),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  for (const button of viewButtons()) {
    button.addEventListener("click", () => app.go({ view: button.value }));
  }
  cut.max = String(cuts.length - 1);
  cut.addEventListener("input", () => app.go({ cut: cuts[cut.valueAsNumber] }, "cut"));
  filter.addEventListener("input", () => app.go({ filter: filter.value }, "filter"));
  onKeys(document.body, (event) =>
    event.target === filter
      ? { Escape: event.isComposing ? undefined : () => app.go({ filter: "" }) }
      : {
          "/": () => filter.focus(),
          "+": clicks["zoom-in"],
          "-": clicks["zoom-out"],
          Escape: close,
        },
  );
}

/** @param {App} app */
function drawControls({ hierarchy, state, root, nodes, selected }) {
  const panel = selected ? "details" : state.panel === "key" ? "key" : "closed";
  Object.assign(byId("app").dataset, { view: root.size ? state.view : "none", panel });
  for (const button of viewButtons()) {
    button.setAttribute("aria-pressed", String(button.value === state.view));
  }
  byId("by-size").setAttribute("aria-pressed", String(state.bySize));
  byId("show-key").setAttribute("aria-expanded", String(panel === "key"));
  // Writing the same words again would move the caret.
  if (inputById("filter").value !== state.filter) inputById("filter").value = state.filter;

  const reach = state.cut ? `at least ${percent(state.cut)}` : "any";
  inputById("cut").valueAsNumber = hierarchy.cuts.indexOf(state.cut);
  byId("cut").setAttribute("aria-valuetext", reach);
  byId("cut-value").textContent = reach.replace("at least", "\u2265");

  const summary = [
    sizeText(root, counted(root.fullSize, "document")),
    counted(root.children.filter(isCluster).length, "cluster"),
    counted(nodes.get("outliers")?.size ?? 0, "outlier"),
  ].join(DOT);
  // A screen reader says it each time that it is written.
  if (byId("summary").textContent !== summary) byId("summary").textContent = summary;
  byId("show-outliers").hidden = !nodes.has("outliers");
  byId("download").hidden = !root.size;
  byId("nothing").textContent = root.fullSize ? "No document matches." : "There are no documents.";
}

/**
 * The key explains only what this hierarchy has.
 * @type {(hierarchy: Hierarchy, isRanked: boolean) => void}
 */
function dropWhatDoesNotApply({ nodes, cuts }, isRanked) {
  const applies = {
    ranked: isRanked,
    unranked: !isRanked,
    cohesion: cuts.length > 1,
    loose: [...nodes.values()].some((node) => isLoose({ node })),
  };
  for (const [name, holds] of Object.entries(applies)) {
    if (!holds) document.querySelectorAll(`#key .if-${name}`).forEach((part) => part.remove());
  }
  byId("app").classList.toggle("no-cohesion", !applies.cohesion);
}

/**
 * On a phone the panel is a sheet. Its handle is dragged to any height, or pressed for the next.
 */
function connectSheet() {
  const sheet = byId("sheet");
  const heights = ["100dvh", "0px", ""]; // details.css bounds these, and has the usual one
  onGestures(byId("handle"), {
    tap() {
      const now = heights.indexOf(sheet.style.getPropertyValue("--height"));
      sheet.style.setProperty("--height", heights[(now + 1) % heights.length]);
    },
    move({ dy }) {
      sheet.style.setProperty("--height", `${sheet.getBoundingClientRect().height - dy}px`);
    },
  });
}
