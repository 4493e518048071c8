// Bends a board into rings. Its first column is centred on the top, and the flat plane round it is a square.
import { sideOf } from "./edges.js";
import { CONTOUR, SOLID } from "./surface.js";

const TAU = 2 * Math.PI;

/** In cells. It leaves the innermost cells about as wide as they are deep. @param {Scene} scene */
const holeOf = ({ cols }) => Math.max(0.6, cols / TAU - 0.5);
/** @param {Scene} scene */
export const radiusOf = (scene) => holeOf(scene) + scene.rows;

/**
 * Where a place on the rings lies on the flat plane.
 * @param {Scene} scene
 * @param {Cell} at
 * @returns {Cell}
 */
export function bend(scene, [row, col]) {
  const [centre, radius, angle] = [radiusOf(scene) - 0.5, holeOf(scene) + row + 0.5, (col * TAU) / scene.cols];
  return [centre - radius * Math.cos(angle), centre + radius * Math.sin(angle)];
}

/**
 * @param {Scene} scene
 * @param {Cell} at
 * @returns {Cell}
 */
export function unbend(scene, at) {
  const [down, right] = at.map((index) => index + 0.5 - radiusOf(scene));
  const col = (Math.atan2(right, -down) / TAU + 1) * scene.cols;
  return [Math.hypot(down, right) - holeOf(scene) - 0.5, ((col + 0.5) % scene.cols) - 0.5];
}

/**
 * Bends a line, in steps short enough to look like arcs.
 * @param {Scene} scene
 * @param {Cell[]} through
 */
export function curve(scene, through) {
  return through.flatMap(([row, col], i) => {
    const [nextRow, nextCol] = through[i + 1] ?? [row, col];
    const length = Math.ceil((Math.abs(nextCol - col) * 120) / scene.cols) || 1;
    return Array.from({ length }, (_, k) => bend(scene, [row + ((nextRow - row) * k) / length, col + ((nextCol - col) * k) / length]));
  });
}

/**
 * Adds a cell's outline to the path.
 * @param {import("./surface.js").Surface} surface
 * @param {Scene} scene
 * @param {Cell} at
 * @param {number} inset in device pixels
 */
export function sector({ pen, view }, scene, [row, col], inset) {
  const centre = radiusOf(scene) * view.unit;
  const middle = (col / scene.cols - 0.25) * TAU;
  for (const way of [1, -1]) {
    const radius = (holeOf(scene) + row + 0.5) * view.unit + way * Math.max(0, view.unit / 2 - inset);
    const half = way * Math.max(0, TAU / 2 / scene.cols - inset / radius);
    pen.arc(view.x + centre, view.y + centre, radius, middle - half, middle + half, way < 0);
  }
  pen.closePath();
}

/**
 * Contours as lines along the sides that part their cells from the rest, across the join too.
 * @param {import("./motion.js").Picture} picture
 */
function borders({ scene, fills }) {
  const members = fills.filter(([fill]) => fill[3] === CONTOUR);
  const inside = new Set(members.map(([fill]) => String(fill)));
  return members.flatMap(([[row, col, role], shown]) => {
    const neighbours = [
      [row - 1, col],
      [row, (col + 1) % scene.cols],
      [row + 1, col],
      [row, (col || scene.cols) - 1],
    ];
    return neighbours.flatMap((next, i) => {
      /** @type {import("./motion.js").Fading<Line>} */
      const border = [{ through: sideOf(row, col, i + 1), role, style: SOLID, arrow: false }, shown];
      return inside.has(String([...next, role, CONTOUR])) ? [] : [border];
    });
  });
}

/**
 * Moves lines, pieces and labels to the flat plane, where they are painted as on any board.
 * @param {import("./motion.js").Picture} picture
 * @returns {import("./motion.js").Picture}
 */
export function bent(picture) {
  const { scene, fills, lines, pieces, labels } = picture;
  return {
    ...picture,
    fills: fills.filter(([fill]) => fill[3] !== CONTOUR),
    lines: [...borders(picture), ...lines].map(([line, shown]) => [{ ...line, through: curve(scene, line.through) }, shown]),
    labels: labels.map(([[row, col, ...rest], shown]) => [[...bend(scene, [row, col]), ...rest], shown]),
    pieces: pieces.map((piece) => ({
      ...piece,
      at: bend(scene, piece.at),
      body: curve(scene, [piece.at, ...piece.body]).slice(1),
      // Right is clockwise and down is outwards.
      angle: piece.heading && (piece.at[1] * TAU) / scene.cols - piece.angle,
    })),
  };
}
