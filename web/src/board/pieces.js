// Paints pieces: their shapes, their labels, and the tags with their counts and notes.
import { HEIGHT, pill, pillWidth } from "./labels.js";
import { stroke } from "./lines.js";
import { shapeOf } from "./seats.js";
import { sprite } from "./sprites.js";
import { DIGIT, SOLID } from "./surface.js";

/** @typedef {import("./surface.js").Surface} Surface */
/** @typedef {import("./motion.js").Posed} Posed */
/** A piece's centre, and a hundredth of its size, in device pixels. @typedef {[x: number, y: number, size: number]} Spot */

const FAINT = 0.38;
/** How far a turned figure may reach from its centre, as a share of twice its size. */
const REACH = 0.37;
/** The headings that point down the screen. */
const DOWNWARDS = [3, 6, 7];
/** @type {Map<object, Path2D>} */
const outlines = new Map();

/** @param {Shape["layers"][number]} layer */
function outlineOf(layer) {
  let path = outlines.get(layer);
  if (!path) {
    path = new Path2D(layer.path);
    if (layer.circle) path.arc(layer.circle[0], layer.circle[1], layer.circle[2], 0, 2 * Math.PI);
    outlines.set(layer, path);
  }
  return path;
}

/**
 * @param {Surface} surface
 * @param {Posed} piece
 * @returns {Spot}
 */
const spotOf = (surface, { at, berth, scale }) => [
  surface.x(at[1] + berth[1]),
  surface.y(at[0] + berth[0]),
  (surface.view.unit * scale * berth[2]) / 100,
];

/**
 * @param {{pen: Pen, palette: Palette}} surface
 * @param {Posed} piece
 * @param {Spot} spot
 */
function figure({ pen, palette }, piece, [x, y, size]) {
  const { role, angle } = piece;
  const { layers, upright } = shapeOf(piece);
  const [cos, sin] = upright ? [size, 0] : [size * Math.cos(angle), size * Math.sin(angle)];
  pen.transform(cos, sin, -sin, cos, x, y);
  for (const layer of layers) {
    if (layer.emblem && piece.label) continue;
    pen.fillStyle = layer.paint === "on" ? palette[role][1] : palette[layer.paint ?? role][0];
    pen.fill(outlineOf(layer));
  }
}

/**
 * Copies the figure of a piece that is neither turning nor growing, and reports whether it has.
 * @param {Surface} surface
 * @param {Posed} piece
 * @param {Spot} spot
 */
function copyFigure({ pen, palette }, piece, [x, y, size]) {
  const eighths = (piece.angle * 4) / Math.PI;
  if (piece.scale !== 1 || Math.abs(eighths - Math.round(eighths)) > 1e-6) return false;
  // To the half pixel, so that a piece sits in the middle of an odd cell too.
  const [across, down, width] = [Math.round(2 * x), Math.round(2 * y), Math.round(200 * size)];
  const reach = Math.ceil(width * REACH) + 1;
  const key = `${piece.shape} ${piece.role} ${Math.round(eighths)} ${!piece.label} ${width} ${across & 1} ${down & 1}`;
  const paint = (/** @type {Pen} */ own) =>
    figure({ pen: own, palette }, piece, [reach + (across & 1) / 2, reach + (down & 1) / 2, width / 200]);
  pen.drawImage(sprite(palette, key, [2 * reach, 2 * reach], paint), (across >> 1) - reach, (down >> 1) - reach);
  return true;
}

/**
 * Fills a rounded rectangle about a spot, and leaves it as the path. Its measures are hundredths of the spot's size.
 * @param {Surface} surface
 * @param {Spot} spot
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
function rounded({ pen }, [x, y, size], width, height, radius) {
  pen.beginPath();
  pen.roundRect(x - (width * size) / 2, y - (height * size) / 2, width * size, height * size, radius * size);
  pen.fill();
}

/**
 * A piece over several cells. Its rim and its label stay solid when the rest is see-through.
 * @param {Surface} surface
 * @param {Posed} piece
 * @param {Spot} spot
 */
function slab(surface, { berth, role }, spot) {
  const { pen, palette } = surface;
  pen.strokeStyle = pen.fillStyle = palette[role][0];
  rounded(surface, spot, 84 + 100 * berth[5], 84 + 100 * berth[4], 14);
  pen.globalAlpha = 1;
  pen.lineWidth = surface.share(0.04, 1, 3);
  pen.stroke();
}

/**
 * A chip is seen from the side, with its label and its arrow in a row, so that both show in a stack.
 * @param {Surface} surface
 * @param {Posed} piece
 * @param {Spot} spot
 */
function chip(surface, piece, spot) {
  const { pen, palette, view } = surface;
  const { berth, role, label, heading, faint } = piece;
  const [x, y, size] = spot;
  const thickness = 100 * berth[3];
  const [aside, height] = [label && heading ? 18 * size : 0, Math.min(0.86 * thickness, 36) * size];
  pen.fillStyle = palette[role][0];
  rounded(surface, spot, 84, thickness, 16);
  pen.strokeStyle = palette.page[0];
  pen.lineWidth = Math.min(surface.share(0.02, 1, 2), height / 4);
  pen.stroke();
  pen.fillStyle = palette[faint ? "page" : role][1];
  const text = Math.min(height, ((aside ? 44 : 72) * size) / (DIGIT * label.length));
  if (label && text >= 6 * view.density) surface.text(label, x - 0.9 * aside, y, text);
  if (heading) figure(surface, piece, [x + aside, y, height / 100]);
}

