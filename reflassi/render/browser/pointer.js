// What a mouse or a finger does, and what lies under it. Both charts use this and nothing else.

const DRAG_START = 6; // pixels: a press that moves less is a tap
const NEAR = 8; // pixels by which a tap may miss something small
const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * What is drawn foremost at a point: a label, else the nearest dot in reach, else an area. An
 * area is tested by the very path that draws it.
 * @type {(targets: Targets, pointer: Point) => Item | undefined}
 */
function nodeAt({ labels = [], dots = [], areas, origin = ORIGIN }, pointer) {
  const point = { x: pointer.x - origin.x, y: pointer.y - origin.y };
  const { x, y } = point;
  const shape = (/** @type {Area} */ area) => (area.shape ??= new Path2D(area.path));
  const inReach = dots.filter((dot) => distance(dot, point) <= dot.reach);
  probe.lineWidth = NEAR;
  const target =
    labels.find((label) => overlap(label, { x, y, rx: 0, ry: 0 })) ??
    inReach.sort((a, b) => distance(a, point) - distance(b, point))[0] ??
    areas.findLast((area) => probe.isPointInPath(shape(area), x, y)) ??
    areas.findLast((area) => probe.isPointInStroke(shape(area), x, y));
  return target?.node;
}

/**
 * Let a chart be pointed at, tapped, dragged and pinched.
 * @param {HTMLElement} chart
 * @param {() => Targets} targets
 * @param {(node: Item | undefined) => void} open
 * @param {(movement: Movement) => void} move
 */
function connectChart(chart, targets, open, move) {
  onGestures(chart, { tap: (point) => open(nodeAt(targets(), point)), move });
  chart.addEventListener("pointermove", (event) => {
    const node = event.buttons ? undefined : nodeAt(targets(), fromMiddle(chart, event));
    chart.classList.toggle("pointing", Boolean(node));
    chart.parentElement?.setAttribute("title", node ? described(node) : "");
  });
  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!event.ctrlKey) return; // a plain wheel must still scroll the notebook around the page
    event.preventDefault();
    const factor = Math.exp(-clamp(event.deltaY, -30, 30) / 100);
    move({ ...fromMiddle(chart, event), dx: 0, dy: 0, factor });
  }
  chart.addEventListener("wheel", wheel, { passive: false });
}

/**
 * `move` is told where the fingers are, how far they went, and how much they spread.
 * @param {HTMLElement} element
 * @param {{tap(point: Point): void, move(movement: Movement): void}} gestures
 */
function onGestures(element, { tap, move }) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let press = /** @type {PointerEvent | null} */ (null); // while it may yet be a tap

  function grip() {
    const [a, b = a] = fingers.values();
    const [clientX, clientY] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
    return { clientX, clientY, spread: distance(onScreen(a), onScreen(b)) || 1 };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    press = fingers.size ? null : event;
    fingers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    if (press && distance(onScreen(press), onScreen(event)) < DRAG_START) return;
    press = null;
    const before = grip();
    fingers.set(event.pointerId, event);
    const after = grip();
    const [dx, dy] = [after.clientX - before.clientX, after.clientY - before.clientY];
    move({ ...fromMiddle(element, after), dx, dy, factor: after.spread / before.spread });
  });
  element.addEventListener("pointerup", (event) => fingers.delete(event.pointerId));
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  // A tap acts on its click, which is its last event. Any earlier, the click would go on to press
  // whatever the tap had brought under the finger. A click from the keyboard has no `detail`.
  element.addEventListener("click", (event) => {
    if (press || !event.detail) tap(fromMiddle(element, press ?? event));
    press = null;
  });
}

/** @param {{clientX: number, clientY: number}} event */
const onScreen = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @type {(element: Element, event: {clientX: number, clientY: number}) => Point} */
function fromMiddle(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}
