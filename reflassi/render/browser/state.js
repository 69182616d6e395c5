// Where the reader is (`State`, in types.d.ts), and how the browser remembers it. The address
// holds what a bookmark needs, and the history holds the rest, for Back and for a reload.

const VIEWS = ["tree", "circle", "fisheye"];
/** @type {Layout} */
const FRESH_LAYOUT = { allOpen: null, open: {}, scroll: 0, isRevealed: true, pages: {} };
// Browsers refuse more than 100 changes to the history in ten seconds, and a held key makes 300.
const BURST = { writes: 50, within: 10000, pause: 300 };

/** @param {State} state */
const layoutName = (state) => (state.filter.trim() ? "matches" : "whole");
/** @param {State} state */
const layoutOf = (state) => state[layoutName(state)];

/** @type {(state: State, changes: Partial<Layout>) => Partial<State>} */
function withLayout(state, changes) {
  return { [layoutName(state)]: { ...layoutOf(state), ...changes } };
}

/**
 * The state after `changes`, less what they make stale.
 * @type {(state: State, changes: Partial<State>) => State}
 */
function changed(state, changes) {
  const next = { ...state, ...changes };
  /** @param {Partial<Layout>} stale */
  const inBoth = (stale) => ({
    whole: { ...next.whole, ...stale },
    matches: { ...next.matches, ...stale },
  });
  if (next.filter !== state.filter) return { ...next, matches: FRESH_LAYOUT };
  if (next.cut !== state.cut || next.bySize !== state.bySize) {
    return { ...next, ...inBoth({ scroll: 0, pages: {} }) };
  }
  return "at" in changes ? { ...next, ...inBoth({ isRevealed: false }) } : next;
}

/** The changes that go to a node and open its details. The root has none. @param {Item} node */
function choosing(node, inside = false) {
  return { at: node.key, inside, panel: node.parent ? "details" : "closed" };
}

/** @param {State} state */
function toFragment({ view, at, inside, filter, cut, bySize }) {
  const parts = [
    ["view", view === VIEWS[0] ? "" : view],
    [inside ? "in" : "at", at === "root" ? "" : at],
    ["filter", filter],
    ["cohesion", cut ? String(cut) : ""],
    ["order", bySize ? "size" : ""],
  ];
  return `#${new URLSearchParams(parts.filter(([, value]) => value))}`;
}

/** Anyone may have typed the fragment. @type {(fragment: string, cuts: number[]) => State} */
function fromFragment(fragment, cuts) {
  const parts = new URLSearchParams(fragment.slice(1));
  const at = parts.get("in") ?? parts.get("at");
  const layout = { ...FRESH_LAYOUT, isRevealed: !at };
  return {
    view: VIEWS.find((name) => name === parts.get("view")) ?? VIEWS[0],
    at: at ?? "root",
    inside: parts.has("in"),
    panel: at ? "details" : "closed",
    filter: parts.get("filter") ?? "",
    cut: cuts.findLast((cut) => cut <= Number(parts.get("cohesion"))) ?? 0,
    bySize: parts.get("order") === "size",
    whole: layout,
    matches: layout,
  };
}

/** The page's own part of the browser's history. @param {number[]} cuts */
function journal(cuts) {
  const isFramed = window.top !== window; // then Back belongs to the notebook around the page
  let times = /** @type {number[]} */ ([]);
  let waiting = /** @type {State | null} */ (null);
  let timer = 0;

  /** @type {(method: "pushState" | "replaceState", state: State) => void} */
  function write(method, state) {
    waiting = null;
    times = [...times, performance.now()].slice(-BURST.writes);
    if (!isFramed) history[method](state, "", toFragment(state));
  }

  const flush = () => waiting && write("replaceState", waiting);

  return {
    /** @returns {State} */
    read() {
      waiting = null;
      const state = fromFragment(location.hash, cuts);
      const { panel, whole, matches } = history.state ?? state;
      return { ...state, panel, whole, matches };
    },
    /** @param {State} state */
    add(state) {
      flush();
      write("pushState", state);
    },
    /** @param {State} state */
    amend(state) {
      waiting = state;
      clearTimeout(timer);
      const isBurst = times.length === BURST.writes && performance.now() - times[0] < BURST.within;
      if (isBurst) timer = setTimeout(flush, BURST.pause);
      else queueMicrotask(flush); // once, however many changes one event makes
    },
  };
}
