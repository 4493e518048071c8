// Makes a PNG or a GIF, off the page's thread.
import { still } from "../board/motion.js";
import { paletteOf } from "../board/paint.js";
import { fillsOf, unpackScene } from "../board/wire.js";
import { Card } from "./card.js";
import { encodeGIF } from "./gif.js";

/** @type {Record<string, (value: any) => unknown>} */
const readers = { scene: unpackScene, overlay: fillsOf };

/** @param {Message} request */
async function make({ format, zeroBased, pictures, theme, camera = "" }) {
  /** @type {import("./card.js").Frame[]} */
  const frames = JSON.parse(pictures, (key, value) => readers[key]?.(value) ?? value);
  const card = new Card(frames, {
    palette: paletteOf(theme),
    origin: zeroBased === "true" ? 0 : 1,
    density: format === "png" ? 2 : 1,
    camera,
  });
  const progress = (/** @type {number} */ done) => postMessage(["progress", { done: String(done), total: String(frames.length) }]);
  if (format === "gif") return encodeGIF(card, frames, progress);
  card.paint(
    frames[0],
    frames[0].panels.map(({ scene }) => still(scene)),
  );
  return card.canvas.convertToBlob();
}

addEventListener("message", ({ data }) =>
  make(data).then(
    (file) => postMessage(["done", file]),
    (cause) => postMessage(["failed", String(cause)]),
  ),
);
