// The recorded run, as page.py writes it, and the making of elements.

/**
 * Clusters go by number, and pairs by address: from 1, with 0 for none.
 * @typedef {{level: number, children: number[]}} Branch
 * @typedef {object} State
 * @property {number[]} unmarked
 * @property {number[][]} similarity
 * @property {number[][]} pointer
 * @property {Record<number, number[]>} buckets
 */
/**
 * `Step` in steps.py, with the two counts of work.
 * @typedef {object} Step
 * @property {string} stage
 * @property {string} title
 * @property {string} text
 * @property {number | null} matrix
 * @property {number | null} lists
 * @property {number} searches
 * @property {number} merged
 * @property {number} chosen
 * @property {number | null} case
 * @property {number[]} entering
 * @property {number[]} leaving
 * @property {number} operations
 * @property {number} scanned
 */
/**
 * @typedef {object} Run
 * @property {string} notice
 * @property {string[]} names  of each cluster
 * @property {string[]} labels  of each document
 * @property {string[]} values  of each level, and last of a single document
 * @property {string[][]} given  the similarities before rounding
 * @property {Branch[]} clusters
 * @property {Branch} root
 * @property {number[][]} pairs  the two clusters at each address
 * @property {State[]} states
 * @property {Step[]} steps
 */

/** @type {Run} */
const run = JSON.parse(byId("data").textContent ?? "");
const size = run.labels.length;
const levels = run.values.length - 1;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Strings become text nodes, so users' text is never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
function html(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(string | Node)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/**
 * The two clusters that this step is merging, or none.
 * @param {Step} step
 */
function partsOf(step) {
  return run.pairs[step.chosen - 1] ?? [];
}

/**
 * The cluster that this step's merge has made, or -1.
 * @param {Step} step
 */
function unionOf(step) {
  return step.case ? size + step.merged - 1 : -1;
}

/**
 * The class of a pair, in the pointer matrix and in its list.
 * @param {Step} step
 * @param {number} address
 */
function roleOf(step, address) {
  if (step.leaving.includes(address)) return "leaving";
  if (step.entering.includes(address)) return "entering";
  return address && address === step.chosen ? "chosen" : "";
}

/** @param {number} level */
function strengthOf(level) {
  return `${level / levels}`;
}
