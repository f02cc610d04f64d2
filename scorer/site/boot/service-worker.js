/* global BUILD, FILES */
// Keeps a whole build for use with no network. The build sets the two names above this file.

const PATIENCE = 1500; // milliseconds, for the network to say whether there is a newer build
const RETRY_AFTER = 20000; // milliseconds, once a newer build has broken off
const PREFIX = `scorer ${registration.scope} `;
const CACHE = PREFIX + BUILD;

let brokeOffAt = 0;
const hasJustBrokenOff = () => Date.now() - brokeOffAt < RETRY_AFTER;

// A folder is named after its contents, so any build's copy of a file in one will do.
const isInAFolder = (path) => /^(app|pyodide)-[^/]+\//.test(path);

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const index = await fetch("./", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(BUILD)) throw new Error("the host has another build");
  const keep = async (path) => {
    const copy = isInAFolder(path) && (await caches.match(path));
    return copy ? cache.put(path, copy) : cache.add(path);
  };
  await Promise.all(FILES.map(keep));
  await cache.put("./", index); // last, so that it marks the build as whole
  await skipWaiting();
}

// The last whole build stays too, as a page may be in the middle of starting from it.
async function dropOlderBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const indexes = await Promise.all(others.map((cacheName) => caches.match("./", { cacheName })));
  const previous = others.filter((_, place) => indexes[place]).pop();
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await clients.claim();
}

const keptIndex = async () => (await caches.match("./", { cacheName: CACHE })) ?? fetch("./");

async function newestIndex() {
  if (hasJustBrokenOff()) return keptIndex();
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch("./", { cache: "no-cache" }).catch(() => null), late]);
  return fresh?.ok && !fresh.redirected ? fresh : keptIndex();
}

// If the network fails half way through a newer build, the page starts again with this one.
async function fileOfABuild(request) {
  try {
    const response = (await caches.match(request)) ?? (await fetch(request));
    if (!response.ok) throw new Error(`the host lacks ${request.url}`);
    return response;
  } catch (error) {
    if (!hasJustBrokenOff()) {
      brokeOffAt = Date.now();
      const inSight = (await clients.matchAll()).filter((tab) => tab.visibilityState === "visible");
      inSight.forEach((tab) => tab.navigate(tab.url));
    }
    throw error;
  }
}

async function answer(request) {
  const path = request.url.split("?")[0].replace(registration.scope, "");
  if (path === "" || path === "index.html") return newestIndex();
  if (isInAFolder(path)) return fileOfABuild(request);
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
