// Making elements. A string among the children becomes a text node: nothing is parsed as markup.

const DOT = " \u00b7 ";
const ELLIPSIS = "\u2026";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(tag: string, attributes: Attributes, ...children: Content[]) => HTMLElement} */
function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes: Attributes, ...children: Content[]) => Element} */
function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A function is a listener for clicks, and a name that starts with "--" is for the style sheet.
 * @type {<E extends HTMLElement | SVGElement>(element: E, a: Attributes, c: Content) => E}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) continue;
    if (typeof value === "function") element.addEventListener("click", () => value());
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  if (Array.isArray(children)) for (const child of children) filled(element, {}, child);
  else if (children) element.append(children);
  return element;
}

/** @type {(element: HTMLElement, ...children: Content[]) => void} */
function refill(element, ...children) {
  element.replaceChildren();
  filled(element, {}, children);
}

/** @type {(address: URL, attributes: Attributes, text: Content) => HTMLElement} */
function link(address, attributes, text) {
  const target = { href: address.href, target: "_blank", rel: "noopener noreferrer" };
  return html("a", { ...target, ...attributes }, text);
}

/** @param {Leaf} node */
function follow({ address }) {
  if (address) link(address, {}, null).click();
}

/** @param {Leaf} node */
function documentDot(node) {
  return html("i", { class: "dot", "--shade": node.shade });
}

/**
 * `actions` gives the function for each key that means something at the moment.
 * @type {(element: HTMLElement, actions: (event: KeyboardEvent) => KeyActions) => void}
 */
function onKeys(element, actions) {
  element.addEventListener("keydown", (event) => {
    const action = actions(event)[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

const numbers = new Intl.NumberFormat("en");
/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;
/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
