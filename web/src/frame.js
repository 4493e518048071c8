// The embed's side of its frame: sharing the engine, and talking to embed.js.
import { compile } from "./engine.js";

/** @typedef {Window & {kankanEngine?: {url: string, module: Promise<WebAssembly.Module>}}} Sharer */

/**
 * Takes the engine from another board of the same post, so that a post downloads it once.
 * Only a frame of this origin can be read, so nothing foreign can pass for it.
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
export function sharedEngine(url) {
  for (let i = 0; i < parent.length; i++) {
    try {
      const sibling = /** @type {Sharer} */ (parent[i]);
      if (sibling.kankanEngine?.url !== url) continue;
      const { module } = sibling.kankanEngine;
      const gone = new Promise((_, reject) => sibling.addEventListener("pagehide", reject));
      return Promise.race([module, gone]).catch(() => compile(url));
    } catch {
      // A frame of another origin.
    }
  }
  const module = compile(url);
  Object.assign(window, { kankanEngine: { url, module } });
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
