// The paper's two matrices.

/**
 * @param {number} cluster
 * @returns {string[]} the names of its documents
 */
function membersOf(cluster) {
  return cluster < size ? [run.names[cluster]] : run.clusters[cluster].children.flatMap(membersOf);
}

/**
 * @param {string} id
 * @param {Step} step
 * @param {number[]} clusters
 * @param {(row: number, column: number) => HTMLElement} cellAt
 */
function drawMatrix(id, step, clusters, cellAt) {
  const parts = partsOf(step);
  /** @param {number} cluster @param {string} scope */
  const heading = (cluster, scope) => {
    const old = step.stage === "leave" ? "leaving" : "chosen";
    const role = parts.includes(cluster) ? old : cluster === unionOf(step) ? "entering" : "";
    const title = run.labels[cluster] ?? membersOf(cluster).join(", ");
    return Object.assign(html("th", role, run.names[cluster]), { scope, title });
  };
  const rows = clusters.map((cluster, i) => {
    const cells = clusters.map((other, j) => {
      const cell = cellAt(i, j);
      cell.dataset.pair = `${Math.max(cluster, other)} ${Math.min(cluster, other)}`;
      cell.classList.toggle("diagonal", i === j);
      const isOld = parts.includes(cluster) || parts.includes(other);
      cell.classList.toggle("gone", step.stage === "leave" && isOld);
      return cell;
    });
    return html("tr", "", heading(cluster, "row"), ...cells);
  });
  const columns = clusters.map((cluster) => heading(cluster, "col"));
  byId(id).replaceChildren(html("tr", "", html("td", "corner"), ...columns), ...rows);
}

/**
 * In step 3a, the two rows that are read and the row that is written stand out.
 * @param {Step} step
 * @param {number} row  a cluster
 * @param {number} column  a cluster
 */
function similarityRole(step, row, column) {
  const parts = partsOf(step);
  const union = unionOf(step);
  if (step.stage === "leave" || row === column) return row === union ? "entering" : "";
  if (parts.includes(row) && parts.includes(column)) return "chosen";
  // Its level with its own parts is never needed.
  if (row === union) return parts.includes(column) ? "" : "entering";
  if (column === union) return parts.includes(row) ? "" : "entering";
  return step.stage === "matrix" && parts.includes(row) ? "read" : "";
}

/** @param {Step} step */
function drawMatrices(step) {
  const { unmarked, similarity } = run.states[step.matrix ?? 0];
  const involved = [...partsOf(step), unionOf(step)];
  drawMatrix("similarity", step, unmarked, (i, j) => {
    const pair = [unmarked[i], unmarked[j]];
    if (i !== j && pair.includes(unionOf(step)) && pair.every((c) => involved.includes(c))) {
      return html("td", "");
    }
    const value = step.matrix === null ? run.given[i][j] : run.values[similarity[i][j]];
    const cell = html("td", similarityRole(step, unmarked[i], unmarked[j]), value);
    cell.classList.toggle("zero", value === "0");
    cell.style.setProperty("--strength", strengthOf(similarity[i][j]));
    return cell;
  });

  const lists = run.states[step.lists ?? 0];
  drawMatrix("pointer", step, lists.unmarked, (i, j) => {
    const address = step.lists === null ? 0 : lists.pointer[i][j];
    const cell = html("td", roleOf(step, address), address ? `${address}` : "");
    cell.classList.toggle("address", address > 0);
    cell.classList.toggle("upper", i < j);
    return cell;
  });
}
