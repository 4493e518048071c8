// Paints frames round cells and contours round regions. Those that meet lie one inside another.
import { cellKey } from "./layout.js";
import { CONTOUR, DASHED, OUTLINE } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */
/** @typedef {{role: string, shown: number, cells: Map<number, Cell>, depth: number}} Region */

/** Outwards from a cell. Each is followed by the way along that side, clockwise. */
const SIDES = [
  [-1, 0, 0, 1],
  [0, 1, 1, 0],
  [1, 0, 0, -1],
  [0, -1, -1, 0],
];

/**
 * @param {Surface} surface
 * @param {[Fill, number][]} fills
 */
export function frames(surface, fills) {
  const { pen, palette, gap } = surface;
  const width = surface.share(0.05, 1.5, 4.5);
  /** How many frames each cell has so far. @type {Map<number, number>} */
  const depths = new Map();
  pen.lineWidth = width;
  for (const [[row, col, role, style], shown] of fills.filter(([fill]) => fill[3] === OUTLINE || fill[3] === DASHED)) {
    if (surface.hidden(row, col)) continue;
    const depth = depths.get(cellKey(row, col)) ?? 0;
    depths.set(cellKey(row, col), depth + shown);
    pen.globalAlpha = shown;
    pen.strokeStyle = palette[role][0];
    pen.setLineDash(style === DASHED ? [width * 1.6, width * 2.4] : []);
    surface.square(row, col, width * (0.5 + 1.25 * depth) - gap / 4);
    pen.stroke();
  }
  pen.setLineDash([]);
}

/** @param {[Fill, number][]} fills */
function regionsOf(fills) {
  /** @type {Region[]} */
  const regions = [];
  for (const [[row, col, role], shown] of fills) {
    let region = regions.find((other) => other.role === role && other.shown === shown);
    if (!region) {
      region = { role, shown, cells: new Map(), depth: 0 };
      regions.push(region);
    }
    region.cells.set(cellKey(row, col), [row, col]);
    for (const other of regions) {
      if (other === region) break;
      if (other.shown === shown && other.cells.has(cellKey(row, col))) region.depth = Math.max(region.depth, other.depth + 1);
    }
  }
  return regions;
}

/**
 * Adds a straight stretch of a contour to the path, with the corner at its end, if one starts on this side of a cell.
 * @param {Surface} surface
 * @param {Region["cells"]} cells
 * @param {Cell} start
 * @param {number[]} side
 * @param {number} inset in cells
 */
function stretch(surface, cells, [row, col], [outRow, outCol, alongRow, alongCol], inset) {
  /** @type {(out: number, along: number) => boolean} */
  const has = (out, along) => cells.has(cellKey(row + out * outRow + along * alongRow, col + out * outCol + along * alongCol));
  /** @type {(out: number, along: number) => [x: number, y: number]} */
  const point = (out, along) => [surface.x(col + out * outCol + along * alongCol), surface.y(row + out * outRow + along * alongRow)];
  /** 1 where the contour turns inwards before a cell, -1 outwards, and 0 where it runs on. @param {number} along */
  const bend = (along) => (has(0, along) ? -Number(has(1, along)) : 1);
  if (!bend(-1)) return;
  let length = 1;
  while (!bend(length)) length++;
  const [edge, corner, radius] = [0.5 - inset, length - 0.5 - bend(length) * inset, surface.corner ? 0.1 : 0];
  surface.pen.moveTo(...point(edge, bend(-1) * inset + radius - 0.5));
  surface.pen.lineTo(...point(edge, corner - radius));
  if (radius) surface.pen.quadraticCurveTo(...point(edge, corner), ...point(edge - bend(length) * radius, corner));
}

/**
 * @param {Surface} surface
 * @param {[Fill, number][]} fills
 */
export function contours(surface, fills) {
  const { pen, palette, view } = surface;
  const fine = view.unit < 20 * view.density;
  const width = Math.round(surface.share(0.03, fine ? 1 : 1.5, 3));
  pen.lineWidth = width;
  for (const { role, shown, cells, depth } of regionsOf(fills.filter(([fill]) => fill[3] === CONTOUR))) {
    pen.globalAlpha = shown;
    pen.strokeStyle = palette[role][0];
    pen.beginPath();
    const inset = (width / 2 + depth * Math.round(width * 1.45)) / view.unit;
    for (const cell of cells.values()) {
      for (const side of SIDES) if (!cells.has(cellKey(cell[0] + side[0], cell[1] + side[1]))) stretch(surface, cells, cell, side, inset);
    }
    pen.stroke();
  }
}
