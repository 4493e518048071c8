// Where the site is, and its address bar.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
export const base = new URL("..", script.src).href;
export const scriptPath = script.src.slice(base.length);
export const release = script.dataset.release ?? "";
export const embedded = "embed" in script.dataset;

/** Only the history entries that the page has made or shown have a mark. */
export const address = () => ({ hash: location.hash.slice(1), mark: typeof history.state === "string" ? history.state : "" });

/**
 * @param {string} hash empty to leave the address as it is
 * @param {string} mark
 * @param {boolean} push
 */
export function setAddress(hash, mark, push) {
  try {
    history[push ? "pushState" : "replaceState"](mark, "", hash ? `#${hash}` : null);
  } catch {
    // Safari limits history changes. The address then lags, which is no reason to stop.
  }
}
