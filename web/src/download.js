// Fetching the site's files, and keeping them for the service worker.
import { base, embedded, release } from "./site.js";

/** @typedef {{signal?: AbortSignal, cache?: RequestCache, progress?: (bytes: number) => void}} Options */

/** The least time between two reports of progress, in milliseconds. */
const PACE = 100;

/** The writes to the cache so far. */
let keeping = Promise.resolve();
export const kept = () => keeping;

/** The cache that workers/offline.js has for this release. */
export const openCache = () => caches.open(`kankan ${base} ${release}`);

/**
 * @param {string} path from the site's root
 * @param {Options} options
 */
export async function fetchFile(path, { progress, ...request }) {
  const response = await fetch(base + path, request);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  let [bytes, reported] = [0, -PACE];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    if (performance.now() - reported < PACE) continue;
    reported = performance.now();
    progress?.(bytes);
  }
  progress?.(bytes);
  return new Blob(parts, { type: response.headers.get("content-type") ?? "" });
}

/**
 * Fetches an asset, and keeps it where no service worker saw it pass, as on a first visit.
 * @template T
 * @param {string} path
 * @param {(file: Blob) => Promise<T>} read a file that cannot be read is not kept
 * @param {Options} [options]
 */
export async function download(path, read, options = {}) {
  const unseen = !embedded && "serviceWorker" in navigator && !navigator.serviceWorker.controller;
  const file = await fetchFile(path, options);
  const value = await read(file);
  const keep = async () => (await openCache()).put(base + path, new Response(file));
  if (unseen) keeping = keeping.then(keep).catch(() => {});
  return value;
}

/**
 * Gives a function that downloads a JSON asset once, or until that succeeds.
 * @param {string} path
 * @returns {() => Promise<any>}
 */
export function lazyJSON(path) {
  /** @type {Promise<unknown> | undefined} */
  let value;
  return () => {
    value ??= download(path, async (file) => JSON.parse(await file.text())).catch((cause) => {
      value = undefined;
      throw cause;
    });
    return value;
  };
}
