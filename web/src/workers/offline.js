// The service worker. Pages come from the network when there is one, so updates
// arrive; hashed assets never change, so they come from the cache.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} ServiceEvent */
const service =
  /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: ServiceEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );

const base = new URL(".", location.href).href;
const family = `kankan ${base} `;
const current = family + ASSETS.release;
/** Milliseconds to wait for a page from a network that may be up in name only. */
const PATIENCE = 4000;

async function install() {
  const cache = await caches.open(current);
  await cache.addAll(
    ASSETS.offline.map((path) => new Request(base + path, { cache: path.startsWith("assets/") ? "force-cache" : "no-cache" })),
  );
  await service.skipWaiting();
}

async function activate() {
  // The release before stays, for tabs that are still open on it.
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function asset(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  const copy = response.clone();
  if (response.ok) caches.open(current).then((cache) => cache.put(request, copy).catch(() => {}));
  return response;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const kept = await (await caches.open(current)).match(base + path, { ignoreVary: true });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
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
  if (path.startsWith("assets/")) event.respondWith(asset(request));
  else if (ASSETS.offline.includes(path)) event.respondWith(page(request, path));
});

export {};
