// Encodes frames as an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { between, still, transition } from "../board/motion.js";

/** In milliseconds: each step of a movement, the pause on a frame, and the one at the end. */
const [STEP, HOLD, FINAL] = [50, 1300, 3000];
/** Steps of movement are dropped as a GIF gets longer or busier, to keep the file small. */
const [MOST_STEPS, STEP_BUDGET, PIECE_BUDGET] = [8, 240, 16_000];
const COLOURS = 63;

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
    const changed = new Uint8Array(pixels.filter((pixel, i) => pixel !== previous[i] || i === 0).buffer);
    const palette = quantize(changed, COLOURS);
    const colours = applyPalette(changed, palette);
    const indexes = new Uint8Array(pixels.length).fill(palette.length);
    for (let i = 0, next = 0; i < pixels.length; i++) if (pixels[i] !== previous[i] || i === 0) indexes[i] = colours[next++];
    encoder.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    previous = pixels;
  };

  const pieces = frames.reduce((sum, { scene }) => sum + scene.pieces.length + scene.labels.length, 1);
  const steps = Math.min(MOST_STEPS, Math.floor(STEP_BUDGET / frames.length), Math.floor(PIECE_BUDGET / pieces));
  for (const [i, frame] of frames.entries()) {
    const change = i > 0 && transition(frames[i - 1].scene, frame.scene);
    for (let step = 1; change && step < steps; step++) {
      card.paint(frame, between(change, step / steps));
      write(STEP);
    }
    card.paint(frame, still(frame.scene));
    write(i === frames.length - 1 ? FINAL : HOLD);
    progress(i + 1);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
