// Paints walls and floors on the sides of cells.
import { curve } from "./round.js";
import { DASHED } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */

/**
 * The two corners at the ends of a side, in reading order, so that dashes fall alike from either cell.
 * @param {number} row
 * @param {number} col
 * @param {number} side an engine.Direction
 * @returns {Cell[]}
 */
export const sideOf = (row, col, side) =>
  [-0.5, 0.5].map((end) => (side % 2 ? [row + (side - 2) / 2, col + end] : [row + end, col + (3 - side) / 2]));

/**
 * An edge covers the gap between cells and whole pixels on both sides, which keeps it crisp.
 * @param {Surface} surface
 */
export const edgeWidth = (surface) => surface.gap + 2 * Math.round(surface.share(0.035, 0.5, 2));

/**
 * @param {Surface} surface
 * @param {[Edge, number][]} all
 */
export function edges(surface, all) {
  const { pen, palette, view, gap, round } = surface;
  const [width, nudge] = [edgeWidth(surface), (gap % 2) / 2 / view.unit];
  // A whole number of dashes fits a side.
  const dash = view.unit / Math.max(2, Math.round(view.unit / width / 2.6));
  pen.lineWidth = width;
  // Edges that look alike make one path, so that their ends do not show through each other as they fade.
  const looks = all.map(([edge, shown]) => String([edge[2], edge[3], shown]));
  for (const [i, [[row, col, role, style, side], shown]] of all.entries()) {
    if (looks[i] !== looks[i - 1]) pen.beginPath();
    const ends = sideOf(row + nudge, col + nudge, side);
    for (const [k, at] of (round ? curve(round, ends) : ends).entries()) pen[k ? "lineTo" : "moveTo"](surface.x(at[1]), surface.y(at[0]));
    if (looks[i] === looks[i + 1]) continue;
    pen.globalAlpha = shown;
    pen.strokeStyle = palette[role][0];
    pen.lineCap = style === DASHED ? "butt" : "round";
    pen.setLineDash(style === DASHED ? [dash * 0.3, dash * 0.4, dash * 0.3, 0] : []);
    pen.stroke();
  }
  pen.lineCap = "round";
  pen.setLineDash([]);
}
