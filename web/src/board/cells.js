// Paints the cells and their fills.
import { sprite } from "./sprites.js";
import { OUTLINE, SOFT } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */

/** @type {(first: Fill, length: number, next: Fill) => boolean} */
const continues = (first, length, next) =>
  next[0] === first[0] && next[1] === first[1] + length && next[2] === first[2] && next[3] === first[3];

/** @type {(fill: Fill, shown: number) => number} */
const opacity = (fill, shown) => (fill[3] === SOFT ? shown * 0.17 : shown);

/**
 * @param {Surface} surface
 * @param {[Area, number][]} boards
 * @param {[Fill, number][]} fills
 */
export function roundCells(surface, boards, fills) {
  const { pen, palette, view, gap, corner } = surface;
  const copies = !surface.round && surface.copies(fills.length + boards.reduce((sum, [{ rows, cols }]) => sum + rows * cols, 0));
  /** @type {Map<string, ImageBitmap>} */
  const images = new Map();
  /** @param {string} role */
  const imageOf = (role) =>
    sprite(palette, `cell ${role} ${view.unit} ${gap}`, [view.unit, view.unit], (own) => {
      own.fillStyle = palette[role][0];
      own.roundRect(Math.ceil(gap / 2), Math.ceil(gap / 2), view.unit - gap, view.unit - gap, corner);
      own.fill();
    });
  /** @type {(row: number, col: number, role: string) => void} */
  const fillCell = (row, col, role) => {
    if (surface.hidden(row, col)) return;
    if (copies) {
      if (!images.has(role)) images.set(role, imageOf(role));
      return pen.drawImage(/** @type {ImageBitmap} */ (images.get(role)), view.x + col * view.unit, view.y + row * view.unit);
    }
    pen.fillStyle = palette[role][0];
    surface.square(row, col, 0);
    pen.fill();
  };
  for (const [{ at, rows, cols, bare }, shown] of boards) {
    pen.globalAlpha = shown;
    for (let row = 0; row < rows && !bare; row++) for (let col = 0; col < cols; col++) fillCell(at[0] + row, at[1] + col, "cell");
  }
  for (const [fill, shown] of fills) {
    if (fill[3] >= OUTLINE) continue;
    pen.globalAlpha = opacity(fill, shown);
    fillCell(fill[0], fill[1], fill[2]);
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
  for (let i = 0, length = 1, role = ""; i < fills.length; i += length) {
    const [fill, shown] = fills[i];
    for (length = 1; fills[i + length]?.[1] === shown && continues(fill, length, fills[i + length][0]); ) length++;
    if (fill[3] >= OUTLINE) continue;
    pen.globalAlpha = opacity(fill, shown);
    if (fill[2] !== role) pen.fillStyle = palette[fill[2]][0];
    role = fill[2];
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
