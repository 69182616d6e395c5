// The shapes that the scripts share, for the type checker. This file is not part of the page.

// What page.py writes. In a cluster, a document is its position in the input.
type Data = {
  documents: DocumentData[];
  clusters: ClusterData[];
  outliers: number[];
  columns: Columns;
  isRanked: boolean;
};
type Columns = { names: string[]; headings: string[] }; // of the table; ours have no names
type DocumentData = {
  label: string;
  id: string;
  title: string;
  text: string;
  url: string | null;
  score: number | null;
  fields: [name: string, value: string][];
  shade: number;
};
type Titles = {
  label: string;
  title: string;
  cohesion: number | null;
  phrases: string[];
  coverage: number | null;
  units: string[];
};
type ClusterData = Titles & { children: (ClusterData | number)[] };

// A node of the tree. Its `key` stays the same however the tree is cut or filtered. `size` counts
// the documents shown, and `fullSize` those before the filter.
type Item = Leaf | Group;
type Linked = {
  key: string;
  parent: Group | null;
  children: Item[];
  depth: number;
  position: number;
  size: number;
  fullSize: number;
};
type Group = Linked & Titles & { kind: "root" | "cluster" | "outliers" | "more" };
type Leaf = Linked &
  DocumentData & {
    kind: "document";
    cohesion: null;
    number: number;
    rank: number | null;
    address: URL | null;
    searchText?: string;
  };
type Hierarchy = {
  root: Group;
  nodes: Map<string, Item>;
  cuts: number[];
  columns: Columns;
};

// Everything that says where the reader is. It is never changed, only replaced.
type State = {
  view: string;
  at: string; // a node's key, which is kept even while the filter or the slider hides the node
  inside: boolean; // whether the circle has that node as its hub, and not as a wedge
  panel: string; // "details", "key" or "closed"
  filter: string;
  cut: number;
  bySize: boolean;
  whole: Layout; // without a filter
  matches: Layout; // with one
};
type Layout = {
  allOpen: boolean | null;
  open: Record<string, boolean>; // where the reader has decided otherwise
  scroll: number;
  isRevealed: boolean; // whether the tree has been opened and scrolled to `at`
  pages: Record<string, number>; // the circle's, for each hub
};

// The state, and what follows from it.
type App = {
  hierarchy: Hierarchy;
  state: State;
  terms: RegExp[];
  root: Group;
  nodes: Map<string, Item>;
  here: Item; // the node `at`, or else the nearest above it that is shown
  selected: Item | null; // the node whose details are open
  go(changes: Partial<State>, gesture?: string): void;
  note(changes: Partial<Layout>): void;
};
type View = { element: HTMLElement; draw(): void; zoom?(factor: number): void };

type Content = Node | string | false | null | Content[];
type Attributes = Record<string, string | number | boolean | null | (() => void)>;
type KeyActions = Record<string, (() => void) | undefined>;

// On a chart, the origin is the middle. A box has its middle and half its size.
type Point = { x: number; y: number };
type Box = Point & { rx: number; ry: number };
type Focus = Point & { power: number };
type Area = { node: Item; path: string; shape?: Path2D };
type Dot = Box & { node: Item; reach: number };
type Targets = { labels?: Label[]; dots?: Dot[]; areas: Area[]; origin?: Point };
type Movement = Point & { dx: number; dy: number; factor: number };

type Measure = (text: string) => number;
type Measures = { title: Measure; plain: Measure };
type Caption = {
  node: Item;
  lines: [title: string, facts: string][];
  width: number;
  height: number;
  lost: number; // characters of the title that found no room
};

// The circle.
type Span = { node: Item; from: number; to: number };
type Radii = { edge: number; rim: number; band: number; outer: number; inner: number };
type Drawing = Radii & { measures: Measures; here: Item; areas: Area[] };

// The fish-eye: a `Place` on an `Island` of the flat map is seen as a `Spot` on a `Patch`.
type Place = Point & { node: Item; parent: Place | null; island: Island };
type Island = Point & { node: Item; radius: number; places: Place[] };
type Atlas = { root: Group; islands: Island[]; radius: number };
type Lens = (point: Point) => Point & { scale: number };
type Spot = Box & { node: Item; scale: number; parent?: Spot };
type Patch = Box & Area & { middle: Point; radius: number; spots: Spot[] };
type Label = Box & { node: Item; text: Caption; across: number; leader?: Point };
type Places = (text: Caption) => Label[];
type Rim = { spots: Spot[]; labels: Label[] };
type Scene = {
  patches: Patch[];
  rim: Rim;
  here: Item;
  active: Patch | undefined; // the island that `here` is on
  inFocus: Set<Item>; // the cluster of that island that is looked into, and all within it
};
type Shape = { width: number; lines: number };
