// Starts the service worker, and saves the files that no visit has needed yet.
import { fetchFile, kept, lazyJSON, openCache } from "./download.js";
import { base } from "./site.js";

/** @type {() => Promise<SiteFile[]>} */
const assets = lazyJSON(ASSETS.files);
/** The share dialog shows this page in a frame. */
const EMBED = { path: "embed.html", bytes: 1, gzip: 1 };

/** Resolves to whether the browser takes the service worker. That starts only once it has a program to serve. */
export async function register() {
  await kept();
  try {
    return Boolean(await navigator.serviceWorker.register(`${base}sw.js`));
  } catch {
    // With no network the one from an earlier visit may still be there.
    return Boolean(navigator.serviceWorker?.controller);
  }
}

async function lacking() {
  const files = [...(await assets()), EMBED];
  await kept();
  const cache = await openCache();
  const found = await Promise.all(files.map(({ path }) => cache.match(base + path, { ignoreVary: true })));
  return files.filter((_, i) => !found[i]);
}

/** @type {(files: SiteFile[], size: "bytes" | "gzip") => number} */
const total = (files, size) => files.reduce((sum, file) => sum + file[size], 0);

/**
 * @param {SiteFile[]} files
 * @param {(message: Message) => void} progress
 * @param {AbortSignal} signal
 */
async function save(files, progress, signal) {
  const cache = await openCache();
  let done = 0;
  const report = (/** @type {number} */ more) => progress({ done: String(done + more), total: String(total(files, "bytes")) });
  for (const { path, bytes } of files) {
    // no-store spares the disk a second copy, in the browser's own cache.
    const file = await fetchFile(path, { signal, cache: "no-store", progress: report });
    await cache.put(base + path, new Response(file));
    done += bytes;
  }
  await navigator.serviceWorker.ready;
}

/** Answers protocol.AskOffline. @type {Task} */
export async function saveOffline(request, progress, signal) {
  if (!(await register())) return /** @type {Message} */ ({ unable: "true" });
  let full = false;
  try {
    if (request.save === "true") await save(await lacking(), progress, signal);
  } catch (cause) {
    full = cause instanceof DOMException && cause.name === "QuotaExceededError";
    if (!full) throw cause;
  }
  const files = await lacking();
  return { full: String(full), download: String(total(files, "gzip")), disk: String(total(files, "bytes")) };
}
