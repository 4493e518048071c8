// Rectangles that turn as one. First they carry what was on them to where they land, then that becomes the next frame.
import { boardsOf, cellKey } from "./layout.js";
import { shapeOf } from "./seats.js";
import { OUTLINE, SOLID } from "./surface.js";

/** @typedef {Pick<Scene, "fills" | "labels" | "pieces">} Cargo */
/** @typedef {{spin: Spin, cargo: Cargo, squares: Cell[], turning: Set<number>}} Load */
/** A load on its way: turned and scaled about its centre, then moved, in cells. */
/** @typedef {{centre: Cell, shift: Cell, angle: number, scale: number}} Flight */

/** @type {(corner: Cell, size: {rows: number, cols: number}, at: Cell | Fill | Label) => boolean} */
const holds = ([top, left], { rows, cols }, [row, col]) => row >= top && col >= left && row < top + rows && col < left + cols;

/** @param {Cell | Fill | Label} at */
const keyOf = (at) => cellKey(at[0], at[1]);

/** @type {(spin: Spin) => Cell[]} */
const cellsOf = ({ from, rows, cols }) =>
  Array.from({ length: rows * cols }, (_, i) => [from[0] + Math.floor(i / cols), from[1] + (i % cols)]);

/**
 * As engine.Spin.Lands.
 * @param {Spin} spin
 * @param {Cell | Fill | Label} at
 * @returns {Cell}
 */
function lands({ from, to, rows, cols, turn }, at) {
  let [row, col] = [at[0] - from[0], at[1] - from[1]];
  for (let i = 0; i < (turn & 3); i++) [row, col, rows, cols] = [col, rows - 1 - row, cols, rows];
  return [to[0] + row, to[1] + col];
}

/** @type {(heading: number, quarters: number) => number} */
const turned = (heading, quarters) => heading && ((heading - 1 + quarters) & 3) + (heading > 4 ? 5 : 1);

/**
 * @param {Load} load
 * @param {Piece} piece
 * @returns {Piece}
 */
function landed({ spin, turning }, piece) {
  const { id, at, span, heading, body } = piece;
  const [one, other] = [lands(spin, at), lands(spin, span ? [at[0] + span[0], at[1] + span[1]] : at)];
  return {
    ...piece,
    at: [Math.min(one[0], other[0]), Math.min(one[1], other[1])],
    span: span && [Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])],
    body: body.map((cell) => lands(spin, cell)),
    heading: turning.has(id) ? turned(heading, spin.turn) : heading,
  };
}

/**
 * What of a scene lies on some cells, or off them. Frames and contours belong to the board, so they never count as on.
 * @param {Scene} scene
 * @param {(at: Cell | Fill | Label) => boolean} on
 * @returns {Cargo}
 */
const select = ({ fills, labels, pieces }, on, wanted = true) => ({
  fills: fills.filter((fill) => (fill[3] < OUTLINE && on(fill)) === wanted),
  labels: labels.filter((label) => on(label) === wanted),
  pieces: pieces.filter((piece) => on(piece.at) === wanted),
});

/**
 * Parts the way between two frames into the loads, what happens round them as they fly, and what follows their landing.
 * @param {Scene} from
 * @param {Scene} to
 * @param {Spin[]} spins
 * @returns {{loads: Load[], flying: [Scene, Scene], landing: [Scene, Scene]}}
 */
export function unload(from, to, spins) {
  const carriers = new Map(spins.flatMap((spin) => cellsOf(spin).map((at) => [keyOf(at), spin])));
  /** @param {Cell | Fill | Label} at */
  const carrier = (at) => carriers.get(keyOf(at));
  const headings = new Map(to.pieces.map(({ id, heading }) => [id, heading]));
  const taken = new Set();
  const loads = spins.map((spin) => {
    const { turn } = spin;
    const cargo = select(from, (at) => holds(spin.from, spin, at) && carrier(at) === spin);
    const cells = cellsOf(spin).filter((at) => carrier(at) === spin);
    for (const at of cells) taken.add(String(lands(spin, at)));
    const squares = cells.filter((at) => boardsOf(from).some((board) => !board.bare && holds(board.at, board, at)));
    const turning = cargo.pieces.filter(({ id, heading }) => heading && headings.get(id) === turned(heading, turn));
    return { spin, cargo, squares, turning: new Set(turning.map(({ id }) => id)) };
  });
  const left = select(from, (at) => !!carrier(at), false);
  const around = select(to, ([row, col]) => taken.has(`${row},${col}`), false);
  const [before, staying] = [from, left].map(({ pieces }) => new Set(pieces.map(({ id }) => id)));
  const arrives = new Set(around.pieces);
  around.pieces = to.pieces
    .filter((piece) => staying.has(piece.id) || (!before.has(piece.id) && arrives.has(piece)))
    .map((piece) => ({ ...piece, pulse: false }));

  const next = { ...to, spins: undefined };
  const down = { ...next, fills: [...around.fills], labels: [...around.labels], pieces: [...around.pieces] };
  for (const load of loads) {
    const { spin, cargo } = load;
    for (const fill of cargo.fills) down.fills.push([...lands(spin, fill), fill[2], fill[3]]);
    for (const label of cargo.labels) down.labels.push([...lands(spin, label), label[2], label[3], label[4]]);
    for (const piece of cargo.pieces) down.pieces.push(landed(load, piece));
  }
  return {
    loads,
    flying: [
      { ...from, ...left },
      { ...next, ...around },
    ],
    landing: [down, { ...next, pieces: to.pieces.map((piece) => ({ ...piece, via: [] })) }],
  };
}

/**
 * A load part of the way. One that stays where it is shrinks to keep within its place, and one that travels is lifted.
 * @param {Load} load
 * @param {import("./motion.js").Picture} cargo its still picture
 * @param {number} t
 * @returns {import("./motion.js").Picture & {flight: Flight, hole: Cell[]}}
 */
export function carry({ spin, squares, turning }, cargo, t) {
  const { from, rows, cols, turn } = spin;
  const angle = (t * turn * Math.PI) / 2;
  const snug = 1 / (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
  /** @type {Cell} */
  const centre = [from[0] + (rows - 1) / 2, from[1] + (cols - 1) / 2];
  const [down, right] = lands(spin, centre).map((index, axis) => index - centre[axis]);
  const inPlace = !down && !right;
  const lift = Math.min(Math.hypot(down, right) / 3, 1) * Math.sin(Math.PI * t);
  return {
    ...cargo,
    fills: [...squares.map((at) => /** @type {[Fill, number]} */ ([[...at, "cell", SOLID], 1])), ...cargo.fills],
    pieces: cargo.pieces.map((piece) => ({
      ...piece,
      angle: piece.angle + (turning.has(piece.id) ? angle : 0),
      // Pieces stay level, so those that fill their cells would overlap.
      scale: shapeOf(piece).square ? snug : 1,
    })),
    flight: { centre, shift: [down * t - lift, right * t], angle, scale: inPlace ? snug : 1 },
    hole: inPlace ? squares : [],
  };
}
