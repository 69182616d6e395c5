// Which of the fish-eye's nodes get a caption. Some must have one: the reader's place, the largest
// islands, and the island under the lens with its main parts. Others are offered what room is left.

const MOST_OFFERED = 80;
const ROOM_FOR_EACH = 36000; // square pixels of chart, for each island or part that must be named
const ALWAYS_NAMED = { islands: 6, parts: 3, most: 8 };
const STILL_NAMED = 0.1; // of all documents: an island so large is named even beside the active one
const LEAST_NAMED = 6; // the radius below which any other island has no caption
const LOOKED_INTO = 0.4; // of the chart's half: an island so large in the middle is under the lens
const ZOOM_BUTTONS = { rx: 72, ry: 42 }; // from the chart's corner, as charts.css places them

/** @type {(scene: Scene, half: Point, measures: Measures) => Label[]} */
function fisheyeLabels(scene, half, measures) {
  const { patches, active, rim, here, inFocus } = scene;
  const isUnderLens = (/** @type {Patch} */ { middle, radius }) =>
    radius > LOOKED_INTO * Math.min(half.x, half.y) && distance(middle, ORIGIN) < 0.8 * radius;
  const lensed = patches.find(isUnderLens) ?? active;
  const spots = lensed?.spots.filter(({ node }) => lensed !== active || inFocus.has(node)) ?? [];
  const others = active ? [] : patches.filter((patch) => patch.radius > LEAST_DETAILED);
  const chosen = chosenSpot(scene);

  const room = Math.floor((4 * half.x * half.y) / ROOM_FOR_EACH);
  const parts = mainParts(spots).slice(0, clamp(room, ALWAYS_NAMED.parts, ALWAYS_NAMED.most));
  const largest = patches
    .slice(0, clamp(room, ALWAYS_NAMED.islands, ALWAYS_NAMED.most))
    .filter(({ node }) => !active || node.size >= STILL_NAMED * (node.parent?.size ?? 0));
  const { labels, offer, insist } = labeller(half, measures, {
    kept: [
      { ...half, ...ZOOM_BUTTONS },
      rim.labels,
      chosen ?? [],
      active ? [] : rimBoxes(rim),
    ].flat(),
    dots: spots.filter((spot) => spot.rx > 2),
    islands: new Set([...others, ...largest, ...(lensed ? [lensed] : [])]),
  });
  /** @type {(spot: Spot) => Places} */
  const around = (spot) => (text) =>
    outwardSides(spot, lensed ?? ORIGIN).map((side) => beside(spot, side, text));
  /** Any island but the one under the lens has its caption below it, or one could be misread. */
  const by = (/** @type {Patch} */ patch) => (/** @type {Caption} */ text) => [
    beside(patch, patch === lensed ? "above" : "below", text),
  ];

  if (chosen && here !== active?.node) insist(here, chosen, around(chosen));
  for (const patch of [active, lensed]) if (patch) insist(patch.node, patch.middle, by(patch));
  for (const spot of [...spots.slice(0, 1), ...parts]) insist(spot.node, spot, around(spot));
  for (const patch of largest) insist(patch.node, patch.middle, by(patch));
  for (const spot of worthCaptions(spots, here)) offer(spot.node, around(spot));
  for (const patch of mostMagnified(others)) offer(patch.node, by(patch));
  return [...rim.labels, ...labels];
}

/** The clusters that are children of the first spot, the largest first. @param {Spot[]} spots */
function mainParts([whole, ...spots]) {
  const parts = spots.filter(({ node, parent }) => isCluster(node) && parent === whole);
  return parts.sort((a, b) => b.node.size - a.node.size);
}

/**
 * The children of the reader's place first, then the documents that are most magnified.
 * @type {(spots: Spot[], here: Item) => Spot[]}
 */
function worthCaptions(spots, here) {
  const isNear = (/** @type {Spot} */ { node }) => node.parent === here;
  const worth = (/** @type {Spot} */ spot) =>
    (isNear(spot) ? 100 : 0) + (isCluster(spot.node) ? 10 : 0) + spot.scale;
  return spots
    .filter((spot) => (isNear(spot) ? spot.scale > 0.7 : isDocument(spot.node) && spot.scale > 1))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_OFFERED);
}

/** @param {Patch[]} patches */
function mostMagnified(patches) {
  return patches
    .filter((patch) => patch.radius > LEAST_NAMED && patch.spots[0].scale > 0.25)
    .sort((a, b) => b.radius - a.radius)
    .slice(0, MOST_OFFERED);
}

/** At most some hundreds of boxes that cover the outliers, however many. @param {Rim} rim */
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
