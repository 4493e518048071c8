// <k-board>: a canvas that shows the scene Go gives it, and the animation clock.
import { Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { layoutOf } from "./layout.js";
import { between, still, transition } from "./motion.js";
import { Painter, paletteOf } from "./paint.js";
import { unbend } from "./round.js";
import { readFills, readScene } from "./wire.js";

/** In milliseconds: the longest transition, and the shortest pace that gets one. */
const [LONGEST, WORTH_ANIMATING] = [620, 60];
/** While a board plays, it goes back to following the action this many milliseconds after it was moved. */
const FOLLOW_AGAIN = 4000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Whether a scene can be painted sixty times a second. A heavier one goes from frame to frame at once.
 * @param {Scene} scene
 */
const isLight = ({ fills, labels, pieces }) => fills.length + labels.length + 4 * pieces.length < 5500;

export class Board extends HTMLElement {
  static observedAttributes = ["origin", "playing"];

  camera = new Camera();
  #canvas = document.createElement("canvas");
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Fill[]} */
  #overlay = [];
  /** @type {Edge[]} */
  #edges = [];
  /** The most rows and columns of the run so far, so that the page does not jump with every frame. */
  #largest = [0, 0];
  /** @type {{change: import("./motion.js").Transition, backwards: boolean} | undefined} */
  #motion;
  /** @type {Viewport | undefined} */
  #view;
  #since = 0;
  #movedAt = 0;
  #request = 0;
  #stale = true;
  #visible = true;
  #sizes = new ResizeObserver(([entry]) => this.#resize(entry.contentRect));
  #sight = new IntersectionObserver((entries) => {
    this.#visible = entries[entries.length - 1].isIntersecting;
    this.#wake();
  });

  constructor() {
    super();
    watchGestures(this);
  }

  connectedCallback() {
    this.append(this.#canvas);
    this.#sizes.observe(this);
    this.#sight.observe(this);
    this.#resize(this.getBoundingClientRect());
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#sight.disconnect();
  }

  attributeChangedCallback() {
    this.redraw();
  }

  /** @param {string} json */
  set scene(json) {
    const scene = readScene(json);
    const old = this.#scene;
    const step = old?.run === scene.run ? scene.index - old.index : 0;
    const animates = old && Math.abs(step) === 1 && isLight(old) && isLight(scene) && !calm.matches && this.#pace >= WORTH_ANIMATING;
    this.#motion = animates ? { change: step > 0 ? transition(old, scene) : transition(scene, old), backwards: step < 0 } : undefined;
    this.#makeRoom(scene);
    this.#scene = scene;
    this.#since = performance.now();
    if (scene.follow && this.camera.centre && this.hasAttribute("playing") && this.#since - this.#movedAt > FOLLOW_AGAIN) {
      this.camera.centre = undefined;
      this.reportView();
    }
    this.#draw(this.#since);
    this.#wake();
  }

  /** @param {string} choice as Camera has it */
  set view(choice) {
    this.camera.choice = choice;
    this.redraw();
  }

  /** Tells Go how the board is looked at, once Go is not rendering. It passes that on to links, and to the board beside. */
  reportView() {
    this.#movedAt = performance.now();
    queueMicrotask(() => this.dispatchEvent(new CustomEvent("view", { detail: this.camera.choice })));
  }

  /** @param {string} json */
  set overlay(json) {
    this.#overlay = readFills(json);
    this.redraw();
  }

  /** @param {string} json */
  set edges(json) {
    this.#edges = JSON.parse(json);
    this.redraw();
  }

  /**
   * The user's zoom lasts until another board comes, of another size.
   * @param {Scene} scene
   */
  #makeRoom(scene) {
    const old = this.#scene;
    const sameRun = old?.run === scene.run && scene.run >= 0;
    if (!sameRun && (old?.rows !== scene.rows || old.cols !== scene.cols)) {
      if (this.camera.choice) this.reportView();
      this.camera = new Camera();
    }
    const { rows, cols } = layoutOf(scene);
    const largest = [rows, cols].map((cells, axis) => Math.max(cells, sameRun ? this.#largest[axis] : 0));
    if (String(largest) !== String(this.#largest)) this.style.setProperty("--aspect", String((largest[1] + 0.5) / (largest[0] + 0.5)));
    this.#largest = largest;
  }

  get #pace() {
    return Number(this.getAttribute("pace"));
  }

  redraw() {
    this.#stale = true;
    this.#wake();
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {Cell} which may lie off the board
   */
  cellAt(clientX, clientY) {
    const [row, col] = this.#pointAt(clientX, clientY);
    return [Math.floor(row), Math.floor(col)];
  }

  /**
   * The side of its cell that a point is nearest to.
   * @param {number} clientX
   * @param {number} clientY
   * @returns {[side: number, distance: number]} an engine.Direction, and how near in cells
   */
  sideAt(clientX, clientY) {
    const [down, right] = this.#pointAt(clientX, clientY).map((index) => index - Math.floor(index));
    const distances = [down, 1 - right, 1 - down, right];
    const least = Math.min(...distances);
    return [distances.indexOf(least) + 1, least];
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {number[]} in rows and columns from the corner of the first cell
   */
  #pointAt(clientX, clientY) {
    if (!this.#view) return [-1, -1];
    const { x, y, unit, density } = this.#view;
    const box = this.getBoundingClientRect();
    const [row, col] = [((clientY - box.top) * density - y) / unit, ((clientX - box.left) * density - x) / unit];
    return this.#scene?.round ? unbend(this.#scene, [row - 0.5, col - 0.5]).map((index) => index + 0.5) : [row, col];
  }

  /** @param {{width: number, height: number}} size */
  #resize({ width, height }) {
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#draw(performance.now());
  }

  #wake() {
    this.#request ||= requestAnimationFrame(() => this.#tick(performance.now()));
  }

  /** @param {number} now */
  #tick(now) {
    this.#request = 0;
    if (!this.#visible || !this.isConnected) return;
    const playing = this.hasAttribute("playing");
    if (playing && now - this.#since >= this.#pace) {
      const scene = this.#scene;
      this.#since = now;
      this.dispatchEvent(new CustomEvent("settled"));
      if (scene !== this.#scene) return;
    }
    if (this.#motion || this.#stale) this.#draw(now);
    if (this.#motion || playing) this.#wake();
  }

  /** @param {number} now */
  #draw(now) {
    const pen = this.#canvas.getContext("2d");
    if (!this.#scene || !pen || !this.isConnected || !this.#canvas.width) return;
    const t = (now - this.#since) / Math.min(LONGEST, this.#pace * 0.8);
    if (t >= 1) this.#motion = undefined;
    const picture = this.#motion ? between(this.#motion.change, this.#motion.backwards ? 1 - t : t) : still(this.#scene);
    for (const fill of this.#overlay) picture.fills.push([fill, 1]);
    for (const edge of this.#edges) picture.edges.push([edge, 1]);
    const bare = this.hasAttribute("bare");
    this.#view = this.camera.frame(this.#canvas, devicePixelRatio, picture, bare);
    this.toggleAttribute("zoomed", (this.camera.zoom ?? 1) > 1);
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    const origin = bare ? undefined : Number(this.getAttribute("origin"));
    new Painter(pen, this.#view, paletteOf(document.documentElement.dataset.theme)).paint(picture, origin);
    this.#stale = false;
  }
}

export function redrawBoards() {
  for (const board of document.querySelectorAll("k-board")) if (board instanceof Board) board.redraw();
}
