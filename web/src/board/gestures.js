// Turns pointer events on a board into cells, swipes, pans and pinches. The wheel is left alone.

/** In CSS pixels: how far a swipe goes, and how far a finger may slip in a tap. */
const [SWIPE, SLIP] = [28, 8];

/**
 * A finger is "undecided" until it moves or lifts, since it may be the start of a scroll or a pinch.
 * @typedef {"undecided" | "stroke" | "swipe" | "pan or scroll" | "pan" | "spent"} Purpose
 */
/** @typedef {{x: number, y: number, startX: number, startY: number, purpose: Purpose}} Pointer */

/**
 * @param {PointerEvent} event
 * @param {string | null} mode
 * @returns {Purpose}
 */
function purposeOf(event, mode) {
  if (!mode && event.pointerType === "touch") return "pan or scroll";
  if (!mode || event.button || event.shiftKey) return "pan";
  if (mode === "swipe") return "swipe";
  return event.pointerType === "touch" ? "undecided" : "stroke";
}

/** @param {import("./element.js").Board} board */
export function watchGestures(board) {
  /** @type {Map<number, Pointer>} */
  const pressed = new Map();
  let last = "";
  /** The camera's, before the first finger came. */
  let choice = "";

  /** @param {string} detail */
  const report = (detail) => {
    if (detail !== last) board.dispatchEvent(new CustomEvent("cell", { detail }));
    last = detail;
  };
  /** @type {(kind: string, x: number, y: number) => void} */
  const reportCell = (kind, x, y) => report(`${kind} ${board.cellAt(x, y).join(" ")}`);

  /** @param {Pointer} pointer */
  const beginStroke = (pointer) => {
    pointer.purpose = "stroke";
    const [side] = board.sideAt(pointer.startX, pointer.startY);
    report(`down ${board.cellAt(pointer.startX, pointer.startY).join(" ")} ${side}`);
  };
  /** @param {Pointer} pointer */
  const giveUp = (pointer) => {
    if (pointer.purpose === "stroke") report("cancel");
    pointer.purpose = "spent";
  };

  /** @type {(own: Pointer, other: Pointer, x: number, y: number) => void} */
  const pinch = (own, other, x, y) => {
    const before = Math.hypot(own.x - other.x, own.y - other.y);
    board.camera.zoomBy(Math.hypot(x - other.x, y - other.y) / Math.max(before, 1));
    board.camera.panBy((x - own.x) / 2, (y - own.y) / 2);
    board.redraw();
  };

  /** @type {(own: Pointer, x: number, y: number) => void} */
  const drag = (own, x, y) => {
    const [right, down] = [x - own.startX, y - own.startY];
    const [distance, upright] = [Math.hypot(right, down), Math.abs(down) > Math.abs(right)];
    if (own.purpose === "undecided" && distance > SLIP) {
      const scrolls = upright && board.getAttribute("mode") === "drag";
      if (scrolls) giveUp(own);
      else beginStroke(own);
    }
    if (own.purpose === "pan or scroll" && distance > SLIP) {
      own.purpose = upright && getComputedStyle(board).touchAction !== "none" ? "spent" : "pan";
    }
    if (own.purpose === "stroke") {
      reportCell("drag", x, y);
    } else if (own.purpose === "swipe" && distance > SWIPE) {
      own.purpose = "spent";
      report(`swipe ${upright ? 2 + Math.sign(down) : 3 - Math.sign(right)}`);
    } else if (own.purpose === "pan") {
      board.camera.panBy(x - own.x, y - own.y);
      board.redraw();
    }
  };

  board.addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y } = event;
    if (event.button && !board.hasAttribute("zoomed")) return;
    const own = { x, y, startX: x, startY: y, purpose: purposeOf(event, board.getAttribute("mode")) };
    if (!pressed.size) choice = board.camera.choice;
    pressed.set(event.pointerId, own);
    board.setPointerCapture(event.pointerId);
    last = "";
    if (pressed.size > 1) pressed.forEach(giveUp);
    else if (own.purpose === "stroke") beginStroke(own);
    else reportCell("hover", x, y);
  });
  board.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const own = pressed.get(pointerId);
    if (!own) return reportCell("hover", x, y);
    const other = [...pressed.values()].find((pointer) => pointer !== own);
    if (other) pinch(own, other, x, y);
    else drag(own, x, y);
    [own.x, own.y] = [x, y];
  });
  board.addEventListener("pointerup", ({ pointerId }) => {
    const own = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (own?.purpose === "undecided") beginStroke(own);
    if (own?.purpose === "stroke") report("up");
    if (own && board.camera.choice !== choice) board.reportView();
  });
  // The browser has taken the gesture for a scroll, so it was never meant for the board.
  board.addEventListener("pointercancel", ({ pointerId }) => {
    if (pressed.has(pointerId)) board.view = choice;
  });
  board.addEventListener("lostpointercapture", ({ pointerId }) => {
    const own = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (own) giveUp(own);
  });
  board.addEventListener("contextmenu", (event) => board.hasAttribute("zoomed") && event.preventDefault());
  board.addEventListener("pointerleave", (event) => {
    // After a tap the finger is gone, and the cell should stay named.
    if (event.pointerType === "mouse") report("leave");
  });
}
