// Moving from step to step. The address keeps the step, so that a link can lead to it.

const PAUSE = 2200; // milliseconds on each step, when playing
const MOST_SIDE_BY_SIDE = 14; // documents whose two matrices leave room for the buckets

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const lastStep = run.steps.length - 1;
let current = 0;
let timer = 0;

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(lastStep, index));
  const step = run.steps[current];
  slider.value = `${current}`;
  slider.setAttribute("aria-valuetext", `${current + 1}: ${step.title}`);
  byId("position").textContent = `${current + 1} / ${lastStep + 1}`;
  byId("title").textContent = step.title;
  byId("text").textContent = step.text;
  // A button that is really disabled would drop the keyboard's focus.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", `${current === 0}`);
  for (const id of ["next", "last"]) {
    byId(id).setAttribute("aria-disabled", `${current === lastStep}`);
  }
  for (const item of byId("stages").querySelectorAll("li")) {
    item.setAttribute("aria-current", item.dataset.stage === step.stage ? "step" : "false");
  }
  for (const item of byId("cases").querySelectorAll("div")) {
    item.setAttribute("aria-current", `${item.dataset.case === `${step.case}`}`);
  }
  drawMatrices(step);
  drawBuckets(step);
  drawTree(step);
  drawWork(current);
  drawArrows(step);
}

/**
 * A move by the reader, which ends playing.
 * @param {number} index
 */
function go(index) {
  setPlaying(false);
  show(index);
  try {
    history.replaceState(null, "", `#${current + 1}`);
  } catch {
    // A notebook's frame has no address of its own.
  }
}

/** @param {boolean} isOn */
function setPlaying(isOn) {
  clearInterval(timer);
  timer = isOn ? setInterval(playOn, PAUSE) : 0;
  byId("play").textContent = isOn ? "Pause" : "Play";
  if (isOn) show(current === lastStep ? 0 : current + 1);
}

function playOn() {
  if (current + 1 < lastStep) show(current + 1);
  else go(lastStep);
}

/**
 * The start of the next merge, or of the one before.
 * @param {number} direction
 */
function nearestMerge(direction) {
  let index = current + direction;
  while (run.steps[index] && run.steps[index].stage !== "find") index += direction;
  return index;
}

/** @param {KeyboardEvent} key */
function onKey(key) {
  if (key.altKey || key.ctrlKey || key.metaKey) return;
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: key.shiftKey ? nearestMerge(-1) : current - 1,
    ArrowRight: key.shiftKey ? nearestMerge(1) : current + 1,
    Home: 0,
    End: lastStep,
  };
  if (key.key in targets) go(targets[key.key]);
  else if (key.key.toLowerCase() === "p") setPlaying(!timer);
  else return;
  key.preventDefault();
}

function stepInAddress() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) - 1 : current;
}

function start() {
  slider.max = `${lastStep}`;
  byId("notice").hidden = !run.notice;
  byId("notice").textContent = `Crowded: ${run.notice}.`;
  const board = byId("board");
  board.classList.toggle("large", size > MOST_SIDE_BY_SIDE);
  board.style.setProperty("--across", `${size + 2}`); // the names, and a merge's new row

  byId("first").onclick = () => go(0);
  byId("back").onclick = () => go(current - 1);
  byId("next").onclick = () => go(current + 1);
  byId("last").onclick = () => go(lastStep);
  byId("play").onclick = () => setPlaying(!timer);
  slider.oninput = () => go(slider.valueAsNumber);
  board.onpointerover = ({ target }) => {
    const pointed = /** @type {Element} */ (target).closest("[data-pair]");
    drawArrows(run.steps[current], pointed?.getAttribute("data-pair") ?? undefined);
  };
  board.onmouseleave = () => drawArrows(run.steps[current]);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => show(stepInAddress()));
  addEventListener("resize", () => show(current));
  drawScaling();
  show(stepInAddress());
}

start();
