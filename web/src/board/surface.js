// A pen over a board: where cells lie, and how text is set.

/** The styles of engine.Style. */
export const [SOLID, SOFT, OUTLINE, DASHED, CONTOUR] = [0, 1, 2, 3, 4];
export const FONT = 'Pretendard, "Apple SD Gothic Neo", "Noto Sans KR", "Noto Sans CJK KR", "Malgun Gothic", system-ui, sans-serif';
/** The width of a digit, in ems. Estimating it saves measuring every label. */
export const DIGIT = 0.6;

/** More things than this are worth a sprite, in cells of up to so many device pixels. */
const [MANY, LARGEST_COPY] = [30, 160];

export class Surface {
  // What the pen was last set to, since setting a font is dear.
  fontSize = 0;
  /** How many pills have been painted. */
  pills = 0;
  /** Whether the pen is turned or scaled. */
  turned = false;
  /** The scene, if it is bent into rings. @type {Scene | undefined} */
  round;
  /** How far the pen is turned, while it paints what is lifted. @type {number | undefined} */
  tilt;

  /**
   * @param {Pen} pen
   * @param {Viewport} view
   * @param {Palette} palette
   */
  constructor(pen, view, palette) {
    this.pen = pen;
    this.view = view;
    this.palette = palette;
    const size = view.unit / view.density;
    this.gap = size < 5 ? 0 : Math.max(1, Math.round(this.share(0.04, 0, 6)));
    this.corner = size < 30 ? 0 : view.unit * 0.11;
  }

  /**
   * A share of a cell's side in device pixels, kept between two sizes in CSS pixels.
   * @param {number} fraction
   * @param {number} least
   * @param {number} most
   */
  share(fraction, least, most) {
    const { unit, density } = this.view;
    return Math.min(Math.max(unit * fraction, least * density), most * density);
  }

  /** @param {number} col */
  x(col) {
    return this.view.x + (col + 0.5) * this.view.unit;
  }

  /** @param {number} row */
  y(row) {
    return this.view.y + (row + 0.5) * this.view.unit;
  }

  /**
   * Whether so many things alike are better copied than painted. A copy is crisp only where the pen is not turned or scaled.
   * @param {number} count
   */
  copies(count) {
    return count > MANY && !this.turned && this.view.unit < LARGEST_COPY && Number.isInteger(this.view.unit);
  }

  /**
   * Paints, then puts the pen back as it was.
   * @param {() => void} paint
   */
  apart(paint) {
    const { turned } = this;
    this.pen.save();
    paint();
    this.pen.restore();
    [this.fontSize, this.turned] = [0, turned];
  }

  /**
   * Turns and scales the pen about a point.
   * @param {number} x
   * @param {number} y
   * @param {number} angle
   */
  spin(x, y, angle, scale = 1) {
    this.turned = true;
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.scale(scale, scale);
    this.pen.translate(-x, -y);
  }

  /**
   * Turns a tilted pen back about a cell, so that what stands there is upright.
   * @param {Cell} at
   */
  level([row, col]) {
    if (this.tilt) this.spin(this.x(col), this.y(row), -this.tilt);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  hidden(row, col) {
    // What is bent or lifted is not where its row and column say.
    if (this.round || this.tilt !== undefined) return false;
    const { left, top, width, height, unit } = this.view;
    const [x, y] = [this.x(col), this.y(row)];
    return x < left - unit || y < top - unit || x > left + width + unit || y > top + height + unit;
  }

  /**
   * Begins a path with a cell's square.
   * @param {number} row
   * @param {number} col
   * @param {number} inset
   */
  square(row, col, inset) {
    const { pen, view, gap } = this;
    const offset = Math.ceil(gap / 2) + inset;
    const side = view.unit - gap - 2 * inset;
    pen.beginPath();
    pen.roundRect(view.x + col * view.unit + offset, view.y + row * view.unit + offset, side, side, Math.max(0, this.corner - inset));
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {number} [room] a width to squeeze it into
   */
  text(text, x, y, size, room) {
    this.setFont(size);
    this.pen.fillText(text, x, y + size * 0.37, room);
  }

  /** @param {number} size */
  setFont(size) {
    const rounded = Math.round(size * 2) / 2;
    if (rounded !== this.fontSize) this.pen.font = `650 ${rounded}px ${FONT}`;
    this.fontSize = rounded;
  }

  /**
   * Writes text as large as its room allows: on two lines where one would be too small, or not at all.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {number} room
   */
  fit(text, x, y, size, room) {
    const { density, unit } = this.view;
    const snug = room / (DIGIT * text.length);
    // Text that is large anyway can afford a margin.
    const roomy = Math.min(snug, Math.max(snug * 0.86, 14 * density));
    const single = Math.min(Math.max(size, Math.min(unit * 0.6, 10 * density)), roomy);
    if (text.length > 3 && single < (text.length > 4 ? 10 : 7.5) * density) {
      const half = Math.ceil(text.length / 2);
      const double = Math.min(unit * 0.44, (room * 1.06) / (DIGIT * half));
      if (double < 5.5 * density) return;
      this.text(text.slice(0, -half), x, y - double * 0.45, double);
      this.text(text.slice(-half), x, y + double * 0.45, double);
    } else if (single >= 6.5 * density) {
      this.text(text, x, y, single);
    }
  }
}
