// What a scene looks like part of the way from the frame before it.
import { boardsOf, cellKey, layoutOf } from "./layout.js";
import { berthOf } from "./seats.js";
import { carry, unload } from "./spins.js";
import { SOLID } from "./surface.js";

/** Things are steady, or they come or go with the later frame. */
const [STEADY, COMING, GOING] = [0, 1, 2];
/** Movement takes this share of a transition. What it causes takes the rest. */
const TRAVEL = 0.68;
/** More cells than this fade instead of turning: they are too small to follow, and too many to paint in time. */
const MOST_TURNING = 1100;

/**
 * @template T
 * @typedef {[thing: T, presence: number]} Fading
 */
/**
 * @typedef {object} Transition
 * @property {Scene} from
 * @property {Scene} to
 * @property {Fading<Area>[]} boards
 * @property {Fading<Edge>[]} edges
 * @property {Fading<Fill>[]} fills
 * @property {Fading<Line>[]} lines
 * @property {Fading<Label>[]} labels
 * @property {{before?: Piece, after?: Piece, way: Cell[]}[]} pieces
 * @property {boolean} resizes
 * @property {{loads: import("./spins.js").Load[], landing: Transition}} [spins] then the rest is what happens while they fly
 */
/** @typedef {Piece & {angle: number, scale: number, berth: import("./seats.js").Berth}} Posed */
/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Fading<Fill>[]} fills with how visible each is, 0 to 1
 * @property {Fading<Area>[]} boards
 * @property {Fading<Edge>[]} edges
 * @property {Fading<Line>[]} lines
 * @property {Fading<Label>[]} labels
 * @property {Posed[]} pieces
 * @property {number} turn of the whole board, in radians
 * @property {Cell | undefined} focus
 * @property {(Picture & {flight: import("./spins.js").Flight})[]} lifted
 * @property {{from: Scene, done: number}} [resizing] where the earlier frame has another size
 */

/** @param {number} t */
const ease = (t) => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2);
/** An engine.Direction in eighths of a turn, clockwise from the right. @param {number} heading */
const eighths = (heading) => (heading > 4 ? 2 * heading - 11 : 2 * heading - 4);
/** @param {Piece} piece */
const angleOf = (piece) => (piece.heading ? (eighths(piece.heading) * Math.PI) / 4 : 0);

/**
 * @param {Cell[]} way
 * @param {number} t
 * @returns {Cell}
 */
function along(way, t) {
  const place = t * (way.length - 1);
  const i = Math.floor(place);
  const [a, b] = [way[i], way[i + 1] ?? way[i]];
  return [a[0] + (b[0] - a[0]) * (place - i), a[1] + (b[1] - a[1]) * (place - i)];
}

/**
 * @template T
 * @param {T[]} before
 * @param {T[]} after
 * @param {(thing: T) => string} key
 * @returns {Fading<T>[]}
 */
function pair(before, after, key) {
  const old = new Map(before.map((thing) => [key(thing), thing]));
  /** @type {Fading<T>[]} */
  const current = after.map((thing) => [thing, old.delete(key(thing)) ? STEADY : COMING]);
  return [...[...old.values()].map((thing) => /** @type {Fading<T>} */ ([thing, GOING])), ...current];
}

/** Joining an array takes several times as long. @param {Fill | Label} mark */
const markKey = (mark) => `${cellKey(mark[0], mark[1]) * 8 + mark[3]}${mark[2]}`;

/**
 * On a round board a move takes the shorter way, so it may start past the join.
 * @param {Scene} scene
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell}
 */
const startOf = ({ round, cols }, from, to) => (round ? [from[0], from[1] + Math.round((to[1] - from[1]) / cols) * cols] : from);

/**
 * Matches up two neighbouring frames. Pieces go by their IDs: nothing is guessed.
 * @param {Scene} from
 * @param {Scene} to
 * @returns {Transition}
 */
export function transition(from, to) {
  const turning = to.spins?.reduce((sum, { rows, cols }) => sum + rows * cols, 0) ?? 0;
  if (to.spins && turning <= MOST_TURNING && !to.turn && !to.round) {
    const { loads, flying, landing } = unload(from, to, to.spins);
    return { ...transition(...flying), spins: { loads, landing: transition(...landing) } };
  }
  const old = new Map(from.pieces.map((piece) => [piece.id, piece]));
  const exits = new Map(to.exits.map(([row, col, id]) => [id, /** @type {Cell} */ ([row, col])]));
  const staying = to.pieces.map((after) => {
    const before = old.get(after.id);
    old.delete(after.id);
    return { before, after, way: [...(after.via.length ? after.via : [startOf(to, (before ?? after).at, after.at)]), after.at] };
  });
  const leaving = [...old.values()].map((before) => ({ before, way: [before.at, exits.get(before.id) ?? before.at] }));
  return {
    from,
    to,
    resizes: JSON.stringify(layoutOf(from)) !== JSON.stringify(layoutOf(to)),
    boards: pair(boardsOf(from), boardsOf(to), JSON.stringify),
    edges: pair(from.edges ?? [], to.edges ?? [], String),
    fills: pair(from.fills, to.fills, markKey),
    lines: pair(from.lines, to.lines, JSON.stringify),
    labels: pair(from.labels, to.labels, (label) => `${markKey(label)} ${label[4]}`),
    pieces: [...leaving, ...staying],
  };
}

