// Making elements. A string among the children becomes a text node: nothing is parsed as markup.

const DOT = " \u00b7 ";
const ELLIPSIS = "\u2026";

const byId = (id) => document.getElementById(id);

function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  const namespace = byId("circle-chart").namespaceURI;
  return filled(document.createElementNS(namespace, tag), attributes, children);
}

/** `onclick` is a listener, and a name that starts with "--" is a variable for the style sheet. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) continue;
    if (name === "onclick") element.addEventListener("click", value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

function refill(element, ...children) {
  element.replaceChildren();
  filled(element, {}, children);
}

/** `text` with the filter's words marked. */
function marked(text, words) {
  if (!words.length) return text;
  const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = text.split(new RegExp(`(${literals.join("|")})`, "i"));
  return pieces.map((piece, n) => (n % 2 ? html("mark", {}, piece) : piece));
}

function link(address, attributes, text) {
  const target = { href: address.href, target: "_blank", rel: "noopener noreferrer" };
  return html("a", { ...target, ...attributes }, text);
}

function follow({ address }) {
  if (address) link(address, {}).click();
}

function documentDot(node) {
  return html("i", { class: "dot", "--shade": node.shade });
}

const numbers = new Intl.NumberFormat("en");
const percent = (share) => `${Math.round(100 * share)}%`;
const counted = (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const sum = (values) => values.reduce((total, value) => total + value, 0);
