// The service worker. Pages come from the network when that is sound, so updates
// arrive; hashed assets never change, so they come from the cache. It fetches
// nothing that the visitor has not used or asked to save.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} ServiceEvent */
const service =
  /** @type {{registration: ServiceWorkerRegistration, skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}, addEventListener(type: string, listener: (event: ServiceEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );

const base = new URL(".", location.href).href;
const family = `kankan ${base} `;
const current = family + OFFLINE.release;
/** Milliseconds to wait for a page from a network that may be up in name only. */
const PATIENCE = 4000;

const PAGES = new Set(["", "embed.html"]);
const PROBLEM_PAGE = /^p\/(\w+)(\.html)?$/;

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

/** @param {Response} page */
const releaseOf = async (page) => (await page.clone().text()).match(/data-release="(\w+)"/)?.[1];

/**
 * Some hosts answer for a missing file with a page.
 * @param {Response} response
 */
const isAsset = (response) => response.ok && !response.headers.get("content-type")?.startsWith("text/html");

/**
 * Fails unless the host has this release's version of the file, as it may not halfway through a deploy.
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const url = base + path;
  if (!path.startsWith("assets/")) {
    const page = await fetch(url, { cache: "no-cache" });
    if (!page.ok || (await releaseOf(page)) !== OFFLINE.release) throw new Error(`${url} is of another release`);
    // A response that has been redirected cannot answer a navigation.
    return cache.put(url, new Response(page.body, page));
  }
  if (await cache.match(url, { ignoreVary: true })) return;
  let file = (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url, { cache: "force-cache" }));
  // The browser's own cache may remember that the file was missing.
  if (!isAsset(file)) file = await fetch(url, { cache: "reload" });
  if (!isAsset(file)) throw new Error(`${url} is missing`);
  return cache.put(url, file);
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
  if (event.request.cache === "no-store") return response;
  const copy = response.clone();
  event.waitUntil(caches.open(current).then((cache) => cache.put(base + path, copy).catch(() => {})));
  return response;
}

/**
 * @param {ServiceEvent} event
 * @param {string} path
 */
async function asset(event, path) {
  const kept = await caches.match(event.request, { ignoreVary: true });
  const file = kept ?? (await fetch(event.request));
  return kept || !isAsset(file) ? file : passOn(event, path, file);
}

/** Resolves to whether a newer release has all its files here. */
async function updated() {
  const { installing, waiting } = await service.registration.update();
  if (!installing) return Boolean(waiting);
  await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  return installing.state !== "redundant";
}

/**
 * The host's page where that is sure to work, and otherwise the one that was kept.
 * @param {ServiceEvent} event
 * @param {string} path
 * @param {Response | undefined} kept
 */
async function page(event, path, kept) {
  const choose = async () => {
    const fresh = await fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
    if (fresh.type === "opaqueredirect" || (fresh.status === 404 && !PAGES.has(path))) return fresh;
    const release = fresh.ok ? await releaseOf(fresh) : undefined;
    if (release === OFFLINE.release) return PAGES.has(path) ? passOn(event, path, fresh) : fresh;
    const isComplete = kept && release && (await updated());
    return kept && !isComplete ? kept : fresh;
  };
  const chosen = choose();
  if (!kept) return chosen;
  event.waitUntil(chosen.catch(() => {}));
  return Promise.race([chosen.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/**
 * @param {ServiceEvent} event
 * @param {string} path
 */
async function navigate(event, path) {
  // The front page stands in for a problem's own. A redirect keeps the hash.
  const problem = path.match(PROBLEM_PAGE)?.[1];
  if (problem) return page(event, path, Response.redirect(`${base}?problem=${problem}`));
  return page(event, path, await (await caches.open(current)).match(base + path, { ignoreVary: true }));
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(base)) return;
  const path = request.url
    .slice(base.length)
    .replace(/[?#].*/, "")
    .replace(/^index(\.html)?$/, "")
    .replace(/^embed$/, "embed.html");
  const isPage = request.mode === "navigate" && (PAGES.has(path) || PROBLEM_PAGE.test(path));
  if (path.startsWith("assets/")) event.respondWith(asset(event, path));
  else if (isPage) event.respondWith(navigate(event, path));
});

export {};
