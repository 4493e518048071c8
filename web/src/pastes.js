// Tells a paste from a key press, since a paste is an entry of its own in the user's history.
// It also hands Undo to a box that has its own.

/** @param {string} text */
export const hasLines = (text) => /\S\s*\n/.test(text);

let whole = false;

/** @param {InputEvent} event */
function hear(event) {
  const { inputType, data, target } = event;
  // A phone's keyboard pastes by typing, and only this event has all that it typed.
  whole = /^insertFrom(Paste|Drop)/.test(inputType) || hasLines(data ?? "");
  // Undo from a menu or a gesture, which sends no key.
  if (inputType.startsWith("history") && target instanceof HTMLElement && "ownUndo" in target.dataset) {
    event.preventDefault();
    target.dispatchEvent(new CustomEvent(inputType));
  }
}
addEventListener("beforeinput", hear, { capture: true });

/** @param {Event} event an "input" event, or the code editor's own */
export const cameWhole = (event) => (event instanceof CustomEvent ? event.detail : whole);
