// The fish-eye view of the paper's Figure 7: clusters under a lens, and outliers apart on its rim.
//
// All shapes of one colour are one path, which keeps thousands of documents quick to redraw.

const GLIDE_TIME = 350; // milliseconds
const COLOUR_STEPS = 8;
const OUTLINE_POINTS = 12;

function fisheyeView(app) {
  const chart = byId("fisheye-chart");
  const measures = textMeasures();
  let map, focus, frame, half;
  let targets = []; // what can be pointed at, the foremost first
  let request = 0;

  function draw() {
    map = makeMap(app.root);
    half = clearChart(chart);
    frame = frameWithin(half);
    cancelAnimationFrame(request);
    paint(wantedFocus());
  }

  function wantedFocus() {
    const places = map.islands.flatMap((island) => island.places);
    const place = places.find(({ node }) => node === app.selected);
    return place ? closeUp(place, frame) : overview(map, frame);
  }

  function paint(newFocus) {
    focus = newFocus;
    const { selected } = app;
    const islands = map.islands.map(seenThrough(lens(focus, map.radius, frame)));
    const top = selected && [...ancestors(selected), selected][1];
    const active = islands.find((island) => island.node === top);
    const rim = outliersOnRim(app.nodes.get("outliers"), frame, measures);
    const taken = rim.captions.map(({ box }) => box);
    const captions = [...rim.captions, ...placeCaptions(islands, active, selected, taken, half, measures)];
    const spots = [...islands.flatMap((island) => island.spots), ...rim.spots];
    const chosen = spots.find((spot) => spot.node === selected);
    const near = active ? [active] : islands;
    const readable = near.flatMap((island) => island.spots).filter((spot) => spot.scale > 1);
    targets = [...captions.map(({ box }) => box), ...[...readable, ...rim.spots].map(padded), ...islands];
    refill(
      chart,
      svg("ellipse", { class: "glass", rx: frame.x + 6, ry: frame.y + 6 }),
      svg("g", { class: active ? "faded" : null }, islandShapes(islands.filter((i) => i !== active)), dots(rim.spots)),
      active && islandShapes([active]),
      chosen && svg("path", { class: "ring", d: discPath({ ...chosen, rx: chosen.rx + 3 }) }),
      captions.map(placedCaptionElement),
      svg("title", {}),
    );
  }

  function glide(goal, time = GLIDE_TIME) {
    const [from, started] = [focus, performance.now()];
    const isInstant = !time || matchMedia("(prefers-reduced-motion)").matches;
    function step() {
      const done = isInstant ? 1 : Math.min((performance.now() - started) / time, 1);
      const between = (name) => goal[name] + (from[name] - goal[name]) * (1 - done) ** 3;
      paint({ x: between("x"), y: between("y"), power: between("power") });
      if (done < 1) request = requestAnimationFrame(step);
    }
    cancelAnimationFrame(request);
    request = requestAnimationFrame(step);
  }

  function drag(from, dx, dy) {
    const [x, y] = [from.x - dx / from.power, from.y - dy / from.power];
    const inside = Math.min(1, (map.radius - CHANNEL) / Math.hypot(x, y));
    if (map.islands.length) glide({ x: x * inside, y: y * inside, power: from.power }, 0);
  }

  function zoom(factor, time) {
    glide({ ...focus, power: clamp(focus.power * factor, 0.2, 12) }, time);
  }

  function pointedAt(event) {
    const { left, top } = chart.getBoundingClientRect();
    const point = { x: event.clientX - left - half.x, y: event.clientY - top - half.y, rx: 0, ry: 0 };
    return targets.find((target) => overlap(target, point))?.node;
  }

  function hover(event) {
    const node = pointedAt(event);
    chart.classList.toggle("pointing", Boolean(node));
    chart.lastChild.textContent = node ? described(node) : "";
  }

  function pinch(event) {
    if (!event.ctrlKey) return; // a plain wheel must still scroll the notebook around the page
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), 0);
  }

  onDragOrTap(chart, () => focus, drag, (event) => select(app, pointedAt(event)));
  onKeys(chart, () => ({ ...chartKeyActions(app), "+": () => zoom(1.5), "-": () => zoom(1 / 1.5) }));
  chart.addEventListener("mousemove", hover);
  chart.addEventListener("wheel", pinch, { passive: false });
  byId("zoom-in").addEventListener("click", () => zoom(1.5));
  byId("zoom-out").addEventListener("click", () => zoom(1 / 1.5));
  return { draw, showSelected: () => glide(wantedFocus()), resize: draw };
}

/** `drag` gets what `grab` returned as the pointer went down, and how far it has moved since. */
function onDragOrTap(element, grab, drag, tap) {
  let press = null;
  element.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    press = { x: event.clientX, y: event.clientY, held: grab(), hasMoved: false };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.hasMoved ||= Math.hypot(dx, dy) > 5;
    if (press.hasMoved) drag(press.held, dx, dy);
  });
  element.addEventListener("pointerup", (event) => press && !press.hasMoved && tap(event));
  element.addEventListener("lostpointercapture", () => (press = null));
}

/** The ellipse that the lens fills: it leaves room for the rim, and is not too long. */
function frameWithin(half) {
  const margin = clamp(Math.min(half.x, half.y) / 8, 26, 44);
  const [x, y] = [Math.max(half.x - margin, 40), Math.max(half.y - margin, 40)];
  return { x: Math.min(x, 1.6 * y), y: Math.min(y, 1.6 * x) };
}

/** A function that gives an island's outline, box and `spots` on the screen. */
function seenThrough(project) {
  return (island) => {
    const spots = new Map();
    for (const place of island.places) {
      const { x, y, scale } = project(place);
      const rx = clamp((isDocument(place.node) ? 3.2 : 2.2) * scale, 0.7, 7);
      spots.set(place, { x, y, scale, rx, ry: rx, node: place.node, parent: spots.get(place.parent) });
    }
    const outline = Array.from({ length: OUTLINE_POINTS }, (_, n) => {
      // A smooth curve cuts the corners, so they stand a little outside the shore.
      const { x, y } = polar((TURN * n) / OUTLINE_POINTS, 1.035 * island.radius);
      return project({ x: island.x + x, y: island.y + y });
    });
    return { node: island.node, spots: [...spots.values()], outline, ...boundingBox(outline) };
  };
}

function boundingBox(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, rx: (right - left) / 2, ry: (bottom - top) / 2 };
}

const padded = (spot) => ({ ...spot, rx: spot.rx + 3, ry: spot.ry + 3 });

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

function islandShapes(islands) {
  const spots = islands.flatMap((island) => island.spots);
  const branches = spots.filter((spot) => spot.parent && spot.scale > 0.3);
  const branch = (spot) => `M${pathPoint(spot.parent)}L${pathPoint(spot)}`;
  const forks = spots.filter((spot) => isCluster(spot.node) && spot.scale > 0.3);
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
  for (const thing of things) paths[Math.round(COLOUR_STEPS * colourOf(thing.node))] += pathOf(thing);
  return paths.map((d, step) => d && svg("path", { class: name, d, [variable]: step / COLOUR_STEPS }));
}

function discPath({ x, y, rx }) {
  const r = Math.round(10 * rx) / 10;
  return `M${pathPoint({ x: x - r, y })}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** A closed curve through the middles of a polygon's sides. */
function smoothPath(corners) {
  const middle = (a, b) => pathPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const curves = corners.map((corner, n) => `Q${pathPoint(corner)} ${middle(corner, corners[(n + 1) % corners.length])}`);
  return `M${middle(corners.at(-1), corners[0])}${curves.join("")}Z`;
}
