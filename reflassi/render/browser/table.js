// Documents as a CSV file, with the columns of hierarchy/rows.py and the cells of table.py.

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel takes UTF-8 for the local code page
const STARTS_FORMULA = /^[\t\r\n]|^\s*[-+=@\uff1d\uff0b\uff0d\uff20]/;
const NUMBER = /^[-+]?(\d*[.,])?\d+(e[-+]?\d+)?$/i;

/**
 * Save the documents that are shown below `node`, in the input's order.
 * @type {(app: App, node: Item) => void}
 */
function downloadRows({ hierarchy, state }, node) {
  const documents = documentsOf(node).sort(inInputOrder);
  const rows = [hierarchy.columns.headings, ...documents.map((each) => tableRow(each, hierarchy))];
  const lines = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`);
  const file = new Blob([BYTE_ORDER_MARK, lines.join("")], { type: "text/csv;charset=utf-8" });
  const words = `${node.parent ? node.label : ""} ${state.filter}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  const href = URL.createObjectURL(file);
  html("a", { href, download: `${words?.slice(0, 8).join("-") ?? "documents"}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000); // nothing tells when the browser has read it
}

/**
 * A document's place is that in the whole tree, whatever the slider or the order.
 * @type {(node: Leaf, hierarchy: Hierarchy) => string[]}
 */
function tableRow(node, { nodes, columns }) {
  const { id, title, text, url, score, fields } = node;
  const own = new Map([...Object.entries({ id, title, text, url, score }), ...fields]);
  const path = ancestors(nodes.get(node.key) ?? node).filter(isCluster);
  const titles = path.map((cluster) => cluster.title);
  const place = [(path[0]?.position ?? 0) - 1, titles[0], titles.join(" > ")];
  return [...columns.names.map((name) => own.get(name)), ...place].map((cell) => `${cell ?? ""}`);
}

/** A spreadsheet reads what follows an apostrophe as text. @param {string} text */
function csvCell(text) {
  const inert = STARTS_FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  // Where the separator is a semicolon or a tab, an unquoted one would start a cell.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
