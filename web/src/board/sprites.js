// Small pictures that are painted once and then copied, since curves are dear to fill and a board has hundreds alike.

const MOST = 2000;
/** By palette and key. @type {Map<Palette, Map<string, ImageBitmap>>} */
const kept = new Map();

/**
 * @param {Palette} palette
 * @param {string} key all that the picture depends on, but for the palette
 * @param {number[]} size its width and height
 * @param {(pen: OffscreenCanvasRenderingContext2D) => void} paint
 */
export function sprite(palette, key, [width, height], paint) {
  const sprites = kept.get(palette) ?? new Map();
  let image = sprites.get(key);
  if (image) return image;
  if (sprites.size >= MOST) sprites.clear();
  const canvas = new OffscreenCanvas(width, height);
  paint(/** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d")));
  image = canvas.transferToImageBitmap();
  kept.set(palette, sprites.set(key, image));
  return image;
}
