// Makes a PNG or a GIF, off the page's thread.
import { still } from "../board/motion.js";
import { paletteOf } from "../board/paint.js";
import { readScene } from "../board/wire.js";
import { Card } from "./card.js";
import { encodeGIF } from "./gif.js";

/** @param {{args: string[], theme: string}} request */
async function make({ args: [format, origin, ...fields], theme }) {
  /** @type {import("./card.js").Frame[]} */
  const frames = [];
  for (let i = 0; i < fields.length; i += 4) {
    frames.push({ scene: readScene(fields[i]), heading: fields[i + 1], caption: fields[i + 2], counters: fields[i + 3] });
  }
  const card = new Card(frames, paletteOf(theme), Number(origin), format === "png" ? 2 : 1);
  if (format === "gif") return encodeGIF(card, frames, (done) => postMessage(["progress", [String(done), String(frames.length), "0", ""]]));
  card.paint(frames[0], still(frames[0].scene));
  return card.canvas.convertToBlob();
}

addEventListener("message", ({ data }) =>
  make(data).then(
    (file) => postMessage(["done", file]),
    (cause) => postMessage(["failed", String(cause)]),
  ),
);
