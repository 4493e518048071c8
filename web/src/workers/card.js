// Paints a frame with its caption and its table, for export.
import { Camera } from "../board/camera.js";
import { layoutOf } from "../board/layout.js";
import { FONT, Painter } from "../board/paint.js";

/** In CSS pixels. */
const [ONE_WIDE, TWO_WIDE, MARGIN, LINE, HEADING] = [560, 800, 20, 22, 44];

/** @typedef {{scene: Scene, overlay: Fill[], title: string, tone: string}} Panel */
/** @typedef {{cells: string[], role: string, lit: boolean}} Row */
/** @typedef {{panels: Panel[], heading: string, caption: string, counters: string, head: string[], rows: Row[]}} Frame */
/** @typedef {{palette: Palette, origin: number, density: number, camera: string}} Look */

/** @type {Record<string, string>} */
const TONES = { right: "good", wrong: "bad" };

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number} room
 */
function wrap(pen, text, room) {
  pen.font = `15px ${FONT}`;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (pen.measureText(longer).width > room) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  });
}

/**
 * @param {Scene} scene
 * @param {number} room its width
 */
function heightOf(scene, room) {
  const { rows, cols, gutters } = layoutOf(scene);
  return Math.round(Math.min(room - MARGIN, 8 + gutters[0] + rows * Math.min((room - MARGIN) / cols, 80)));
}

export class Card {
  /**
   * Makes a card large enough for each of the frames.
   * @param {Frame[]} frames
   * @param {Look} look
   */
  constructor(frames, look) {
    const most = (/** @type {(frame: Frame) => number} */ measure) => Math.max(...frames.map(measure));
    const count = most(({ panels }) => panels.length);
    this.look = look;
    this.width = count > 1 ? TWO_WIDE : ONE_WIDE;
    this.room = this.width - 2 * MARGIN;
    this.panelWidth = this.room / count;
    this.cameras = Array.from({ length: count }, () => Object.assign(new Camera(), { choice: look.camera }));
    this.canvas = new OffscreenCanvas(this.width * look.density, 1);
    this.pen = /** @type {OffscreenCanvasRenderingContext2D} */ (this.canvas.getContext("2d", { willReadFrequently: true }));

    this.boardTop = HEADING + (count > 1 ? LINE : 0);
    this.boardHeight = most(({ panels }) => Math.max(...panels.map(({ scene }) => heightOf(scene, this.panelWidth))));
    this.captionTop = this.boardTop + this.boardHeight + LINE * 0.8;
    this.tableTop = this.captionTop + LINE * most(({ caption }) => wrap(this.pen, caption, this.room).length);
    const tableHeight = LINE * most(({ rows }) => rows.length && rows.length + 1.4);
    this.canvas.height = Math.round(this.tableTop + tableHeight + MARGIN + 4) * look.density;
  }

  /**
   * @param {Frame} frame
   * @param {import("../board/motion.js").Picture[]} pictures one for each panel
   */
  paint(frame, pictures) {
    const { pen, canvas, look } = this;
    const { palette, density } = look;
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.fillStyle = palette.page[0];
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const [i, panel] of frame.panels.entries()) this.#panel(panel, pictures[i], i);

    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.textAlign = "left";
    pen.fillStyle = palette.page[1];
    for (const [i, line] of wrap(pen, frame.caption, this.room).entries()) pen.fillText(line, MARGIN, this.captionTop + i * LINE);
    pen.font = `700 16px ${FONT}`;
    pen.fillText(frame.heading, MARGIN, 30, this.room);
    if (frame.rows.length) this.#table(frame);
    pen.font = `13px ${FONT}`;
    pen.fillStyle = palette.cell[1];
    const bottom = canvas.height / density - 14;
    pen.fillText(frame.counters, MARGIN, bottom, this.room - 90);
    pen.textAlign = "right";
    pen.fillText("칸칸 kankan", this.width - MARGIN, bottom);
  }

  /** @type {(panel: Panel, picture: import("../board/motion.js").Picture, index: number) => void} */
  #panel({ overlay, title, tone }, picture, index) {
    const { pen, panelWidth } = this;
    const { palette, density, origin } = this.look;
    const room = { width: panelWidth * density, height: this.boardHeight * density };
    pen.save();
    pen.translate((MARGIN + index * panelWidth) * density, this.boardTop * density);
    pen.font = `700 ${14 * density}px ${FONT}`;
    pen.textAlign = "center";
    pen.fillStyle = TONES[tone] ? palette[TONES[tone]][0] : palette.page[1];
    pen.fillText(title, room.width / 2, -6 * density, room.width - 8 * density);
    for (const fill of overlay) picture.fills.push([fill, 1]);
    new Painter(pen, this.cameras[index].frame(room, density, picture, false), palette).paint(picture, origin);
    pen.restore();
  }

  /** @param {Frame} frame */
  #table({ head, rows }) {
    const { pen, room } = this;
    const { palette } = this.look;
    const column = room / Math.max(head.length, rows[0].cells.length);
    for (const [i, { cells, role, lit }] of [{ cells: head, role: "", lit: false }, ...rows].entries()) {
      const baseline = this.tableTop + (i + 0.3) * LINE;
      pen.fillStyle = palette.cell[0];
      if (lit) pen.fillRect(MARGIN, Math.round(baseline - 16), room, LINE);
      if (role) {
        pen.fillStyle = palette[role][0];
        pen.fillRect(MARGIN + 6, Math.round(baseline - 10), 10, 10);
      }
      pen.font = `${lit ? 700 : 400} 13px ${FONT}`;
      pen.fillStyle = i ? palette.page[1] : palette.cell[1];
      for (const [j, text] of cells.entries()) {
        const indent = role && j === 0 ? 22 : 6;
        pen.fillText(text, MARGIN + j * column + indent, baseline, column - indent - 4);
      }
    }
  }
}
