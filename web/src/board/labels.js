// Paints a cell's own text, the notes in its corner, and the badges over it.
import { sprite } from "./sprites.js";
import { DIGIT, SOFT, SOLID, Surface } from "./surface.js";

/** Where a cell's next note or badge goes, in device pixels from the first. @typedef {{x: number, y: number}} Cursor */

/** In ems: a pill's height. */
export const HEIGHT = 1.4;
/** In ems: the room that a pill adds to its text. */
const PADDING = 0.7;
/** In cells: how far notes keep from the cell's edge, and from its centre, where a number may stand. */
const [MARGIN, CLEARANCE] = [0.06, 0.2];
/** In CSS pixels: the smallest text of a note, and the smallest cell with notes. */
const [SMALLEST, NOTED] = [9, 22];
/** In CSS pixels: the smallest cell in which a note leaves the cell's own text readable. */
const SHARED = 33;

/** The width of each text that has been measured. @type {Map<string, number>} */
const ems = new Map();
const MOST_MEASURED = 5000;

/**
 * @param {Surface} surface
 * @param {string} text
 * @param {number} size
 */
export function pillWidth(surface, text, size) {
  if (!ems.has(text)) {
    if (ems.size > MOST_MEASURED) ems.clear();
    surface.setFont(size);
    ems.set(text, surface.pen.measureText(text).width / surface.fontSize);
  }
  return Math.max(size * ((ems.get(text) ?? 0) + PADDING), size * HEIGHT);
}

/**
 * @param {Surface} surface
 * @param {Label} label
 * @param {{x: number, y: number, width: number, size: number}} place
 */
export function pill(surface, label, place) {
  const { pen, palette, view } = surface;
  // One that is fading may be growing too, and would need a new sprite each time.
  if (pen.globalAlpha < 1 || !surface.copies(++surface.pills)) return paintPill(surface, label, place);
  const [width, size] = [Math.round(place.width), Math.round(place.size * 2) / 2];
  const rim = Math.ceil(view.density + size * 0.1);
  const paint = (/** @type {Pen} */ own) => {
    own.textAlign = "center";
    paintPill(new Surface(own, view, palette), label, { x: rim, y: rim, width, size });
  };
  const image = sprite(
    palette,
    `pill ${label[2]} ${width} ${size} ${view.density} ${label[4]}`,
    [width + 2 * rim, Math.ceil(size * HEIGHT) + 2 * rim],
    paint,
  );
  pen.drawImage(image, Math.round(place.x) - rim, Math.round(place.y) - rim);
}

/**
 * A rim in the page's colour parts a pill from whatever lies under it.
 * @param {Surface} surface
 * @param {Label} label
 * @param {{x: number, y: number, width: number, size: number}} place
 */
function paintPill(surface, [, , role, , text], { x, y, width, size }) {
  const { pen, palette, view } = surface;
  pen.beginPath();
  pen.roundRect(x, y, width, size * HEIGHT, (size * HEIGHT) / 2);
  pen.strokeStyle = palette.page[0];
  pen.lineWidth = Math.max(2 * view.density, size * 0.18);
  pen.stroke();
  pen.fillStyle = palette[role][0];
  pen.fill();
  pen.fillStyle = palette[role][1];
  surface.text(text, x + width / 2, y + (size * HEIGHT) / 2, size);
}

/**
 * Notes follow each other like words, and shrink to fit. One that would cover the cell gives way.
 * @param {Surface} surface
 * @param {Label} label
 * @param {Cursor} cursor
 */
function note(surface, label, cursor) {
  const [row, col, , , text] = label;
  const { unit, density } = surface.view;
  const room = unit * (1 - 2 * MARGIN);
  const wanted = Math.max(surface.share(0.19, SMALLEST, 12), surface.share(0.125, 0, 22));
  const size = Math.min(wanted, room / (DIGIT * text.length + PADDING));
  if (size < SMALLEST * density || unit < NOTED * density) return;
  const width = pillWidth(surface, text, size);
  if (cursor.x && cursor.x + width > room) [cursor.x, cursor.y] = [0, cursor.y + size * HEIGHT + density];
  const corner = surface.y(row - 0.5 + MARGIN);
  // On a small cell a long note rises clear of the centre, as far as the board's edge lets it.
  const risen = Math.max(surface.y(row - CLEARANCE) - size * HEIGHT, surface.y(-0.6));
  const y = (text.length > 2 ? Math.min(corner, risen) : corner) + cursor.y;
  pill(surface, label, { x: surface.x(col - 0.5 + MARGIN) + cursor.x, y, width, size });
  cursor.x += width + density;
}

/**
 * Badges pile up above their cell, or below it at the top of the view.
 * @param {Surface} surface
 * @param {Label} label
 * @param {Cursor} cursor
 */
function badge(surface, label, cursor) {
  const [row, col, , , text] = label;
  const { left, top, width: room, density } = surface.view;
  const size = surface.share(0.24, 12, 24);
  const width = pillWidth(surface, text, size);
  const above = surface.y(row - 0.4) - size * HEIGHT - cursor.y;
  const x = Math.min(Math.max(surface.x(col) - width / 2, left), left + room - width);
  pill(surface, label, { x, y: above < top ? surface.y(row + 0.4) + cursor.y : above, width, size });
  cursor.y += size * HEIGHT + density;
}

/**
 * @param {Surface} surface
 * @param {Label} label
 * @param {Map<string, Cursor>} cursors
 */
function write(surface, label, cursors) {
  const { pen, palette, view } = surface;
  const [row, col, role, style, text] = label;
  if (style === SOLID) {
    pen.fillStyle = palette[role][1];
    surface.fit(text, surface.x(col), surface.y(row), view.unit * 0.38, view.unit * 0.84);
    return;
  }
  const place = `${row} ${col} ${style}`;
  const cursor = cursors.get(place) ?? { x: 0, y: 0 };
  cursors.set(place, cursor);
  (style === SOFT ? note : badge)(surface, label, cursor);
}

/**
 * @param {Surface} surface
 * @param {[Label, number][]} all
 */
export function labels(surface, all) {
  const { pen, view } = surface;
  const legible = view.unit >= 13 * view.density;
  /** @type {Map<string, Cursor>} */
  const cursors = new Map();
  const cramped = view.unit < SHARED * view.density && all.some(([label]) => label[3] === SOFT);
  const numbered = new Set(cramped ? all.filter(([label]) => label[3] === SOLID).map(([[row, col]]) => `${row} ${col}`) : []);
  for (const [label, shown] of all) {
    const [row, col, , style] = label;
    if (style === SOFT && numbered.has(`${row} ${col}`)) continue;
    if (!shown || (style === SOLID && !legible) || surface.hidden(row, col)) continue;
    pen.globalAlpha = shown;
    if (surface.tilt) {
      surface.apart(() => {
        surface.level([row, col]);
        write(surface, label, cursors);
      });
    } else {
      write(surface, label, cursors);
    }
  }
}
