// Reads what internal/wire writes, where fills and labels come in runs along a row.

/** @type {Cell[]} */
const NO_CELLS = [];

/** @param {[...Fill, count: number][]} runs */
export function fillsOf(runs) {
  /** @type {Fill[]} */
  const fills = [];
  for (const [row, col, role, style, count] of runs) {
    for (let i = 0; i < count; i++) fills.push([row, col + i, role, style]);
  }
  return fills;
}

/** @param {[...Fill, texts: string[]][]} runs */
function labelsOf(runs) {
  /** @type {Label[]} */
  const labels = [];
  for (const [row, col, role, style, texts] of runs) {
    for (let i = 0; i < texts.length; i++) labels.push([row, col + i, role, style, texts[i]]);
  }
  return labels;
}

/** @param {string} json */
export const readFills = (json) => fillsOf(JSON.parse(json));

/**
 * @param {Omit<Scene, "fills" | "labels"> & {fills: [...Fill, number][], labels: [...Fill, string[]][]}} scene
 * @returns {Scene}
 */
export function unpackScene(scene) {
  for (const piece of scene.pieces) {
    piece.body ??= NO_CELLS;
    piece.via ??= NO_CELLS;
  }
  return { ...scene, fills: fillsOf(scene.fills), labels: labelsOf(scene.labels) };
}

/** @param {string} json */
export const readScene = (json) => unpackScene(JSON.parse(json));
