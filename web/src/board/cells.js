// Paints the cells, their fills, and the numbers of rows and columns.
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
 * @param {Scene} scene
 * @param {[Fill, number][]} fills
 */
export function roundCells(surface, { rows, cols }, fills) {
  /** @type {(row: number, col: number) => void} */
  const fillCell = (row, col) => {
    if (surface.hidden(row, col)) return;
    surface.square(row, col, 0);
    surface.pen.fill();
  };
  surface.pen.fillStyle = surface.palette.cell[0];
  for (let row = 0; row < rows; row++) for (let col = 0; col < cols; col++) fillCell(row, col);
  for (const [fill, shown] of fills) {
    if (fill[3] >= OUTLINE) continue;
    dip(surface, fill, shown);
    fillCell(fill[0], fill[1]);
  }
}

/**
 * Paints a slab, a strip for each run of like fills, and lines across them all: far cheaper than cell by cell.
 * @param {Surface} surface
 * @param {Scene} scene
 * @param {[Fill, number][]} fills
 */
export function squareCells(surface, { rows, cols, below }, fills) {
  const { pen, gap, palette } = surface;
  const { x, y, unit } = surface.view;
  pen.fillStyle = palette.cell[0];
  pen.fillRect(x, y, cols * unit, rows * unit);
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
  for (let row = 0; gap && row <= rows + below; row++) pen.fillRect(x, y + row * unit - shift, cols * unit, gap);
  for (let col = 0; gap && col <= cols; col++) pen.fillRect(x + col * unit - shift, y, gap, (rows + below) * unit);
}

/**
 * @param {Surface} surface
 * @param {Scene} scene
 * @param {number} origin
 */
export function numbers(surface, { rows, cols }, origin) {
  const size = surface.share(0.16, 11, 13);
  const { left, top, width, height, unit, density } = surface.view;
  const every = [1, 2, 5, 10, 20, 50].find((n) => n * unit >= (5 + 7 * String(Math.max(rows, cols)).length) * density) ?? 100;
  surface.pen.fillStyle = surface.palette.cell[1];
  for (let i = 0; i < Math.max(rows, cols); i++) {
    if ((i + origin) % every) continue;
    const [x, y, text] = [surface.x(i), surface.y(i), String(i + origin)];
    if (i < cols && x > left && x < left + width) surface.text(text, x, top - 10 * density, size);
    if (i < rows && y > top && y < top + height) surface.text(text, left - 11 * density, y, size);
  }
}
