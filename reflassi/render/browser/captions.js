// Which of the fish-eye's nodes get a caption, and where. Some must have one: the reader's place,
// the largest islands, and the island under the lens with its main parts. Those come first, and
// lie on top of the drawing if need be. Any other has one only where a side of it is free.

const MOST_CAPTIONS = 80;
const ROOM_FOR_EACH = 36000; // square pixels of chart, for each island or part that must be named
const ALWAYS_NAMED = { islands: 6, parts: 3, most: 8 };
const STILL_NAMED = 0.1; // of all documents: an island so large is named even beside the active one
const LEAST_NAMED = 6; // the radius below which any other island has no caption
const LOOKED_INTO = 0.4; // of the chart's half: an island so large in the middle is under the lens
// The shapes that each kind of caption tries in turn.
/** @type {(...sizes: number[][]) => Shape[]} */
const shapes = (...sizes) => sizes.map(([width, lines]) => ({ width, lines }));
const CLUSTER_SHAPES = shapes([132, 3], [92, 4], [140, 1], [72, 3], [90, 1]);
const DOCUMENT_SHAPES = shapes([210, 2], [130, 2], [190, 1], [130, 1], [76, 2]);
const SURE_SHAPES = shapes([150, 3], [110, 3]);
const ONE_LINE = { width: 170, lines: 1 };
const NEARBY_PLACES = 30;
/** @type {Record<string, number[]>} */
const SIDES = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] };

/** @type {(scene: Scene, half: Point, measures: Measures) => Label[]} */
function fisheyeLabels(scene, half, measures) {
  const { patches, active, rim, here } = scene;
  const isUnderLens = (/** @type {Patch} */ { middle, radius }) =>
    radius > LOOKED_INTO * Math.min(half.x, half.y) && distance(middle, ORIGIN) < 0.8 * radius;
  const lensed = patches.find(isUnderLens) ?? active;
  const others = patches.filter((patch) => patch !== active && patch.radius > LEAST_DETAILED);
  const spots = lensed?.spots.slice(1) ?? [];
  const drawn = [
    ...(active ? [] : [...rimBoxes(rim), ...others.filter((patch) => patch !== lensed).map(core)]),
    ...(active?.spots ?? spots).filter((spot) => spot.rx > 2),
  ];
  const chosen = chosenSpot(scene);
  const kept = [...rim.labels, ...(chosen ? [chosen] : [])];
  const { labels, offer, insist } = labeller(kept, drawn, half, measures);
  /** @type {(spot: Spot) => (text: Caption) => Label[]} */
  const around = (spot) => (text) =>
    outwardSides(spot, lensed ?? ORIGIN).map((side) => beside(spot, side, text));
  const room = Math.floor((4 * half.x * half.y) / ROOM_FOR_EACH);
  const parts = mainParts(spots, here).slice(0, clamp(room, ALWAYS_NAMED.parts, ALWAYS_NAMED.most));
  const largest = patches
    .slice(0, clamp(room, ALWAYS_NAMED.islands, ALWAYS_NAMED.most))
    .filter(({ node }) => !active || node.size >= STILL_NAMED * (node.parent?.size ?? 0));

  if (chosen && here !== active?.node) insist(here, chosen, around(chosen));
  for (const patch of [active ?? [], lensed ?? []].flat()) {
    insist(patch.node, patch.middle, (text) => [beside(patch, "above", text)]);
  }
  for (const spot of parts) insist(spot.node, spot, around(spot));
  for (const patch of largest) insist(patch.node, patch.middle, underneath(patch));

  for (const spot of worthCaptions(spots, here)) offer(spot.node, around(spot));
  for (const patch of active ? [] : mostMagnified(others)) offer(patch.node, underneath(patch));
  return [...rim.labels, ...labels];
}

/**
 * Two ways to add to `labels`. Each tries the places that it is given, clear of all that is `drawn`.
 * @param {Box[]} kept what no caption may cover
 * @param {Box[]} drawn
 * @param {Point} half
 * @param {Measures} measures
 */
function labeller(kept, drawn, half, measures) {
  const labels = /** @type {Label[]} */ ([]);
  const hasRoom = (/** @type {Box} */ box) =>
    isWithin(box, half) && ![...kept, ...labels].some((other) => overlap(box, other));
  const isClear = (/** @type {Box} */ box) =>
    hasRoom(box) && !drawn.some((other) => overlap(box, other));

  /** @type {(node: Item, shapes: Shape[], places: (text: Caption) => Label[], fits: (box: Box) => boolean) => boolean} */
  function attempt(node, shapes, places, fits) {
    if (labels.some((label) => label.node === node)) return true;
    return shapes.some((shape) => {
      const label = places(caption(node, shape, measures)).find(fits);
      return label && labels.push(label);
    });
  }

  return {
    labels,
    /** @type {(node: Item, places: (text: Caption) => Label[]) => void} */
    offer(node, places) {
      attempt(node, isDocument(node) ? DOCUMENT_SHAPES : CLUSTER_SHAPES, places, isClear);
    },
    /** @type {(node: Item, point: Point, places: (text: Caption) => Label[]) => void} */
    insist(node, point, places) {
      // Within an island, where room is scarce, a title that fits on one line takes no more.
      const isBrief = node.depth > 1 && !caption(node, ONE_LINE, measures).lost;
      const tried = isBrief ? [ONE_LINE] : SURE_SHAPES;
      const anywhere = (/** @type {Caption} */ text) => nearestFirst(point, text, half);
      const nearby = (/** @type {Caption} */ text) => anywhere(text).slice(0, NEARBY_PLACES);
      if (attempt(node, tried, places, isClear) || attempt(node, tried, nearby, isClear)) return;
      attempt(node, [...tried, ...SURE_SHAPES], anywhere, hasRoom);
    },
  };
}

