/* global CACHE, CACHE_PREFIX, EXTRAS, download, fetchIndex, fetchWhole, fromCache */
// Starts its own build from the cache, whatever the network does. The browser installs the worker
// of a newer build behind it, and that one takes over only once its build is whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const EXTRAS_PATIENCE = 3000; // milliseconds

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const keepIndex = await fetchIndex();
  await download((path, response) => cache.put(path, response));
  await keepExtras(cache);
  await keepIndex();
  await worker.skipWaiting();
}

// A start needs no icon and no licence, so it does not wait long for them.
async function keepExtras(cache) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), EXTRAS_PATIENCE);
  const keep = async ([path, size]) =>
    cache.put(path, await fetchWhole(path, size, () => {}, stop.signal));
  await Promise.allSettled(Object.entries(EXTRAS).map(keep));
}

// The last whole build stays too, as a page may be in the middle of starting from it.
async function dropOlderBuilds() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  const indexes = await Promise.all(others.map((name) => fromCache("./", name)));
  const previous = others.filter((_, place) => indexes[place]).pop();
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  const isIndex = path === "" || path === "index.html";
  const kept = isIndex
    ? await fromCache("./", CACHE)
    : ((await fromCache(path, CACHE)) ?? (await fromCache(path)));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
