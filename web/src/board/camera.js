// Fits a board into a canvas, and zooms and pans within it.
import { layoutOf } from "./layout.js";
import { bend } from "./round.js";

/** A cell's side in CSS pixels: the most when fitted, too little to read, and when following. */
const [LARGEST, TOO_SMALL, FOLLOWING] = [220, 11, 18];
/** Zoom ends at cells of this many CSS pixels, or at this factor where that is closer. */
const [CLOSEST, LEAST_ZOOM] = [104, 2];

export class Camera {
  /** What the user chose. Without it, a scene that asks to be followed zooms in until it can be read. @type {number | undefined} */
  zoom;
  /** Where the user panned to, in cells. @type {Cell | undefined} */
  centre;
  /** The latest focus, which holds through frames that have none. @type {Cell | undefined} */
  #focus;
  /** The zoom and centre last used. */
  shown = { zoom: 1, centre: /** @type {Cell} */ ([0, 0]), unit: 1 };

  /**
   * @param {{width: number, height: number}} canvas in device pixels
   * @param {number} density
   * @param {Pick<import("./motion.js").Picture, "scene" | "focus" | "resizing">} picture
   * @param {boolean} bare without room for numbers, and never zoomed
   * @returns {Viewport}
   */
  frame(canvas, density, { scene, focus, resizing }, bare) {
    this.#focus = focus ?? this.#focus;
    const earlier = resizing && this.#fit(canvas, density, resizing.from, bare);
    const view = this.#fit(canvas, density, scene, bare);
    if (earlier) {
      for (const key of /** @type {(keyof Viewport)[]} */ (Object.keys(view)))
        view[key] += (earlier[key] - view[key]) * (1 - resizing.done);
    }
    return view;
  }

  /**
   * @param {{width: number, height: number}} canvas
   * @param {number} density
   * @param {Scene} scene
   * @param {boolean} bare
   * @returns {Viewport}
   */
  #fit(canvas, density, scene, bare) {
    const { corner, rows, cols, gutters } = layoutOf(scene);
    const [above, beside, margin] = gutters.map((gutter) => (bare ? 0 : gutter * density));
    const [roomX, roomY] = [Math.max(canvas.width - beside - margin, 1), Math.max(canvas.height - above - margin, 1)];
    const fit = Math.min(roomX / cols, roomY / rows, LARGEST * density);
    const follows = scene.follow && !bare && fit < TOO_SMALL * density;
    const closest = Math.max((CLOSEST * density) / fit, LEAST_ZOOM);
    const zoom = Math.min(this.zoom ?? (follows ? (FOLLOWING * density) / fit : 1), closest);
    // Whole pixels keep the lines crisp.
    const unit = fit * zoom >= 4 ? Math.floor(fit * zoom) : fit * zoom;
    const [width, height] = [Math.min(roomX, cols * unit), Math.min(roomY, rows * unit)];
    const left = Math.round(Math.max(beside, (canvas.width - width) / 2));
    const top = Math.round(Math.max(above, (canvas.height - height) / 2));
    const focus = this.#focus && scene.round ? bend(scene, this.#focus) : this.#focus;
    const wanted = this.centre ?? focus?.map((index, axis) => index + 0.5 - corner[axis]) ?? [rows / 2, cols / 2];
    /** @type {(value: number, cells: number, room: number) => number} */
    const within = (value, cells, room) => Math.min(Math.max(value, room / unit / 2), cells - room / unit / 2);
    /** @type {Cell} */
    const centre = [within(wanted[0], rows, height), within(wanted[1], cols, width)];
    this.shown = { zoom, centre, unit: unit / density };
    const x = Math.round(left + width / 2 - (centre[1] + corner[1]) * unit);
    const y = Math.round(top + height / 2 - (centre[0] + corner[0]) * unit);
    return { unit, x, y, left, top, width, height, density, unseen: cols * unit - width + (rows * unit - height) };
  }

  /** What the user chose, as hash.View.Camera in Go spells it. */
  get choice() {
    if (this.zoom === undefined && !this.centre) return "";
    const centre = this.centre?.map((index) => Math.max(0, Math.round(index * 10))) ?? [];
    return [Math.round(100 * Math.min(this.zoom ?? this.shown.zoom, 1e4)), ...centre].join("_");
  }

  set choice(text) {
    if (text === this.choice) return;
    const [zoom, row, col] = text.split("_").map(Number);
    this.zoom = text ? zoom / 100 : undefined;
    this.centre = row === undefined ? undefined : [row / 10, col / 10];
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = this.shown.zoom = Math.max(1, this.shown.zoom * factor);
    if (this.zoom === 1) this.centre = undefined;
  }

  /**
   * @param {number} dx in CSS pixels
   * @param {number} dy
   */
  panBy(dx, dy) {
    const { centre, unit, zoom } = this.shown;
    if (zoom > 1) this.centre = this.shown.centre = [centre[0] - dy / unit, centre[1] - dx / unit];
  }
}
