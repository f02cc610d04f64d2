/* global BUILD, FILES */
// Keeps one whole build for use with no network. The build sets the two names above this file.

const PATIENCE = 1500; // milliseconds, for the network to say whether there is a newer build
const RESPITE = 20000; // before it is tried again
const PREFIX = `scorer ${registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const index = await fetch("./", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(BUILD)) throw new Error("the host has another build");
  // A file in a folder never changes, so an earlier build's copy will do.
  const keep = async (file) => {
    const kept = file.includes("/") && (await caches.match(file));
    return kept ? cache.put(file, kept) : cache.add(file);
  };
  await Promise.all(FILES.map(keep));
  await cache.put("./", index);
  await skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

let lastBreak = 0; // when a newer build last failed to arrive

async function page() {
  if (Date.now() - lastBreak < RESPITE) return kept();
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch("./", { cache: "no-cache" }).catch(() => null), late]);
  return fresh?.ok && !fresh.redirected ? fresh : kept();
}

const kept = async () => (await caches.match("./", { cacheName: CACHE })) ?? fetch("./");

// If the network fails half way through a newer build, the page starts again with this one.
async function file(request) {
  try {
    return (await caches.match(request, { cacheName: CACHE })) ?? (await fetch(request));
  } catch (error) {
    if (/\/(app|pyodide)-/.test(request.url) && Date.now() - lastBreak >= RESPITE) {
      lastBreak = Date.now();
      (await clients.matchAll()).forEach((tab) => tab.navigate(tab.url));
    }
    throw error;
  }
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split("?")[0].replace(/index\.html$/, "");
  event.respondWith(address === registration.scope ? page() : file(event.request));
});
