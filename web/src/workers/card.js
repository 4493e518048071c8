// Paints a frame with its caption, for export.
import { Camera } from "../board/camera.js";
import { layoutOf } from "../board/layout.js";
import { FONT, Painter } from "../board/paint.js";

const [WIDTH, MARGIN, LINE, HEADING] = [560, 20, 22, 44];

/** @typedef {{scene: Scene, heading: string, caption: string, counters: string}} Frame */

/**
 * @param {Pen} pen
 * @param {string} text
 */
function wrap(pen, text) {
  pen.font = `15px ${FONT}`;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (pen.measureText(longer).width > WIDTH - 2 * MARGIN) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  });
}

/** @param {Scene} scene */
function heightOf(scene) {
  const { rows, cols, gutters } = layoutOf(scene);
  return Math.round(Math.min(500, 8 + gutters[0] + rows * Math.min(500 / cols, 80)));
}

export class Card {
  /**
   * Makes a card tall enough for each of the frames.
   * @param {Frame[]} frames
   * @param {Palette} palette
   * @param {number} origin
   * @param {number} density
   */
  constructor(frames, palette, origin, density) {
    this.canvas = new OffscreenCanvas(WIDTH * density, 1);
    this.pen = /** @type {OffscreenCanvasRenderingContext2D} */ (this.canvas.getContext("2d", { willReadFrequently: true }));
    this.boardHeight = Math.max(...frames.map(({ scene }) => heightOf(scene)));
    const lines = Math.max(...frames.map((frame) => wrap(this.pen, frame.caption).length));
    this.canvas.height = (HEADING + this.boardHeight + LINE * (lines + 1) + MARGIN) * density;
    this.palette = palette;
    this.origin = origin;
    this.density = density;
  }

  /**
   * @param {Frame} frame
   * @param {import("../board/motion.js").Picture} picture
   */
  paint(frame, picture) {
    const { pen, palette, density, canvas } = this;
    pen.resetTransform();
    pen.fillStyle = palette.page[0];
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(MARGIN * density, HEADING * density);
    const room = { width: (WIDTH - 2 * MARGIN) * density, height: this.boardHeight * density };
    new Painter(pen, new Camera().frame(room, density, picture, false), palette).paint(picture, this.origin);

    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.textAlign = "left";
    pen.fillStyle = palette.page[1];
    const top = HEADING + this.boardHeight + LINE * 0.8;
    for (const [i, line] of wrap(pen, frame.caption).entries()) pen.fillText(line, MARGIN, top + i * LINE);
    pen.font = `700 16px ${FONT}`;
    pen.fillText(frame.heading, MARGIN, 30);
    pen.font = `13px ${FONT}`;
    pen.fillStyle = palette.cell[1];
    const bottom = canvas.height / density - 14;
    pen.fillText(frame.counters, MARGIN, bottom);
    pen.textAlign = "right";
    pen.fillText("칸칸 kankan", WIDTH - MARGIN, bottom);
  }
}
