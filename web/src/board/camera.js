// Fits a board into a canvas, and zooms and pans within it.

/** Sizes in CSS pixels. */
const [GUTTER, LARGEST, TOO_SMALL, FOLLOWING] = [22, 104, 11, 18];

export class Camera {
  /** What the user chose. Without it, a board too fine to read follows its focus. @type {number | undefined} */
  zoom;
  /** Where the user panned to, in cells. @type {Cell | undefined} */
  centre;
  /** The zoom and centre last used. */
  shown = { zoom: 1, centre: /** @type {Cell} */ ([0, 0]), unit: 1 };

  /**
   * @param {{width: number, height: number}} canvas in device pixels
   * @param {number} density
   * @param {{scene: Scene, focus?: Cell}} picture
   * @param {boolean} bare without room for numbers, and never zoomed
   * @returns {Viewport}
   */
  frame(canvas, density, { scene, focus }, bare) {
    const gutter = bare ? 0 : Math.round(GUTTER * density);
    const [rows, cols] = [scene.rows + scene.below, scene.cols];
    const [roomX, roomY] = [Math.max(canvas.width - 1.3 * gutter, 1), Math.max(canvas.height - 1.3 * gutter, 1)];
    const fit = Math.min(roomX / cols, roomY / rows, LARGEST * density);
    const follows = focus && !bare && fit < TOO_SMALL * density;
    const zoom = Math.min(this.zoom ?? (follows ? (FOLLOWING * density) / fit : 1), (LARGEST * density) / fit);
    // Whole pixels keep the lines crisp.
    const unit = fit * zoom >= 4 ? Math.floor(fit * zoom) : fit * zoom;
    const [width, height] = [Math.min(roomX, cols * unit), Math.min(roomY, rows * unit)];
    const left = Math.round(Math.max(gutter, (canvas.width - width) / 2));
    const top = Math.round(Math.max(gutter, (canvas.height - height) / 2));
    const wanted = this.centre ?? (focus ? [focus[0] + 0.5, focus[1] + 0.5] : [rows / 2, cols / 2]);
    /** @type {(value: number, cells: number, room: number) => number} */
    const within = (value, cells, room) => Math.min(Math.max(value, room / unit / 2), cells - room / unit / 2);
    /** @type {Cell} */
    const centre = [within(wanted[0], rows, height), within(wanted[1], cols, width)];
    this.shown = { zoom, centre, unit: unit / density };
    const [x, y] = [Math.round(left + width / 2 - centre[1] * unit), Math.round(top + height / 2 - centre[0] * unit)];
    return { unit, x, y, left, top, width, height, density };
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
