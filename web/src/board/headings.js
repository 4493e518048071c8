// Writes the titles of boards, and the numbers of their rows and columns.
import { boardsOf, GUTTER, TITLE } from "./layout.js";
import { bend } from "./round.js";

/** @typedef {import("./surface.js").Surface} Surface */

/** In CSS pixels: the least room between two boards that text can use. */
const LINE = 12;

/**
 * How many cells apart numbers stand, so that they do not touch.
 * @param {Viewport} view
 * @param {number} highest
 */
const spacing = ({ unit, density }, highest) =>
  [1, 2, 5, 10, 20, 50].find((n) => n * unit >= (5 + 7 * String(highest).length) * density) ?? 100;

/**
 * The free cells above a board (axis 0) or to its left (axis 1).
 * @param {Area} board
 * @param {Area[]} boards
 * @param {number} axis
 */
function clearance(board, boards, axis) {
  /** @type {(area: Area, axis: number) => number} */
  const end = ({ at, rows, cols }, axis) => at[axis] + (axis ? cols : rows);
  const across = 1 - axis;
  const inLine = boards.filter((other) => other.at[across] < end(board, across) && board.at[across] < end(other, across));
  return Math.min(...inLine.map((other) => board.at[axis] - end(other, axis)).filter((gap) => gap >= 0));
}

/**
 * Where a zoomed board runs out of sight, its numbers stay at the edge of the view.
 * @param {Surface} surface
 * @param {Area} board
 * @param {Area[]} boards
 * @param {number} origin
 */
function head(surface, board, boards, origin) {
  const { at, rows, cols, first, title } = board;
  const { left, top, width, height, unit, density } = surface.view;
  const size = surface.share(0.16, 11, 13);
  const [x0, x1] = [Math.max(surface.x(at[1] - 0.5), left), Math.min(surface.x(at[1] + cols - 0.5), left + width)];
  const [y0, y1] = [Math.max(surface.y(at[0] - 0.5), top), Math.min(surface.y(at[0] + rows - 0.5), top + height)];
  if (x0 >= x1 || y0 >= y1) return;
  const [above, beside] = [0, 1].map((axis) => (clearance(board, boards, axis) * unit) / density);
  // Where there is room for one line, the title has it.
  const numbersAbove = first && above >= (title ? TITLE : 0) + LINE;
  const rise = Math.min(GUTTER - LINE, above / (title && numbersAbove ? 4 : 2)) * density;
  if (title && above >= LINE) {
    surface.pen.fillStyle = surface.palette.page[1];
    surface.text(title, (x0 + x1) / 2, y0 - rise * (numbersAbove ? 2.9 : 1), size, Math.max(x1 - x0 + unit, 4 * size));
  }
  if (!first) return;
  surface.pen.fillStyle = surface.palette.cell[1];
  const every = spacing(surface.view, Math.max(first[0] + rows, first[1] + cols));
  for (let i = 0; i < Math.max(rows, cols); i++) {
    const [x, y] = [surface.x(at[1] + i), surface.y(at[0] + i)];
    const [row, col] = first.map((index) => index + i + origin);
    if (numbersAbove && col % every === 0 && x > x0 && x < x1) surface.text(String(col), x, y0 - rise, size);
    if (beside >= LINE && row % every === 0 && y > y0 && y < y1)
      surface.text(String(row), x0 - Math.min(11, beside / 2) * density, y, size);
  }
}

/**
 * Numbers the columns of a round board along its rim.
 * @param {Surface} surface
 * @param {Scene} scene
 * @param {number} origin
 */
function rim(surface, scene, origin) {
  const { view } = surface;
  const outside = scene.rows - 0.5 + (GUTTER / 2 / view.unit) * view.density;
  const every = spacing(view, scene.cols);
  surface.pen.fillStyle = surface.palette.cell[1];
  for (let i = 0; i < scene.cols; i++) {
    const [row, col] = bend(scene, [outside, i]);
    if ((i + origin) % every === 0) surface.text(String(i + origin), surface.x(col), surface.y(row), surface.share(0.16, 11, 13));
  }
}

/**
 * @param {Surface} surface
 * @param {Scene} scene
 * @param {number} origin
 */
export function headings(surface, scene, origin) {
  const boards = boardsOf(scene);
  if (scene.round) rim(surface, scene, origin);
  else for (const board of boards) head(surface, board, boards, origin);
}
