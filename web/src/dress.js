// The document's language and theme.
import { redrawBoards } from "./board/element.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
let chosen = "";

export const prefersDark = () => dark.matches;

function applyTheme() {
  const system = dark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen === "dark" || chosen === "light" ? chosen : system;
  redrawBoards();
}
dark.addEventListener("change", applyTheme);

/**
 * @param {string} language
 * @param {string} theme anything but "light" and "dark" follows the system
 */
export function dress(language, theme) {
  document.documentElement.lang = language.startsWith("ko") ? "ko" : "en";
  chosen = theme;
  applyTheme();
}
