// Where in its cell a piece sits, and how large it is there.
import look from "../../../internal/paint/look.json" with { type: "json" };

/** @type {Record<string, Shape>} */
const shapes = look.shapes;

/**
 * A link may name a shape that this release lacks.
 * @param {Pick<Piece, "shape" | "span">} piece
 */
export const shapeOf = ({ shape, span }) => shapes[span ? "slab" : Object.hasOwn(shapes, shape) ? shape : "disc"];

/**
 * All in cells, so that a piece can glide from one to another.
 * @typedef {[down: number, right: number, size: number, thickness: number, moreRows: number, moreCols: number]} Berth
 */

/** In cells: the room that seats share, and the thickness of a chip that lies alone. */
const [ROOM, THICKEST] = [0.92, 0.52];

/**
 * @param {Piece} piece
 * @returns {Berth}
 */
export function berthOf({ seat, span, shape, count }) {
  if (span) return [span[0] / 2, span[1] / 2, 1, THICKEST, ...span];
  if (!seat) return [0, 0, 1, THICKEST, 0, 0];
  const [index, of, stacked] = seat;
  if (stacked) {
    // A chip gets thinner. Any other shape gets smaller, and overlaps the one below.
    const thickness = Math.min(ROOM / of, 0.38);
    const { chip } = shapeOf({ shape });
    const size = chip ? 1 : Math.max(0.36, 1.7 * thickness);
    const pitch = chip ? thickness : (1.04 - size) / (of - 1);
    return [((of - 1) / 2 - index) * pitch, 0, size, thickness, 0, 0];
  }
  const cols = Math.ceil(Math.sqrt(of));
  const [rows, row, pitch] = [Math.ceil(of / cols), Math.floor(index / cols), ROOM / cols];
  const inRow = Math.min(cols, of - row * cols);
  // A count needs the foot of the seat.
  const [rise, size] = count ? [0.15, 0.84] : [0, 1.12];
  return [(row - (rows - 1) / 2 - rise) * pitch, ((index % cols) - (inRow - 1) / 2) * pitch, size * pitch, THICKEST, 0, 0];
}
