// The embed's side of its frame: sharing programs, and talking to embed.js.

/** @typedef {Window & {kankanModules?: Map<string, Promise<WebAssembly.Module>>}} Sharer */

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const offered = new Map();

/**
 * Takes a program from another board of the same post, so that a post downloads it once.
 * Only a frame of this origin can be read, so nothing foreign can pass for it.
 * @param {string} url
 * @param {() => Promise<WebAssembly.Module>} compile
 * @returns {Promise<WebAssembly.Module>}
 */
export function sharedModule(url, compile) {
  for (let i = 0; i < parent.length; i++) {
    try {
      const sibling = /** @type {Sharer} */ (parent[i]);
      const module = sibling.kankanModules?.get(url);
      if (!module) continue;
      const gone = new Promise((_, reject) => sibling.addEventListener("pagehide", reject));
      return Promise.race([module, gone]).catch(compile);
    } catch {
      // A frame of another origin.
    }
  }
  const module = compile();
  module.catch(() => offered.delete(url));
  Object.assign(window, { kankanModules: offered.set(url, module) });
  return module;
}

/** @returns {Promise<string>} the text of the <kankan-board> that made this frame */
export function hostText() {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source === parent && typeof data?.kankanText === "string") resolve(data.kankanText);
    });
    parent.postMessage({ kankanHello: true }, "*");
  });
}

export function reportHeight() {
  let [width, tallest] = [0, 0];
  const report = () => {
    // At one width the frame only grows, so the post does not jump with each caption.
    tallest = Math.max(width === innerWidth ? tallest : 0, Math.ceil(document.body.getBoundingClientRect().height));
    width = innerWidth;
    parent.postMessage({ kankanHeight: tallest }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  report();
}
