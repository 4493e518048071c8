// Paints a picture. It knows the five primitives of a scene and no rules.
import look from "../../../internal/paint/look.json";

const [SOLID, SOFT, OUTLINE, DASHED] = [0, 1, 2, 3];
export const FONT = 'Pretendard, "Apple SD Gothic Neo", "Noto Sans KR", "Noto Sans CJK KR", "Malgun Gothic", system-ui, sans-serif';
/** The width of a digit, in ems. Estimating it saves measuring every label. */
const DIGIT = 0.6;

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

/** @type {(first: Fill, length: number, next: Fill) => boolean} */
const continues = (first, length, next) =>
  next[0] === first[0] && next[1] === first[1] + length && next[2] === first[2] && next[3] === first[3];

export class Painter {
  // What the pen was last set to, since setting a font is dear.
  fontSize = 0;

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
    this.gap = size < 5 ? 0 : Math.max(1, Math.round(view.unit * 0.04));
    this.corner = size < 30 ? 0 : view.unit * 0.11;
  }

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
    if (origin !== undefined) this.numbers(picture.scene, origin);
    pen.save();
    // A ball may rest a little outside a board that is not zoomed in.
    const spill = view.width < picture.scene.cols * view.unit ? 0 : view.unit * 0.12;
    pen.beginPath();
    pen.rect(view.left - spill, view.top - spill, view.width + 2 * spill, view.height + 2 * spill);
    pen.clip();
    if (picture.turn) this.turn(picture.turn);
    const fills = [...picture.fills, ...overlay.map((fill) => /** @type {[Fill, number]} */ ([fill, 1]))];
    if (this.corner) this.roundCells(picture.scene, fills);
    else this.squareCells(picture.scene, fills);
    for (const [line, shown] of picture.lines) if (!line.arrow) this.line(line, shown);
    const { a, b, c, d, e, f } = pen.getTransform();
    for (const piece of picture.pieces) this.piece(piece, [a, b, c, d, e, f]);
    for (const [fill, shown] of fills) if (fill[3] >= OUTLINE) this.outline(fill, shown);
    for (const [line, shown] of picture.lines) if (line.arrow) this.line(line, shown);
    for (const [label, shown] of picture.labels) this.label(label, shown);
    pen.restore();
  }

  /** @param {number} angle */
  turn(angle) {
    const { pen, view } = this;
    const [x, y] = [view.left + view.width / 2, view.top + view.height / 2];
    const fit = 1 / (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(fit, fit);
    pen.translate(-x, -y);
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
   * @param {number} row
   * @param {number} col
   */
  hidden(row, col) {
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
    pen.roundRect(view.x + col * view.unit + offset, view.y + row * view.unit + offset, side, side, this.corner);
  }

  /**
   * @param {Fill} fill
   * @param {number} shown
   */
  dip([, , role, style], shown) {
    this.pen.globalAlpha = style === SOFT ? shown * 0.17 : shown;
    this.pen.fillStyle = this.palette[role][0];
  }

  /**
   * @param {Scene} scene
   * @param {[Fill, number][]} fills
   */
  roundCells({ rows, cols }, fills) {
    /** @type {(row: number, col: number) => void} */
    const fillCell = (row, col) => {
      if (this.hidden(row, col)) return;
      this.square(row, col, 0);
      this.pen.fill();
    };
    this.pen.fillStyle = this.palette.cell[0];
    for (let row = 0; row < rows; row++) for (let col = 0; col < cols; col++) fillCell(row, col);
    for (const [fill, shown] of fills) {
      if (fill[3] >= OUTLINE) continue;
      this.dip(fill, shown);
      fillCell(fill[0], fill[1]);
    }
  }

  /**
   * Paints a slab, a strip for each run of like fills, and lines across them all: far cheaper than cell by cell.
   * @param {Scene} scene
   * @param {[Fill, number][]} fills
   */
  squareCells({ rows, cols, below }, fills) {
    const { pen, gap } = this;
    const { x, y, unit } = this.view;
    pen.fillStyle = this.palette.cell[0];
    pen.fillRect(x, y, cols * unit, rows * unit);
    for (let i = 0, length = 1; i < fills.length; i += length) {
      const [fill, shown] = fills[i];
      for (length = 1; fills[i + length]?.[1] === shown && continues(fill, length, fills[i + length][0]); ) length++;
      if (fill[3] >= OUTLINE) continue;
      this.dip(fill, shown);
      pen.fillRect(x + fill[1] * unit, y + fill[0] * unit, length * unit, unit);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = this.palette.page[0];
    const shift = Math.floor(gap / 2);
    for (let row = 0; gap && row <= rows + below; row++) pen.fillRect(x, y + row * unit - shift, cols * unit, gap);
    for (let col = 0; gap && col <= cols; col++) pen.fillRect(x + col * unit - shift, y, gap, (rows + below) * unit);
  }

  /**
   * @param {Scene} scene
   * @param {number} origin
   */
  numbers({ rows, cols }, origin) {
    const { left, top, width, height, unit, density } = this.view;
    const every = [1, 2, 5, 10, 20, 50].find((n) => n * unit >= (5 + 7 * String(Math.max(rows, cols)).length) * density) ?? 100;
    this.pen.fillStyle = this.palette.cell[1];
    for (let i = 0; i < Math.max(rows, cols); i++) {
      if ((i + origin) % every) continue;
      const [x, y, text] = [this.x(i), this.y(i), String(i + origin)];
      if (i < cols && x > left && x < left + width) this.text(text, x, top - 10 * density, 11 * density);
      if (i < rows && y > top && y < top + height) this.text(text, left - 11 * density, y, 11 * density);
    }
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  text(text, x, y, size) {
    this.setFont(size);
    this.pen.fillText(text, x, y + size * 0.37);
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
    const single = Math.min(Math.max(size, Math.min(unit * 0.6, 10 * density)), room / (DIGIT * text.length));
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

  /**
   * @param {Fill} fill
   * @param {number} shown
   */
  outline([row, col, role, style], shown) {
    if (this.hidden(row, col)) return;
    const { pen, view } = this;
    pen.globalAlpha = shown;
    pen.strokeStyle = this.palette[role][0];
    pen.lineWidth = Math.max(view.density, Math.min(view.unit * 0.07, 3 * view.density));
    pen.setLineDash(style === DASHED ? [view.unit * 0.09, view.unit * 0.11] : []);
    this.square(row, col, pen.lineWidth / 2 - this.gap / 4);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** @param {Cell[]} cells */
  stroke(cells) {
    this.pen.beginPath();
    for (const [row, col] of cells) this.pen.lineTo(this.x(col), this.y(row));
    this.pen.stroke();
  }

  /**
   * @param {Line} line
   * @param {number} shown
   */
  line({ through, role, style, arrow }, shown) {
    const { pen } = this;
    const { unit, density } = this.view;
    pen.globalAlpha = style === SOFT ? shown * 0.28 : shown;
    pen.strokeStyle = pen.fillStyle = this.palette[role][0];
    pen.lineWidth = style === SOFT ? unit * 0.4 : Math.max(density, unit * (style === DASHED ? 0.04 : 0.055));
    pen.setLineDash(style === DASHED ? [unit * 0.07, unit * 0.12] : []);
    const [tip, from] = [through.at(-1), through.at(-2)];
    if (!arrow || !tip || !from) {
      this.stroke(through);
    } else {
      const angle = Math.atan2(tip[0] - from[0], tip[1] - from[1]);
      /** @type {(back: number, aside: number) => Cell} */
      const near = (back, aside) => [
        tip[0] - back * Math.sin(angle) + aside * Math.cos(angle),
        tip[1] - back * Math.cos(angle) - aside * Math.sin(angle),
      ];
      this.stroke([...through.slice(0, -1), near(0.2, 0)]);
      this.stroke([near(0.28, 0.1), near(0.06, 0), near(0.28, -0.1), near(0.28, 0.1)]);
      pen.fill();
    }
    pen.setLineDash([]);
  }

  /**
   * @param {import("./motion.js").Posed} piece
   * @param {number[]} transform the pen's own, to go back to: cheaper than saving its whole state
   */
  piece({ at, shape, role, label, body, angle, scale, faint }, [a, b, c, d, e, f]) {
    const { pen, palette } = this;
    pen.globalAlpha = faint ? 0.38 : 1;
    if (body.length) {
      pen.strokeStyle = palette[role][0];
      pen.lineWidth = this.view.unit * 0.56;
      this.stroke([at, ...body]);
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
    if (label) this.fit(label, x, y + drop * size, text * size, width * size);
  }

  /**
   * @param {Label} label
   * @param {number} shown
   */
  label([row, col, role, style, text], shown) {
    const tiny = style === SOLID && this.view.unit < 12 * this.view.density;
    if (!shown || tiny || this.hidden(row, col)) return;
    const { pen, view } = this;
    const { unit, density } = view;
    pen.globalAlpha = shown;
    if (style === SOLID) {
      pen.fillStyle = this.palette[role][1];
      this.fit(text, this.x(col), this.y(row), unit * 0.38, unit * 0.84);
      return;
    }
    // A corner note gives way where it would cover the cell.
    if (style === SOFT && unit < (14 + 8 * text.length) * density) return;
    const size = Math.min(Math.max(unit * (style === SOFT ? 0.16 : 0.26), (style === SOFT ? 9 : 12) * density), 20 * density);
    this.setFont(size);
    const [width, height] = [Math.max(pen.measureText(text).width + size * 0.8, size * 1.4), size * 1.4];
    const wanted = style === SOFT ? [this.x(col - 0.48), this.y(row - 0.48)] : [this.x(col) - width / 2, this.y(row - 0.38) - height];
    const x = Math.min(Math.max(wanted[0], view.left), view.left + view.width - width);
    const y = wanted[1] < view.top ? this.y(row + 0.38) : wanted[1];
    pen.fillStyle = this.palette[role][0];
    pen.beginPath();
    pen.roundRect(x, y, width, height, height / 2);
    pen.fill();
    pen.fillStyle = this.palette[role][1];
    this.text(text, x + width / 2, y + height / 2, size);
  }
}