/**
 * Each field is named, since spreading takes ten times as long and a board may have thousands of pieces.
 * @param {Piece} piece
 * @param {Cell} at
 * @param {import("./seats.js").Berth} berth
 * @returns {Posed}
 */
function posedAt(piece, at, berth) {
  const { id, shape, role, label, heading, body, via, faint, pulse, note, count, seat, span } = piece;
  return { id, at, shape, role, label, heading, body, via, faint, pulse, note, count, seat, span, angle: angleOf(piece), scale: 1, berth };
}

/**
 * @param {Scene} scene
 * @returns {Picture}
 */
export function still(scene) {
  /** @type {<T>(things: T[]) => Fading<T>[]} */
  const whole = (things) => things.map((thing) => [thing, 1]);
  return {
    scene,
    boards: whole(boardsOf(scene)),
    edges: whole(scene.edges ?? []),
    fills: whole(scene.fills),
    lines: whole(scene.lines),
    labels: whole(scene.labels),
    pieces: scene.pieces.map((piece) => posedAt(piece, piece.at, berthOf(piece))),
    lifted: [],
    turn: 0,
    focus: scene.focus[0],
  };
}

/**
 * @param {Transition["pieces"][number]} move
 * @param {number} travel
 * @param {number} effect
 * @returns {Posed}
 */
function pose({ before, after, way }, travel, effect) {
  const piece = /** @type {Piece} */ ((effect > 0 ? after : before) ?? after ?? before);
  const posed = posedAt(piece, along(way, travel), berthOf(after ?? piece));
  if (before) for (const [i, start] of berthOf(before).entries()) posed.berth[i] += (start - posed.berth[i]) * (1 - travel);
  if (!after) posed.scale = 1 - effect;
  else if (!before && !after.via.length) posed.scale = effect;
  else if (after.pulse) posed.scale = 1 + 0.2 * Math.sin(Math.PI * effect);
  if (before?.heading && after?.heading) {
    const shorterWay = ((eighths(after.heading) - eighths(before.heading) + 11) % 8) - 3;
    posed.angle = angleOf(before) + (shorterWay * travel * Math.PI) / 4;
  }
  if (before && after?.body.length) {
    const end = along([before.body.at(-1) ?? before.at, after.body[after.body.length - 1]], travel);
    posed.body = [...after.body, end];
  }
  return posed;
}

/**
 * @param {Transition} change
 * @param {number} t from 0, the earlier frame, to 1
 * @returns {Picture}
 */
export function between(change, t) {
  const { spins, from } = change;
  if (!spins) return blend(change, t);
  if (t >= TRAVEL) return blend(spins.landing, (t - TRAVEL) / (1 - TRAVEL));
  const picture = blend(change, t / TRAVEL);
  const lifted = spins.loads.map((load) => carry(load, still({ ...from, ...load.cargo }), ease(t / TRAVEL)));
  for (const at of lifted.flatMap(({ hole }) => hole)) picture.fills.push([[...at, "page", SOLID], 1]);
  return { ...picture, lifted };
}

/**
 * @param {Transition} change
 * @param {number} t
 * @returns {Picture}
 */
function blend({ from, to, resizes, boards, edges, fills, lines, labels, pieces }, t) {
  if (to.turn) return { ...still(from), turn: (ease(t) * to.turn * Math.PI) / 2 };
  const travel = ease(Math.min(t / TRAVEL, 1));
  const effect = Math.max(0, (t - TRAVEL) / (1 - TRAVEL));
  /** @type {<T>(things: Fading<T>[], coming: number, going: number) => Fading<T>[]} */
  const fade = (things, coming, going) => things.map(([thing, presence]) => [thing, [1, coming, going][presence]]);
  return {
    scene: to,
    resizing: resizes ? { from, done: travel } : undefined,
    lifted: [],
    boards: fade(boards, Math.min(1, 2 * travel), Math.min(1, 2 - 2 * travel)),
    // A floor that moves with a change of size would otherwise cross what stands on it.
    edges: resizes ? fade(edges, travel ** 4, (1 - travel) ** 4) : fade(edges, travel, 1 - travel),
    fills: fade(fills, travel, Math.min(1, 2 - 2 * travel)),
    lines: fade(lines, travel, 1 - travel).map(([line, shown], i) =>
      line.arrow && lines[i][1] === COMING ? [flying(line, travel), 1] : [line, shown],
    ),
    // A cell's own number changes at once, since a board of fading numbers blinks.
    labels: labels.map(([label, presence]) => [
      label,
      (label[3] ? [1, effect, 1 - travel] : [1, Math.round(travel), 1 - Math.round(travel)])[presence],
    ]),
    pieces: pieces.map((move) => pose(move, travel, effect)),
    turn: 0,
    focus: from.focus[0] && to.focus[0] ? along([from.focus[0], to.focus[0]], travel) : to.focus[0],
  };
}

/**
 * @param {Line} line
 * @param {number} t
 * @returns {Line}
 */
function flying(line, t) {
  const passed = line.through.slice(0, Math.ceil(t * (line.through.length - 1)));
  return { ...line, through: [...passed, along(line.through, t)] };
}
