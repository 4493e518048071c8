// Joins opposite edges, by repeating what runs past one wherever it comes back in.

/** In cells: how far a piece or a line reaches from its centre. One at rest stays within its cell. */
const REACH = [-0.49, 0.49];

/** Which repeats of a board something touches, along one axis. @type {(index: number, size: number) => number[]} */
const repeats = (index, size) => REACH.map((reach) => Math.floor((index + reach + 0.5) / size));

/**
 * A line, moved back onto the board from each of the board's repeats that it touches.
 * @param {Scene} scene
 * @param {Cell[]} through
 * @returns {Cell[][]}
 */
function copies({ rows, cols }, through) {
  /** @type {Map<string, number[]>} */
  const shifts = new Map();
  for (const [i, [row, col]] of through.entries()) {
    const [down, right] = (through[i + 1] ?? through[i]).map((index, axis) => index - through[i][axis]);
    const steps = 2 * Math.hypot(down, right) || 1;
    for (let k = 0; k < steps; k++) {
      const [y, x] = [row + (down * k) / steps, col + (right * k) / steps];
      for (const shift of repeats(y, rows).flatMap((one) => repeats(x, cols).map((other) => [one, other])))
        shifts.set(String(shift), shift);
    }
  }
  return [...shifts.values()].map(([down, right]) => through.map(([row, col]) => [row - down * rows, col - right * cols]));
}

/**
 * @param {import("./motion.js").Picture} picture
 * @returns {import("./motion.js").Picture}
 */
export function wrapped(picture) {
  const { scene, lines, pieces } = picture;
  return {
    ...picture,
    lines: lines.flatMap(([line, shown]) =>
      copies(scene, line.through).map((through) => /** @type {[Line, number]} */ ([{ ...line, through }, shown])),
    ),
    pieces: pieces.flatMap((piece) => copies(scene, [piece.at, ...piece.body]).map(([at, ...body]) => ({ ...piece, at, body }))),
  };
}
