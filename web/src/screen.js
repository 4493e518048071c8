// What Go's view does to the document beyond its nodes: ui.Screen.
import { Board } from "./board/element.js";
import { CodeField } from "./code-field.js";
import { dress } from "./dress.js";
import { browse } from "./files.js";
import { scrollToSelection } from "./numbered.js";

const ZOOM_STEP = 1.6;

/** @param {string} id */
const find = (id) => document.getElementById(id);

/**
 * Scrolls as little as shows an element, or its start if it is taller than the room.
 * @param {string} id
 */
function reveal(id) {
  const element = find(id);
  if (!element) return;
  element.scrollIntoView({ block: "nearest" });
  const covered = Math.max(0, ...[...document.querySelectorAll(".boards, .status")].map((pinned) => coverOf(pinned, element)));
  if (element.getBoundingClientRect().top < covered) element.scrollIntoView({ block: "start" });
}

/**
 * How far down something that stays on screen covers an element's column.
 * @param {Element} pinned
 * @param {Element} element
 */
function coverOf(pinned, element) {
  const [box, own] = [pinned.getBoundingClientRect(), element.getBoundingClientRect()];
  const covers = getComputedStyle(pinned).position === "sticky" && box.right > own.left && box.left < own.right;
  return covers ? box.bottom : 0;
}

/** @type {Record<string, (...args: any[]) => void>} */
const actions = {
  reveal,
  /** @param {string} id */
  focus(id) {
    const target = find(id);
    target?.focus();
    if (target instanceof HTMLInputElement) target.select();
  },
  /** @type {(id: string, from: number, to: number) => void} */
  select(id, from, to) {
    const box = /** @type {HTMLTextAreaElement} */ (find(id));
    box.focus({ preventScroll: true });
    box.setSelectionRange(from, to);
    scrollToSelection(box);
    reveal(id);
  },
  /** @type {(id: string, line: number) => void} */
  showLine(id, line) {
    const field = find(id);
    if (field instanceof CodeField) field.showLine(line);
    reveal(id);
  },
  /** @param {boolean} closer */
  zoom(closer) {
    for (const board of document.querySelectorAll(".boards k-board")) {
      if (!(board instanceof Board)) continue;
      board.camera.zoomBy(closer ? ZOOM_STEP : 1 / ZOOM_STEP);
      board.redraw();
      if (board.id === "board") board.reportView();
    }
  },
  browse: (/** @type {string} */ id) => browse(/** @type {HTMLElement} */ (find(id))),
  /** @type {(language: string, theme: string, title: string) => void} */
  dress(language, theme, title) {
    dress(language, theme);
    document.title = title;
  },
};

/**
 * Acts once Go has returned, and so has rendered what the action refers to.
 * @param {string} name
 * @param {unknown[]} args
 */
export const act = (name, ...args) => queueMicrotask(() => actions[name](...args));
