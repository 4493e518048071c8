// The browser's two storages. They throw where they are blocked or full, and the page must work on.

let asked = false;

/** A browser may evict a site's storage unless it is asked not to. Some ask the user, so this waits for work worth keeping. */
function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** @param {"localStorage" | "sessionStorage"} name */
function shelf(name) {
  /** @type {<T>(use: (storage: Storage) => T, otherwise: T) => T} */
  const attempt = (use, otherwise) => {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  };
  return {
    get: (/** @type {string} */ key) => attempt((storage) => storage.getItem(key) ?? "", ""),
    /** @type {(key: string, value: string) => boolean} */
    set: (key, value) =>
      attempt((storage) => {
        storage.setItem(key, value);
        if (key.startsWith("kankan.2.entry.")) askToPersist();
        return true;
      }, false),
    remove: (/** @type {string} */ key) => attempt((storage) => storage.removeItem(key), undefined),
    keys: (/** @type {string} */ prefix) => attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix)), []),
  };
}

export const browser = shelf("localStorage");
export const tab = shelf("sessionStorage");
