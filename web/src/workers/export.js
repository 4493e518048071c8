// Makes a PNG or a GIF, off the page's thread.
import { still } from "../board/motion.js";
import { paletteOf } from "../board/paint.js";
import { unpackScene } from "../board/wire.js";
import { Card } from "./card.js";
import { encodeGIF } from "./gif.js";

/** @param {Message} request */
async function make({ format, zeroBased, pictures, theme }) {
  /** @type {import("./card.js").Frame[]} */
  const frames = JSON.parse(pictures, (key, value) => (key === "scene" ? unpackScene(value) : value));
  const card = new Card(frames, paletteOf(theme), zeroBased === "true" ? 0 : 1, format === "png" ? 2 : 1);
  const progress = (/** @type {number} */ done) => postMessage(["progress", { done: String(done), total: String(frames.length) }]);
  if (format === "gif") return encodeGIF(card, frames, progress);
  card.paint(frames[0], still(frames[0].scene));
  return card.canvas.convertToBlob();
}

addEventListener("message", ({ data }) =>
  make(data).then(
    (file) => postMessage(["done", file]),
    (cause) => postMessage(["failed", String(cause)]),
  ),
);