/**
 * @param {Surface} surface
 * @param {Posed} piece
 * @param {number[]} transform the pen's own, to go back to: cheaper than saving its whole state
 * @param {number} turn of the whole board, through which labels stay upright
 * @param {boolean} copies
 */
function paintPiece(surface, piece, transform, turn, copies) {
  const [a, b, c, d, e, f] = transform;
  const { pen, palette, tilt } = surface;
  const { at, role, label, body, scale, faint, berth } = piece;
  pen.globalAlpha = faint ? FAINT : 1;
  if (body.length) {
    pen.strokeStyle = palette[role][0];
    pen.lineWidth = surface.view.unit * 0.56;
    stroke(surface, [at, ...body]);
  }
  // A piece that loses its span keeps it until it has shrunk.
  const spans = berth[4] + berth[5] > 0;
  if (scale <= 0 || (!spans && surface.hidden(at[0], at[1]))) return;
  const spot = spotOf(surface, piece);
  const [x, y, size] = spot;
  const { text = 40, width = 52, drop = 0, chip: isChip, slab: isSlab } = shapeOf(piece);
  if (spans || isSlab) {
    slab(surface, piece, spot);
  } else if (isChip || !copies || !copyFigure(surface, piece, spot)) {
    surface.level(at);
    (isChip ? chip : figure)(surface, piece, spot);
    pen.setTransform(a, b, c, d, e, f);
  }
  if (!label || isChip) return;
  pen.fillStyle = palette[faint ? "page" : role][1];
  if (turn) surface.spin(x, y, -turn);
  surface.level(spans ? [at[0] + berth[0], at[1] + berth[1]] : at);
  surface.fit(label, x, y + drop * size, text * size, width * size);
  if (turn || tilt) pen.setTransform(a, b, c, d, e, f);
}

/**
 * How far from a piece's centre its tags may go, in hundredths of its size: to the bounds of its seat.
 * @param {Posed} piece
 */
function reachOf(piece) {
  const { seat, count, berth } = piece;
  if (shapeOf(piece).slab) return [40 + 50 * berth[5], 38 + 50 * berth[4]];
  if (!seat) return [48, 50];
  return count ? [60, 76] : [45, 45];
}

/**
 * A count and a note stand at the foot of a piece, or over it where they would hide its tip or its label.
 * They give way where there is no room.
 * @param {Surface} surface
 * @param {Posed} piece
 */
function tags(surface, piece) {
  const { count, note, heading, seat, faint, scale } = piece;
  const { slab: isSlab, drop } = shapeOf(piece);
  const { density } = surface.view;
  const [x, y, size] = spotOf(surface, piece);
  const [aside, below] = reachOf(piece).map((reach) => reach * size);
  const footFree = isSlab || (seat && count);
  let over = !footFree && (DOWNWARDS.includes(heading) || !!drop);
  surface.pen.globalAlpha = Math.min(scale, faint && !isSlab ? 0.6 : 1);
  /** @type {(text: string, role: string, largest: number, cornered: boolean) => void} */
  const tag = (text, role, largest, cornered) => {
    const wanted = Math.min(surface.share(0.19, 9, 15), largest * size);
    const legible = 7 * density;
    // Measuring is the slow part, and a crowded board has thousands of tags that are too small anyway.
    if (wanted < legible) return;
    const em = wanted * Math.min(1, (2 * aside) / pillWidth(surface, text, wanted));
    if (em < legible) return;
    const width = pillWidth(surface, text, em);
    const [left, top] = [cornered ? x + aside - width : x - width / 2, over ? y - below : y + below - em * HEIGHT];
    pill(surface, [0, 0, role, SOLID, text], { x: left, y: top, width, size: em });
    over = !over;
  };
  if (count) tag(`×${count}`, "ink", seat ? 30 : 44, !seat);
  if (note) tag(note, "page", 21, false);
}

/**
 * @param {Surface} surface
 * @param {Posed[]} all
 * @param {number} turn of the whole board
 */
export function pieces(surface, all, turn) {
  const { a, b, c, d, e, f } = surface.pen.getTransform();
  /** Stacks are painted last, from the bottom. @param {Posed} piece */
  const height = (piece) => (piece.seat?.[2] ? 1 - piece.berth[0] : 0);
  const [transform, copies] = [[a, b, c, d, e, f], surface.copies(all.length)];
  for (const piece of [...all].sort((one, other) => height(one) - height(other))) paintPiece(surface, piece, transform, turn, copies);
  for (const piece of all) {
    if (!(piece.count || piece.note) || surface.hidden(...piece.at)) continue;
    surface.level(piece.span ? [piece.at[0] + piece.berth[0], piece.at[1] + piece.berth[1]] : piece.at);
    tags(surface, piece);
    if (surface.tilt) surface.pen.setTransform(a, b, c, d, e, f);
  }
}
