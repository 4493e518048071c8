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

/** In device pixels: up to this width, a square end looks like a round one. */
const THIN = 4;

/**
 * Fills the thin, solid edges as rectangles, which takes a fraction of the time of stroking them, and returns the rest.
 * @param {Surface} surface
 * @param {[Edge, number][]} all
 */
function fillPlain(surface, all) {
  const { pen, palette, view, gap } = surface;
  const width = edgeWidth(surface);
  if (width > THIN || surface.round) return all;
  const [back, length] = [(width - (gap % 2)) / 2, view.unit + width];
  let last = "";
  pen.globalAlpha = 1;
  return all.filter(([[row, col, role, style, side], shown]) => {
    if (shown < 1 || style === DASHED) return true;
    if (role !== last) pen.fillStyle = palette[role][0];
    last = role;
    const [x, y] = [view.x + (col + Number(side === 2)) * view.unit - back, view.y + (row + Number(side === 3)) * view.unit - back];
    pen.fillRect(x, y, side % 2 ? length : width, side % 2 ? width : length);
    return false;
  });
}

/**
 * @param {Surface} surface
 * @param {[Edge, number][]} given
 */
export function edges(surface, given) {
  const all = fillPlain(surface, given);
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