/**
 * Places all over the chart, from just above `point` outwards, each with a line that leads to it.
 * @type {(point: Point, text: Caption, half: Point) => Label[]}
 */
function nearestFirst(point, text, half) {
  const first = beside({ ...point, rx: 0, ry: 6 }, "above", text);
  const [across, down] = [half.x - first.rx - 1, half.y - first.ry - 1];
  const places = [];
  for (let row = -12; row <= 12; row++) {
    for (let column = -4; column <= 4; column++) {
      const x = clamp(point.x + 2 * LINE_HEIGHT * column, -across, across);
      const y = clamp(first.y + LINE_HEIGHT * row, -down, down);
      places.push({ ...first, x, y, leader: point });
    }
  }
  return places
    .filter((place) => !overlap(place, { ...point, rx: 4, ry: 4 }))
    .sort((a, b) => distance(a, point) - distance(b, point));
}

/** The largest clusters in the reader's place, or failing that in the island. @type {(spots: Spot[], here: Item) => Spot[]} */
function mainParts(spots, here) {
  const forks = spots.filter(({ node }) => isCluster(node));
  const within = forks.filter(({ node }) => node.parent === here);
  const parts = within.length ? within : forks.filter(({ node }) => node.depth === 2);
  return parts.sort((a, b) => b.node.size - a.node.size);
}

/** The children of the reader's place first, then the documents that are most magnified. @type {(spots: Spot[], here: Item) => Spot[]} */
function worthCaptions(spots, here) {
  const isNear = (/** @type {Spot} */ { node }) => node.parent === here;
  const worth = (/** @type {Spot} */ spot) =>
    (isNear(spot) ? 100 : 0) + (isCluster(spot.node) ? 10 : 0) + spot.scale;
  return spots
    .filter((spot) => (isNear(spot) ? spot.scale > 0.7 : isDocument(spot.node) && spot.scale > 1))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_CAPTIONS);
}

/** @param {Patch[]} patches */
function mostMagnified(patches) {
  return patches
    .filter((patch) => patch.radius > LEAST_NAMED && patch.spots[0].scale > 0.25)
    .sort((a, b) => b.radius - a.radius)
    .slice(0, MOST_CAPTIONS);
}

/** An island's caption is only ever below it, or one could be misread. @param {Patch} patch */
const underneath = (patch) => (/** @type {Caption} */ text) => [beside(patch, "below", text)];
/** A patch is round, so a caption may cut the corners of its box. @param {Box} box */
const core = ({ x, y, rx, ry }) => ({ x, y, rx: 0.9 * rx, ry: 0.9 * ry });

/** At most some hundreds of boxes that cover the outliers, however many those are. @param {Rim} rim */
function rimBoxes({ spots }) {
  const every = 2 * Math.floor(spots.length / 400) + 1; // odd, to take from both sides in turn
  return spots.filter((_, n) => n % every === 0).map(({ x, y }) => ({ x, y, rx: 6, ry: 6 }));
}

/** @type {(spot: Spot, middle: Point) => string[]} */
function outwardSides(spot, middle) {
  const [dx, dy] = [spot.x - middle.x, spot.y - middle.y];
  const [level, upright] = [dx < 0 ? "left" : "right", dy < 0 ? "above" : "below"];
  return isDocument(spot.node) ? [level, upright] : [level, upright, dy < 0 ? "below" : "above"];
}

/** @type {(box: Box, side: string, text: Caption) => Label} */
function beside(box, side, text) {
  const [rx, ry] = [text.width / 2 + 3, text.height / 2 + 1];
  const [across, down] = SIDES[side];
  const [x, y] = [box.x + across * (box.rx + rx + 2), box.y + down * (box.ry + ry + 1)];
  return { x, y, rx, ry, across, text, node: text.node };
}

/** @type {(box: Box, half: Point) => boolean} */
const isWithin = (box, half) =>
  Math.abs(box.x) + box.rx < half.x && Math.abs(box.y) + box.ry < half.y;

/** Text beside a spot is aligned towards it. Text on top of the drawing has a plate. @param {Label[]} labels */
function labelElements(labels) {
  const leaders = labels.map(({ x, y, leader }) =>
    leader ? `M${pathPoint({ x, y })}L${pathPoint(leader)}${discPath(leader, 1.5)}` : "",
  );
  const texts = labels.map(({ x, y, rx, ry, across, text, leader }) => {
    const plate = { class: "plate", x: x - rx, y: y - ry, width: 2 * rx, height: 2 * ry, rx: 4 };
    const transform = `translate(${pathPoint({ x: x - (across * text.width) / 2, y })})`;
    const anchor = ["end", "middle", "start"][across + 1];
    return [leader ? svg("rect", plate) : null, captionElement(text, anchor, transform)];
  });
  return [svg("path", { class: "leaders", d: leaders.join("") }), texts];
}
