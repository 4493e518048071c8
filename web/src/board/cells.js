// Paints the cells and their fills.
import { OUTLINE, SOFT } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */

/** @type {(first: Fill, length: number, next: Fill) => boolean} */
const continues = (first, length, next) =>
  next[0] === first[0] && next[1] === first[1] + length && next[2] === first[2] && next[3] === first[3];

/**
 * @param {Surface} surface
 * @param {Fill} fill
 * @param {number} shown
 */
function dip({ pen, palette }, [, , role, style], shown) {
  pen.globalAlpha = style === SOFT ? shown * 0.17 : shown;
  pen.fillStyle = palette[role][0];
}

/**
 * @param {Surface} surface
 * @param {[Area, number][]} boards
 * @param {[Fill, number][]} fills
 */
export function roundCells(surface, boards, fills) {
  /** @type {(row: number, col: number) => void} */
  const fillCell = (row, col) => {
    if (surface.hidden(row, col)) return;
    surface.square(row, col, 0);
    surface.pen.fill();
  };
  surface.pen.fillStyle = surface.palette.cell[0];
  for (const [{ at, rows, cols, bare }, shown] of boards) {
    surface.pen.globalAlpha = shown;
    for (let row = 0; row < rows && !bare; row++) for (let col = 0; col < cols; col++) fillCell(at[0] + row, at[1] + col);
  }
  for (const [fill, shown] of fills) {
    if (fill[3] >= OUTLINE) continue;
    dip(surface, fill, shown);
    fillCell(fill[0], fill[1]);
  }
}

/**
 * Paints a slab, a strip for each run of like fills, and lines across them all: far cheaper than cell by cell.
 * @param {Surface} surface
 * @param {[Area, number][]} boards
 * @param {[Fill, number][]} fills
 * @param {number} below
 */
export function squareCells(surface, boards, fills, below) {
  const { pen, gap, palette } = surface;
  const { x, y, unit } = surface.view;
  pen.fillStyle = palette.cell[0];
  for (const [{ at, rows, cols, bare }, shown] of boards) {
    pen.globalAlpha = shown;
    if (!bare) pen.fillRect(x + at[1] * unit, y + at[0] * unit, cols * unit, rows * unit);
  }
  for (let i = 0, length = 1; i < fills.length; i += length) {
    const [fill, shown] = fills[i];
    for (length = 1; fills[i + length]?.[1] === shown && continues(fill, length, fills[i + length][0]); ) length++;
    if (fill[3] >= OUTLINE) continue;
    dip(surface, fill, shown);
    pen.fillRect(x + fill[1] * unit, y + fill[0] * unit, length * unit, unit);
  }
  pen.globalAlpha = 1;
  pen.fillStyle = palette.page[0];
  const shift = Math.floor(gap / 2);
  for (const [{ at, rows, cols }] of gap ? boards : []) {
    const [left, top] = [x + at[1] * unit, y + at[0] * unit];
    for (let row = 0; row <= rows + below; row++) pen.fillRect(left, top + row * unit - shift, cols * unit, gap);
    for (let col = 0; col <= cols; col++) pen.fillRect(left + col * unit - shift, top, gap, (rows + below) * unit);
  }
}
