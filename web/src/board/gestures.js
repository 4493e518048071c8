// Turns pointer events on a board into cells, swipes, pans and pinches. The wheel is left alone.

const SWIPE = 28;

/** @param {import("./element.js").Board} board */
export function watchGestures(board) {
  /** Pressed pointers: where each is, and where it began. @type {Map<number, {x: number, y: number, start: Cell}>} */
  const pressed = new Map();
  let last = "";
  let spent = false;

  /** @param {string} detail */
  const report = (detail) => {
    if (detail !== last) board.dispatchEvent(new CustomEvent("cell", { detail }));
    last = detail;
  };
  /** @type {(kind: string, event: PointerEvent) => void} */
  const reportCell = (kind, event) => report(`${kind} ${board.cellAt(event.clientX, event.clientY).join(" ")}`);

  board.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    pressed.set(event.pointerId, { x: event.clientX, y: event.clientY, start: [event.clientY, event.clientX] });
    board.setPointerCapture(event.pointerId);
    spent = pressed.size > 1;
    last = "";
    if (!spent) reportCell("down", event);
  });
  board.addEventListener("pointermove", (event) => {
    const own = pressed.get(event.pointerId);
    if (!own) return reportCell("hover", event);
    const other = [...pressed.values()].find((pointer) => pointer !== own);
    const [dx, dy] = [event.clientX - own.x, event.clientY - own.y];
    const mode = board.getAttribute("mode");
    if (other) {
      const before = Math.hypot(own.x - other.x, own.y - other.y);
      board.camera.zoomBy(Math.hypot(event.clientX - other.x, event.clientY - other.y) / Math.max(before, 1));
      board.camera.panBy(dx / 2, dy / 2);
      board.redraw();
    } else if (mode === "swipe") {
      const [down, right] = [event.clientY - own.start[0], event.clientX - own.start[1]];
      if (!spent && Math.hypot(down, right) > SWIPE) {
        spent = true;
        report(`swipe ${Math.abs(down) > Math.abs(right) ? 2 + Math.sign(down) : 3 - Math.sign(right)}`);
      }
    } else if (mode) {
      if (!spent) reportCell("drag", event);
    } else {
      board.camera.panBy(dx, dy);
      board.redraw();
    }
    [own.x, own.y] = [event.clientX, event.clientY];
  });
  board.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  board.addEventListener("pointerleave", (event) => {
    // After a tap the finger is gone, and the cell should stay named.
    if (event.pointerType === "mouse") report("leave");
  });
}
