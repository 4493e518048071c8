// A problem's own page, until its player arrives.
import { Board } from "./board/element.js";

/** Draws the board that the page came with, unless the address has another. */
export function showPoster() {
  const board = document.getElementById("poster");
  if (board instanceof Board && !location.hash) board.scene = board.dataset[document.documentElement.lang] ?? "";
}
