// The fish-eye's geometry: a flat map of the clusters, and the lens that it is seen through.
//
// Each top cluster is an island that holds a small radial tree. The largest lies in the middle of
// the map and the others in rings around it, unless they are few enough for one ring.

const DOT_SPACE = 11; // on the map, between documents
const SHORE = 8; // around an island's documents
const OUTWARD = 0.45; // of the way that is left to the shore, from a cluster to those within it
const ONE_RING = 6; // islands: with one of so few in the middle, the others would be squeezed flat

/** The islands, each with a place for every node on it. @type {(root: Group) => Atlas} */
function makeMap(root) {
  /** @type {Island[]} */
  const islands = largestFirst(root)
    .filter(isCluster)
    .map((node) => ({ ...ORIGIN, node, radius: 8 * Math.sqrt(node.size) + 4 + SHORE, places: [] }));
  const radius = placeInRings(islands);
  for (const island of islands) island.places = radialTree(island);
  return { root, islands, radius };
}

/**
 * Give each island its `x` and `y`, and return the radius that they take up.
 * @param {Island[]} islands
 */
function placeInRings(islands) {
  // Between the islands is room for captions, of which a few, being magnified, need less.
  const channel = islands.length > ONE_RING ? 27 : 15;
  const room = (/** @type {Island} */ island) => island.radius + channel;
  const isOneRing = islands.length > 1 && islands.length <= ONE_RING;
  let [next, reached] = [0, 0];
  while (next < islands.length) {
    const largest = room(islands[next]);
    const isMiddle = next === 0 && !isOneRing;
    const radius = isMiddle ? 0 : isOneRing ? ringRadius(islands.map(room)) : reached + largest;
    const ring = [];
    let used = 0;
    for (; next < islands.length; next++) {
      const angle = isMiddle ? TURN : 2 * Math.asin(room(islands[next]) / radius);
      if (used + angle > TURN) break;
      ring.push({ island: islands[next], angle: used + angle / 2 });
      used += angle;
    }
    for (const { island, angle } of ring)
      Object.assign(island, polar((angle * TURN) / used + next, radius));
    reached = radius + largest;
  }
  return reached;
}

/** The smallest ring, or nearly, on which discs of these radii fit. @param {number[]} radii */
function ringRadius(radii) {
  let ring = Math.max(...radii);
  while (sum(radii.map((radius) => 2 * Math.asin(radius / ring))) >= TURN) ring *= 1.02;
  return ring;
}

/**
 * Documents stand around the shore, in several rows if need be, and clusters further in.
 * @param {Island} island
 */
function radialTree(island) {
  const shore = island.radius - SHORE;
  const { size } = island.node;
  const rows = Math.ceil((size * DOT_SPACE) / (0.9 * TURN * shore));
  const inland = shore - (rows - 1) * DOT_SPACE;
  const places = /** @type {Place[]} */ ([]);
  let before = 0;

  /** @type {(node: Item, parent: Place | null, radius: number) => void} */
  function place(node, parent, radius) {
    const angle = (TURN * (before + node.size / 2)) / size + (size === 2 ? 0 : 0.3);
    const { x, y } = polar(angle, isDocument(node) ? shore - (before % rows) * DOT_SPACE : radius);
    const here = { node, parent, island, x: island.x + x, y: island.y + y };
    places.push(here);
    if (isDocument(node)) before += 1;
    for (const child of node.children) place(child, here, radius + OUTWARD * (inland - radius));
  }

  place(island.node, null, 0);
  return places;
}

/**
 * A function from the map to the screen. `focus` comes to the middle, `focus.power` times its
 * size, and the rest shrinks smoothly so that the map's edge stays within the ellipse `frame`.
 * `scale` is how much a thing at that point is magnified, towards the middle.
 * @type {(focus: Focus, mapRadius: number, frame: Point) => Lens}
 */
function lens(focus, mapRadius, frame) {
  const slack = mapRadius ** 2 - focus.x ** 2 - focus.y ** 2;
  return (point) => {
    const [dx, dy] = [point.x - focus.x, point.y - focus.y];
    const away = Math.hypot(dx, dy);
    if (!away) return { x: 0, y: 0, scale: focus.power };
    const along = (focus.x * dx + focus.y * dy) / away;
    const toMapEdge = Math.sqrt(along ** 2 + slack) - along;
    const toFrame = away / Math.hypot(dx / frame.x, dy / frame.y);
    const bend = Math.max((focus.power / toFrame) ** 2 - toMapEdge ** -2, 0);
    const shrink = 1 / Math.sqrt(1 + bend * away ** 2);
    const factor = focus.power * shrink;
    return { x: dx * factor, y: dy * factor, scale: factor * shrink };
  };
}

/**
 * The focus at which the whole map just fills the frame, or else its middle is large enough to
 * read, as long as the largest island leaves room for the others.
 * @type {(map: Atlas, frame: Point) => Focus}
 */
function overview(map, frame) {
  const reach = Math.min(frame.x, frame.y);
  const readable = Math.min(1.25, (0.3 * reach) / (map.islands[0]?.radius ?? 1));
  return { ...ORIGIN, power: clamp((1.35 * reach) / Math.max(map.radius, 1), readable, 3) };
}

/**
 * The focus that shows a place and its neighbours, far enough apart for their captions.
 * @type {(place: Place, frame: Point) => Focus}
 */
function closeUp(place, frame) {
  const { island } = place;
  const reach = Math.min(frame.x, frame.y);
  const wanted = clamp(85 + 9 * island.node.size, 0.25 * reach, 0.8 * reach) / island.radius;
  const isCrowded = wanted < 2 && place.parent;
  if (!isCrowded) return { x: island.x, y: island.y, power: wanted };
  // A part of a crowded island is magnified until it fills the lens.
  const part = new Set(walk(place.node));
  const { x, y, rx, ry } = boundingBox(island.places.filter(({ node }) => part.has(node)));
  return { x, y, power: clamp((0.8 * reach) / Math.max(rx, ry), wanted, 3) };
}
