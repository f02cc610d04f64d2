/* global BUILD, CACHE, CACHE_PREFIX, download, fromCache */
// Starts its own build from the cache, whatever the network does. The browser installs the worker
// of a newer build behind it, and that one takes over only once its build is whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const INDEX_PATIENCE = 30000; // milliseconds

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const stop = new AbortController();
  setTimeout(() => stop.abort(), INDEX_PATIENCE);
  const index = await (await fetch("./", { cache: "no-cache", signal: stop.signal })).text();
  if (!index.includes(BUILD) || !index.includes("</html>"))
    throw new Error("this is not the build's page");
  await download((path, response) => cache.put(path, response));
  // It comes last, and so marks the build as whole.
  await cache.put(
    "./",
    new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
  );
  await worker.skipWaiting();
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
