// Encodes frames as an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { between, still, transition } from "../board/motion.js";

/** In milliseconds: each step of a movement, the pause on a frame, and the one at the end. */
const [STEP, HOLD, FINAL] = [50, 1300, 3000];
/** Steps of movement are dropped as a GIF gets longer or busier, to keep the file small. */
const [MOST_STEPS, STEP_BUDGET, PIECE_BUDGET] = [8, 240, 16_000];
/** How many colours an image keeps exactly, the fewest pixels that each must cover, and how many stand for the rest. */
const [FLAT_COLOURS, FLAT_PIXELS, OTHER_COLOURS] = [200, 40, 32];

/**
 * Gives a palette, and the index of each pixel in it. The colours of flat areas stay
 * exact, since a background painted back in a near shade leaves a ghost of what stood there.
 * @param {Uint32Array} pixels
 */
function reduce(pixels) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const byUse = [...counts].sort((a, b) => b[1] - a[1]);
  const fit = byUse.length <= OTHER_COLOURS;
  const flat = byUse.filter(([, count], i) => fit || (count >= FLAT_PIXELS && i < FLAT_COLOURS)).map(([pixel]) => pixel);
  const others = Uint32Array.from(byUse.slice(flat.length), ([pixel]) => pixel);
  const palette = flat.map((pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
  const indexes = new Map(flat.map((pixel, i) => [pixel, i]));
  if (others.length) {
    palette.push(...quantize(new Uint8Array(others.buffer), OTHER_COLOURS));
    for (const [i, index] of applyPalette(new Uint8Array(others.buffer), palette).entries()) indexes.set(others[i], index);
  }
  return { palette, indexes };
}

/**
 * What moves between two frames, panel by panel.
 * @param {import("./card.js").Frame} before
 * @param {import("./card.js").Frame} after
 */
const changes = (before, after) =>
  after.panels.map(({ scene }, i) => {
    const old = before.panels[i]?.scene;
    return old?.run === scene.run && old.index + 1 === scene.index ? transition(old, scene) : undefined;
  });

/**
 * @param {import("./card.js").Card} card
 * @param {import("./card.js").Frame[]} frames
 * @param {(done: number) => void} progress
 */
export function encodeGIF(card, frames, progress) {
  const { width, height } = card.canvas;
  const encoder = GIFEncoder();
  let previous = new Uint32Array(width * height);

  /** Writes only what changed since the last image. Everything else is transparent. @param {number} delay */
  const write = (delay) => {
    const pixels = new Uint32Array(card.pen.getImageData(0, 0, width, height).data.buffer);
    const { palette, indexes: colours } = reduce(pixels.filter((pixel, i) => pixel !== previous[i] || i === 0));
    const indexes = new Uint8Array(pixels.length).fill(palette.length);
    for (let i = 0; i < pixels.length; i++) if (pixels[i] !== previous[i] || i === 0) indexes[i] = colours.get(pixels[i]) ?? 0;
    encoder.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    previous = pixels;
  };

  const pieces = frames.flatMap(({ panels }) => panels).reduce((sum, { scene }) => sum + scene.pieces.length + scene.labels.length, 1);
  const steps = Math.min(MOST_STEPS, Math.floor(STEP_BUDGET / frames.length), Math.floor(PIECE_BUDGET / pieces));
  for (const [i, frame] of frames.entries()) {
    const moves = i > 0 ? changes(frames[i - 1], frame) : [];
    const at = (/** @type {number} */ t) => frame.panels.map(({ scene }, j) => (moves[j] && t < 1 ? between(moves[j], t) : still(scene)));
    for (let step = 1; i > 0 && step < steps; step++) {
      card.paint(frame, at(step / steps));
      write(STEP);
    }
    card.paint(frame, at(1));
    write(i === frames.length - 1 ? FINAL : HOLD);
    progress(i + 1);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
