// Paints a picture, layer by layer. It knows the primitives of a scene and no rules.
import look from "../../../internal/paint/look.json";
import { numbers, roundCells, squareCells } from "./cells.js";
import { contours, frames } from "./frames.js";
import { labels } from "./labels.js";
import { line, stroke } from "./lines.js";
import { Surface } from "./surface.js";

export { FONT } from "./surface.js";

/** @type {Record<string, {text?: number, width?: number, drop?: number, layers: {path?: string, circle?: number[], paint?: string}[]}>} */
const shapes = look.shapes;
/** @type {Map<object, Path2D>} */
const outlines = new Map();

/**
 * @param {string | undefined} theme
 * @returns {Palette}
 */
export const paletteOf = (theme) => (theme === "dark" ? look.dark : look.light);

/** @param {{path?: string, circle?: number[]}} layer */
function outlineOf(layer) {
  let path = outlines.get(layer);
  if (!path) {
    path = new Path2D(layer.path);
    if (layer.circle) path.arc(layer.circle[0], layer.circle[1], layer.circle[2], 0, 2 * Math.PI);
    outlines.set(layer, path);
  }
  return path;
}

export class Painter extends Surface {
  /**
   * @param {import("./motion.js").Picture} picture
   * @param {Fill[]} overlay
   * @param {number | undefined} origin the number of the first row, or none for no numbers
   */
  paint(picture, overlay, origin) {
    const { pen, view } = this;
    pen.textAlign = "center";
    pen.textBaseline = "alphabetic";
    pen.lineCap = pen.lineJoin = "round";
    if (origin !== undefined) numbers(this, picture.scene, origin);
    pen.save();
    // A ball may rest a little outside a board that is not zoomed in.
    const spill = view.width < picture.scene.cols * view.unit ? 0 : view.unit * 0.12;
    pen.beginPath();
    pen.rect(view.left - spill, view.top - spill, view.width + 2 * spill, view.height + 2 * spill);
    pen.clip();
    if (picture.turn) this.turn(picture.turn);
    const fills = [...picture.fills, ...overlay.map((fill) => /** @type {[Fill, number]} */ ([fill, 1]))];
    (this.corner ? roundCells : squareCells)(this, picture.scene, fills);
    contours(this, fills);
    for (const [way, shown] of picture.lines) if (!way.arrow) line(this, way, shown);
    const { a, b, c, d, e, f } = pen.getTransform();
    for (const piece of picture.pieces) this.piece(piece, [a, b, c, d, e, f], picture.turn);
    frames(this, fills);
    for (const [way, shown] of picture.lines) if (way.arrow) line(this, way, shown);
    labels(this, picture.labels);
    pen.restore();
  }

  /** @param {number} angle */
  turn(angle) {
    const { left, top, width, height } = this.view;
    const fit = 1 / (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
    this.spin(left + width / 2, top + height / 2, angle, fit);
  }

  /**
   * Turns and scales the pen about a point.
   * @param {number} x
   * @param {number} y
   * @param {number} angle
   */
  spin(x, y, angle, scale = 1) {
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.scale(scale, scale);
    this.pen.translate(-x, -y);
  }

  /**
   * @param {import("./motion.js").Posed} piece
   * @param {number[]} transform the pen's own, to go back to: cheaper than saving its whole state
   * @param {number} turn of the whole board, through which labels stay upright
   */
  piece({ at, shape, role, label, body, angle, scale, faint }, [a, b, c, d, e, f], turn) {
    const { pen, palette } = this;
    pen.globalAlpha = faint ? 0.38 : 1;
    if (body.length) {
      pen.strokeStyle = palette[role][0];
      pen.lineWidth = this.view.unit * 0.56;
      stroke(this, [at, ...body]);
    }
    if (scale <= 0 || this.hidden(at[0], at[1])) return;
    const { layers, text = 40, width = 52, drop = 0 } = shapes[shape];
    const [x, y, size] = [this.x(at[1]), this.y(at[0]), (this.view.unit * scale) / 100];
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    pen.transform(cos, sin, -sin, cos, x, y);
    for (const layer of layers) {
      pen.fillStyle = layer.paint === "on" ? palette[role][1] : palette[layer.paint ?? role][0];
      pen.fill(outlineOf(layer));
    }
    pen.setTransform(a, b, c, d, e, f);
    pen.fillStyle = palette[faint ? "page" : role][1];
    if (!label) return;
    if (turn) this.spin(x, y, -turn);
    this.fit(label, x, y + drop * size, text * size, width * size);
    if (turn) pen.setTransform(a, b, c, d, e, f);
  }
}
