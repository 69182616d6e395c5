// The fish-eye's shapes on the screen. A node there is a spot, with a middle and half its size.
//
// All shapes of one colour are one path, which keeps thousands of documents quick to redraw.

const COLOUR_STEPS = 8;
const OUTLINE_POINTS = 12;
const LEAST_DETAILED = 2.5; // the radius below which an island is only its outline
const MOST_BRANCHES = 150; // more from one fork would merge into a blot

/** A function that gives an island's outline, box and `spots` on the screen. */
function seenThrough(project) {
  return (island) => {
    const spots = new Map();
    const radius = island.radius * project(island).scale;
    for (const place of radius > LEAST_DETAILED ? island.places : []) {
      const { x, y, scale } = project(place);
      const rx = clamp(scale, 0.22, 2.1) * (isDocument(place.node) ? 3.2 : 1.8);
      spots.set(place, {
        x,
        y,
        scale,
        rx,
        ry: rx,
        node: place.node,
        parent: spots.get(place.parent),
      });
    }
    const outline = Array.from({ length: OUTLINE_POINTS }, (_, n) => {
      // A smooth curve cuts the corners, so they stand a little outside the shore.
      const { x, y } = polar((TURN * n) / OUTLINE_POINTS, 1.035 * island.radius);
      return project({ x: island.x + x, y: island.y + y });
    });
    return {
      node: island.node,
      spots: [...spots.values()],
      outline,
      radius,
      ...boundingBox(outline),
    };
  };
}

function boundingBox(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    rx: (right - left) / 2,
    ry: (bottom - top) / 2,
  };
}

/** Outliers in order of rank, spreading both ways from their caption at the foot of the rim. */
function outliersOnRim(outliers, frame, measures) {
  if (!outliers) return { spots: [], captions: [] };
  const text = caption(outliers, 400, 1, measures);
  const box = beside({ x: 0, y: frame.y + 8, rx: 0, ry: 0, node: outliers }, "below", text);
  const gap = (box.rx + 10) / frame.x;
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
    return { x: x * (frame.x + out), y: y * (frame.y + out), rx, ry: rx, node };
  });
  return { spots, captions: [{ text, box }] };
}

/** Everything but the captions. While one island is being looked into, the rest fades. */
function sceneShapes({ islands, active, rim }, selected, frame) {
  const others = islands.filter((island) => island !== active);
  const chosen = (active ?? rim).spots.find((spot) => spot.node === selected);
  return [
    svg("ellipse", { class: "glass", rx: frame.x + 6, ry: frame.y + 6 }),
    svg("g", { class: active ? "faded" : null }, islandShapes(others), dots(rim.spots)),
    active && islandShapes([active]),
    chosen && svg("path", { class: "ring", d: discPath({ ...chosen, rx: chosen.rx + 3 }) }),
    !islands.length &&
      svg("text", { class: "caption facts", "text-anchor": "middle" }, "No clusters"),
  ];
}

function islandShapes(islands) {
  const spots = islands.flatMap((island) => island.spots);
  const branches = spots.filter(({ parent }) => parent?.node.children.length <= MOST_BRANCHES);
  const branch = (spot) => `M${pathPoint(spot.parent)}L${pathPoint(spot)}`;
  const forks = spots.filter((spot) => isCluster(spot.node));
  return [
    pathsByColour("island", "--strength", islands, strength, ({ outline }) => smoothPath(outline)),
    svg("path", { class: "branches", d: branches.map(branch).join("") }),
    svg("path", { class: "forks", d: forks.map(discPath).join("") }),
    dots(spots.filter((spot) => isDocument(spot.node))),
  ];
}

function dots(spots) {
  return pathsByColour("documents", "--shade", spots, (node) => node.shade, discPath);
}

function pathsByColour(name, variable, things, colourOf, pathOf) {
  const paths = Array(COLOUR_STEPS + 1).fill("");
  for (const thing of things)
    paths[Math.round(COLOUR_STEPS * colourOf(thing.node))] += pathOf(thing);
  return paths.map(
    (d, step) => d && svg("path", { class: name, d, [variable]: step / COLOUR_STEPS }),
  );
}

function discPath({ x, y, rx }) {
  const r = Math.round(10 * rx) / 10;
  return `M${pathPoint({ x: x - r, y })}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** A closed curve through the middles of a polygon's sides. */
function smoothPath(corners) {
  const middle = (a, b) => pathPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const curves = corners.map(
    (corner, n) => `Q${pathPoint(corner)} ${middle(corner, corners[(n + 1) % corners.length])}`,
  );
  return `M${middle(corners.at(-1), corners[0])}${curves.join("")}Z`;
}
