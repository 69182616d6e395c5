// Which of the fish-eye's nodes get a caption, and where. The most important are placed first,
// each on the first of its sides that is free; one with no free side goes without.

const MOST_CAPTIONS = 80;
const LEAST_ISLAND = 11; // on the screen: the radius below which an island has no caption
const LEAST_SCALE = 1.7; // and the magnification below which the nodes on one have none

/** `islands` and their `spots` are on the screen. `active` is the island being looked into. */
function placeCaptions(islands, active, selected, taken, half, measures) {
  const placed = [];
  const isFree = (box) => isWithin(box, half) && !taken.some((other) => overlap(box, other));

  function place(spot, sides, sizes) {
    for (const [width, most] of sizes) {
      const text = caption(spot.node, width, most, measures);
      const box = sides.map((side) => beside(spot, side, text)).find(isFree);
      if (!box) continue;
      taken.push(box);
      placed.push({ text, box });
      return;
    }
  }

  const nameIsland = (island) => place(island, ["below", "above"], [[132, 3], [92, 3], [110, 1]]);
  if (active) {
    taken.push(...active.spots.filter((spot) => spot.rx > 2).map(boxAround));
    const spots = worthCaptions(active, selected);
    const nameSpot = (spot) => place(spot, outwardSides(spot, active), [[210, 2], [130, 2], [150, 1], [84, 2]]);
    spots.filter((spot) => spot.node === selected).forEach(nameSpot);
    place({ ...active, ry: active.ry + 26 }, ["above", "below"], [[240, 2]]);
    spots.filter((spot) => spot.node !== selected).forEach(nameSpot);
  } else {
    const large = islands.filter((island) => Math.min(island.rx, island.ry) > LEAST_ISLAND / 2);
    taken.push(...large.map((island) => boxAround({ ...island, rx: 0.8 * island.rx, ry: 0.8 * island.ry })));
    const named = large.filter((island) => island.rx * island.ry > LEAST_ISLAND ** 2);
    named.sort((a, b) => b.rx * b.ry - a.rx * a.ry).slice(0, MOST_CAPTIONS).forEach(nameIsland);
  }
  return placed;
}

/** The chosen node and its children first, then clusters, then what is most magnified. */
function worthCaptions(island, selected) {
  const isNear = ({ node }) => node === selected || node.parent === selected;
  const worth = (spot) =>
    1000 * (spot.node === selected) + 100 * isNear(spot) + 10 * isDocument(spot.node) + spot.scale;
  return island.spots
    .slice(1)
    .filter((spot) => isNear(spot) || spot.scale >= LEAST_SCALE)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_CAPTIONS);
}

function outwardSides(spot, island) {
  const [dx, dy] = [spot.x - island.x, spot.y - island.y];
  const [level, upright] = [dx < 0 ? "left" : "right", dy < 0 ? "above" : "below"];
  return isDocument(spot.node) ? [level, upright] : ["below", "above", level];
}

/** The box that `text` takes on one side of a spot. A box has its middle and half its size. */
function beside(spot, side, text) {
  const [rx, ry] = [text.width / 2 + 3, text.height / 2 + 1];
  const [across, down] = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] }[side];
  const [x, y] = [spot.x + across * (spot.rx + rx + 2), spot.y + down * (spot.ry + ry + 1)];
  return { x, y, rx, ry, across, node: spot.node };
}

const boxAround = ({ x, y, rx, ry }) => ({ x, y, rx, ry });
const overlap = (a, b) => Math.abs(a.x - b.x) < a.rx + b.rx && Math.abs(a.y - b.y) < a.ry + b.ry;
const isWithin = (box, half) => Math.abs(box.x) + box.rx < half.x && Math.abs(box.y) + box.ry < half.y;

/** Text beside a spot is aligned towards it. */
function placedCaptionElement({ text, box }) {
  const anchor = ["end", "middle", "start"][box.across + 1];
  const origin = { x: box.x - (box.across * text.width) / 2, y: box.y };
  return captionElement(text, anchor, `translate(${pathPoint(origin)})`);
}
