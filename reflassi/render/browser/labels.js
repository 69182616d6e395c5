// Finding room for the fish-eye's captions. A label is a caption with its box on the screen.

// The shapes that each kind of caption tries in turn.
/** @type {(...sizes: number[][]) => Shape[]} */
const shapes = (...sizes) => sizes.map(([width, lines]) => ({ width, lines }));
const CLUSTER_SHAPES = shapes([132, 3], [92, 4], [140, 1], [72, 3], [90, 1]);
const DOCUMENT_SHAPES = shapes([210, 2], [130, 2], [190, 1], [130, 1], [76, 2]);
const SURE_SHAPES = shapes([150, 3], [110, 3]);
const LEAST_TELLING = 12; // characters: less of a title is not worth its room
const TRESPASS = 50; // pixels further that a caption goes, sooner than lie on another's island
/** @type {Record<string, number[]>} */
const SIDES = { left: [-1, 0], right: [1, 0], above: [0, -1], below: [0, 1] };

/**
 * Two ways to add to `labels`. Both try the given places, where those are clear of everything.
 * `insist` goes on to cover `dots` and `islands` if it must, but never what is `kept`.
 * @param {Point} half
 * @param {Measures} measures
 * @param {{kept: Box[], dots: Box[], islands: Set<Patch>}} obstacles
 */
function labeller(half, measures, { kept, dots, islands }) {
  const labels = /** @type {Label[]} */ ([]);
  // An island is round, so a caption may cut the corners of its box.
  const cores = [...islands].map((patch) => ({ ...patch, rx: 0.9 * patch.rx, ry: 0.9 * patch.ry }));
  /** @type {(box: Box, others: Box[]) => boolean} */
  const meets = (box, others) => others.some((other) => overlap(box, other));
  /** @param {Label} label */
  const hasRoom = (label) => isWithin(label, half) && !meets(label, kept) && !meets(label, labels);
  /** @param {Label} label */
  const trespasses = (label) =>
    cores.some((core) => overlap(label, core) && core.node !== topOf(label.node));
  /** @param {Label} label */
  const isClear = (label) => hasRoom(label) && !trespasses(label) && !meets(label, dots);

  /** @type {(node: Item, shapes: Shape[], places: Places, fits: typeof hasRoom) => boolean} */
  function attempt(node, shapes, places, fits) {
    if (labels.some((label) => label.node === node)) return true;
    return shapes.some((shape) => {
      const text = caption(node, shape, measures);
      const tells = !text.lost || node.label.length - text.lost >= LEAST_TELLING;
      const label = (tells || fits === hasRoom) && places(text).find(fits);
      return label && labels.push(label);
    });
  }

  return {
    labels,
    /** @type {(node: Item, places: Places) => void} */
    offer(node, places) {
      attempt(node, isDocument(node) ? DOCUMENT_SHAPES : CLUSTER_SHAPES, places, isClear);
    },
    /** @type {(node: Item, point: Point, places: Places) => void} */
    insist(node, point, places) {
      /** @type {Places} */
      const anywhere = (text) =>
        placesAbout(point, text, half)
          .map((label) => ({ label, cost: distance(label, point) + TRESPASS * +trespasses(label) }))
          .sort((a, b) => a.cost - b.cost)
          .map(({ label }) => label);
      if (attempt(node, SURE_SHAPES, places, isClear)) return;
      attempt(node, SURE_SHAPES, anywhere, hasRoom);
    },
  };
}

/**
 * A grid of places that leave `point` in sight, each with a line that leads to it.
 * @type {(point: Point, text: Caption, half: Point) => Label[]}
 */
function placesAbout(point, text, half) {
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
  const spared = { x: point.x, y: point.y, rx: 4, ry: 4 };
  return places.filter((place) => !overlap(place, spared));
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

/**
 * Text beside a spot is aligned towards it. A cluster's title on an island has a plate behind it.
 * @type {(labels: Label[], active: Patch | undefined) => Content}
 */
function labelElements(labels, active) {
  const leaders = labels.map(({ x, y, leader }) =>
    leader ? `M${pathPoint({ x, y })}L${pathPoint(leader)}${discPath(leader, 1.5)}` : "",
  );
  const texts = labels.map(({ x, y, rx, ry, across, text, leader, node }) => {
    const plate = { class: "plate", x: x - rx, y: y - ry, width: 2 * rx, height: 2 * ry, rx: 4 };
    const transform = `translate(${pathPoint({ x: x - (across * text.width) / 2, y })})`;
    return svg(
      "g",
      { class: active && active.node !== topOf(node) ? "beyond" : null },
      leader || (isCluster(node) && node.depth > 1) ? svg("rect", plate) : null,
      captionElement(text, ["end", "middle", "start"][across + 1], transform),
    );
  });
  return [svg("path", { class: "leaders", d: leaders.join("") }), texts];
}
