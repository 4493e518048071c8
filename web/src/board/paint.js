// Paints a picture, layer by layer. It knows the primitives of a scene and no rules.
import look from "../../../internal/paint/look.json" with { type: "json" };
import { roundCells, squareCells } from "./cells.js";
import { edges, edgeWidth } from "./edges.js";
import { contours, frames } from "./frames.js";
import { headings } from "./headings.js";
import { labels } from "./labels.js";
import { line } from "./lines.js";
import { pieces } from "./pieces.js";
import { bent, sector } from "./round.js";
import { Surface } from "./surface.js";
import { wrapped } from "./wraps.js";

export { FONT } from "./surface.js";

/** @typedef {import("./motion.js").Picture} Picture */

// A link may name a role that this release lacks.
for (const palette of [look.light, look.dark]) Object.setPrototypeOf(palette, new Proxy({}, { get: () => palette.muted }));

/**
 * @param {string | undefined} theme
 * @returns {Palette}
 */
export const paletteOf = (theme) => (theme === "dark" ? look.dark : look.light);

export class Painter extends Surface {
  /**
   * @param {Picture} picture
   * @param {number | undefined} origin the number of the first row, or none for no numbers and titles
   */
  paint(picture, origin) {
    const { pen, view } = this;
    const { scene, resizing, lifted } = picture;
    pen.textAlign = "center";
    pen.textBaseline = "alphabetic";
    pen.lineCap = pen.lineJoin = "round";
    if (origin !== undefined) headings(this, resizing && resizing.done < 0.5 ? resizing.from : scene, origin);
    // A ball may rest a little outside a board that is not zoomed in, and what is lifted or resized swings far out.
    const spill = view.unseen ? 0 : view.unit * (lifted.length || resizing ? scene.rows + scene.cols : 0.12);
    this.round = scene.round ? scene : undefined;
    this.clipped(Math.max(spill, picture.edges.length && edgeWidth(this)), () => {
      if (picture.turn) this.turn(picture.turn);
      this.layers(scene.round ? bent(picture) : scene.wraps ? wrapped(picture) : picture);
    });
  }

  /** @param {Picture} picture */
  layers(picture) {
    const { scene, boards, fills, lines, lifted, turn } = picture;
    /** What crosses a joined edge is cut off at it. @param {() => void} paint */
    const onBoard = (paint) => (scene.wraps && !scene.round ? this.clipped(0, paint) : paint());
    if (this.corner || this.round) roundCells(this, boards, fills);
    else squareCells(this, boards, fills, scene.below);
    this.aloft(lifted, (load) => roundCells(this, [], load.fills));
    contours(this, fills);
    onBoard(() => {
      for (const [way, shown] of lines) if (!way.arrow) line(this, way, shown);
      pieces(this, picture.pieces, turn);
    });
    this.aloft(lifted, (load) => pieces(this, load.pieces, 0));
    frames(this, fills);
    edges(this, picture.edges);
    onBoard(() => {
      for (const [way, shown] of lines) if (way.arrow) line(this, way, shown);
    });
    labels(this, picture.labels);
    this.aloft(lifted, (load) => labels(this, load.labels));
  }

  /**
   * @param {number} spill how far outside the view the paint may go
   * @param {() => void} paint
   */
  clipped(spill, paint) {
    const { left, top, width, height } = this.view;
    this.apart(() => {
      this.pen.beginPath();
      this.pen.rect(left - spill, top - spill, width + 2 * spill, height + 2 * spill);
      this.pen.clip();
      paint();
    });
  }

  /**
   * Paints one layer of each load, where its flight has taken it.
   * @param {Picture["lifted"]} loads
   * @param {(load: Picture) => void} paint
   */
  aloft(loads, paint) {
    for (const load of loads) {
      const { centre, shift, angle, scale } = load.flight;
      this.apart(() => {
        this.pen.translate(shift[1] * this.view.unit, shift[0] * this.view.unit);
        this.spin(this.x(centre[1]), this.y(centre[0]), angle, scale);
        this.tilt = angle;
        paint(load);
        this.tilt = undefined;
      });
    }
  }

  /** @param {number} angle */
  turn(angle) {
    const { left, top, width, height } = this.view;
    const fit = 1 / (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
    this.spin(left + width / 2, top + height / 2, angle, fit);
  }

  /**
   * On a round board, a cell's square is a sector of its ring.
   * @override
   * @param {number} row
   * @param {number} col
   * @param {number} inset
   */
  square(row, col, inset) {
    if (!this.round) return super.square(row, col, inset);
    this.pen.beginPath();
    sector(this, this.round, [row, col], this.gap / 2 + inset);
  }
}
