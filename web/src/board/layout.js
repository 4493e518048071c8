// What part of its plane a scene shows, and the room that it needs round it.
import { radiusOf } from "./round.js";

/** In CSS pixels: the room for the numbers of rows and columns, for a title, and on a side with neither. */
export const [GUTTER, TITLE, MARGIN] = [22, 20, 6.6];

/** A cell as one number, for a map. @type {(row: number, col: number) => number} */
export const cellKey = (row, col) => row * 4096 + col;

/**
 * A scene with no boards is one numbered board.
 * @param {Scene} scene
 * @returns {Area[]}
 */
export const boardsOf = ({ boards, rows, cols }) => boards ?? [{ at: [0, 0], rows, cols, first: [0, 0] }];

/**
 * A first row or column that only holds titles and numbers gives way to a gutter of their size.
 * @param {Scene} scene
 * @returns {{corner: Cell, rows: number, cols: number, gutters: [top: number, left: number, other: number]}}
 */
export function layoutOf(scene) {
  if (scene.round) {
    const side = 2 * radiusOf(scene);
    return { corner: [0, 0], rows: side, cols: side, gutters: [GUTTER, GUTTER, GUTTER] };
  }
  const boards = boardsOf(scene);
  /** @type {(axis: number, need: (board: Area) => number) => number[]} */
  const start = (axis, need) => {
    const first = Math.min(1, ...boards.map(({ at }) => at[axis]));
    const gutter = Math.max(0, ...boards.filter(({ at }) => at[axis] === first).map(need));
    return gutter ? [first, gutter] : [0, MARGIN];
  };
  const [row, top] = start(0, ({ first, title }) => (first ? GUTTER : 0) + (title ? TITLE : 0));
  const [col, left] = start(1, ({ first }) => (first ? GUTTER : 0));
  return { corner: [row, col], rows: scene.rows + scene.below - row, cols: scene.cols - col, gutters: [top, left, MARGIN] };
}
