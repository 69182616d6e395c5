// The fish-eye view of the paper's Figure 7: clusters under a lens, and outliers apart on its rim.

const GLIDE_TIME = 350; // milliseconds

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
    const islands = map.islands.map(seenThrough(lens(focus, map.radius, frame)));
    const top = app.selected && [...ancestors(app.selected), app.selected][1];
    const active = islands.find((island) => island.node === top);
    const rim = outliersOnRim(app.nodes.get("outliers"), frame, measures);
    const scene = { islands, active, rim };
    const captions = fisheyeCaptions(scene, app.selected, half, measures);
    const tooltip = svg("title", {});
    targets = targetsIn(scene, captions);
    refill(
      chart,
      sceneShapes(scene, app.selected, frame),
      captions.map(placedCaptionElement),
      tooltip,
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
    const inside = Math.min(1, (0.9 * map.radius) / Math.hypot(x, y));
    if (map.islands.length) glide({ x: x * inside, y: y * inside, power: from.power }, 0);
  }

  function zoom(factor, time) {
    glide({ ...focus, power: clamp(focus.power * factor, 0.2, 12) }, time);
  }

  function pointedAt(event) {
    const { left, top } = chart.getBoundingClientRect();
    const [x, y] = [event.clientX - left - half.x, event.clientY - top - half.y];
    return targets.find((target) => overlap(target, { x, y, rx: 0, ry: 0 }))?.node;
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

  const tap = (event) => select(app, pointedAt(event));
  onDragOrTap(chart, () => focus, drag, tap);
  onKeys(chart, () => ({
    ...chartKeyActions(app),
    "+": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
  }));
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
  const margin = clamp(Math.min(half.x, half.y) / 8, 32, 44);
  const [x, y] = [Math.max(half.x - margin, 40), Math.max(half.y - margin, 40)];
  return { x: Math.min(x, 1.4 * y), y: Math.min(y, 1.5 * x) };
}

/** Spots too small to aim at leave the pointer to their island. */
function targetsIn({ islands, active, rim }, captions) {
  const near = (active ? [active] : islands).flatMap((island) => island.spots);
  const spots = [...near.filter((spot) => spot.scale > 1), ...rim.spots];
  const padded = spots.map((spot) => ({ ...spot, rx: spot.rx + 3, ry: spot.ry + 3 }));
  return [...captions.map(({ box }) => box), ...padded, ...islands];
}
