// The fish-eye view of the paper's Figure 7: clusters under a lens, and outliers apart on its rim.

const GLIDE_TIME = 350; // milliseconds
const STRONGEST_LENS = 12;
const LEAST_AIMED_AT = 3; // pixels: a smaller dot leaves the pointer to its island

/** @type {(app: App) => View} */
function fisheyeView(app) {
  const chart = byId("fisheye-chart");
  const measures = textMeasures();
  let map = /** @type {Atlas | null} */ (null);
  let [half, frame] = [ORIGIN, ORIGIN];
  let here = app.here;
  let focus = { ...ORIGIN, power: 1 }; // as it is drawn
  let goal = focus; // where it is heading
  let targets = /** @type {Targets} */ ({ areas: [] });
  let request = 0;

  const atlas = () => (map = map?.root === app.root ? map : makeMap(app.root));

  /** The lens stays where the reader dragged it, until the tree, the room or the place changes. */
  function draw() {
    const [oldHalf, oldHere, oldMap] = [half, here, map];
    [half, here] = [centreChart(chart), app.here];
    frame = frameWithin(half);
    if (atlas() !== oldMap || distance(half, oldHalf) > 0) {
      cancelAnimationFrame(request);
      goal = wantedFocus();
      paint(goal);
    } else if (here !== oldHere) glide(wantedFocus(), GLIDE_TIME);
  }

  function wantedFocus() {
    const place = atlas()
      .islands.flatMap((island) => island.places)
      .find(({ node }) => node === here);
    return place ? closeUp(place, frame) : overview(atlas(), frame);
  }

  /** @param {Focus} newFocus */
  function paint(newFocus) {
    focus = newFocus;
    const patches = atlas().islands.map(seenThrough(lens(focus, atlas().radius, frame)));
    const top = topOf(here);
    const active = patches.find((patch) => patch.node === top);
    const rim = outliersOnRim(app.nodes.get("outliers"), frame, measures);
    const inFocus = new Set(active && walk(isDocument(here) ? (here.parent ?? here) : here));
    const scene = { patches, active, rim, here, inFocus };
    const labels = fisheyeLabels(scene, half, measures);
    targets = { labels, dots: dotsToAimAt(scene), areas: patches };
    refill(chart, sceneShapes(scene, frame), labelElements(labels, active));
  }

  /** @type {(newGoal: Focus, time: number) => void} */
  function glide(newGoal, time) {
    const [from, started] = [focus, performance.now()];
    const isInstant = !time || matchMedia("(prefers-reduced-motion)").matches;
    function step() {
      const done = isInstant ? 1 : Math.min((performance.now() - started) / time, 1);
      const between = (/** @type {keyof Focus} */ name) =>
        goal[name] + (from[name] - goal[name]) * (1 - done) ** 3;
      paint({ x: between("x"), y: between("y"), power: between("power") });
      if (done < 1) request = requestAnimationFrame(step);
    }
    goal = newGoal;
    cancelAnimationFrame(request);
    request = requestAnimationFrame(step);
  }

  /**
   * What is between the fingers stays there, as nearly as a lens allows.
   * @type {(movement: Movement, time?: number) => void}
   */
  function move({ x, y, dx, dy, factor }, time = 0) {
    const weakest = overview(atlas(), frame).power / 2;
    const power = clamp(goal.power * factor, weakest, STRONGEST_LENS);
    const moved = {
      x: goal.x + (x - dx) / goal.power - x / power,
      y: goal.y + (y - dy) / goal.power - y / power,
    };
    const inside = Math.min(1, (0.9 * atlas().radius) / (distance(moved, ORIGIN) || 1));
    glide({ x: moved.x * inside, y: moved.y * inside, power }, time);
  }

  /** Empty space leads back to the whole map. @param {Item | undefined} node */
  function open(node) {
    app.go(choosing(node ?? app.root));
    glide(wantedFocus(), GLIDE_TIME);
  }

  connectChart(chart, () => targets, open, move);
  onKeys(chart, () => chartKeyActions(app));
  const zoom = (/** @type {number} */ factor) =>
    move({ ...ORIGIN, dx: 0, dy: 0, factor }, GLIDE_TIME);
  return { element: chart, draw, zoom };
}

/**
 * The ellipse that the lens fills: it leaves room for the rim, and is not too long.
 * @param {Point} half
 */
function frameWithin(half) {
  const margin = clamp(Math.min(half.x, half.y) / 8, 32, 44);
  const [x, y] = [Math.max(half.x - margin, 40), Math.max(half.y - margin, 40)];
  return { x: Math.min(x, 1.4 * y), y: Math.min(y, 1.5 * x) };
}

/**
 * On the rim and the active island, a near miss still finds a dot.
 * @type {(scene: Scene) => Dot[]}
 */
function dotsToAimAt({ patches, active, rim }) {
  /** @type {(spots: Spot[], slack: number) => Dot[]} */
  const within = (spots, slack) => spots.map((spot) => ({ ...spot, reach: spot.rx + slack }));
  const large = patches.flatMap(({ spots }) => spots.filter(({ rx }) => rx >= LEAST_AIMED_AT));
  return [
    ...within(rim.spots, NEAR),
    ...(active ? within(active.spots, NEAR / 2) : within(large, 0)),
  ];
}
