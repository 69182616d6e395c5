// The fish-eye's shapes on the screen: a patch for each island, and a spot for each node on it.
//
// All shapes of one colour are one path, which keeps thousands of documents quick to redraw.

const COLOUR_STEPS = 8;
const LEAST_DETAILED = 2.5; // the radius below which an island is only its outline
const LEAST_BRANCHED = 0.6; // documents times scale squared: a finer branch is left out
const MOST_BRANCHES = 150; // more from one fork would merge into a blot

/** @type {(project: Lens) => (island: Island) => Patch} */
function seenThrough(project) {
  return (island) => {
    /** @type {Map<Place | null, Spot>} */
    const spots = new Map();
    const middle = project(island);
    const radius = island.radius * middle.scale;
    // A large island is bent by the lens, so its outline needs more corners.
    const corners = clamp(Math.round(island.radius / 3), 12, 96);
    const outline = Array.from({ length: corners }, (_, n) => {
      // A smooth curve cuts the corners, so they stand a little outside the shore.
      const { x, y } = polar((TURN * n) / corners, island.radius / Math.cos(Math.PI / corners));
      return project({ x: island.x + x, y: island.y + y });
    });
    for (const place of radius > LEAST_DETAILED ? island.places : []) {
      const { node } = place;
      const { x, y, scale } = project(place);
      const rx = clamp(scale, 0.22, 2.1) * (isDocument(node) ? 3.2 : 1.8);
      spots.set(place, { x, y, scale, rx, ry: rx, node, parent: spots.get(place.parent) });
    }
    const [node, path] = [island.node, smoothPath(outline)];
    return { node, path, middle, radius, spots: [...spots.values()], ...boundingBox(outline) };
  };
}

/**
 * Outliers in their order, spreading both ways from their caption at the foot of the rim.
 * @type {(outliers: Item | undefined, frame: Point, measures: Measures) => Rim}
 */
function outliersOnRim(outliers, frame, measures) {
  if (!outliers) return { spots: [], labels: [] };
  const text = caption(outliers, { width: 400, lines: 1 }, measures);
  const label = beside({ x: 0, y: frame.y + 8, rx: 0, ry: 0 }, "below", text);
  const gap = Math.asin(Math.min((label.rx + 8) / frame.x, 1));
  const length = ((Math.PI - gap) * (frame.x + frame.y)) / 2;
  const perSide = Math.ceil(outliers.size / 2);
  const rows = clamp(Math.ceil((5 * perSide) / length), 1, 3);
  const step = Math.min(length / Math.ceil(perSide / rows), 14);
  const rx = clamp(0.36 * step, 0.7, rows > 1 ? 2 : 4.5);
  const spots = outliers.children.map((node, n) => {
    const [side, along] = [n % 2 ? -1 : 1, n >> 1];
    const angle = gap + ((Math.PI - gap) * step * (Math.floor(along / rows) + 0.5)) / length;
    const out = 17 + 5 * ((along % rows) - (rows - 1) / 2);
    const { x, y } = polar(Math.PI + side * angle, 1);
    return { x: x * (frame.x + out), y: y * (frame.y + out), rx, ry: rx, node, scale: 1 };
  });
  return { spots, labels: [label] };
}

/** The spot of the reader's place, on the active island or on the rim. @param {Scene} scene */
const chosenSpot = ({ active, rim, here }) =>
  (active ?? rim).spots.find(({ node }) => node === here);

/**
 * Everything but the captions. While a cluster is being looked into, the rest fades.
 * @type {(scene: Scene, frame: Point) => Content}
 */
function sceneShapes(scene, frame) {
  const { patches, active, rim, inFocus } = scene;
  const others = patches.filter((patch) => patch !== active);
  const chosen = chosenSpot(scene);
  const spots = patches.flatMap((patch) => patch.spots);
  return [
    svg("ellipse", { class: "glass", rx: frame.x + 6, ry: frame.y + 6 }),
    active ? islandShapes([active]) : null,
    svg(
      "g",
      { class: active ? "faded" : null },
      islandShapes(others),
      treeShapes(spots.filter(({ node }) => !inFocus.has(node))),
      documentShapes(rim.spots),
    ),
    treeShapes(spots.filter(({ node }) => inFocus.has(node))),
    chosen ? svg("path", { class: "ring", d: discPath(chosen, chosen.rx + 3) }) : null,
    !patches.length &&
      svg("text", { class: "caption facts", "text-anchor": "middle" }, "No clusters"),
  ];
}

/** @type {(patches: Patch[]) => Content} */
function islandShapes(patches) {
  const tinted = patches.flatMap(({ node, path }) =>
    node.cohesion === null ? [] : { colour: node.cohesion, path },
  );
  return [
    joined("island loose", patches.filter(isLoose)),
    pathsByColour("island", "--strength", tinted),
  ];
}

/** @type {(spots: Spot[]) => Content} */
function treeShapes(spots) {
  const branched = spots.filter(({ node, scale }) => node.size * scale ** 2 > LEAST_BRANCHED);
  const branches = branched.flatMap(({ parent, x, y }) =>
    parent && parent.node.children.length <= MOST_BRANCHES
      ? { node: parent.node, path: `M${pathPoint(parent)}L${pathPoint({ x, y })}` }
      : [],
  );
  const forks = branched.flatMap((spot) =>
    isCluster(spot.node) ? { node: spot.node, path: discPath(spot, spot.rx) } : [],
  );
  return [
    Object.entries({ branches, forks }).map(([name, areas]) => [
      joined(`${name} loose`, areas.filter(isLoose)),
      joined(
        name,
        areas.filter((area) => !isLoose(area)),
      ),
    ]),
    documentShapes(spots),
  ];
}

/** @type {(name: string, areas: Area[]) => Content} */
function joined(name, areas) {
  return svg("path", { class: name, d: areas.map(({ path }) => path).join("") });
}

/** @param {Spot[]} spots */
function documentShapes(spots) {
  const discs = spots.flatMap((spot) =>
    isDocument(spot.node) ? { colour: spot.node.shade, path: discPath(spot, spot.rx) } : [],
  );
  return pathsByColour("documents", "--shade", discs);
}

/** @type {(name: string, variable: string, shapes: {colour: number, path: string}[]) => Content} */
function pathsByColour(name, variable, shapes) {
  const paths = Array(COLOUR_STEPS + 1).fill("");
  for (const { colour, path } of shapes) paths[Math.round(COLOUR_STEPS * colour)] += path;
  return paths.map(
    (d, step) => d && svg("path", { class: name, d, [variable]: step / COLOUR_STEPS }),
  );
}

/** A closed curve through the middles of a polygon's sides. @param {Point[]} corners */
function smoothPath(corners) {
  /** @param {number} n */
  function middleAfter(n) {
    const [a, b] = [corners[n], corners[(n + 1) % corners.length]];
    return pathPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }
  const curves = corners.map((corner, n) => `Q${pathPoint(corner)} ${middleAfter(n)}`);
  return `M${middleAfter(corners.length - 1)}${curves.join("")}Z`;
}
