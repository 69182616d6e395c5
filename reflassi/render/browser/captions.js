// Which of the fish-eye's nodes get a caption, and where. The most important are placed first,
// each on the first of its sides that is free; one with no free side goes without.

const MOST_CAPTIONS = 80;
const LEAST_NAMED = 6; // the radius below which an island has no caption
// The shapes that each kind of caption tries in turn.
const shape = (width, lines) => ({ width, lines });
const CLUSTER_SHAPES = [shape(132, 3), shape(92, 3), shape(140, 1), shape(72, 3), shape(90, 1)];
const DOCUMENT_SHAPES = [shape(210, 2), shape(130, 2), shape(190, 1), shape(130, 1), shape(76, 2)];
const HEADING_SHAPES = [shape(260, 2), shape(260, 1)];

/** Captions for the whole screen, or for the `active` island if one is being looked into. */
function fisheyeCaptions({ islands, active, rim }, selected, half, measures) {
  const taken = [...rim.captions.map(({ box }) => box), ...(active ? [] : rim.spots)];
  const place = captionPlacer(taken, half, measures);
  if (active) return [...rim.captions, ...closeUpCaptions(active, selected, taken, place)];
  return [...rim.captions, ...islandCaptions(islands, taken, place)];
}

/** A function that finds room for a caption among the boxes in `taken`, and then takes it. */
function captionPlacer(taken, half, measures) {
  const isFree = (box) => isWithin(box, half) && !taken.some((other) => overlap(box, other));
  return (node, shapes, boxesFor) => {
    for (const { width, lines } of shapes) {
      const text = caption(node, width, lines, measures);
      const box = boxesFor(text).find(isFree);
      if (!box) continue;
      taken.push(box);
      return [{ text, box }];
    }
    return [];
  };
}

/** Captions for the largest islands on the screen. Only below them, or one could be misread. */
function islandCaptions(islands, taken, place) {
  const visible = islands.filter((island) => island.radius > LEAST_DETAILED);
  taken.push(...visible.map((island) => ({ ...island, rx: 0.9 * island.rx, ry: 0.9 * island.ry })));
  return visible
    .filter((island) => island.radius > LEAST_NAMED && island.spots[0].scale > 0.25)
    .sort((a, b) => b.radius - a.radius)
    .slice(0, MOST_CAPTIONS)
    .flatMap((island) =>
      place(island.node, CLUSTER_SHAPES, (text) => [beside(island, "below", text)]),
    );
}

/** Captions for the island that is being looked into: its nodes', and then its own. */
function closeUpCaptions(island, selected, taken, place) {
  taken.push(...island.spots.filter((spot) => spot.rx > 2));
  const shapes = ({ node }) => (isDocument(node) ? DOCUMENT_SHAPES : CLUSTER_SHAPES);
  const within = worthCaptions(island, selected).flatMap((spot) =>
    place(spot.node, shapes(spot), (text) =>
      outwardSides(spot, island).map((side) => beside(spot, side, text)),
    ),
  );
  const above = (text) =>
    [4, 20, 40].map((gap) => beside({ ...island, ry: island.ry + gap }, "above", text));
  return [...within, ...place(island.node, HEADING_SHAPES, above)];
}

/** The chosen node and its children first, then the documents that are most magnified. */
function worthCaptions(island, selected) {
  const isNear = ({ node }) => node === selected || node.parent === selected;
  const worth = (spot) =>
    1000 * (spot.node === selected) + 100 * isNear(spot) + 10 * isCluster(spot.node) + spot.scale;
  return island.spots
    .slice(1)
    .filter((spot) => (isNear(spot) ? spot.scale > 0.7 : isDocument(spot.node) && spot.scale > 1))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_CAPTIONS);
}

function outwardSides(spot, island) {
  const [dx, dy] = [spot.x - island.x, spot.y - island.y];
  const [level, upright] = [dx < 0 ? "left" : "right", dy < 0 ? "above" : "below"];
  return isDocument(spot.node) ? [level, upright] : [level, upright, dy < 0 ? "below" : "above"];
}

/** The box that `text` takes on one side of a spot. A box has its middle and half its size. */
function beside(spot, side, text) {
  const [rx, ry] = [text.width / 2 + 3, text.height / 2 + 1];
  const [across, down] = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] }[side];
  const [x, y] = [spot.x + across * (spot.rx + rx + 2), spot.y + down * (spot.ry + ry + 1)];
  return { x, y, rx, ry, across, node: spot.node };
}

const overlap = (a, b) => Math.abs(a.x - b.x) < a.rx + b.rx && Math.abs(a.y - b.y) < a.ry + b.ry;
const isWithin = (box, half) =>
  Math.abs(box.x) + box.rx < half.x && Math.abs(box.y) + box.ry < half.y;

/** Text beside a spot is aligned towards it. */
function placedCaptionElement({ text, box }) {
  const anchor = ["end", "middle", "start"][box.across + 1];
  const origin = { x: box.x - (box.across * text.width) / 2, y: box.y };
  return captionElement(text, anchor, `translate(${pathPoint(origin)})`);
}
