/* global BUILD, SIZES */
/* exported download, hasAllFiles, fetchIndex */
// Downloads a build into the browser's cache. The starting page and the service worker each get a
// copy of this script, below the name of the BUILD and the SIZES of its files by their paths.
// Each of those paths is named after the file's contents, so any build's copy of it will do.

const CACHE_PREFIX = `scorer ${new URL(".", location.href).href} `;
const CACHE = CACHE_PREFIX + BUILD;
const GIVE_UP_AFTER = 30000; // milliseconds with no byte

// A host's `Vary` header would make a match fail. A browser may also refuse to have a cache.
async function fromCache(path, cacheName) {
  try {
    return await caches.match(path, { cacheName, ignoreVary: true });
  } catch {
    return undefined;
  }
}

async function hasAllFiles() {
  const kept = await Promise.all(Object.keys(SIZES).map((path) => fromCache(path, CACHE)));
  return kept.every(Boolean);
}

// Gives a function that puts the build's page into the cache, and so marks the build as whole.
async function fetchIndex() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), GIVE_UP_AFTER);
  const index = await (await fetch("./", { cache: "no-cache", signal: stop.signal })).text();
  if (!index.includes(BUILD) || !index.trimEnd().endsWith("</html>"))
    throw new Error("this is not the build's page");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return async () => (await caches.open(CACHE)).put("./", new Response(index, { headers }));
}

/**
 * Throws if any file is not whole, when the others are done.
 * @param {(path: string, response: Response) => Promise<void>} keep gets each file that is whole
 * @param {(count: number) => void} [onBytes]
 */
async function download(keep, onBytes, stop = new AbortController()) {
  let silence;
  const note = (count) => {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), GIVE_UP_AFTER);
    onBytes?.(count);
  };
  const get = async (path, size) => {
    const kept = await fromCache(path);
    if (kept) note(size);
    await keep(path, kept ?? (await fetchWhole(path, size, note, stop.signal)));
  };
  note(0);
  const outcomes = await Promise.allSettled(
    Object.entries(SIZES).map(([path, size]) => get(path, size)),
  );
  clearTimeout(silence);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

async function fetchWhole(path, size, onBytes, signal) {
  const response = await fetch(path, { signal, cache: "no-cache" });
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) {
    throw Object.assign(new Error(`the host lacks ${path}`), { isMissing: true });
  }
  const reader = response.clone().body.getReader();
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    received += piece.value.length;
    onBytes(piece.value.length);
  }
  // Where a host gives no length, a download that is cut looks finished.
  if (received < size) throw new Error(`${path} broke off`);
  return response;
}
