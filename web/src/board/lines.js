// Paints ribbons, lines and arrows.
import { DASHED, SOFT } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */

/** In cells: how far an arrow keeps from the centres at its ends, so that what stands there can be read. */
const CLEARANCE = 0.26;

/**
 * @param {Surface} surface
 * @param {Cell[]} cells
 */
export function stroke(surface, cells) {
  surface.pen.beginPath();
  for (const [row, col] of cells) surface.pen.lineTo(surface.x(col), surface.y(row));
  surface.pen.stroke();
}

/** @type {(from: Cell, to: Cell) => number} */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/**
 * The point some way from one cell towards another, and some way to the side.
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} ahead
 * @param {number} aside
 * @returns {Cell}
 */
function towards(from, to, ahead, aside = 0) {
  const angle = Math.atan2(to[0] - from[0], to[1] - from[1]);
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [from[0] + ahead * sin + aside * cos, from[1] + ahead * cos - aside * sin];
}

/**
 * @param {Surface} surface
 * @param {Cell[]} through
 */
function arrow(surface, through) {
  const { pen, view } = surface;
  const [first, tip] = [through[0], through[through.length - 1]];
  const head = surface.share(0.17, 4, 22) / view.unit;
  // A curve has points so near its ends that they would stick out of the arrow.
  if (surface.round) through = [first, ...through.filter((at) => Math.min(distance(at, first), distance(at, tip)) > CLEARANCE + head), tip];
  const from = through[through.length - 2];
  // An arrow that has only just left has no room yet.
  if (through.length === 2 && distance(from, tip) < 2 * CLEARANCE + head) return;
  const start = towards(first, through[1], CLEARANCE);
  stroke(surface, [start, ...through.slice(1, -1), towards(tip, from, CLEARANCE + head)]);
  const barb = towards(tip, from, CLEARANCE + head, head / 2);
  pen.setLineDash([]);
  stroke(surface, [barb, towards(tip, from, CLEARANCE), towards(tip, from, CLEARANCE + head, -head / 2), barb]);
  pen.fill();
}

/**
 * @param {Surface} surface
 * @param {Line} line
 * @param {number} shown
 */
export function line(surface, { through, role, style, arrow: pointed }, shown) {
  const { pen, palette, view } = surface;
  const width = surface.share(style === DASHED ? 0.04 : 0.05, 1, 6);
  pen.globalAlpha = style === SOFT ? shown * 0.28 : shown;
  pen.strokeStyle = pen.fillStyle = palette[role][0];
  pen.lineWidth = style === SOFT ? view.unit * 0.4 : width;
  pen.setLineDash(style === DASHED ? [width * 1.5, width * 2.5] : []);
  if (pointed && through.length > 1) arrow(surface, through);
  else stroke(surface, through);
  pen.setLineDash([]);
}
