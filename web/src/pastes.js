// Tells a paste from a key press, since a paste is an entry of its own in the user's history.

/** @param {string} text */
export const hasLines = (text) => /\S\s*\n/.test(text);

let whole = false;

// A phone's keyboard pastes by typing, and only this event has all that it typed.
addEventListener(
  "beforeinput",
  ({ inputType, data }) => {
    whole = /^insertFrom(Paste|Drop)/.test(inputType) || hasLines(data ?? "");
  },
  { capture: true },
);

/** @param {Event} event an "input" event, or the code editor's own */
export const cameWhole = (event) => (event instanceof CustomEvent ? event.detail : whole);
