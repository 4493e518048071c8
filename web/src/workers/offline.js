// The service worker. Pages come from the network when there is one, so updates
// arrive; hashed assets never change, so they come from the cache. It fetches
// nothing that the visitor has not used or asked to save.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} ServiceEvent */
const service =
  /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: ServiceEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );

const base = new URL(".", location.href).href;
const family = `kankan ${base} `;
const current = family + OFFLINE.release;
/** Milliseconds to wait for a page from a network that may be up in name only. */
const PATIENCE = 4000;

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);

/**
 * What stays the same in a file's address from one release to the next.
 * @param {string} url
 */
const stem = (url) => url.replace(/-[0-9a-f]{12}(?=[./])/g, "");

/** This release's files in place of those that an older one had kept, so that what worked offline still does. */
async function successors() {
  const keys = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(keys.flat().map(({ url }) => stem(url)));
  return OFFLINE.later.filter((path) => used.has(stem(base + path)));
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const url = base + path;
  if (!path.startsWith("assets/")) return cache.add(new Request(url, { cache: "no-cache" }));
  if (await cache.match(url, { ignoreVary: true })) return;
  const kept = await caches.match(url, { ignoreVary: true });
  return kept ? cache.put(url, kept) : cache.add(new Request(url, { cache: "force-cache" }));
}

async function install() {
  const cache = await caches.open(current);
  for (const path of [...OFFLINE.shell, ...(await successors())]) await keep(cache, path);
  await service.skipWaiting();
}

async function activate() {
  // The release before stays, for tabs that are still open on it.
  const older = await olderCaches();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * Keeps a copy of a response, unless the page is saving the file itself.
 * @param {ServiceEvent} event
 * @param {string} path
 * @param {Response} response
 */
function passOn(event, path, response) {
  if (!response.ok || event.request.cache === "no-store") return response;
  const copy = response.clone();
  event.waitUntil(caches.open(current).then((cache) => cache.put(base + path, copy).catch(() => {})));
  return response;
}

/**
 * @param {ServiceEvent} event
 * @param {string} path
 */
async function asset(event, path) {
  return (await caches.match(event.request, { ignoreVary: true })) ?? passOn(event, path, await fetch(event.request));
}

/**
 * @param {ServiceEvent} event
 * @param {string} path
 */
async function page(event, path) {
  const kept = await (await caches.open(current)).match(base + path, { ignoreVary: true });
  const fresh = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return passOn(event, path, await fresh);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(base)) return;
  const path = request.url
    .slice(base.length)
    .replace(/[?#].*/, "")
    .replace(/^index\.html$/, "");
  if (path.startsWith("assets/")) event.respondWith(asset(event, path));
  else if (path === "" || path === "embed.html") event.respondWith(page(event, path));
});

export {};
