// Where the site is, and its address bar.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
export const base = new URL("..", script.src).href;
export const scriptPath = script.src.slice(base.length);
export const release = script.dataset.release ?? "";
export const embedded = "embed" in script.dataset;
const query = new URLSearchParams(location.search);
/** The problem whose own page this is. Offline, the service worker sends such a page to the front one with a query. */
export const home = script.dataset.problem ?? query.get("problem") ?? "";

/** Where an editor has escaped the # of a link, its board has ended up in the query. */
function recoverHash() {
  const mended = location.href.replace(/^([^#]*?)%23(?=v\d)/, "$1#");
  try {
    if (mended !== location.href) history.replaceState(null, "", mended);
  } catch {
    // A sandboxed frame may not change its address.
    location.replace(mended);
  }
}
recoverHash();

/** Holds the mark and the hash that the page last replaced. */
const REPLACED = "kankan.2.tab.replaced";

/** Chromium drops an entry's mark when a reload and a change of its address cross. It then loads the older address. */
function recoverMark() {
  try {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const [mark, hash] = sessionStorage.getItem(REPLACED)?.split("\n") ?? [];
    if (visit?.type === "reload" && history.state === null && hash === location.hash) history.replaceState(mark, "");
  } catch {
    // Without storage the address opens as a link.
  }
}
if (!embedded) recoverMark();

/** Only the history entries that the page has made or shown have a mark. */
export const address = () => ({ hash: location.hash.slice(1), mark: typeof history.state === "string" ? history.state : "" });

/**
 * @param {string} hash empty to leave the address as it is
 * @param {string} mark
 * @param {boolean} push
 */
export function setAddress(hash, mark, push) {
  try {
    const replaced = location.hash;
    const leavesHome = home && !hash.includes(`.${home}.`);
    history[push ? "pushState" : "replaceState"](mark, "", hash ? `${leavesHome ? base : ""}#${hash}` : null);
    if (hash && !push) sessionStorage.setItem(REPLACED, `${mark}\n${replaced}`);
  } catch {
    // Safari limits history changes, and storage may be full. Neither is a reason to stop.
  }
}
