// The service worker: keeps one whole release of the site for use offline.
// The builder moves it to the site's root, and defines RELEASE above it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, hashes: Record<string, string>}} */
// @ts-expect-error RELEASE is defined by the builder.
const { version, hashes } = RELEASE;
const { scope } = worker.registration;
// Several sites may share one origin, as on GitHub Pages.
const CACHE_PREFIX = `gomoku ${scope} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOldReleases(event.data)));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && (Object.hasOwn(hashes, path) || isVersioned(path))) {
    event.respondWith(respond(event.request, path));
  }
});

/** One missing or wrong file fails the install, and the release before stays in service. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(hashes).map((path) => store(cache, path)));
  // Safe with pages open: they go on asking for their own release's paths, which are kept.
  await worker.skipWaiting();
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function store(cache, path) {
  const url = scope + path;
  const integrity = hashes[path];
  const response =
    (isVersioned(path) && (await caches.match(url))) ||
    (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
  // A copy, since a host's redirect from index.html to ./ cannot answer a navigation.
  await cache.put(url, new Response(response.body, { headers: response.headers }));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const where = isVersioned(path) ? {} : { cacheName: CACHE };
  const stored = await caches.match(scope + path, where).catch(() => undefined);
  if (stored && request.cache === "reload" && isVersioned(path)) {
    return fetch(request).catch(() => stored);
  }
  return stored ?? fetch(request);
}

/**
 * Older releases go once the only open page runs this one.
 * @param {unknown} script the address of one of the calling page's scripts
 */
async function dropOldReleases(script) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(scope));
  if (ours.length > 1 || !Object.hasOwn(hashes, pathOf(String(script)))) return;
  // Names come oldest first, and a later one may be a release that is being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} url */
function pathOf(url) {
  if (!url.startsWith(scope)) return "";
  return url.slice(scope.length).split(/[?#]/)[0] || "index.html";
}

/**
 * Whether the path holds a hash of its content, so that a copy from any release is right.
 * @param {string} path
 */
function isVersioned(path) {
  return /^(runtime\/|static-)[0-9a-f]{12}\//.test(path);
}
