// Where the site is, and what it keeps in the browser.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
export const base = new URL("..", script.src).href;
export const embedded = "embed" in script.dataset;

/**
 * @param {string} hash
 * @param {boolean} push
 */
export function setHash(hash, push) {
  try {
    history[push ? "pushState" : "replaceState"](null, "", `#${hash}`);
  } catch {
    // Safari limits history changes. The address then lags, which is no reason to stop.
  }
}

/** Storage throws where it is blocked, and the page must work on without it. */
export const storage = {
  /** @param {string} key */
  load(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  save(key, value) {
    try {
      localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
};
